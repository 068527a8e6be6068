//! The settings of an expedition, fixed when it starts.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Bounded, Challenge, Challenges, Hardship, LANDS, Position, Rank, TREASURES_TO_WIN};

pub type StartingHealth = Bounded<50, 150>;
/// What every reaction limit is multiplied by.
pub type Assist = Bounded<1, 10>;
/// In live play, the milliseconds without a key after which a turn passes.
pub type Pace = Bounded<50, 60_000>;

impl StartingHealth {
    pub fn usual() -> Self {
        Self::clamped(100)
    }
}

impl Pace {
    pub fn duration(self) -> Duration {
        Duration::from_millis(self.get() as u64)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub hero: Name,
    pub title: Name,
    pub health: StartingHealth,
    pub start: Position,
    pub seed: u64,
    pub assist: Assist,
    pub live: Option<Pace>,
    /// The seed is the date on which it started.
    pub daily: bool,
    /// This world has been played before.
    pub retried: bool,
    #[serde(default)]
    pub challenges: Challenges,
    /// `explorer map` has printed this world.
    #[serde(default)]
    pub mapped: bool,
    /// Only a journey has one.
    #[serde(default)]
    pub rank: Option<Rank>,
}

impl Plan {
    /// From the middle of the world with 100 health, in turns, with no assist and no challenges.
    pub fn standard(hero: Name, title: Name, seed: u64) -> Self {
        Self {
            hero,
            title,
            health: StartingHealth::usual(),
            start: Position::default(),
            seed,
            assist: Assist::MIN,
            live: None,
            daily: false,
            retried: false,
            challenges: Challenges::NONE,
            mapped: false,
            rank: None,
        }
    }

    pub fn is_journey(&self) -> bool {
        self.rank.is_some()
    }

    /// The treasures that win.
    pub fn goal(&self) -> u32 {
        if self.is_journey() { LANDS * TREASURES_TO_WIN } else { TREASURES_TO_WIN }
    }

    /// Whether the player could know the world beforehand.
    pub fn is_foreknown(&self) -> bool {
        self.retried || self.mapped
    }

    /// A journey's lands have nothing in common with the standard world of its seed.
    pub fn shares_world_with(&self, other: &Self) -> bool {
        self.seed == other.seed && self.is_journey() == other.is_journey()
    }

    pub fn suffers(&self, hardship: Hardship) -> bool {
        self.rank.is_some_and(|rank| rank.has(hardship))
    }

    pub fn has(&self, challenge: Challenge) -> bool {
        self.challenges.contains(challenge)
    }
}

/// One line of text in any script, neither blank nor very long.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be blank")]
    Blank,
    #[error("a name has at most {} characters", Name::LONGEST)]
    TooLong,
    #[error("a name cannot hold control characters")]
    Control,
}

impl Name {
    pub const LONGEST: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        match text.trim() {
            "" => Err(NameError::Blank),
            name if name.chars().count() > Self::LONGEST => Err(NameError::TooLong),
            name if name.contains(termio::text::is_control) => Err(NameError::Control),
            name => Ok(Self(name.to_owned())),
        }
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_line_in_any_script() {
        assert_eq!(" Łucja 太郎 🧭 ".parse::<Name>().unwrap().as_str(), "Łucja 太郎 🧭");
        assert!("ż".repeat(40).parse::<Name>().is_ok());
        assert_eq!("ż".repeat(41).parse::<Name>(), Err(NameError::TooLong));
        assert_eq!(" \u{3000}".parse::<Name>(), Err(NameError::Blank));
        assert_eq!("a\x1b[2J".parse::<Name>(), Err(NameError::Control));
    }
}
