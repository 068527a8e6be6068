//! The text of a stress test's report.

use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::time::Duration;

use termio::text::printable;

use super::Options;
use super::memory::MIB;
use super::solution::Failure;
use super::tester::{Round, Search, Shrunk};
use crate::case::{Case, blank_line_note, input_text, size_text};
use crate::check::SPACING_ASIDE;
use crate::plural;

/// The report leaves out a longer input, unless it could not be saved.
const MAX_LINES_SHOWN: usize = 30;

pub struct FailureReport<'a> {
    pub round: Round,
    pub shrunk: Shrunk,
    pub saved_as: Option<&'a Path>,
    /// After a failure of spacing, the result of the search with spacing ignored.
    pub beyond_spacing: Option<anyhow::Result<Search>>,
}

/// The report of a solution that passed. `peak_memory` is in bytes, over all the runs.
pub fn passed(options: &Options, largest_time: Duration, peak_memory: u64) -> String {
    let Options { rounds, timeout, memory_mib, spacing, .. } = *options;
    let (rounds, note) = (plural(rounds.into(), "round", "rounds"), spacing.note());
    let mut time = format!("{:.3} s", largest_time.as_secs_f64());
    if largest_time > timeout {
        time += &format!(", more than the {} s that a round may take", timeout.as_secs_f64());
    }
    let peak = peak_memory.div_ceil(MIB);
    format!(
        "Passed {rounds} and the largest input{note}.\n\
         The largest input took {time}.\n\
         Peak memory was {peak} MiB, of the {memory_mib} MiB allowed.\n"
    )
}

impl Display for FailureReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let failure = &self.shrunk.smallest.failure;
        writeln!(f, "{} {}.", failure.kind(), self.round)?;
        self.write_input(f)?;
        write!(f, "\n{failure}")?;

        if self.needs_leftovers() {
            writeln!(f, "\nThe failure needs a game that ends with guesses to spare.")?;
            writeln!(f, "Are they read and ignored before the next game?")?;
        }
        if self.shrunk.is_flaky {
            writeln!(
                f,
                "\nThe solution is flaky: the same input does not always fail in this way."
            )?;
            writeln!(f, "Look for an uninitialized variable, an index out of bounds, or timing.")?;
        }
        match &self.beyond_spacing {
            None => Ok(()),
            Some(Ok(Search::Passed { .. })) => {
                writeln!(
                    f,
                    "\n{SPACING_ASIDE}, the rest matches,\nin every round and on the largest input."
                )
            }
            Some(Ok(Search::Failed(round, counterexample))) => {
                let kind = counterexample.failure.kind();
                writeln!(f, "\n{SPACING_ASIDE}, the rest fails too.")?;
                writeln!(f, "{kind} {round}: add --ignore-spaces to see it.")
            }
            Some(Err(error)) => writeln!(f, "\nThe rest was not checked: {}.", one_line(error)),
        }
    }
}

impl FailureReport<'_> {
    /// Whether leftover guesses before another game survived shrinking, and so play a part.
    fn needs_leftovers(&self) -> bool {
        let Shrunk { smallest, stopped_by, is_flaky, .. } = &self.shrunk;
        let mut earlier_games = smallest.cases.iter().rev().skip(1);
        stopped_by.is_none() && !is_flaky && earlier_games.any(Case::has_leftovers)
    }

    fn write_input(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Shrunk { smallest, runs, stopped_by, .. } = &self.shrunk;
        let (runs, size) = (plural(*runs, "run", "runs"), size_text(&smallest.cases));
        if let Some(error) = stopped_by {
            if self.shrunk.runs == 0 {
                writeln!(f, "It was not shrunk: {}.", one_line(error))?;
            } else {
                writeln!(f, "Shrinking stopped after {runs}: {}.", one_line(error))?;
            }
            writeln!(f, "The input has {size}, and may not be the smallest.")?;
        } else {
            writeln!(f, "Shrunk in {runs} to {size}.")?;
        }

        let text = input_text(&smallest.cases);
        let caption = if let Some(path) = self.saved_as {
            format!("It is saved as {}", printable(&path.to_string_lossy()))
        } else {
            "It could not be saved".into()
        };
        if self.saved_as.is_some() && text.lines().count() > MAX_LINES_SHOWN {
            writeln!(f, "{caption}.")
        } else {
            write!(f, "{caption}{}:\n\n{text}", blank_line_note(&smallest.cases))
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongAnswer(difference) => difference.fmt(f),
            Self::Crash { status, stderr } => {
                writeln!(f, "The solution ended with {status}.")?;
                let lines = stderr.lines();
                if !lines.is_empty() {
                    writeln!(f, "Its standard error:\n")?;
                }
                lines.iter().try_for_each(|line| writeln!(f, "  {line}"))
            }
            Self::Hang { timeout, peak_memory } => {
                let seconds = timeout.as_secs_f64();
                writeln!(f, "The solution was still running after {seconds} s, and was killed.")?;
                writeln!(f, "Its peak memory was {} MiB.", peak_memory.div_ceil(MIB))?;
                writeln!(f, "If it is only slow, raise --timeout.")
            }
            Self::MemoryLimit { limit, peak_memory, time } => {
                let (limit, peak, seconds) =
                    (limit / MIB, peak_memory.div_ceil(MIB), time.as_secs_f64());
                writeln!(
                    f,
                    "Peak memory was {peak} MiB after {seconds:.1} s, and the limit is {limit} MiB."
                )?;
                writeln!(f, "Look for a leak, or a loop that never stops allocating.")?;
                writeln!(f, "If the solution needs that much, raise --memory.")
            }
            Self::EndlessOutput { limit, difference } => {
                let megabytes = *limit as f64 / 1e6;
                writeln!(
                    f,
                    "The solution wrote more than {megabytes:.1} MB, far more than the transcript."
                )?;
                difference.iter().try_for_each(|difference| write!(f, "\n{difference}"))
            }
        }
    }
}

impl Display for Round {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ordinary { number, seed } => write!(f, "in round {number} (seed {seed})"),
            Self::Largest { seed } => write!(f, "on the largest input (seed {seed})"),
        }
    }
}

fn one_line(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}"))
}
