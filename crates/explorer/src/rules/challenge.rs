//! Optional rules that make an expedition harder. They combine freely.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Challenge {
    /// Enemies close in and attack, and a fight's signal names the key
    Hunters,
    /// Sight is short, and the map forgets
    Fog,
    /// Food is scarce
    Famine,
    /// No fighting: guards must be lured or waited out
    Peace,
}

impl Challenge {
    pub const ALL: [Self; 4] = [Self::Hunters, Self::Fog, Self::Famine, Self::Peace];
}

/// A set of challenges, stored in files as a list of their names.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Challenge>", into = "Vec<Challenge>")]
pub struct Challenges([bool; Challenge::ALL.len()]);

impl Challenges {
    pub const NONE: Self = Self([false; _]);
    pub const ALL: Self = Self([true; _]);

    pub fn contains(self, challenge: Challenge) -> bool {
        self.0[challenge as usize]
    }

    pub fn toggle(&mut self, challenge: Challenge) {
        self.0[challenge as usize] ^= true;
    }

    pub fn iter(self) -> impl Iterator<Item = Challenge> {
        Challenge::ALL.into_iter().filter(move |&challenge| self.contains(challenge))
    }
}

impl From<Challenge> for Challenges {
    fn from(challenge: Challenge) -> Self {
        vec![challenge].into()
    }
}

impl From<Vec<Challenge>> for Challenges {
    fn from(list: Vec<Challenge>) -> Self {
        Self(Challenge::ALL.map(|challenge| list.contains(&challenge)))
    }
}

impl From<Challenges> for Vec<Challenge> {
    fn from(challenges: Challenges) -> Self {
        challenges.iter().collect()
    }
}
