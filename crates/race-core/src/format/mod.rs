//! Boards and saved games as TOML text.

pub mod built_in;
mod foreign;
mod notation;
mod read;
pub mod save;
pub mod syntax;
pub mod write;

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use crate::board::Board;
use crate::board::draft::Draft;
use crate::board::limits;
use crate::board::picture::{self, Album, Image};
use crate::board::place::Place;
use crate::validate::problem::{BoardError, Fault, PictureFault, Problem};
use crate::validate::{Verdict, endless, validate};

impl Board {
    /// Reads and validates a board file. The error lists every problem at once.
    pub fn from_toml(text: &str) -> Result<Self, BoardError> {
        Reading::of(text).board()
    }

    /// Every problem of a board file: its errors, and the warnings that do not keep it from play.
    pub fn check_toml(text: &str) -> Vec<Problem> {
        Reading::of(text).validate().problems
    }
}

/// How far to look. A board that is only to be played is spared the search for some warnings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Depth {
    ToPlay,
    ToCheck,
}

/// A board file, read but not yet validated.
pub struct Reading<'a> {
    pub text: &'a str,
    /// All that could be understood.
    pub draft: Draft,
    /// What could not.
    pub problems: Vec<Problem>,
    pub images: Album,
}

impl<'a> Reading<'a> {
    pub fn of(text: &'a str) -> Self {
        Self::within(text, limits::FILE_MIB)
    }

    fn within(text: &'a str, limit_mib: u64) -> Self {
        let mut reader = read::Reader::default();
        let mut draft = Draft::default();
        if text.len() as u64 > limit_mib << 20 {
            reader.problems.push(Problem::new(Place::TOP, Fault::TooLarge));
        } else {
            let syntax_errors;
            (draft, syntax_errors) = syntax::parse(text, |table| reader.draft(table));
            reader.problems.splice(..0, syntax_errors);
        }
        Self { text, draft, problems: reader.problems, images: Album::default() }
    }

    /// Adds the image of each picture, or else a problem. `load` is only given paths that seem to
    /// stay within the board's folder.
    pub fn with_images(
        mut self,
        mut load: impl FnMut(&str) -> Result<Image, PictureFault>,
    ) -> Self {
        let mut room = limits::ALBUM_MIB << 20;
        // A damaged file is tried once, however often it is named.
        let mut tried = HashMap::new();
        for picture::Mention { file, place, .. } in picture::mentions(&self.draft) {
            if picture::check_path(file).is_err() || self.images.get(file).is_some() {
                continue;
            }
            let fitting = |image: Image| {
                room = room.checked_sub(image.bytes.len() as u64).ok_or(PictureFault::TooMany)?;
                Ok(image)
            };
            match tried.entry(file).or_insert_with(|| load(file)).clone().and_then(fitting) {
                Ok(image) => self.images.insert(file.to_owned(), image),
                Err(fault) => {
                    let is_last = fault == PictureFault::TooMany;
                    self.problems.push(Problem::new(place, Fault::Picture(file.to_owned(), fault)));
                    if is_last {
                        break;
                    }
                }
            }
        }
        self
    }

    /// The board, or else every problem.
    pub fn board(self) -> Result<Board, BoardError> {
        let Verdict { board, problems } = self.verdict(Depth::ToPlay);
        board.ok_or(BoardError(problems))
    }

    /// Validates the draft, and points each problem at its line.
    pub fn validate(self) -> Verdict {
        self.verdict(Depth::ToCheck)
    }

    fn verdict(self, depth: Depth) -> Verdict {
        let unreadable =
            |problem: &&Problem| matches!(problem.fault, Fault::TooLarge | Fault::NewerFormat(_));
        let mut verdict = match self.problems.iter().find(unreadable) {
            Some(problem) => Verdict { board: None, problems: vec![problem.clone()] },
            None => validate(&self.draft, self.problems),
        };

        if let Some(board) = &mut verdict.board {
            board.images = self.images;
        }
        if let Some(board) = verdict.board.as_ref().filter(|_| depth == Depth::ToCheck) {
            verdict.problems.extend(endless::check(board));
            verdict.problems.extend(syntax::control_escapes(self.text).into_iter().map(|span| {
                let fault = Fault::ControlEscape(self.text[span.clone()].to_owned());
                Problem { span: Some(span), ..Problem::new(Place::TOP, fault) }
            }));
        }

        let breaks: Vec<usize> = self.text.match_indices('\n').map(|(at, _)| at).collect();
        for problem in &mut verdict.problems {
            let written = || self.draft.trace(&problem.place).last()?.span.clone();
            problem.span = problem.span.take().or_else(written);
            problem.line =
                problem.span.as_ref().map(|span| breaks.partition_point(|&at| at < span.start) + 1);
        }
        drop_echoes_of_syntax_errors(&mut verdict.problems);
        verdict.problems.sort_by_key(|problem| problem.span.as_ref().map(|span| span.start));
        verdict
    }
}

/// Keeps one problem on a line that does not parse: the others follow from the parser's guesses.
fn drop_echoes_of_syntax_errors(problems: &mut Vec<Problem>) {
    let mut broken_lines = HashSet::new();
    // Syntax errors are the first in the list.
    problems.retain(|problem| match problem.fault {
        Fault::Syntax(_) => broken_lines.insert(problem.line),
        Fault::Missing(_) => broken_lines.is_empty(),
        _ => !broken_lines.contains(&problem.line),
    });
}
