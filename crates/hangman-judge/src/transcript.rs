//! Formatting a game as the problem requires, exact to the byte.

use crate::case::Case;
use crate::gallows::GALLOWS;
use crate::game::{Ending, Game, GuessResult, MISTAKES_TO_LOSE, Mistake, Word};

// The lines that the checker also has to recognize.
pub const GREETING: &[u8] = b"Welcome to the Hangman Game!";
pub const MISTAKES_LEFT: &[u8] = b"Number of mistakes left: ";
pub const GUESSES: &[u8] = b"Guesses: ";
pub const CHOICE: &[u8] = b"Your choice: ";
pub const NOT_A_LETTER: &[u8] = b"Only Latin alphabet letters!";
pub const REPEAT: &[u8] = b"You've already guessed that letter!";
pub const MISS: &[u8] = b"Nope!";
pub const HIT: &[u8] = b"Nice!";
pub const WON: &[u8] = b"You won!";
pub const LOST: &[u8] = b"Game Over!";
pub const SECRET: &[u8] = b"Secret: ";

/// Plays the case and adds its transcript to `out`.
pub fn append(case: &Case, out: &mut Vec<u8>) {
    let mut game = Game::new(&case.word);
    let mut masked = MaskedWord::new(&case.word);
    put(out, [GREETING, GALLOWS[0].as_bytes()]);
    put(out, [b"Secret word:\n", &masked.shown, b"\n\n"]);

    for &guess in &case.guesses {
        let (mistakes_before, tried_before) = (game.mistakes(), game.tried().len());
        let Some(result) = game.guess(guess) else { break };
        prompt(out, mistakes_before, &game.tried()[..tried_before], guess);
        match result {
            GuessResult::Hit(letter) => {
                masked.reveal(letter);
                put(out, [HIT, b"\nSecret word:\n", &masked.shown, b"\n"]);
            }
            GuessResult::LastHit => {}
            GuessResult::Mistake(mistake) => {
                put(out, [mistake_message(mistake), GALLOWS[game.mistakes()].as_bytes()]);
            }
        }
        out.push(b'\n');
    }

    if let Some(ending) = game.ending() {
        let message = match ending {
            Ending::Won => WON,
            Ending::Lost => LOST,
        };
        put(out, [message, b"\n", SECRET, case.word.letters(), b"\n"]);
    }
    out.push(b'\n');
}

fn prompt(out: &mut Vec<u8>, mistakes: usize, tried: &[u8], guess: char) {
    let left_digit = b'0' + (MISTAKES_TO_LOSE - mistakes) as u8;
    put(out, [MISTAKES_LEFT, &[left_digit], b"\n"]);
    put(out, [GUESSES, if tried.is_empty() { b"-" } else { tried }]);
    put(out, [b"\nPlease guess a letter!\n", CHOICE]);
    put(out, [guess.encode_utf8(&mut [0; 4]).as_bytes(), b"\n"]);
}

fn mistake_message(mistake: Mistake) -> &'static [u8] {
    match mistake {
        Mistake::NotALetter => NOT_A_LETTER,
        Mistake::Repeat => REPEAT,
        Mistake::Miss => MISS,
    }
}

/// Once this is inlined, most pieces have a known length and are copied without a call.
#[inline(always)]
fn put<const N: usize>(out: &mut Vec<u8>, pieces: [&[u8]; N]) {
    for piece in pieces {
        out.extend_from_slice(piece);
    }
}

/// The line `_ A _`, kept from turn to turn because it is printed at every hit.
struct MaskedWord {
    shown: Vec<u8>,
    /// The same line with every letter found: `C A T`.
    solved: Vec<u8>,
}

impl MaskedWord {
    fn new(word: &Word) -> Self {
        let spaced = |show: fn(u8) -> u8| {
            let pairs: Vec<_> = word.letters().iter().map(|&letter| [show(letter), b' ']).collect();
            let mut line = pairs.into_flattened();
            line.pop();
            line
        };
        Self { shown: spaced(|_| b'_'), solved: spaced(|letter| letter) }
    }

    fn reveal(&mut self, letter: u8) {
        // Storing every byte, changed or not, lets the compiler vectorize the loop.
        for (shown, &solved) in self.shown.iter_mut().zip(&self.solved) {
            *shown = if solved == letter { letter } else { *shown };
        }
    }
}
