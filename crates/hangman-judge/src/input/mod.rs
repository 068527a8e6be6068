//! Reading games from a stream, one at a time and in constant memory.

mod bounds;
mod error;
mod lines;

use self::error::ErrorKind;
pub use self::error::InputError;
use self::lines::Lines;
use crate::case::{Case, MAX_GUESSES};
use crate::game::Word;
use crate::source::Source;
use crate::transcript::GREETING;

pub struct Input {
    name: String,
    lines: Lines,
    games_declared: u64,
    games_read: u64,
    /// Where the current game starts, and how many guesses it announces.
    header_line: u64,
    guesses_declared: u64,
    /// The first empty line among the current game's guesses.
    empty_line: Option<u64>,
}

impl Input {
    /// Reads as far as the number of games.
    pub fn open(Source { name, reader }: Source) -> Result<Self, InputError> {
        let mut lines = match termio::stream::to_utf8(reader) {
            Ok(utf8) => Lines::new(utf8),
            Err(error) => return Err(InputError::outside_games(name, 1, error.into())),
        };
        match read_game_count(&mut lines) {
            Ok(count) => Ok(Self {
                name,
                lines,
                games_declared: count,
                games_read: 0,
                header_line: 0,
                guesses_declared: 0,
                empty_line: None,
            }),
            Err(kind) => Err(InputError::outside_games(name, lines.number(), kind)),
        }
    }

    /// The next game, read and validated in full; `None` after the last.
    pub fn next_case(&mut self) -> Result<Option<Case>, InputError> {
        if self.games_read == self.games_declared {
            return Ok(None);
        }
        self.empty_line = None;
        let case = self.read_case().map_err(|kind| InputError {
            source_name: self.name.clone(),
            line: self.lines.number(),
            game: Some(self.games_read + 1),
            kind,
            empty_line: self.empty_line,
        })?;
        self.games_read += 1;
        Ok(Some(case))
    }

    /// A warning of text after the last game, if reading got that far. A count may be too low.
    pub fn trailing_text(mut self) -> Result<Option<String>, InputError> {
        if self.games_read < self.games_declared {
            return Ok(None);
        }
        match next_non_blank(&mut self.lines) {
            Ok(None) => Ok(None),
            Err(kind @ ErrorKind::Io(_)) => {
                Err(InputError::outside_games(self.name, self.lines.number(), kind))
            }
            // Ignored text need not be valid.
            Ok(Some(_)) | Err(_) => Ok(Some(format!(
                "{}, line {}: text after the last game is ignored (the number of games is given as {})",
                self.name,
                self.lines.number(),
                self.games_declared
            ))),
        }
    }

    fn read_case(&mut self) -> Result<Case, ErrorKind> {
        let (word, announced) = self.read_header()?;
        (self.header_line, self.guesses_declared) = (self.lines.number(), announced);
        let mut guesses = Vec::with_capacity(MAX_GUESSES);
        let mut found = 0;
        while found < announced {
            found += self.lines.take_ascii_guesses::<2>(announced - found, &mut guesses);
            found += self.lines.take_ascii_guesses::<3>(announced - found, &mut guesses);
            if found < announced {
                guesses.push(self.read_guess(announced, found)?);
                found += 1;
            }
            guesses.truncate(MAX_GUESSES);
        }
        Ok(Case { word, guesses })
    }

    fn read_header(&mut self) -> Result<(Word, u64), ErrorKind> {
        let (announced, found) = (self.games_declared, self.games_read);
        let line =
            next_non_blank(&mut self.lines)?.ok_or(ErrorKind::TooFewGames { announced, found })?;
        if found > 0 && only_char(&line).is_some() {
            return Err(ErrorKind::GuessForHeader(line));
        }
        parse_header(&line)
    }

    fn read_guess(&mut self, announced: u64, found: u64) -> Result<char, ErrorKind> {
        loop {
            let line = self.lines.next()?.ok_or(ErrorKind::EndInGuesses { announced, found })?;
            match parse_guess(&line) {
                Ok(Some(guess)) => return Ok(guess),
                Ok(None) => self.empty_line = self.empty_line.or(Some(self.lines.number())),
                Err(_) if parse_header(&line).is_ok() => {
                    return Err(ErrorKind::HeaderInGuesses { announced, found });
                }
                Err(kind) => return Err(kind),
            }
        }
    }
}

fn read_game_count(lines: &mut Lines) -> Result<u64, ErrorKind> {
    let line = next_non_blank(lines)?.ok_or(ErrorKind::Empty)?;
    if line.as_bytes() == GREETING {
        return Err(ErrorKind::Transcript);
    }
    line.parse().map_err(|_| ErrorKind::GameCount(line))
}

/// The next line that has more than padding, without the padding.
fn next_non_blank(lines: &mut Lines) -> Result<Option<String>, ErrorKind> {
    while let Some(line) = lines.next()? {
        if !line.trim().is_empty() {
            return Ok(Some(line.trim().into()));
        }
    }
    Ok(None)
}

/// Reads `WORD k`.
fn parse_header(line: &str) -> Result<(Word, u64), ErrorKind> {
    let mut fields = line.split_whitespace();
    let (Some(word), Some(count), None) = (fields.next(), fields.next(), fields.next()) else {
        return Err(ErrorKind::Header(line.into()));
    };
    Ok((word.parse()?, count.parse().map_err(|_| ErrorKind::GuessCount(count.into()))?))
}

/// Reads a line where a guess is due; `None` if it is empty.
fn parse_guess(line: &str) -> Result<Option<char>, ErrorKind> {
    // A no-break space and its like are padding beside a guess, and a guess on their own.
    let text = if line.trim().is_empty() { line.trim_ascii() } else { line.trim() };
    if text.is_empty() {
        return Ok(line.contains(' ').then_some(' '));
    }
    match only_char(text) {
        Some(guess) if termio::text::is_control(guess) => Err(ErrorKind::ControlCharacter(guess)),
        Some(guess) => Ok(Some(guess)),
        None => Err(ErrorKind::SeveralCharacters(text.into())),
    }
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}
