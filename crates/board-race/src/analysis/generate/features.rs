//! What a new board is furnished with. A board file carries its own words, in both languages.

use crate::check::draft::{ActionDraft, CardDraft, FieldDraft};
use crate::rules::text::{Text, Wording};

/// English, then Polish.
type Words = [&'static str; 2];

/// A name for a board, and fields to go with it. One that is listed twice is twice as common.
pub(super) struct Theme {
    pub name: Words,
    pub helps: &'static [Feature],
    pub hindrances: &'static [Feature],
}

/// A kind of special field, with its label.
pub(super) struct Feature(Kind, Words);

enum Kind {
    Jump,
    Walk,
    Repeat,
    Again,
    Wait,
    Cards,
}

pub(super) static THEMES: [Theme; 5] = [
    Theme {
        name: ["The Snake Tower", "Wężowa wieża"],
        helps: &[Feature(Kind::Jump, ["Ladder", "Drabina"])],
        hindrances: &[Feature(Kind::Jump, ["Snake", "Wąż"])],
    },
    Theme {
        name: ["Up the Mountain", "Na szczyt"],
        helps: &[
            Feature(Kind::Jump, ["Lift", "Wyciąg"]),
            Feature(Kind::Jump, ["Rope", "Lina"]),
            Feature(Kind::Walk, ["Path", "Ścieżka"]),
            Feature(Kind::Again, ["Spring", "Źródło"]),
        ],
        hindrances: &[
            Feature(Kind::Jump, ["Scree", "Piarg"]),
            Feature(Kind::Jump, ["Gully", "Żleb"]),
            Feature(Kind::Walk, ["Ice", "Lód"]),
            Feature(Kind::Wait, ["Fog", "Mgła"]),
        ],
    },
    Theme {
        name: ["Down the River", "Z biegiem rzeki"],
        helps: &[
            Feature(Kind::Jump, ["Canal", "Kanał"]),
            Feature(Kind::Repeat, ["Current", "Nurt"]),
            Feature(Kind::Walk, ["Breeze", "Wiatr"]),
        ],
        hindrances: &[
            Feature(Kind::Jump, ["Eddy", "Wir"]),
            Feature(Kind::Walk, ["Reeds", "Trzciny"]),
            Feature(Kind::Wait, ["Lock", "Śluza"]),
        ],
    },
    Theme {
        name: ["The Enchanted Wood", "Zaczarowany las"],
        helps: &[
            Feature(Kind::Jump, ["Owl", "Sowa"]),
            Feature(Kind::Walk, ["Deer", "Jeleń"]),
            Feature(Kind::Again, ["Berries", "Jagody"]),
            Feature(Kind::Cards, ["Fairy", "Wróżka"]),
        ],
        hindrances: &[
            Feature(Kind::Jump, ["Wolf", "Wilk"]),
            Feature(Kind::Jump, ["Witch", "Wiedźma"]),
            Feature(Kind::Walk, ["Thorns", "Ciernie"]),
            Feature(Kind::Wait, ["Bog", "Bagno"]),
        ],
    },
    Theme {
        name: ["Race to the Stars", "Wyścig do gwiazd"],
        helps: &[
            Feature(Kind::Jump, ["Portal", "Portal"]),
            Feature(Kind::Repeat, ["Booster", "Dopalacz"]),
            Feature(Kind::Walk, ["Comet", "Kometa"]),
            Feature(Kind::Cards, ["Signal", "Sygnał"]),
        ],
        hindrances: &[
            Feature(Kind::Jump, ["Vortex", "Wir"]),
            Feature(Kind::Walk, ["Meteor", "Meteor"]),
            Feature(Kind::Wait, ["Repair", "Naprawa"]),
        ],
    },
];

impl Feature {
    /// The feature on a field. `length` is how strong it should be, in fields, and `landing` finds
    /// a field about so far away for it to lead to, if there is room.
    pub fn draft(
        &self,
        field: i64,
        length: i64,
        landing: impl Fn(i64) -> Option<i64>,
    ) -> Option<FieldDraft> {
        let Self(kind, label) = self;
        let mut draft = FieldDraft { label: Some(bilingual(*label)), ..FieldDraft::default() };
        let action = &mut draft.action;
        match kind {
            Kind::Jump => action.goto = Some(landing(length)?),
            Kind::Walk => action.steps = Some(landing((length / 2).min(6))? - field),
            Kind::Repeat => action.repeat = true,
            Kind::Again => action.again = true,
            Kind::Wait => action.skip = Some((length / 8).clamp(1, 3)),
            Kind::Cards => draft.chance = Some(cards(landing((length / 2).min(6))? - field)),
        }
        Some(draft)
    }
}

/// A deck that is kind more often than not.
fn cards(steps: i64) -> Vec<CardDraft> {
    let nothing = ActionDraft::default();
    let actions = [
        ActionDraft { steps: Some(steps), ..nothing },
        ActionDraft { again: true, ..nothing },
        ActionDraft { skip: Some(1), ..nothing },
    ];
    actions.map(|action| CardDraft { action, ..CardDraft::default() }).into()
}

pub(super) fn bilingual([en, pl]: Words) -> Text {
    Text(Wording::PerLanguage { en: Some(en.to_owned()), pl: Some(pl.to_owned()) })
}
