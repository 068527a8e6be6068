//! One game as the input gives it, and the problem's bounds.

use std::fmt;
use std::ops::RangeInclusive;

use crate::game::{Game, GuessResult, MAX_TURNS, Word};
use crate::plural;

pub const MAX_GAMES: u64 = 3000;
pub const MAX_GUESSES: usize = 300;
pub const MAX_LETTERS: usize = 39;
pub const GUESS_RANGE: RangeInclusive<char> = ' '..='}';

const _: () = assert!(MAX_TURNS <= MAX_GUESSES, "a case must hold every guess that is played");

/// A secret word and the guesses at it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Case {
    pub word: Word,
    /// The first [`MAX_GUESSES`]. No game lasts that long, so later ones are dropped to keep
    /// memory constant.
    pub guesses: Vec<char>,
}

impl Case {
    /// The result of each guess that is played.
    pub fn results(&self) -> impl Iterator<Item = GuessResult> {
        let mut game = Game::new(&self.word);
        self.guesses.iter().map_while(move |&guess| game.guess(guess))
    }

    /// Whether guesses are left when the game ends.
    pub fn has_leftovers(&self) -> bool {
        self.results().count() < self.guesses.len()
    }
}

/// The case's lines in an input.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.word, self.guesses.len())?;
        self.guesses.iter().try_for_each(|guess| writeln!(f, "{guess}"))
    }
}

/// A whole input.
pub fn input_text(cases: &[Case]) -> String {
    let games: String = cases.iter().map(Case::to_string).collect();
    format!("{}\n{games}", cases.len())
}

/// What to add to the caption of a printed input, if it has a space guess.
pub fn blank_line_note<'a>(cases: impl IntoIterator<Item = &'a Case>) -> &'static str {
    let has_space = cases.into_iter().any(|case| case.guesses.contains(&' '));
    if has_space { " (a blank line holds a space)" } else { "" }
}

/// `1 game and 2 guesses`.
pub fn size_text(cases: &[Case]) -> String {
    let guesses = cases.iter().map(|case| case.guesses.len() as u64).sum();
    let games = plural(cases.len() as u64, "game", "games");
    format!("{games} and {}", plural(guesses, "guess", "guesses"))
}
