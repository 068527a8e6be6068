//! Holding an input to the problem's bounds, on which a solution may rely.

use super::error::ErrorKind;
use super::{Input, InputError};
use crate::case::{Case, GUESS_RANGE, MAX_GAMES, MAX_GUESSES, MAX_LETTERS};

impl Input {
    /// All the games. It fails at the first that the contest would never give a solution.
    pub fn read_within_bounds(&mut self) -> Result<Vec<Case>, InputError> {
        if !(1..=MAX_GAMES).contains(&self.games_declared) {
            let kind = ErrorKind::GamesOutOfBounds(self.games_declared);
            return Err(InputError::outside_games(self.name.clone(), self.lines.number(), kind));
        }
        let mut cases = Vec::new();
        while let Some(case) = self.next_case()? {
            check(&case, self.guesses_declared).map_err(|kind| InputError {
                game: Some(self.games_read),
                ..InputError::outside_games(self.name.clone(), self.header_line, kind)
            })?;
            cases.push(case);
        }
        Ok(cases)
    }
}

fn check(case: &Case, guesses_declared: u64) -> Result<(), ErrorKind> {
    let letters = case.word.letters().len();
    if letters > MAX_LETTERS {
        return Err(ErrorKind::WordOutOfBounds(letters));
    }
    if !(1..=MAX_GUESSES as u64).contains(&guesses_declared) {
        return Err(ErrorKind::GuessesOutOfBounds(guesses_declared));
    }
    match case.guesses.iter().zip(1..).find(|(guess, _)| !GUESS_RANGE.contains(guess)) {
        Some((&guess, number)) => Err(ErrorKind::GuessOutOfBounds { number, guess }),
        None => Ok(()),
    }
}
