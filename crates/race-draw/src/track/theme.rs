//! What each theme is made of. It is only data, and the rest of this module draws it.

use race_core::board::look::Theme;

use super::jumps::Style;
use super::scenery::Motif::{self, *};
use super::scenery::{Edge, Ornament};
use crate::drawing::Color;

pub struct Look {
    /// Plain fields take these in turn. They are nearly white, so that no field's own colour is lost.
    pub tiles: [Color; 2],
    /// The edge of the track.
    pub kerb: Color,
    pub forward: Style,
    pub back: Style,
    /// The emoji that stands near FINISH.
    pub landmark: &'static str,
    pub ornament: Option<Ornament>,
    /// The sky, and then the land from the horizon down.
    pub bands: [Band; 4],
}

/// A strip of the background, with what is found there. Lists of emoji are parted by spaces.
pub struct Band {
    /// The shape of its upper edge.
    pub edge: Edge,
    /// As it is on a screen. Paper gets a pale wash of it.
    pub color: Color,
    /// What is strewn over it in turn, each with its colour.
    pub strewn: &'static [(Motif, u32)],
    /// These take the first large places, once each.
    pub once: &'static str,
    /// These take the other large places, in turn and a few times over.
    pub large: &'static str,
    pub small: &'static str,
}

impl Look {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Meadow => &MEADOW,
            Theme::Forest => &FOREST,
            Theme::Jungle => &JUNGLE,
            Theme::Sea => &SEA,
            Theme::Mountain => &MOUNTAIN,
            Theme::Cave => &CAVE,
            Theme::Castle => &CASTLE,
            Theme::Space => &SPACE,
            Theme::Party => &PARTY,
        }
    }
}

static MEADOW: Look = Look {
    tiles: [Color(0xfff1c9), Color(0xfffdf4)],
    kerb: Color(0xf2b95c),
    forward: Style::Ladder,
    back: Style::Snake,
    landmark: "🏡",
    ornament: None,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xb5e4fa),
            strewn: &[(Cloud, 0xffffff), (Bird, 0x5b8fb0)],
            once: "☀️",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0xbfe68f),
            strewn: &[(Tuft, 0x79b851), (Tuft, 0x79b851), (Flower, 0xffffff)],
            once: "🐄 🚜 🐑",
            large: "🌳 🌳 🌻",
            small: "🌼 🐝 🌷 🦋",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0xa3d977),
            strewn: &[(Flower, 0xffffff), (Tuft, 0x62a844), (Flower, 0xffe45c), (Flower, 0xff9ec4)],
            once: "🐓 🐖 🦆",
            large: "🌳 🌻",
            small: "🌷 🐞 🌼 🦋 🍀",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x86c965),
            strewn: &[(Tuft, 0x4f9a3f), (Flower, 0xffe45c), (Tuft, 0x4f9a3f)],
            once: "🐇 🦔",
            large: "🌻 🌳 🌷",
            small: "🌼 🐌 🌷 🍄 🐞",
        },
    ],
};

static FOREST: Look = Look {
    tiles: [Color(0xf6e8c8), Color(0xfffaee)],
    kerb: Color(0xb9814a),
    forward: Style::Bridge,
    back: Style::Stream,
    landmark: "🛖",
    ornament: None,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xd5eef0),
            strewn: &[(Cloud, 0xffffff), (Bird, 0x5f8f8c)],
            once: "☀️",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Firs,
            color: Color(0x8fc79a),
            strewn: &[(Fir, 0x4d9463), (Tuft, 0x569a67)],
            once: "🦌 🦉",
            large: "🌲 🌲 🌳",
            small: "🌲 🍄 🌲 🐿️",
        },
        Band {
            edge: Edge::Firs,
            color: Color(0x6db381),
            strewn: &[(Fir, 0x3a8253), (Tuft, 0x3f8654), (Leaf, 0xf0b34a)],
            once: "🐿️ ⛺",
            large: "🌲 🌳 🌲",
            small: "🍄 🌲 🌰 🫐",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x57a06b),
            strewn: &[(Leaf, 0xf0b34a), (Tuft, 0x2f7546), (Flower, 0xf4f1d0), (Leaf, 0xe07b3c)],
            once: "🦔 🦡",
            large: "🌲 🌳 🪵",
            small: "🍄 🌿 🐌 🍁",
        },
    ],
};

static JUNGLE: Look = Look {
    tiles: [Color(0xfdf0bf), Color(0xfffdf0)],
    kerb: Color(0xe8973a),
    forward: Style::Ladder,
    back: Style::Snake,
    landmark: "🌋",
    ornament: None,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xffe7a8),
            strewn: &[(Cloud, 0xfff8e3), (Bird, 0xb98a3a)],
            once: "☀️",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0x8ed487),
            strewn: &[(Leaf, 0x47a257), (Tuft, 0x47a257)],
            once: "🦒 🐒 🦜",
            large: "🌴 🌴",
            small: "🌴 🌺 🍌 🦋",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0x62c077),
            strewn: &[(Leaf, 0x2f8d4f), (Leaf, 0xb4ea8c), (Tuft, 0x2f8d4f)],
            once: "🐘 🐅",
            large: "🌴 🌴",
            small: "🌺 🦜 🍍 🦎",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0x44aa6c),
            strewn: &[(Leaf, 0x1f7a48), (Flower, 0xffe45c), (Leaf, 0x9fe08a)],
            once: "🐊 🦩 🦛",
            large: "🌴 🌺",
            small: "🌿 🌺 🥥 🦋",
        },
    ],
};

static SEA: Look = Look {
    tiles: [Color(0xffedc2), Color(0xfffbee)],
    kerb: Color(0xe5ab62),
    forward: Style::Bridge,
    back: Style::Stream,
    landmark: "🏝️",
    ornament: None,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xd3f0fc),
            strewn: &[(Cloud, 0xffffff), (Bird, 0x5b8fb0)],
            once: "☀️",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Waves,
            color: Color(0x74cdf0),
            strewn: &[(Wave, 0xffffff)],
            once: "⛵ 🐳 🐬 🚢 🛟",
            large: "⛵ 🐬",
            small: "🐟 🐠",
        },
        Band {
            edge: Edge::Waves,
            color: Color(0x4db4e6),
            strewn: &[(Bubble, 0xd8f3ff), (Fish, 0x2b8cc4), (Fish, 0xffd86b)],
            once: "🐋 🐢 🦑",
            large: "🐠 🐡",
            small: "🐠 🐟 🐡 🦐",
        },
        Band {
            edge: Edge::Waves,
            color: Color(0x3599d6),
            strewn: &[(Bubble, 0xbfe7fb), (Weed, 0x6fdca8), (Fish, 0x1f74ad)],
            once: "🐙 ⚓ 🪼",
            large: "🪸 🐠",
            small: "🦀 🐚 🪸 🐠",
        },
    ],
};

static MOUNTAIN: Look = Look {
    tiles: [Color(0xf8ebcd), Color(0xfffcf2)],
    kerb: Color(0xb08a63),
    forward: Style::Ladder,
    back: Style::Slide,
    landmark: "🏔️",
    ornament: None,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0x8fcdf5),
            strewn: &[(Cloud, 0xffffff), (Bird, 0x3f6f96)],
            once: "☀️",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Peaks,
            color: Color(0xe6f1fa),
            strewn: &[(Flake, 0x86b6dc), (Fir, 0x8fb8b0), (Flake, 0x86b6dc)],
            once: "⛄ 🏂",
            large: "🌲 🏔️ 🌲",
            small: "🌲 🌲",
        },
        Band {
            edge: Edge::Peaks,
            color: Color(0xb3c2d4),
            strewn: &[(Pebble, 0x8797ab), (Fir, 0x5f8f82)],
            once: "🐐",
            large: "🌲 ⛰️ 🌲",
            small: "🌲 🪨 🌲",
        },
        Band {
            edge: Edge::Peaks,
            color: Color(0x9bce80),
            strewn: &[(Tuft, 0x5f9f4c), (Fir, 0x4d9463), (Flower, 0xffffff)],
            once: "⛺ 🐄 🐏",
            large: "🌲 🌲 🌳",
            small: "🌲 🌼 🍄",
        },
    ],
};

static CAVE: Look = Look {
    tiles: [Color(0xf0e9df), Color(0xfffcf7)],
    kerb: Color(0x59c9cf),
    forward: Style::Ladder,
    back: Style::Stream,
    landmark: "💎",
    ornament: None,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0x34294d),
            strewn: &[(Sparkle, 0xb9a6ee), (Dot, 0x8f7cc7)],
            once: "",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Spikes,
            color: Color(0x57467c),
            strewn: &[
                (Crystal, 0x7fe3e8),
                (Sparkle, 0xfff0a6),
                (Crystal, 0xf5a3e0),
                (Dot, 0xb9a6ee),
            ],
            once: "🦇 ⛏️",
            large: "💎 🦇",
            small: "💎 🦇 🕯️",
        },
        Band {
            edge: Edge::Spikes,
            color: Color(0x6b5894),
            strewn: &[
                (Crystal, 0x9ff0c0),
                (Sparkle, 0xc9f6f8),
                (Crystal, 0x7fe3e8),
                (Pebble, 0x4c3e6e),
            ],
            once: "🔮 👑",
            large: "🪨 🍄 💎",
            small: "🍄 💎 🪙",
        },
        Band {
            edge: Edge::Spikes,
            color: Color(0x806ca9),
            strewn: &[
                (Crystal, 0xffd86b),
                (Pebble, 0x5c4b80),
                (Crystal, 0xf5a3e0),
                (Sparkle, 0xffffff),
            ],
            once: "💰 🏺 🦕",
            large: "🍄 🪨 💎",
            small: "🍄 🐌 💎 🦴",
        },
    ],
};

static CASTLE: Look = Look {
    tiles: [Color(0xf8ecd2), Color(0xfffcf5)],
    kerb: Color(0xd95a6e),
    forward: Style::Ladder,
    back: Style::Slide,
    landmark: "🏰",
    ornament: Some(Ornament::Towers),
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xb9dcfa),
            strewn: &[(Cloud, 0xffffff), (Bird, 0x6788b0)],
            once: "",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Battlements,
            color: Color(0xcfc8c2),
            strewn: &[(Brick, 0xaaa19a)],
            once: "🐉 👑 🛡️",
            large: "🛡️ ⚔️",
            small: "🛡️ 🗝️ ⚔️",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xb0db8a),
            strewn: &[(Tuft, 0x72ad55), (Flower, 0xffffff)],
            once: "🐎 ⛲ 🏹",
            large: "🌳 🌳",
            small: "🌹 🌳 🌷",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x92cb76),
            strewn: &[(Flower, 0xffffff), (Tuft, 0x5a9c47), (Flower, 0xf7a6bd)],
            once: "🦢 🦚",
            large: "🌳 🌳",
            small: "🌹 🌷 🌳",
        },
    ],
};

static SPACE: Look = Look {
    tiles: [Color(0xe6ebfb), Color(0xfcfdff)],
    kerb: Color(0x8f9cf5),
    forward: Style::Rocket,
    back: Style::Comet,
    landmark: "🪐",
    ornament: None,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0x191c47),
            strewn: &[(Sparkle, 0xffffff), (Dot, 0xffffff), (Sparkle, 0xffe27a)],
            once: "🌙",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x242860),
            strewn: &[
                (Sparkle, 0xffffff),
                (Dot, 0x9fd8ff),
                (Planet, 0xff9f7a),
                (Sparkle, 0xffe27a),
                (Dot, 0xffffff),
            ],
            once: "🛸 🌞 🛰️ 🌕 🪐",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x322e76),
            strewn: &[
                (Sparkle, 0xffffff),
                (Dot, 0xffffff),
                (Planet, 0x6fd6c8),
                (Sparkle, 0xffb3e1),
                (Dot, 0xffe27a),
            ],
            once: "🪐 🌕 🛸 🌏 🌙",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x45388c),
            strewn: &[
                (Sparkle, 0xffe27a),
                (Dot, 0xffffff),
                (Planet, 0xf59ad0),
                (Sparkle, 0x9fd8ff),
                (Dot, 0xffffff),
            ],
            once: "🌍 🔭 🛰️",
            large: "🪐",
            small: "",
        },
    ],
};

static PARTY: Look = Look {
    tiles: [Color(0xfff1d6), Color(0xfffdf8)],
    kerb: Color(0x45c4d6),
    forward: Style::Arrow,
    back: Style::Arrow,
    landmark: "🎂",
    ornament: Some(Ornament::Bunting),
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xa6e6f2),
            strewn: &[(Dot, 0xff6f9f), (Dot, 0x8f7bf0)],
            once: "",
            large: "",
            small: "",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xffd966),
            strewn: &[
                (Confetti, 0xff6f9f),
                (Streamer, 0x39bdd0),
                (Confetti, 0x8f7bf0),
                (Dot, 0x58c46a),
            ],
            once: "🪅 🎊 🎠",
            large: "🎈 🎉 🎈",
            small: "🎈 🍬 ⭐",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xffa9c8),
            strewn: &[
                (Confetti, 0xffb400),
                (Confetti, 0x39bdd0),
                (Streamer, 0x8f7bf0),
                (Dot, 0xffffff),
            ],
            once: "🧸 🥁",
            large: "🎁 🎈 🎉",
            small: "🍭 🎈 🧁",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xb9a2f7),
            strewn: &[
                (Streamer, 0xff6f9f),
                (Confetti, 0xffc531),
                (Confetti, 0x39bdd0),
                (Dot, 0xffffff),
            ],
            once: "🍰 🍦 🎺",
            large: "🎁 🧁",
            small: "🍩 🍬 🍓 🎁",
        },
    ],
};
