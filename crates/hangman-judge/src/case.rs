//! One game as the input gives it, and the problem's bounds.

use std::fmt;

use crate::game::{Game, MAX_TURNS, Word};

pub const MAX_GAMES: u64 = 3000;
pub const MAX_GUESSES: usize = 300;
pub const MAX_LETTERS: usize = 39;

const _: () = assert!(MAX_TURNS <= MAX_GUESSES, "a case must hold every guess that is played");

/// A secret word and the guesses at it.
#[derive(Debug, Clone)]
pub struct Case {
    pub word: Word,
    /// The first [`MAX_GUESSES`]. No game lasts that long, so later ones are dropped to keep
    /// memory constant.
    pub guesses: Vec<char>,
}

impl Case {
    /// Whether guesses are left when the game ends.
    pub fn has_leftovers(&self) -> bool {
        let mut game = Game::new(&self.word);
        self.guesses.iter().any(|&guess| game.guess(guess).is_none())
    }
}

/// The case's lines in an input.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.word, self.guesses.len())?;
        self.guesses.iter().try_for_each(|guess| writeln!(f, "{guess}"))
    }
}
