//! Comparing a solution's output with the transcript, one line at a time.

mod difference;
mod known_bug;
mod output;
mod reference;
mod report;

use termio::exit::Status;

pub use self::difference::Difference;
pub use self::output::Output;
use self::reference::Reference;
pub use self::report::SPACING_ASIDE;
use crate::case::Case;
use crate::input::InputError;

/// A longer stretch of blank lines is a difference, so that an endless one is caught.
const BLANK_BYTES_LIMIT: usize = 1 << 20;

/// Whether line ends, trailing spaces and empty lines count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Exact,
    Ignored,
}

impl Spacing {
    /// What to add to a sentence that says an output is right.
    pub fn note(self) -> &'static str {
        if self == Self::Ignored { ", spacing ignored" } else { "" }
    }
}

pub enum Outcome {
    Same {
        games: u64,
        lines: u64,
        spacing: Spacing,
    },
    Different {
        first: Box<Difference>,
        /// If `first` is one of spacing, the first difference that is not.
        beyond_spacing: Option<Box<Difference>>,
    },
}

impl Outcome {
    pub fn status(&self) -> Status {
        match self {
            Self::Same { .. } => Status::Done,
            Self::Different { .. } => Status::CheckFailed,
        }
    }
}

/// Reads both streams up to the first difference that is not one of spacing.
pub fn compare(
    cases: &mut dyn Iterator<Item = Result<Case, InputError>>,
    output: Output,
    spacing: Spacing,
) -> anyhow::Result<Outcome> {
    let mut comparison = Comparison { reference: Reference::new(cases)?, output };
    let Some(first) = comparison.next_difference(spacing)? else {
        let (games, lines) = (comparison.reference.games(), comparison.output.lines_before());
        return Ok(Outcome::Same { games, lines, spacing });
    };
    let beyond_spacing =
        if first.is_spacing { comparison.next_difference(Spacing::Ignored)? } else { None };
    Ok(Outcome::Different { first, beyond_spacing })
}

/// Two cursors that advance together. At the end of its text, a cursor's line has no bytes.
struct Comparison<'a> {
    reference: Reference<'a>,
    output: Output,
}

impl Comparison<'_> {
    fn next_difference(&mut self, spacing: Spacing) -> anyhow::Result<Option<Box<Difference>>> {
        loop {
            let is_same = match spacing {
                Spacing::Exact => self.reference.line() == self.output.line(),
                Spacing::Ignored => self.next_text_matches()?,
            };
            if !is_same {
                let place = self.reference.place();
                let (line, found) = (self.output.lines_before() + 1, self.output.line().to_vec());
                let is_spacing = spacing == Spacing::Exact && self.next_text_matches()?;
                return Ok(Some(Box::new(Difference::new(place, line, found, is_spacing))));
            }
            if self.reference.line().is_empty() {
                return Ok(None);
            }
            // The fast path: most games are right, and can be compared in one piece.
            if self.output.skip_if_next(self.reference.rest_of_game()) {
                self.reference.skip_rest_of_game();
            }
            self.reference.advance()?;
            self.output.advance()?;
        }
    }

    /// Skips blank lines on both sides, and compares the next two without trailing whitespace.
    fn next_text_matches(&mut self) -> anyhow::Result<bool> {
        while is_blank(self.reference.line()) {
            self.reference.advance()?;
        }
        let mut skipped = 0;
        while is_blank(self.output.line()) {
            skipped += self.output.line().len();
            if skipped > BLANK_BYTES_LIMIT {
                return Ok(false);
            }
            self.output.advance()?;
        }
        Ok(self.reference.line().trim_ascii_end() == self.output.line().trim_ascii_end())
    }
}

/// Whether the line exists and holds only whitespace.
fn is_blank(line: &[u8]) -> bool {
    !line.is_empty() && line.trim_ascii_end().is_empty()
}
