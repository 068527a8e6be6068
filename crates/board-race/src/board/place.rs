//! The parts of a board that a problem can be about.

use std::fmt;

/// A key of the board format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Format,
    Name,
    Finish,
    Columns,
    Rules,
    Fields,
    Dice,
    Sides,
    Overshoot,
    Collision,
    Chain,
    AgainOn,
    Opening,
    Goto,
    Move,
    Repeat,
    Swap,
    Skip,
    Again,
    Hold,
    Chance,
    Weight,
    Label,
    Text,
    English,
    Polish,
}

impl Key {
    /// How a board file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Format => "format",
            Self::Name => "name",
            Self::Finish => "finish",
            Self::Columns => "columns",
            Self::Rules => "rules",
            Self::Fields => "fields",
            Self::Dice => "dice",
            Self::Sides => "sides",
            Self::Overshoot => "overshoot",
            Self::Collision => "collision",
            Self::Chain => "chain",
            Self::AgainOn => "again_on",
            Self::Opening => "opening",
            Self::Goto => "goto",
            Self::Move => "move",
            Self::Repeat => "repeat",
            Self::Swap => "swap",
            Self::Skip => "skip",
            Self::Again => "again",
            Self::Hold => "hold",
            Self::Chance => "chance",
            Self::Weight => "weight",
            Self::Label => "label",
            Self::Text => "text",
            Self::English => "en",
            Self::Polish => "pl",
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A part of a board that has keys. Openings and cards are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Top,
    Rules,
    Opening(usize),
    Field(i64),
    Card(i64, usize),
}

impl Part {
    /// The place of one of its keys.
    pub fn key(self, key: Key) -> Place {
        Place { part: self, key: Some(key) }
    }

    /// The place of the part as a whole.
    pub fn whole(self) -> Place {
        Place { part: self, key: None }
    }

    /// The field that it is, or belongs to.
    pub fn field(self) -> Option<i64> {
        match self {
            Self::Field(number) | Self::Card(number, _) => Some(number),
            Self::Top | Self::Rules | Self::Opening(_) => None,
        }
    }
}

/// A part of a board, or one of its keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub part: Part,
    pub key: Option<Key>,
}
