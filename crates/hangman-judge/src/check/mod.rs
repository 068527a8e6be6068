//! Comparing a solution's output with the transcript, one line at a time.

mod difference;
mod known_bug;
mod output;
mod reference;
mod report;

pub use self::difference::Difference;
pub use self::output::Output;
use self::reference::{Place, Reference};
pub use self::report::SPACING_ASIDE;
use crate::case::Case;
use crate::input::InputError;
use crate::source::Source;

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
        /// Given if `first` is a difference of spacing.
        rest: Option<Rest>,
    },
}

/// What follows a difference of spacing, compared with spacing ignored.
pub enum Rest {
    Same,
    Different(Box<Difference>),
    /// The first difference settles the exit status, so a later error is only reported.
    Unreadable(anyhow::Error),
}

/// Reads both streams up to the first difference that is not one of spacing.
pub fn compare(
    cases: &mut dyn Iterator<Item = Result<Case, InputError>>,
    output: Output,
    spacing: Spacing,
) -> anyhow::Result<Outcome> {
    let mut comparison = Comparison { reference: Reference::new(cases)?, output };
    let Some(first) = comparison.next_mismatch(spacing)? else {
        let (games, lines) =
            (comparison.reference.place.games_before, comparison.output.lines_before());
        return Ok(Outcome::Same { games, lines, spacing });
    };
    let rest = match spacing {
        Spacing::Exact => comparison.rest().unwrap_or_else(|error| Some(Rest::Unreadable(error))),
        Spacing::Ignored => None,
    };
    Ok(Outcome::Different { first: Box::new(Difference::new(first, rest.is_some())), rest })
}

/// The same for games that have been read already.
pub fn compare_cases(cases: &[Case], output: Source, spacing: Spacing) -> anyhow::Result<Outcome> {
    compare(&mut cases.iter().cloned().map(Ok), Output::open(output)?, spacing)
}

/// A line of the output that is not the one at `place`.
struct Mismatch {
    place: Place,
    /// Counted from 1.
    line: u64,
    found: Vec<u8>,
}

/// Two cursors that advance together. At the end of its text, a cursor's line has no bytes.
struct Comparison<'a> {
    reference: Reference<'a>,
    output: Output,
}

impl Comparison<'_> {
    fn next_mismatch(&mut self, spacing: Spacing) -> anyhow::Result<Option<Mismatch>> {
        loop {
            let is_same = match spacing {
                Spacing::Exact => self.reference.line() == self.output.line(),
                Spacing::Ignored => self.next_text_matches()?,
            };
            if !is_same {
                let place = self.reference.place.clone();
                let (line, found) = (self.output.lines_before() + 1, self.output.line().to_vec());
                return Ok(Some(Mismatch { place, line, found }));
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

    /// Goes on from a mismatch. `None` if that was more than spacing.
    fn rest(&mut self) -> anyhow::Result<Option<Rest>> {
        if !self.next_text_matches()? {
            return Ok(None);
        }
        Ok(Some(match self.next_mismatch(Spacing::Ignored)? {
            Some(next) => Rest::Different(Box::new(Difference::new(next, false))),
            None => Rest::Same,
        }))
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
