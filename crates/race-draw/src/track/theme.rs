//! What each theme is made of. It is only data, and the rest of this module draws it.

use race_core::board::look::Theme;

use super::jumps::Style;
use super::scenery::{Edge, Motif};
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
    /// Whether flags hang along the top.
    pub has_bunting: bool,
    /// The sky, and then the land from the horizon down.
    pub bands: [Band; 4],
}

/// A strip of the background, with what is found there. Lists of emoji are parted by spaces.
pub struct Band {
    /// The shape of its upper edge.
    pub edge: Edge,
    /// As it is on a screen. Paper gets a pale wash of it.
    pub color: Color,
    /// What is strewn over it, and in which colours.
    pub motif: (Motif, &'static [Color]),
    /// These take the first large places, once each.
    pub once: &'static str,
    /// These take the other large places, in turn.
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
    has_bunting: false,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xb5e4fa),
            motif: (Motif::Bird, &[Color(0x5b8fb0)]),
            once: "☀️ 🌈",
            large: "☁️",
            small: "☁️ 🐝 ☁️",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0xbfe68f),
            motif: (Motif::Tuft, &[Color(0x79b851)]),
            once: "🐄 🚜 🐑",
            large: "🌳 🌳 🌻",
            small: "🌼 🐝 🌷 🦋",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0xa3d977),
            motif: (Motif::Flower, &[Color(0xffffff), Color(0xffe45c), Color(0xff9ec4)]),
            once: "🐓 🐖 🦆",
            large: "🌳 🌻",
            small: "🌷 🐞 🌼 🦋 🍀",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x86c965),
            motif: (Motif::Tuft, &[Color(0x4f9a3f)]),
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
    has_bunting: false,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xd5eef0),
            motif: (Motif::Bird, &[Color(0x5f8f8c)]),
            once: "☀️ 🦅",
            large: "☁️",
            small: "☁️",
        },
        Band {
            edge: Edge::Firs,
            color: Color(0x8fc79a),
            motif: (Motif::Tuft, &[Color(0x569a67)]),
            once: "🦌 🦉",
            large: "🌲 🌲 🌳",
            small: "🌲 🍄 🌲 🐿️",
        },
        Band {
            edge: Edge::Firs,
            color: Color(0x6db381),
            motif: (Motif::Tuft, &[Color(0x3f8654)]),
            once: "🐗 🐿️ ⛺",
            large: "🌲 🌳 🌲",
            small: "🍄 🌲 🌰 🍂 🫐",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x57a06b),
            motif: (Motif::Flower, &[Color(0xf4f1d0), Color(0xf2c14e)]),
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
    has_bunting: false,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xffe7a8),
            motif: (Motif::Bird, &[Color(0xb98a3a)]),
            once: "☀️ 🦜",
            large: "☁️",
            small: "🦜 ☁️",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0x8ed487),
            motif: (Motif::Tuft, &[Color(0x47a257)]),
            once: "🦒 🐒 🦍",
            large: "🌴 🌴 🌳",
            small: "🌴 🌺 🍌 🦋",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0x62c077),
            motif: (Motif::Tuft, &[Color(0x2f8d4f)]),
            once: "🐘 🐅 🦓",
            large: "🌴 🌿",
            small: "🌺 🦜 🌿 🍍 🦎",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0x44aa6c),
            motif: (Motif::Flower, &[Color(0xffd3e2), Color(0xffe45c)]),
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
    has_bunting: false,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xd3f0fc),
            motif: (Motif::Bird, &[Color(0x5b8fb0)]),
            once: "☀️",
            large: "☁️",
            small: "☁️",
        },
        Band {
            edge: Edge::Waves,
            color: Color(0x74cdf0),
            motif: (Motif::Wave, &[Color(0xffffff)]),
            once: "⛵ 🐳 🐬",
            large: "⛵ 🐬 🏝️",
            small: "🐟 🐠 🛟",
        },
        Band {
            edge: Edge::Waves,
            color: Color(0x4db4e6),
            motif: (Motif::Bubble, &[Color(0xd8f3ff)]),
            once: "🐋 🦈 🐢",
            large: "🐠 🐡 🦑",
            small: "🐠 🐟 🐡 🦐",
        },
        Band {
            edge: Edge::Waves,
            color: Color(0x3599d6),
            motif: (Motif::Bubble, &[Color(0xbfe7fb)]),
            once: "🐙 ⚓ 🪼",
            large: "🪸 🐠",
            small: "🦀 🐚 🪸 🐠",
        },
    ],
};

static MOUNTAIN: Look = Look {
    tiles: [Color(0xeee6d6), Color(0xfffdf8)],
    kerb: Color(0xb08a63),
    forward: Style::Ladder,
    back: Style::Slide,
    landmark: "🏔️",
    has_bunting: false,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xa5d8f7),
            motif: (Motif::Bird, &[Color(0x4f80a6)]),
            once: "☀️ 🦅",
            large: "☁️",
            small: "☁️",
        },
        Band {
            edge: Edge::Peaks,
            color: Color(0xf1f7fc),
            motif: (Motif::Flake, &[Color(0x8fbde0)]),
            once: "⛄ 🚠 ⛷️",
            large: "🏔️ 🌲",
            small: "🌲 ❄️ 🌲",
        },
        Band {
            edge: Edge::Peaks,
            color: Color(0xc3cfdc),
            motif: (Motif::Pebble, &[Color(0x97a6b8)]),
            once: "🐐 🧗",
            large: "🌲 ⛰️ 🌲",
            small: "🌲 🪨 🌲",
        },
        Band {
            edge: Edge::Peaks,
            color: Color(0xa5d38a),
            motif: (Motif::Tuft, &[Color(0x5f9f4c)]),
            once: "⛺ 🐄 🐏",
            large: "🌲 🌲 🌳",
            small: "🌲 🌼 🍄",
        },
    ],
};

static CAVE: Look = Look {
    tiles: [Color(0xece4f5), Color(0xfdfaff)],
    kerb: Color(0x59c9cf),
    forward: Style::Ladder,
    back: Style::Stream,
    landmark: "💎",
    has_bunting: false,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0x3d3158),
            motif: (Motif::Sparkle, &[Color(0xb9a6ee)]),
            once: "🦇",
            large: "🦇",
            small: "🦇 🕷️",
        },
        Band {
            edge: Edge::Spikes,
            color: Color(0x5c4b80),
            motif: (Motif::Crystal, &[Color(0x7fe3e8), Color(0xf5a3e0)]),
            once: "🕸️ 🏮",
            large: "💎 🪨",
            small: "💎 🦇 🕯️",
        },
        Band {
            edge: Edge::Spikes,
            color: Color(0x6f5c96),
            motif: (Motif::Sparkle, &[Color(0xfff0a6), Color(0xc9f6f8)]),
            once: "⛏️ 🔮 🗝️",
            large: "🪨 🍄 💎",
            small: "🍄 💎 🪙",
        },
        Band {
            edge: Edge::Spikes,
            color: Color(0x8470ab),
            motif: (Motif::Crystal, &[Color(0x7fe3e8), Color(0xffd86b)]),
            once: "💰 🦴 🏺",
            large: "🍄 🪨 💎",
            small: "🍄 🪨 🐌 💎",
        },
    ],
};

static CASTLE: Look = Look {
    tiles: [Color(0xf3e9d8), Color(0xfffcf5)],
    kerb: Color(0xc9566a),
    forward: Style::Ladder,
    back: Style::Slide,
    landmark: "🏰",
    has_bunting: true,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xc8e2fb),
            motif: (Motif::Bird, &[Color(0x6788b0)]),
            once: "☀️",
            large: "☁️",
            small: "☁️ 🕊️",
        },
        Band {
            edge: Edge::Battlements,
            color: Color(0xd9d2c8),
            motif: (Motif::Brick, &[Color(0xb3a99c)]),
            once: "🐉 👑 🛡️",
            large: "🌳 🏰",
            small: "🛡️ 👑 ⚔️ 🗝️",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xb4dd90),
            motif: (Motif::Tuft, &[Color(0x72ad55)]),
            once: "🐎 ⛲ 🧙",
            large: "🌳 🌲",
            small: "🌹 🌳 🏹 🌷",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x98cf7c),
            motif: (Motif::Flower, &[Color(0xffffff), Color(0xf7a6bd)]),
            once: "🦄 🦢 🦚",
            large: "🌳 🌹",
            small: "🌹 🌷 🍎",
        },
    ],
};

static SPACE: Look = Look {
    tiles: [Color(0xe3e8fb), Color(0xfbfcff)],
    kerb: Color(0x8f9cf5),
    forward: Style::Rocket,
    back: Style::Comet,
    landmark: "🪐",
    has_bunting: false,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0x1c1f4d),
            motif: (Motif::Sparkle, &[Color(0xffffff), Color(0xffe27a)]),
            once: "🌙",
            large: "⭐",
            small: "⭐ ✨",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x262a63),
            motif: (Motif::Sparkle, &[Color(0xffffff), Color(0xffe27a), Color(0x9fd8ff)]),
            once: "🛸 🌞 🛰️",
            large: "🪐 🌕 🌟",
            small: "⭐ ✨ 🌟",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x343078),
            motif: (Motif::Sparkle, &[Color(0xffffff), Color(0xffb3e1), Color(0xffe27a)]),
            once: "🧑‍🚀 👾 🌕",
            large: "🪐 🛸 🌟",
            small: "⭐ 🌕 ✨ 👾",
        },
        Band {
            edge: Edge::Hills,
            color: Color(0x45388c),
            motif: (Motif::Sparkle, &[Color(0xffffff), Color(0xffe27a), Color(0x9fd8ff)]),
            once: "🌍 🔭 🛰️",
            large: "🌟 🪐",
            small: "⭐ ✨ 🌟",
        },
    ],
};

static PARTY: Look = Look {
    tiles: [Color(0xfff1d6), Color(0xfffdf8)],
    kerb: Color(0xff7fb0),
    forward: Style::Arrow,
    back: Style::Arrow,
    landmark: "🎂",
    has_bunting: true,
    bands: [
        Band {
            edge: Edge::Hills,
            color: Color(0xd9f3f7),
            motif: (Motif::Confetti, &[Color(0xff6f9f), Color(0xffc531), Color(0x8f7bf0)]),
            once: "",
            large: "🎈",
            small: "🎈",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xffe9a6),
            motif: (
                Motif::Confetti,
                &[Color(0xff6f9f), Color(0x39bdd0), Color(0x8f7bf0), Color(0x58c46a)],
            ),
            once: "🪅 🎊 🥳",
            large: "🎈 🎉 🎈",
            small: "🎈 🍬 🎵 ⭐",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xffd0df),
            motif: (
                Motif::Confetti,
                &[Color(0xffb400), Color(0x39bdd0), Color(0x8f7bf0), Color(0xffffff)],
            ),
            once: "🎠 🥁 🧸",
            large: "🎁 🎈 🎉",
            small: "🍭 🎈 🧁 🎶",
        },
        Band {
            edge: Edge::Bushes,
            color: Color(0xd9ccfa),
            motif: (
                Motif::Confetti,
                &[Color(0xff6f9f), Color(0xffc531), Color(0x39bdd0), Color(0xffffff)],
            ),
            once: "🍰 🍦 🎺",
            large: "🎁 🧁 🎁",
            small: "🍩 🍬 🍓 🎁",
        },
    ],
};
