//! Reading games from a stream, one at a time and in constant memory.

mod fault;
mod lines;

use std::io::Read;

use self::fault::{Cause, Fault, Surplus};
use self::lines::Lines;
use crate::case::{Case, MOST_GUESSES};
use crate::game::Word;

pub struct Input {
    lines: Lines,
    games_announced: u64,
    games_read: u64,
    /// The first empty line among the current game's guesses.
    empty_line: Option<u64>,
}

impl Input {
    /// Reads as far as the number of games.
    pub fn open(source: impl Read + 'static) -> Result<Self, Fault> {
        let mut lines = match termio::stream::to_utf8(source) {
            Ok(utf8) => Lines::new(utf8),
            Err(error) => return Err(Fault::outside_games(1, error.into())),
        };
        match read_game_count(&mut lines) {
            Ok(count) => {
                Ok(Self { lines, games_announced: count, games_read: 0, empty_line: None })
            }
            Err(cause) => Err(Fault::outside_games(lines.number(), cause)),
        }
    }

    /// The next game, once all its lines have proved sound; `None` after the last.
    pub fn next_case(&mut self) -> Result<Option<Case>, Fault> {
        if self.games_read == self.games_announced {
            return Ok(None);
        }
        self.empty_line = None;
        let case = self.read_case().map_err(|cause| Fault {
            line: self.lines.number(),
            game: Some(self.games_read + 1),
            cause,
            empty_line: self.empty_line,
        })?;
        self.games_read += 1;
        Ok(Some(case))
    }

    /// Looks for text after the last game, if reading got that far.
    pub fn surplus(mut self) -> Result<Option<Surplus>, Fault> {
        if self.games_read < self.games_announced {
            return Ok(None);
        }
        match next_filled(&mut self.lines) {
            Ok(None) => Ok(None),
            Err(cause @ Cause::Io(_)) => Err(Fault::outside_games(self.lines.number(), cause)),
            // What is ignored need not be readable.
            Ok(Some(_)) | Err(_) => {
                Ok(Some(Surplus { line: self.lines.number(), games: self.games_announced }))
            }
        }
    }

    fn read_case(&mut self) -> Result<Case, Cause> {
        let (word, announced) = self.read_heading()?;
        let mut guesses = Vec::with_capacity(MOST_GUESSES);
        let mut found = 0;
        while found < announced {
            found += self.lines.take_plain::<2>(announced - found, &mut guesses);
            found += self.lines.take_plain::<3>(announced - found, &mut guesses);
            if found < announced {
                guesses.push(self.read_guess(announced, found)?);
                found += 1;
            }
            guesses.truncate(MOST_GUESSES);
        }
        Ok(Case { word, guesses })
    }

    fn read_heading(&mut self) -> Result<(Word, u64), Cause> {
        let (announced, found) = (self.games_announced, self.games_read);
        let line = next_filled(&mut self.lines)?.ok_or(Cause::TooFewGames { announced, found })?;
        if found > 0 && only_char(&line).is_some() {
            return Err(Cause::GuessForHeading(line));
        }
        parse_heading(&line)
    }

    fn read_guess(&mut self, announced: u64, found: u64) -> Result<char, Cause> {
        loop {
            let line = self.lines.next()?.ok_or(Cause::EndsAmongGuesses { announced, found })?;
            match parse_guess(&line) {
                Ok(Some(guess)) => return Ok(guess),
                Ok(None) => self.empty_line = self.empty_line.or(Some(self.lines.number())),
                Err(_) if parse_heading(&line).is_ok() => {
                    return Err(Cause::GameAmongGuesses { announced, found });
                }
                Err(cause) => return Err(cause),
            }
        }
    }
}

fn read_game_count(lines: &mut Lines) -> Result<u64, Cause> {
    let line = next_filled(lines)?.ok_or(Cause::Empty)?;
    line.parse().map_err(|_| Cause::GameCount(line))
}

/// The next line that has more than padding, without the padding.
fn next_filled(lines: &mut Lines) -> Result<Option<String>, Cause> {
    while let Some(line) = lines.next()? {
        if !line.trim().is_empty() {
            return Ok(Some(line.trim().into()));
        }
    }
    Ok(None)
}

/// Reads `WORD k`.
fn parse_heading(line: &str) -> Result<(Word, u64), Cause> {
    let mut fields = line.split_whitespace();
    let (Some(word), Some(count), None) = (fields.next(), fields.next(), fields.next()) else {
        return Err(Cause::Heading(line.into()));
    };
    let word = word.parse().map_err(Cause::Word)?;
    Ok((word, count.parse().map_err(|_| Cause::GuessCount(count.into()))?))
}

/// Reads a line where a guess is due; `None` if it is empty.
fn parse_guess(line: &str) -> Result<Option<char>, Cause> {
    // A no-break space and its like are padding beside a guess, and a guess on their own.
    let text = if line.trim().is_empty() { line.trim_ascii() } else { line.trim() };
    if text.is_empty() {
        return Ok(line.contains(' ').then_some(' '));
    }
    match only_char(text) {
        Some(guess) if termio::text::is_control(guess) => Err(Cause::ControlCharacter(guess)),
        Some(guess) => Ok(Some(guess)),
        None => Err(Cause::SeveralCharacters(text.into())),
    }
}

fn only_char(text: &str) -> Option<char> {
    text.parse().ok()
}
