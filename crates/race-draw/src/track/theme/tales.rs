//! The themes of tales and feasts.

use super::{Band, Design};
use crate::drawing::Color;
use crate::track::jumps::Style;
use crate::track::scenery::Motif::*;
use crate::track::scenery::{Edge, Ornament};

pub static CAVE: Design = Design {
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

pub static CASTLE: Design = Design {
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

pub static SPACE: Design = Design {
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

pub static PARTY: Design = Design {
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
