//! The board format: every key, the value that it takes, and the sections that it may stand in.
//!
//! Reading, checking, writing, renumbering and the editor's forms all follow these tables.

use std::fmt;

use super::field::Rival;
use super::house_rules::{Collision, Overshoot};
use super::keyword::Keyword;
use super::limits;

/// Declares [`Key`], with the [`Spec`] of each.
macro_rules! keys {
    ($($key:ident => $spec:expr,)+) => {
        /// A key of the board format.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub(crate) enum Key {
            $($key,)+
        }

        impl Key {
            pub fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$key => const { &$spec },)+
                }
            }
        }
    };
}

keys! {
    Format => key("format", number(Bounds::Fixed(1, limits::FORMAT))),
    Name => key("name", Kind::Text),
    Finish => key("finish", number(Bounds::Fixed(1, limits::FINISH))).required(),
    Columns => key("columns", number(Bounds::Fixed(1, 100))),
    Rules => key("rules", Kind::Table(Section::Rules)),
    Fields => key("fields", Kind::Fields),

    Dice => key("dice", number_or(1, Bounds::Fixed(1, limits::DICE as i64))),
    Sides => key("sides", number_or(6, Bounds::Fixed(2, 20))),
    Overshoot => key("overshoot", keyword_or("win", Overshoot::WORDS)),
    Collision => key("collision", keyword_or("share", Collision::WORDS)),
    Chain => key("chain", Kind::Switch { default: true }),
    AgainOn => key("again_on", list(&const { number(Bounds::Total) })),
    Opening => key("opening", list(&Kind::Table(Section::Opening))),
    OpeningDice => key("dice", list(&const { number(Bounds::Pip) })).required(),
    OpeningGoto => key("goto", number(Bounds::Field)).required(),

    Goto => key("goto", number(Bounds::Field)).role(Role::Movement),
    Move => key("move", number(Bounds::Steps)).role(Role::Movement),
    Repeat => key("repeat", SWITCH).role(Role::Movement),
    Swap => key("swap", keyword(Rival::WORDS)).role(Role::Movement),
    Skip => key("skip", number(Bounds::Fixed(1, limits::SKIP as i64))).role(Role::Extra),
    Again => key("again", SWITCH).role(Role::Extra),
    Hold => key("hold", SWITCH).role(Role::Sole),
    Chance => key("chance", list_of(1, 64, &Kind::Table(Section::Card))).role(Role::Sole),

    Weight => key("weight", number_or(1, Bounds::Fixed(1, 1_000))),
    Label => key("label", Kind::Text).role(Role::Decoration),
    Text => key("text", Kind::Text).role(Role::Decoration),
}

/// A kind of table in a board file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Top,
    Rules,
    Opening,
    Field,
    Card,
}

impl Section {
    /// The keys that it takes, in the order in which they are listed and written.
    pub fn keys(self) -> &'static [Key] {
        use Key::*;
        match self {
            Self::Top => &[Format, Name, Finish, Columns, Rules, Fields],
            Self::Rules => &[Dice, Sides, Overshoot, Collision, Chain, AgainOn, Opening],
            Self::Opening => &[OpeningDice, OpeningGoto],
            Self::Field => &[Goto, Move, Repeat, Swap, Skip, Again, Hold, Chance, Label, Text],
            Self::Card => &[Goto, Move, Repeat, Swap, Skip, Again, Weight, Text],
        }
    }
}

/// All that is known of a key.
#[derive(Debug)]
pub(crate) struct Spec {
    /// How a board file spells it.
    pub name: &'static str,
    pub kind: Kind,
    pub role: Role,
    pub is_required: bool,
}

/// The values that a key takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Number {
        bounds: Bounds,
        default: Option<i64>,
    },
    Switch {
        default: bool,
    },
    Keyword {
        words: &'static [&'static str],
        default: Option<&'static str>,
    },
    /// One string, or one for each language.
    Text,
    List {
        item: &'static Kind,
        min: usize,
        max: usize,
    },
    Table(Section),
    /// A [`Section::Field`] for each of some numbers.
    Fields,
}

/// What a number stands for, which settles its range and how it is renumbered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bounds {
    /// From one to the other, on any board.
    Fixed(i64, i64),
    /// The number of a field.
    Field,
    /// A distance in fields, forward or back.
    Steps,
    /// What one die can show.
    Pip,
    /// What all the dice can show together.
    Total,
}

/// What a key is for, which settles the keys that it goes with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Affects play, and goes with anything.
    Setting,
    /// Is only shown, and goes with anything.
    Decoration,
    /// Moves the pawn. An action has at most one.
    Movement,
    /// Is part of an action, with or without a movement.
    Extra,
    /// An effect that goes with no other.
    Sole,
}

impl Role {
    pub fn is_effect(self) -> bool {
        matches!(self, Self::Movement | Self::Extra | Self::Sole)
    }
}

impl Key {
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    pub fn kind(self) -> Kind {
        self.spec().kind
    }

    pub fn role(self) -> Role {
        self.spec().role
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl Spec {
    const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }
}

const SWITCH: Kind = Kind::Switch { default: false };

const fn key(name: &'static str, kind: Kind) -> Spec {
    Spec { name, kind, role: Role::Setting, is_required: false }
}

const fn number(bounds: Bounds) -> Kind {
    Kind::Number { bounds, default: None }
}

const fn number_or(default: i64, bounds: Bounds) -> Kind {
    Kind::Number { bounds, default: Some(default) }
}

const fn keyword(words: &'static [&'static str]) -> Kind {
    Kind::Keyword { words, default: None }
}

const fn keyword_or(default: &'static str, words: &'static [&'static str]) -> Kind {
    Kind::Keyword { words, default: Some(default) }
}

const fn list(item: &'static Kind) -> Kind {
    list_of(0, usize::MAX, item)
}

const fn list_of(min: usize, max: usize, item: &'static Kind) -> Kind {
    Kind::List { item, min, max }
}
