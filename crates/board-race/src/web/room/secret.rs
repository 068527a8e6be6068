//! Tokens and join codes, from the operating system's randomness.

use std::fmt;

use serde::{Deserialize, Serialize};

/// No vowels, so that a code is never a word, and none that looks like another or like a digit.
const LETTERS: &[u8; 16] = b"BCDFGHJKMNPRSTWX";
/// Each letter holds four bits.
const TOKEN_LETTERS: usize = 32;
const CODE_LETTERS: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn token() -> anyhow::Result<Self> {
        Self::random(TOKEN_LETTERS)
    }

    pub fn code() -> anyhow::Result<Self> {
        Self::random(CODE_LETTERS)
    }

    fn random(letters: usize) -> anyhow::Result<Self> {
        let mut bytes = vec![0; letters];
        getrandom::fill(&mut bytes)?;
        let letter = |byte: u8| char::from(LETTERS[usize::from(byte) % LETTERS.len()]);
        Ok(Self(bytes.into_iter().map(letter).collect()))
    }

    /// Takes as long however much of the guess is right.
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
