//! Comparing a solution's output with the transcript, one game at a time.

mod difference;
mod known_bug;
mod report;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use memchr::memchr_iter;
use termio::exit::Status;

use self::difference::{Difference, Position};
use crate::input::Input;
use crate::transcript;

/// How many bytes of a differing line to read past the expected text. The report shows fewer.
const LINE_REST_LIMIT: u64 = 1 << 10;

pub enum Outcome {
    Same { games: u64, lines: u64 },
    Different(Box<Difference>),
}

impl Outcome {
    pub fn status(&self) -> Status {
        match self {
            Self::Same { .. } => Status::Done,
            Self::Different(_) => Status::CheckFailed,
        }
    }
}

/// The file under check. It is read as bytes, because the contest judges bytes.
pub struct Output {
    path: PathBuf,
    file: BufReader<File>,
}

impl Output {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let file = File::open(path).with_context(|| cannot_read(path))?;
        Ok(Self { path: path.into(), file: BufReader::with_capacity(64 << 10, file) })
    }

    /// Reads as much as `expected`. If it differs, returns it, up to the end of its last line.
    fn read_if_different(&mut self, expected: &[u8]) -> anyhow::Result<Option<Vec<u8>>> {
        let mut found = Vec::with_capacity(expected.len());
        let read = self.file.by_ref().take(expected.len() as u64).read_to_end(&mut found);
        read.with_context(|| cannot_read(&self.path))?;
        if found == expected {
            return Ok(None);
        }
        found.extend(self.rest_of_line()?);
        Ok(Some(found))
    }

    fn rest_of_line(&mut self) -> anyhow::Result<Vec<u8>> {
        let mut rest = Vec::new();
        let read = self.file.by_ref().take(LINE_REST_LIMIT).read_until(b'\n', &mut rest);
        read.with_context(|| cannot_read(&self.path))?;
        Ok(rest)
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Reads both streams up to their first difference.
pub fn compare(input: &mut Input, mut actual: Output) -> anyhow::Result<Outcome> {
    let mut position = Position::default();
    let mut expected = Vec::new();
    loop {
        position.case = input.next_case()?;
        expected.clear();
        let differing = match &position.case {
            Some(case) => {
                transcript::append(case, &mut expected);
                actual.read_if_different(&expected)?
            }
            None => Some(actual.rest_of_line()?).filter(|trailing_text| !trailing_text.is_empty()),
        };
        if let Some(found) = differing {
            return Ok(Outcome::Different(Box::new(Difference::locate(
                position, &expected, &found,
            ))));
        }
        if position.case.is_none() {
            return Ok(Outcome::Same {
                games: position.games_before,
                lines: position.lines_before,
            });
        }
        position.games_before += 1;
        position.lines_before += memchr_iter(b'\n', &expected).count() as u64;
        position.previous = position.case.take();
    }
}
