//! Input errors and their messages.

use std::{fmt, io};

use super::lines::LINE_LIMIT_KIB;
use crate::case::{MAX_GAMES, MAX_GUESSES, MAX_LETTERS};
use crate::escape::quoted;
use crate::game::WordError;

/// Why reading stopped, and where.
#[derive(Debug, thiserror::Error)]
pub struct InputError {
    pub(super) source_name: String,
    pub(super) line: u64,
    /// None before the first game and after the last.
    pub(super) game: Option<u64>,
    pub(super) kind: ErrorKind,
    /// The first empty line that was passed over where one of this game's guesses was due.
    pub(super) empty_line: Option<u64>,
}

impl InputError {
    pub(super) fn outside_games(source_name: String, line: u64, kind: ErrorKind) -> Self {
        Self { source_name, line, game: None, kind, empty_line: None }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, line {}", self.source_name, self.line)?;
        if let Some(game) = self.game {
            write!(f, ", game {game}")?;
        }
        write!(f, ": {}", self.kind)?;
        if let Some(line) = self.empty_line {
            write!(f, "\nLine {line} is empty and was passed over; ")?;
            write!(f, "an editor may have stripped a space guess from it.")?;
        }
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ErrorKind {
    #[error("cannot read it: {0}")]
    Io(#[from] io::Error),
    #[error("the text's encoding is not UTF-8 (or UTF-16 with a BOM); save it as UTF-8")]
    Encoding,
    #[error("a line ends with CR alone; save the text with LF or CRLF line ends")]
    BareCarriageReturn,
    #[error("the line is longer than the limit of {LINE_LIMIT_KIB} KiB")]
    LineTooLong,

    #[error("the input is empty; it must start with the number of games")]
    Empty,
    #[error("expected the number of games, {}", not_a_number(.0))]
    GameCount(String),
    #[error("this is a transcript, not an input; with --check, the output comes before the input")]
    Transcript,
    #[error("too few games: the input announces {announced} but ends after {found}")]
    TooFewGames { announced: u64, found: u64 },

    #[error("expected a word and its number of guesses, such as `CAT 6`, but found {}", quoted(.0))]
    Header(String),
    #[error(
        "expected a word and its number of guesses, but found {}; \
         the game before may have more guesses than it announces",
        quoted(.0)
    )]
    GuessForHeader(String),
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("expected the number of guesses, {}", not_a_number(.0))]
    GuessCount(String),

    #[error("too few guesses: the game announces {announced}, but the input ends after {found}")]
    EndInGuesses { announced: u64, found: u64 },
    #[error("too few guesses: the game announces {announced}, but another starts after {found}")]
    HeaderInGuesses { announced: u64, found: u64 },
    #[error("a guess is one character on a line of its own, but this line has {}", quoted(.0))]
    SeveralCharacters(String),
    #[error("a guess cannot be the control character {}", quoted(&.0.to_string()))]
    ControlCharacter(char),

    #[error("the input has {0} games, but the problem allows 1 to {MAX_GAMES}")]
    GamesOutOfBounds(u64),
    #[error("the word has {0} letters, but the problem allows at most {MAX_LETTERS}")]
    WordOutOfBounds(usize),
    #[error("the game has {0} guesses, but the problem allows 1 to {MAX_GUESSES}")]
    GuessesOutOfBounds(u64),
    #[error(
        "guess {number} is {}, but the problem allows only ASCII from 32 to 125",
        quoted(&guess.to_string())
    )]
    GuessOutOfBounds { number: u64, guess: char },
}

fn not_a_number(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("but {} is past the limit of {}", quoted(text), u64::MAX)
    } else {
        format!("a whole number from 0 up, but found {}", quoted(text))
    }
}
