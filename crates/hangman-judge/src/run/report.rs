//! The text of a test's report.

use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::time::Duration;

use termio::text::printable;

use super::process::Exit;
use super::solution::Failure;
use super::tester::{Counterexample, Origin, Shrunk};
use super::usage::{MIB, Memory, Usage};
use super::{Options, files};
use crate::case::{Case, blank_line_note, input_text, size_text};
use crate::check::SPACING_ASIDE;
use crate::plural;

/// The report leaves out a longer input, unless it could not be saved.
const MAX_LINES_SHOWN: usize = 30;

pub struct FailureReport<'a> {
    pub shrunk: Shrunk,
    pub saved_as: Option<&'a Path>,
    /// After a failure of spacing, the first failure with spacing ignored.
    pub beyond_spacing: Option<anyhow::Result<Option<Counterexample>>>,
}

/// The report of a solution that passed its rounds.
pub fn passed(options: &Options, rounds: u32, largest: &Usage) -> String {
    let (rounds, note) = (plural(rounds.into(), "round", "rounds"), options.spacing.note());
    let (cpu_time, overtime) = (seconds(largest.cpu_time), overtime(largest, options.timeout));
    let (peak, limit) = (Memory(largest.peak_memory), options.memory_mib);
    format!(
        "Passed {rounds} and the largest input{note}.\n\
         The largest input took {cpu_time} of CPU time{overtime}.\n\
         Peak memory was {peak}, of the {limit} MiB allowed.\n"
    )
}

/// What to add about a large input that passed only because it was given more time.
pub fn overtime(usage: &Usage, timeout: Duration) -> String {
    if usage.time() > timeout {
        format!(", but ran past the timeout of {} s", timeout.as_secs_f64())
    } else {
        String::new()
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

impl Display for FailureReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Counterexample { failure, origin, .. } = &self.shrunk.smallest;
        writeln!(f, "{} {origin}.", failure.kind())?;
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
            Some(Ok(None)) => {
                writeln!(f, "\n{SPACING_ASIDE}, the rest matches,\non every input that was run.")
            }
            Some(Ok(Some(Counterexample { failure, origin, .. }))) => {
                writeln!(f, "\n{SPACING_ASIDE}, the rest fails too.")?;
                writeln!(f, "{} {origin}: add --ignore-spaces to see it.", failure.kind())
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
        let is_unchanged =
            matches!(&smallest.origin, Origin::File { path, .. } if Some(&**path) == self.saved_as);
        if let Some(error) = stopped_by {
            if self.shrunk.runs == 0 {
                writeln!(f, "It was not shrunk: {}.", one_line(error))?;
            } else {
                writeln!(f, "Shrinking stopped after {runs}: {}.", one_line(error))?;
            }
            writeln!(f, "The input has {size}, and may not be the smallest.")?;
        } else if is_unchanged {
            writeln!(f, "Nothing can go from its {size}.")?;
        } else {
            writeln!(f, "Shrunk in {runs} to {size}.")?;
        }

        let text = input_text(&smallest.cases);
        let caption = match self.saved_as {
            Some(_) if is_unchanged => "No copy of it was saved".into(),
            Some(path) => format!("It is saved as {}", files::name(path)),
            None => "It could not be saved".into(),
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
        let (cpu_time, peak) = (seconds(self.usage.cpu_time), Memory(self.usage.peak_memory));
        match self.exit {
            Exit::Success => {
                self.difference.iter().try_for_each(|difference| difference.fmt(f))?;
            }
            Exit::Crash(status) => {
                writeln!(
                    f,
                    "The solution ended with {}.",
                    status.to_string().replacen(':', "", 1)
                )?;
                self.write_output_so_far(f)?;
            }
            Exit::TimeLimit => {
                let timeout = self.limits.time.as_secs_f64();
                writeln!(f, "The solution was still running after {timeout} s, and was killed.")?;
                writeln!(f, "It used {cpu_time} of CPU time, and its peak memory was {peak}.")?;
                if self.usage.was_mostly_asleep() {
                    writeln!(
                        f,
                        "It was mostly asleep: look for a pause, or a wait for something."
                    )?;
                } else {
                    writeln!(f, "Look for an endless loop. If it is only slow, raise --timeout.")?;
                }
                self.write_output_so_far(f)?;
            }
            Exit::MemoryLimit => {
                let (limit, time) =
                    (self.limits.memory_bytes / MIB, self.usage.time().as_secs_f64());
                writeln!(
                    f,
                    "Peak memory was {peak} after {time:.1} s, and the limit is {limit} MiB."
                )?;
                writeln!(f, "Look for a leak, or a loop that never stops allocating.")?;
                writeln!(f, "If the solution needs that much, raise --memory.")?;
                self.write_output_so_far(f)?;
            }
            Exit::OutputLimit => {
                let megabytes = self.limits.output_bytes as f64 / 1e6;
                writeln!(
                    f,
                    "The solution wrote more than {megabytes:.1} MB, far more than the transcript."
                )?;
                self.difference.iter().try_for_each(|difference| write!(f, "\n{difference}"))?;
            }
        }
        write_excerpt(f, "Its standard error", &self.stderr.lines())
    }
}

impl Failure {
    /// Says how far a run got before it was cut short.
    fn write_output_so_far(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let lines = self.stdout.last_lines();
        let caption = match self.difference.as_deref() {
            _ if lines.is_empty() => {
                return writeln!(f, "\nIt wrote no output, or did not flush it.");
            }
            None => "Its output is complete, and ends with".into(),
            Some(end) if end.expected.starts_with(&end.found) => {
                format!("Its output stops {}, with", end.place())
            }
            Some(difference) => {
                write!(f, "\n{difference}")?;
                "Its output ends with".into()
            }
        };
        write_excerpt(f, &caption, &lines)
    }
}

fn write_excerpt(f: &mut Formatter<'_>, caption: &str, lines: &[String]) -> fmt::Result {
    if !lines.is_empty() {
        writeln!(f, "\n{caption}:\n")?;
    }
    lines.iter().try_for_each(|line| writeln!(f, "{}", format!("  {line}").trim_end()))
}

impl Display for Origin {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Round { number, seed } => write!(f, "in round {number} (seed {seed})"),
            Self::Largest { seed } => write!(f, "on the largest input (seed {seed})"),
            Self::File { path, .. } => write!(f, "on {}", files::name(path)),
        }
    }
}

fn one_line(error: &anyhow::Error) -> String {
    printable(&format!("{error:#}"))
}
