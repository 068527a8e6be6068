//! Weather, which sets how far the hero sees.

use serde::{Deserialize, Serialize};

use super::Bounded;

pub const USUAL_SIGHT: i32 = 2;
pub const FARTHEST_SIGHT: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sky {
    Fog,
    Clear,
}

impl Sky {
    pub fn sight(self) -> i32 {
        match self {
            Self::Fog => 1,
            Self::Clear => FARTHEST_SIGHT,
        }
    }

    pub fn turns(self) -> i32 {
        match self {
            Self::Fog => 10,
            Self::Clear => 15,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weather {
    pub sky: Sky,
    pub turns_left: Bounded<1, 15>,
}

impl Weather {
    pub(super) fn begin(sky: Sky) -> Self {
        Self { sky, turns_left: Bounded::clamped(sky.turns()) }
    }

    /// The weather a turn later, if it lasts.
    pub(super) fn aged(self) -> Option<Self> {
        let turns_left = (self.turns_left.get() - 1).try_into().ok()?;
        Some(Self { turns_left, ..self })
    }
}
