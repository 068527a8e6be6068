//! The themes of the open country and the sea.

use super::{Band, Design};
use crate::drawing::Color;
use crate::track::jumps::Style;
use crate::track::scenery::Edge;
use crate::track::scenery::Motif::*;

pub static MEADOW: Design = Design {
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

pub static FOREST: Design = Design {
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

pub static JUNGLE: Design = Design {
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

pub static SEA: Design = Design {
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

pub static MOUNTAIN: Design = Design {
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
