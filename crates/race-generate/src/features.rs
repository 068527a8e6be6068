//! The stories and special fields of new boards. Their words are in `locales`.

use race_core::board::draft::{Draft, Value};
use race_core::board::look::{Theme, TrackShape};
use race_core::board::schema::Key;

use crate::words::translated;

/// A name for a board, and fields to go with it. One that is listed twice is twice as common.
pub(super) struct Story {
    pub name: &'static str,
    pub theme: Theme,
    pub shape: TrackShape,
    /// For START. A story that has none has none for its features either.
    pub icon: Option<&'static str>,
    pub helps: &'static [Feature],
    pub hindrances: &'static [Feature],
}

/// A kind of special field, with its icon and the id of its label, which has a `.story`.
pub(super) struct Feature(Kind, Option<&'static str>, &'static str);

enum Kind {
    Jump,
    Walk,
    Repeat,
    Again,
    Wait,
    Cards,
}

pub(super) static STORIES: [Story; 10] = [
    Story {
        name: "theme-tower",
        theme: Theme::Jungle,
        shape: TrackShape::Rows,
        icon: None,
        helps: &[Feature(Kind::Jump, None, "field-ladder")],
        hindrances: &[Feature(Kind::Jump, None, "field-snake")],
    },
    Story {
        name: "theme-mountain",
        theme: Theme::Mountain,
        shape: TrackShape::Path,
        icon: Some("⛺"),
        helps: &[
            Feature(Kind::Jump, Some("🚡"), "field-lift"),
            Feature(Kind::Jump, Some("🧗"), "field-rope"),
            Feature(Kind::Walk, Some("🐐"), "field-path"),
            Feature(Kind::Again, Some("💧"), "field-spring"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🪨"), "field-scree"),
            Feature(Kind::Jump, Some("🕳️"), "field-gully"),
            Feature(Kind::Walk, Some("🧊"), "field-ice"),
            Feature(Kind::Wait, Some("🌫️"), "field-fog"),
        ],
    },
    Story {
        name: "theme-river",
        theme: Theme::Meadow,
        shape: TrackShape::Path,
        icon: Some("🛶"),
        helps: &[
            Feature(Kind::Jump, Some("🚤"), "field-canal"),
            Feature(Kind::Repeat, Some("🌊"), "field-current"),
            Feature(Kind::Walk, Some("⛵"), "field-breeze"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🌀"), "field-eddy"),
            Feature(Kind::Walk, Some("🌾"), "field-reeds"),
            Feature(Kind::Wait, Some("🚧"), "field-lock"),
        ],
    },
    Story {
        name: "theme-wood",
        theme: Theme::Forest,
        shape: TrackShape::Path,
        icon: Some("🌳"),
        helps: &[
            Feature(Kind::Jump, Some("🪵"), "field-bridge"),
            Feature(Kind::Walk, Some("🦌"), "field-deer"),
            Feature(Kind::Again, Some("🫐"), "field-berries"),
            Feature(Kind::Cards, Some("🧚"), "field-fairy"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🐺"), "field-wolf"),
            Feature(Kind::Jump, Some("🌊"), "field-brook"),
            Feature(Kind::Walk, Some("🥀"), "field-thorns"),
            Feature(Kind::Wait, Some("🐸"), "field-bog"),
        ],
    },
    Story {
        name: "theme-stars",
        theme: Theme::Space,
        shape: TrackShape::Spiral,
        icon: Some("🚀"),
        helps: &[
            Feature(Kind::Jump, Some("🌌"), "field-portal"),
            Feature(Kind::Repeat, Some("🔥"), "field-booster"),
            Feature(Kind::Walk, Some("🌠"), "field-comet"),
            Feature(Kind::Cards, Some("📡"), "field-signal"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🌀"), "field-vortex"),
            Feature(Kind::Walk, Some("☄️"), "field-meteor"),
            Feature(Kind::Wait, Some("🔧"), "field-repair"),
        ],
    },
    Story {
        name: "theme-island",
        theme: Theme::Sea,
        shape: TrackShape::Path,
        icon: Some("⚓"),
        helps: &[
            Feature(Kind::Jump, Some("🐬"), "field-dolphin"),
            Feature(Kind::Walk, Some("⛵"), "field-wind"),
            Feature(Kind::Again, Some("🧭"), "field-compass"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🌀"), "field-whirl"),
            Feature(Kind::Walk, Some("🦈"), "field-shark"),
            Feature(Kind::Wait, Some("🐙"), "field-octopus"),
        ],
    },
    Story {
        name: "theme-expedition",
        theme: Theme::Jungle,
        shape: TrackShape::Path,
        icon: Some("🧭"),
        helps: &[
            Feature(Kind::Jump, Some("🪜"), "field-vine"),
            Feature(Kind::Walk, Some("🐘"), "field-elephant"),
            Feature(Kind::Again, Some("🍌"), "field-banana"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🐍"), "field-snake"),
            Feature(Kind::Walk, Some("🐊"), "field-log"),
            Feature(Kind::Wait, Some("🦥"), "field-sloth"),
        ],
    },
    Story {
        name: "theme-cave",
        theme: Theme::Cave,
        shape: TrackShape::Spiral,
        icon: Some("🔦"),
        helps: &[
            Feature(Kind::Jump, Some("🪜"), "field-mine"),
            Feature(Kind::Walk, Some("💎"), "field-crystal"),
            Feature(Kind::Again, Some("🕯️"), "field-candle"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🕳️"), "field-shaft"),
            Feature(Kind::Walk, Some("🦇"), "field-bats"),
            Feature(Kind::Wait, Some("🕸️"), "field-web"),
        ],
    },
    Story {
        name: "theme-castle",
        theme: Theme::Castle,
        shape: TrackShape::Spiral,
        icon: Some("🛡️"),
        helps: &[
            Feature(Kind::Jump, Some("🪜"), "field-wall"),
            Feature(Kind::Walk, Some("🐎"), "field-horse"),
            Feature(Kind::Again, Some("🪄"), "field-wand"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🐉"), "field-dragon"),
            Feature(Kind::Walk, Some("👻"), "field-ghost"),
            Feature(Kind::Wait, Some("🍗"), "field-feast"),
        ],
    },
    Story {
        name: "theme-party",
        theme: Theme::Party,
        shape: TrackShape::Path,
        icon: Some("🎉"),
        helps: &[
            Feature(Kind::Jump, Some("🎈"), "field-balloons"),
            Feature(Kind::Walk, Some("🎶"), "field-music"),
            Feature(Kind::Again, Some("🧁"), "field-cupcake"),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🎁"), "field-present"),
            Feature(Kind::Walk, Some("🍮"), "field-jelly"),
            Feature(Kind::Wait, Some("📸"), "field-photo"),
        ],
    },
];

impl Feature {
    /// Whether it can be played from paper with no table and no fine print.
    pub fn is_simple(&self) -> bool {
        match self.0 {
            Kind::Jump | Kind::Walk | Kind::Again | Kind::Wait => true,
            Kind::Repeat | Kind::Cards => false,
        }
    }

    /// Whether it moves the pawn by a fixed way, and does nothing else.
    pub fn only_moves(&self) -> bool {
        matches!(self.0, Kind::Jump | Kind::Walk)
    }

    #[cfg(test)]
    pub fn icon(&self) -> Option<&'static str> {
        self.1
    }

    /// The feature on a field. `length` is how strong it should be, in fields, and `landing` finds
    /// a field about so far away for it to lead to, if there is room.
    pub fn draft(
        &self,
        field: i64,
        length: i64,
        landing: impl Fn(i64) -> Option<i64>,
    ) -> Option<Draft> {
        let Self(kind, icon, id) = self;
        let steps = || Some(landing((length / 2).min(6))? - field);
        let draft = Draft::default();
        let effect = match kind {
            Kind::Jump => draft.with(Key::Goto, landing(length)?),
            Kind::Walk => draft.with(Key::Move, steps()?),
            Kind::Repeat => draft.with(Key::Repeat, true),
            Kind::Again => draft.with(Key::Again, true),
            Kind::Wait => draft.with(Key::Skip, (length / 8).clamp(1, 3)),
            Kind::Cards => draft.with(Key::Chance, cards(steps()?)),
        };
        let (label, story) = (translated(id), translated(&format!("{id}.story")));
        let described = effect.with(Key::Label, label).with(Key::Text, story);
        Some(described.with_some(Key::Icon, icon.map(|emoji| Value::Name(emoji.to_owned()))))
    }
}

/// A deck that helps more often than not.
fn cards(steps: i64) -> Value {
    let card = Draft::default;
    let skip = card().with(Key::Skip, 1_u8);
    Value::list([card().with(Key::Move, steps), card().with(Key::Again, true), skip])
}
