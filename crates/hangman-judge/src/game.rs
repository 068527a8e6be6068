//! The rules of hangman.

use std::fmt;
use std::str::FromStr;

use crate::escape::quoted;

pub const MISTAKES_TO_LOSE: usize = 7;
/// Each turn finds one of 26 letters or is a mistake.
pub const MAX_TURNS: usize = 26 + MISTAKES_TO_LOSE - 1;
const WORD_LENGTH_LIMIT: usize = 1000;

/// A secret: 1 to [`WORD_LENGTH_LIMIT`] Latin letters, in capitals.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Word(String);

#[derive(Debug, thiserror::Error)]
pub enum WordError {
    #[error("the word has {}, which is not a letter from A to Z", quoted(&.0.to_string()))]
    NotALetter(char),
    #[error("the word has {0} letters, but the limit is {WORD_LENGTH_LIMIT}")]
    Length(usize),
}

impl Word {
    pub fn letters(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        if let Some(invalid) = text.chars().find(|c| !c.is_ascii_alphabetic()) {
            return Err(WordError::NotALetter(invalid));
        }
        if !(1..=WORD_LENGTH_LIMIT).contains(&text.len()) {
            return Err(WordError::Length(text.len()));
        }
        Ok(Self(text.to_ascii_uppercase()))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What a guess turned out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GuessResult {
    /// A new letter of the word, given as a capital.
    Hit(u8),
    /// The word's last missing letter.
    LastHit,
    Mistake(Mistake),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mistake {
    NotALetter,
    Repeat,
    Miss,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

/// A game in progress.
pub struct Game {
    /// The word's letters that are still to be found, one [`bit`] each.
    missing: u32,
    tried: u32,
    tried_in_order: Vec<u8>,
    mistakes: usize,
}

impl Game {
    pub fn new(word: &Word) -> Self {
        let missing = word.letters().iter().fold(0, |set, &letter| set | bit(letter));
        Self { missing, tried: 0, tried_in_order: Vec::with_capacity(26), mistakes: 0 }
    }

    /// Plays a turn. Once the game has ended, a guess is ignored and gives `None`.
    pub fn guess(&mut self, guess: char) -> Option<GuessResult> {
        if self.ending().is_some() {
            return None;
        }
        if !guess.is_ascii_alphabetic() {
            return Some(self.add_mistake(Mistake::NotALetter));
        }
        let letter = guess.to_ascii_uppercase() as u8;
        if self.has_tried(letter) {
            return Some(self.add_mistake(Mistake::Repeat));
        }
        self.tried |= bit(letter);
        self.tried_in_order.push(letter);
        if !self.is_missing(letter) {
            return Some(self.add_mistake(Mistake::Miss));
        }
        self.missing &= !bit(letter);
        Some(if self.missing == 0 { GuessResult::LastHit } else { GuessResult::Hit(letter) })
    }

    pub fn ending(&self) -> Option<Ending> {
        match (self.missing, self.mistakes) {
            (0, _) => Some(Ending::Won),
            (_, MISTAKES_TO_LOSE) => Some(Ending::Lost),
            _ => None,
        }
    }

    pub fn mistakes(&self) -> usize {
        self.mistakes
    }

    /// The distinct letters guessed, hit or miss, as capitals in the order of their guessing.
    pub fn tried(&self) -> &[u8] {
        &self.tried_in_order
    }

    pub fn has_tried(&self, capital: u8) -> bool {
        self.tried & bit(capital) != 0
    }

    /// Whether this letter is in the word and still to be found.
    pub fn is_missing(&self, capital: u8) -> bool {
        self.missing & bit(capital) != 0
    }

    fn add_mistake(&mut self, mistake: Mistake) -> GuessResult {
        self.mistakes += 1;
        GuessResult::Mistake(mistake)
    }
}

/// A letter's bit in a bit set of letters.
fn bit(capital: u8) -> u32 {
    1 << (capital - b'A')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(word: &str, guesses: &str) -> (Vec<GuessResult>, Game) {
        let mut game = Game::new(&word.parse().unwrap());
        (guesses.chars().filter_map(|guess| game.guess(guess)).collect(), game)
    }

    #[test]
    fn each_kind_of_guess_gets_its_result() {
        let (results, game) = play("ZOO", "oOq Qzx");
        let [repeat, miss, not_a_letter] =
            [Mistake::Repeat, Mistake::Miss, Mistake::NotALetter].map(GuessResult::Mistake);
        let hit = GuessResult::Hit(b'O');
        assert_eq!(results, [hit, repeat, miss, not_a_letter, repeat, GuessResult::LastHit]);
        assert_eq!(game.tried(), b"OQZ");
        assert_eq!((game.mistakes(), game.ending()), (4, Some(Ending::Won)));
    }

    #[test]
    fn lookalikes_of_latin_letters_are_not_letters() {
        // `Ł` is U+0141, whose low byte is `A`; `ı` becomes `I` in capitals.
        let (results, game) = play("AI", "@[`{Łı");
        assert_eq!(results, [GuessResult::Mistake(Mistake::NotALetter); 6]);
        assert_eq!(game.tried(), b"");
    }

    #[test]
    fn the_seventh_mistake_loses() {
        assert_eq!(play("A", "bcdefg").1.ending(), None);
        let (results, game) = play("A", "bcdefgha");
        assert_eq!((results.len(), game.ending()), (7, Some(Ending::Lost)));
    }
}
