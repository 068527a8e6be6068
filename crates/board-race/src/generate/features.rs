//! The themes and special fields of new boards. A board file carries its own words, in both languages.

use crate::board::draft::{Draft, Value};
use crate::board::schema::Key;
use crate::board::text::{Text, Wording};

/// English, then Polish.
type Words = [&'static str; 2];

/// A name for a board, and fields to go with it. One that is listed twice is twice as common.
pub(super) struct Theme {
    pub name: Words,
    /// For START. A theme that has none has none for its features either.
    pub icon: Option<&'static str>,
    pub helps: &'static [Feature],
    pub hindrances: &'static [Feature],
}

/// A kind of special field, with its icon, its label and its story.
pub(super) struct Feature(Kind, Option<&'static str>, Words, Words);

enum Kind {
    Jump,
    Walk,
    Repeat,
    Again,
    Wait,
    Cards,
}

#[rustfmt::skip]
pub(super) static THEMES: [Theme; 5] = [
    Theme {
        name: ["The Snake Tower", "Wężowa wieża"],
        icon: None,
        helps: &[Feature(Kind::Jump, None, ["Ladder", "Drabina"],
            ["Up you go, rung by rung.", "Wspinasz się szczebel po szczeblu."])],
        hindrances: &[Feature(Kind::Jump, None, ["Snake", "Wąż"],
            ["Down you slide, all the way to the tail.", "Zjeżdżasz aż na koniec ogona."])],
    },
    Theme {
        name: ["Up the Mountain", "Na szczyt"],
        icon: Some("⛺"),
        helps: &[
            Feature(Kind::Jump, Some("🚡"), ["Lift", "Wyciąg"],
                ["An empty chair swings by. Hop on!", "Nadjeżdża wolne krzesełko. Wskakuj!"]),
            Feature(Kind::Jump, Some("🧗"), ["Rope", "Lina"],
                ["Someone has left it hanging for you.", "Ktoś zostawił ją tu dla ciebie."]),
            Feature(Kind::Walk, Some("🐐"), ["Path", "Ścieżka"],
                ["A goat shows you a short cut.", "Kozica pokazuje ci skrót."]),
            Feature(Kind::Again, Some("💧"), ["Spring", "Źródło"],
                ["One cold gulp, and your legs are like new.", "Łyk zimnej wody i nogi jak nowe."]),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🪨"), ["Scree", "Piarg"],
                ["The stones roll away under your boots.", "Kamienie uciekają ci spod butów."]),
            Feature(Kind::Jump, Some("🕳️"), ["Gully", "Żleb"],
                ["You take the quick way, but downhill.", "Szybka droga, tylko że w dół."]),
            Feature(Kind::Walk, Some("🧊"), ["Ice", "Lód"],
                ["One step up, and several back.", "Krok w górę i kilka w dół."]),
            Feature(Kind::Wait, Some("🌫️"), ["Fog", "Mgła"],
                ["You cannot see your own nose.", "Nie widać nawet czubka nosa."]),
        ],
    },
    Theme {
        name: ["Down the River", "Z biegiem rzeki"],
        icon: Some("🛶"),
        helps: &[
            Feature(Kind::Jump, Some("🚤"), ["Canal", "Kanał"],
                ["It cuts off a whole bend of the river.", "Omijasz całe zakole rzeki."]),
            Feature(Kind::Repeat, Some("🌊"), ["Current", "Nurt"],
                ["The river does the rowing for you.", "Rzeka wiosłuje za ciebie."]),
            Feature(Kind::Walk, Some("⛵"), ["Breeze", "Wiatr"],
                ["You hoist your shirt for a sail.", "Stawiasz żagiel z koszuli."]),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🌀"), ["Eddy", "Wir"],
                ["Round and round, and out the wrong way.", "Kręci tobą i wyrzuca nie w tę stronę."]),
            Feature(Kind::Walk, Some("🌾"), ["Reeds", "Trzciny"],
                ["The only way out is backwards.", "Stąd wypływa się tylko tyłem."]),
            Feature(Kind::Wait, Some("🚧"), ["Lock", "Śluza"],
                ["The keeper has gone for lunch.", "Śluzowy poszedł na obiad."]),
        ],
    },
    Theme {
        name: ["The Enchanted Wood", "Zaczarowany las"],
        icon: Some("🌳"),
        helps: &[
            Feature(Kind::Jump, Some("🦉"), ["Owl", "Sowa"],
                ["She knows a secret way through the trees.", "Zna tajemne przejście wśród drzew."]),
            Feature(Kind::Walk, Some("🦌"), ["Deer", "Jeleń"],
                ["Hold on to the antlers!", "Trzymaj się mocno poroża!"]),
            Feature(Kind::Again, Some("🫐"), ["Berries", "Jagody"],
                ["A sweet handful gives you strength.", "Słodka garść dodaje ci sił."]),
            Feature(Kind::Cards, Some("🧚"), ["Fairy", "Wróżka"],
                ["She waves her wand, with her eyes shut.", "Macha różdżką z zamkniętymi oczami."]),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🐺"), ["Wolf", "Wilk"],
                ["A howl sends you running back.", "Słyszysz wycie i uciekasz."]),
            Feature(Kind::Jump, Some("🧙"), ["Witch", "Wiedźma"],
                ["Her broom sweeps you off the path.", "Jej miotła zmiata cię ze ścieżki."]),
            Feature(Kind::Walk, Some("🥀"), ["Thorns", "Ciernie"],
                ["Your hat is caught some way behind.", "Twoja czapka została na krzaku."]),
            Feature(Kind::Wait, Some("🐸"), ["Bog", "Bagno"],
                ["It will not give your boot back.", "Nie chce oddać ci buta."]),
        ],
    },
    Theme {
        name: ["Race to the Stars", "Wyścig do gwiazd"],
        icon: Some("🚀"),
        helps: &[
            Feature(Kind::Jump, Some("🌌"), ["Portal", "Portal"],
                ["You blink, and the stars are different.", "Jedno mrugnięcie i gwiazdy są już inne."]),
            Feature(Kind::Repeat, Some("🔥"), ["Booster", "Dopalacz"],
                ["You find the big red button.", "Znajdujesz wielki czerwony guzik."]),
            Feature(Kind::Walk, Some("🌠"), ["Comet", "Kometa"],
                ["You catch it by the tail.", "Łapiesz ją za warkocz."]),
            Feature(Kind::Cards, Some("📡"), ["Signal", "Sygnał"],
                ["Somebody out there has a message for you.", "Ktoś z daleka ma dla ciebie wiadomość."]),
        ],
        hindrances: &[
            Feature(Kind::Jump, Some("🌀"), ["Vortex", "Wir"],
                ["Space folds the wrong way.", "Przestrzeń zagina się nie w tę stronę."]),
            Feature(Kind::Walk, Some("☄️"), ["Meteor", "Meteor"],
                ["You swerve just in time.", "Robisz unik w ostatniej chwili."]),
            Feature(Kind::Wait, Some("🔧"), ["Repair", "Naprawa"],
                ["One screw is left over. Start again.", "Została jedna śrubka. Składasz od nowa."]),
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
        let Self(kind, _, label, story) = self;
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
        Some(effect.with(Key::Label, bilingual(*label)).with(Key::Text, bilingual(*story)))
    }
}

/// A deck that helps more often than not.
fn cards(steps: i64) -> Value {
    let card = Draft::default;
    let skip = card().with(Key::Skip, 1_u8);
    Value::list([card().with(Key::Move, steps), card().with(Key::Again, true), skip])
}

pub(super) fn bilingual([en, pl]: [&str; 2]) -> Text {
    Text(Wording::PerLanguage { en: Some(en.to_owned()), pl: Some(pl.to_owned()) })
}
