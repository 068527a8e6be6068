//! The kinds of enemy. A standard expedition has only wanderers.

use serde::{Deserialize, Serialize};

use super::Round;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Foe {
    Wanderer,
    Fox,
    Wolf,
    Snake,
    Shade,
    Guardian,
}

/// How an enemy moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gait {
    Wanders,
    /// Runs to the food near the hero, and eats it.
    Steals,
    /// Closes in, and strikes.
    Hunts,
    /// Stays where it is, and strikes.
    Lurks,
    /// Passes through obstacles while the others rest, and strikes.
    Glides,
    Stands,
}

/// How the signal of a round is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    Plain,
    /// It names the direction to press.
    Named,
    /// It names a direction, and the opposite one answers.
    Mirrored,
    /// A false signal may come first.
    Feint,
    /// A second signal follows the first.
    Double,
}

impl Foe {
    pub const ALL: [Self; 6] =
        [Self::Wanderer, Self::Fox, Self::Wolf, Self::Snake, Self::Shade, Self::Guardian];

    pub fn symbol(self) -> char {
        match self {
            Self::Wanderer => '!',
            Self::Fox => 'F',
            Self::Wolf => 'W',
            Self::Snake => 'S',
            Self::Shade => '&',
            Self::Guardian => 'G',
        }
    }

    pub fn gait(self) -> Gait {
        match self {
            Self::Wanderer => Gait::Wanders,
            Self::Fox => Gait::Steals,
            Self::Wolf => Gait::Hunts,
            Self::Snake => Gait::Lurks,
            Self::Shade => Gait::Glides,
            Self::Guardian => Gait::Stands,
        }
    }

    pub fn attack(self, round: Round) -> Attack {
        match (self, round) {
            (Self::Wanderer, _) => Attack::Plain,
            (Self::Wolf, _) => Attack::Named,
            (Self::Fox, _) | (Self::Guardian, Round::First) => Attack::Feint,
            (Self::Shade, _) | (Self::Guardian, Round::Second) => Attack::Mirrored,
            (Self::Snake, _) | (Self::Guardian, Round::Third) => Attack::Double,
        }
    }
}

impl Gait {
    /// Whether it strikes a hero whose move ends beside it.
    pub fn strikes(self) -> bool {
        matches!(self, Self::Hunts | Self::Lurks | Self::Glides)
    }
}
