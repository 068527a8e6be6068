//! Trying a solution on an input, and shrinking an input that it fails.

use std::mem;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::progress::Progress;
use super::solution::{Failure, FailureKind, Verdict, judge};
use super::usage::{MIB, Usage};
use super::{Options, shrink};
use crate::case::{Case, size_text};
use crate::check::Spacing;

/// An input with more games than this is large.
const MOST_GAMES_IF_SMALL: usize = 100;
/// A large input is for timing, so a slow solution is given time to finish it: this many
/// timeouts, and at least [`MIN_LARGE_TIME`].
const LARGE_TIMEOUTS: u32 = 10;
const MIN_LARGE_TIME: Duration = Duration::from_secs(30);
/// A hang is first shrunk with the timeout divided by this, as each failing run lasts all of it.
const QUICK_TIMEOUT_DIVISOR: u32 = 10;
/// A hang that holds much memory is given this many timeouts to reach the limit of memory.
const LEAK_TIMEOUTS: u32 = 10;
/// Shrinking may take this many timeouts, and at least [`MIN_SHRINK_TIME`].
const SHRINK_TIMEOUTS: u32 = 60;
const MIN_SHRINK_TIME: Duration = Duration::from_secs(120);
/// How often a failing input is run again, to notice a flaky solution.
const RERUNS: u64 = 5;

/// Where an input came from.
#[derive(Clone)]
pub enum Origin {
    Round { number: u32, seed: u64 },
    Largest { seed: u64 },
    File { path: PathBuf, is_tidy: bool },
}

/// An input, and how the solution failed on it.
#[derive(Clone)]
pub struct Counterexample {
    pub origin: Origin,
    pub cases: Vec<Case>,
    pub failure: Failure,
    /// How long a run may take when the input, or a part of it, is tried again.
    timeout: Duration,
}

impl Counterexample {
    fn new(options: &Options, origin: Origin, cases: Vec<Case>, failure: Failure) -> Self {
        // A slow solution needs the long timeout to fail again. A hang would use it all.
        let is_hang = failure.kind() == FailureKind::Hang;
        let timeout = if is_hang { options.timeout } else { first_timeout(options, &cases) };
        Self { origin, cases, failure, timeout }
    }
}

/// The first run on an input.
pub struct Trial {
    pub usage: Usage,
    pub failed: Option<Counterexample>,
}

impl Trial {
    pub fn run(
        options: &Options,
        origin: Origin,
        cases: Vec<Case>,
        spacing: Spacing,
    ) -> Result<Self> {
        Ok(match judge(options, &cases, first_timeout(options, &cases), spacing)? {
            Verdict::Passed(usage) => Self { usage, failed: None },
            Verdict::Failed(failure) => Self {
                usage: failure.usage,
                failed: Some(Counterexample::new(options, origin, cases, failure)),
            },
        })
    }
}

fn is_large(cases: &[Case]) -> bool {
    cases.len() > MOST_GAMES_IF_SMALL
}

fn first_timeout(options: &Options, cases: &[Case]) -> Duration {
    if is_large(cases) { long_timeout(options) } else { options.timeout }
}

fn long_timeout(options: &Options) -> Duration {
    MIN_LARGE_TIME.max(options.timeout * LARGE_TIMEOUTS)
}

pub struct Shrunk {
    pub smallest: Counterexample,
    pub runs: u64,
    /// Whether an input that had failed did not fail in the same way when run again.
    pub is_flaky: bool,
    /// Why shrinking stopped early, if it did.
    pub stopped_by: Option<anyhow::Error>,
}

/// Finds a smaller input with the same kind of failure. If it has to stop early, it gives the
/// smallest so far.
pub fn shrink(options: &Options, original: Counterexample) -> Shrunk {
    let run = |cases: &[Case], timeout| judge(options, cases, timeout, options.spacing);
    let mut shrunk = Tester::new(options, &run, Progress::new(), original).shrink();
    if let Some(leak) = slow_leak(options, &shrunk.smallest) {
        shrunk.smallest.failure = leak;
    }
    shrunk
}

/// A solution that takes memory slowly runs out of time first. If it could reach the limit of
/// memory at that pace, it is run once more for longer, so that the verdict names the cause.
pub fn slow_leak(options: &Options, hang: &Counterexample) -> Option<Failure> {
    let could_reach_limit =
        hang.failure.usage.peak_memory * u64::from(LEAK_TIMEOUTS) > options.memory_mib * MIB;
    if hang.failure.kind() != FailureKind::Hang || !could_reach_limit {
        return None;
    }
    let mut progress = Progress::new();
    progress.show("Hang. Watching whether its memory grows");
    match judge(options, &hang.cases, hang.timeout * LEAK_TIMEOUTS, options.spacing) {
        Ok(Verdict::Failed(failure)) if failure.kind() == FailureKind::MemoryLimit => Some(failure),
        _ => None,
    }
}

/// Runs the solution on an input, with a timeout.
type Run<'a> = &'a dyn Fn(&[Case], Duration) -> Result<Verdict>;

struct Tester<'a> {
    options: &'a Options,
    run: Run<'a>,
    progress: Progress,
    started: Instant,
    shrunk: Shrunk,
}

impl<'a> Tester<'a> {
    fn new(options: &'a Options, run: Run<'a>, progress: Progress, first: Counterexample) -> Self {
        let shrunk = Shrunk { smallest: first, runs: 0, is_flaky: false, stopped_by: None };
        Self { options, run, progress, started: Instant::now(), shrunk }
    }

    fn shrink(mut self) -> Shrunk {
        let original = self.shrunk.smallest.clone();
        self.shrunk.stopped_by = self.try_shrink().err();
        if let Err(error) = self.confirm_large_hang(original) {
            self.shrunk.stopped_by = Some(error);
        }

        self.shrunk
    }

    fn kind(&self) -> FailureKind {
        self.shrunk.smallest.failure.kind()
    }

    fn try_shrink(&mut self) -> Result<()> {
        // Shrinking that would take minutes, only to find the size at which the limit is passed.
        ensure!(
            self.kind() != FailureKind::MemoryLimit || !is_large(&self.shrunk.smallest.cases),
            "a large input may need so much memory by its size alone"
        );
        // Shrinking a failure that does not come again would take many runs and remove nothing.
        while !self.fails_again()? {
            self.shrunk.is_flaky = true;
            ensure!(self.shrunk.runs < RERUNS, "the failure did not come again");
        }

        let timeout = self.shrunk.smallest.timeout;
        if self.kind() == FailureKind::Hang {
            let original = self.shrunk.smallest.clone();
            let result = self.minimize(timeout / QUICK_TIMEOUT_DIVISOR);
            // The short timeout can take a slow start for the hang.
            if self.confirm_or_restore(original, timeout)? {
                return result;
            }
        }

        let result = self.minimize(timeout);
        let reruns = match self.kind() {
            FailureKind::Hang => 1,
            // The input may now lie just at the limit, and memory varies a little from run to run.
            FailureKind::MemoryLimit => 0,
            _ => RERUNS,
        };
        for _ in 0..reruns {
            self.shrunk.is_flaky |= !self.fails_again()?;
        }
        result
    }

    /// A part that is still large may only be slow, so it must hang for as long as the original did.
    fn confirm_large_hang(&mut self, original: Counterexample) -> Result<()> {
        let cases = &self.shrunk.smallest.cases;
        if self.kind() == FailureKind::Hang && is_large(cases) && *cases != original.cases {
            let hangs = self.confirm_or_restore(original, long_timeout(self.options))?;
            ensure!(hangs, "the part that it found was only slow");
        }
        Ok(())
    }

    fn minimize(&mut self, timeout: Duration) -> Result<()> {
        let time_limit = MIN_SHRINK_TIME.max(self.options.timeout * SHRINK_TIMEOUTS);
        shrink::minimize(self.shrunk.smallest.cases.clone(), |cases| {
            ensure!(self.started.elapsed() < time_limit, "it took over {} s", time_limit.as_secs());
            self.replace_if_fails(cases, timeout)
        })
    }

    /// Keeps the smallest input if it also fails with this timeout, and else goes back to `earlier`.
    fn confirm_or_restore(&mut self, earlier: Counterexample, timeout: Duration) -> Result<bool> {
        let unconfirmed = mem::replace(&mut self.shrunk.smallest, earlier);
        self.replace_if_fails(&unconfirmed.cases, timeout)
    }

    fn fails_again(&mut self) -> Result<bool> {
        let Counterexample { cases, timeout, .. } = &self.shrunk.smallest;
        self.replace_if_fails(&cases.clone(), *timeout)
    }

    /// Runs `cases`, and makes them the smallest input if they fail in the same way.
    fn replace_if_fails(&mut self, cases: &[Case], timeout: Duration) -> Result<bool> {
        let Shrunk { smallest, runs, .. } = &mut self.shrunk;
        *runs += 1;
        let (kind, size) = (smallest.failure.kind(), size_text(&smallest.cases));
        self.progress.show(format_args!("{kind}. Shrinking, run {runs}: {size}"));

        match (self.run)(cases, timeout)? {
            Verdict::Failed(failure) if failure.kind() == kind => {
                (smallest.cases, smallest.failure) = (cases.to_vec(), failure);
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::run::Inputs;
    use crate::run::process::{Exit, Limits};

    const FOR_EVER: u64 = u64::MAX;

    /// Shrinks 120 games for a model of a solution, which needs so many `seconds` for so many games.
    /// Gives the games that are left, why it stopped early, and how many seconds its hangs lasted.
    fn shrink_large_hang(seconds: fn(usize) -> u64) -> (usize, Option<String>, u64) {
        let options = Options {
            command: Vec::new(),
            inputs: Inputs::Files(Vec::new()),
            timeout: Duration::from_secs(2),
            memory_mib: 1024,
            keep: None,
            spacing: Spacing::Exact,
        };
        let hang = |time| {
            let limits = Limits { time, memory_bytes: u64::MAX, output_bytes: u64::MAX };
            let (usage, difference, stdout, stderr) = Default::default();
            Failure { exit: Exit::TimeLimit, limits, usage, difference, stdout, stderr }
        };
        let waited = Cell::new(Duration::ZERO);
        let run = |cases: &[Case], timeout| {
            if Duration::from_secs(seconds(cases.len())) <= timeout {
                return Ok(Verdict::Passed(Usage::default()));
            }
            waited.update(|waited| waited + timeout);
            Ok(Verdict::Failed(hang(timeout)))
        };
        let cases = vec![Case { word: "A".parse().unwrap(), guesses: vec!['a'] }; 120];
        let origin = Origin::Largest { seed: 1 };
        let original = Counterexample::new(&options, origin, cases, hang(MIN_LARGE_TIME));
        let shrunk = Tester::new(&options, &run, Progress::at_terminal_only(), original).shrink();
        let stopped_by = shrunk.stopped_by.map(|error| error.to_string());
        (shrunk.smallest.cases.len(), stopped_by, waited.get().as_secs())
    }

    #[test]
    fn a_hang_on_a_large_input_is_shrunk_in_less_than_one_long_timeout() {
        let (games, stopped_by, waited) =
            shrink_large_hang(|games| if games >= 3 { FOR_EVER } else { 0 });
        assert_eq!((games, stopped_by), (3, None));
        assert!(waited < 30, "{waited} s");
    }

    #[test]
    fn a_part_that_is_still_large_counts_only_if_it_hangs_for_the_long_timeout() {
        let (games, stopped_by, _) =
            shrink_large_hang(|games| if games >= 110 { FOR_EVER } else { 0 });
        assert_eq!((games, stopped_by), (110, None));

        let (games, stopped_by, _) = shrink_large_hang(|games| match games {
            120.. => FOR_EVER,
            110.. => 5,
            _ => 0,
        });
        assert_eq!(
            (games, stopped_by.as_deref()),
            (120, Some("the part that it found was only slow"))
        );
    }
}
