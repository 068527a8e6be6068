//! Tokens and join codes. The caller supplies random bytes that nobody can predict.

use std::fmt;

use serde::{Deserialize, Serialize};

/// There are no vowels, so a code is never a word. No letter looks like another, or like a digit.
const LETTERS: &[u8; 16] = b"BCDFGHJKMNPRSTWX";
/// Each letter holds four bits.
const TOKEN_LETTERS: usize = 32;
const CODE_LETTERS: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Secret(String);

impl Secret {
    pub fn token(random: [u8; TOKEN_LETTERS]) -> Self {
        Self::spell(&random)
    }

    pub fn code(random: [u8; CODE_LETTERS]) -> Self {
        Self::spell(&random)
    }

    fn spell(random: &[u8]) -> Self {
        let letter = |&byte: &u8| char::from(LETTERS[usize::from(byte) % LETTERS.len()]);
        Self(random.iter().map(letter).collect())
    }

    /// The comparison takes the same time however much of the guess is right.
    pub fn is(&self, guess: &str) -> bool {
        let differences = self.0.bytes().zip(guess.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        !guess.is_empty() && self.0.len() == guess.len() && std::hint::black_box(differences) == 0
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
