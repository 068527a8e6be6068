//! Trying a solution on an input, and shrinking an input that it fails.

use std::mem;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};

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
    ) -> anyhow::Result<Self> {
        let timeout = if is_large(&cases) { long_timeout(options) } else { options.timeout };
        Ok(match judge(options, &cases, timeout, spacing)? {
            Verdict::Passed(usage) => Self { usage, failed: None },
            Verdict::Failed(failure) => {
                // A slow solution needs the long timeout to fail again. A hang would use it all.
                let is_hang = failure.kind() == FailureKind::Hang;
                let timeout = if is_hang { options.timeout } else { timeout };
                let usage = failure.usage;
                Self { usage, failed: Some(Counterexample { origin, cases, failure, timeout }) }
            }
        })
    }
}

fn is_large(cases: &[Case]) -> bool {
    cases.len() > MOST_GAMES_IF_SMALL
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

/// Dropping it clears the progress line.
pub struct Tester<'a> {
    options: &'a Options,
    progress: Progress,
}

impl<'a> Tester<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, progress: Progress::new() }
    }

    /// Finds a smaller input with the same kind of failure. If it has to stop early, it gives the
    /// smallest so far.
    pub fn shrink(&mut self, original: Counterexample) -> Shrunk {
        // Shrinking that would take minutes, only to find the size at which the limit is passed.
        let is_too_big =
            is_large(&original.cases) && original.failure.kind() == FailureKind::MemoryLimit;
        let mut shrunk =
            Shrunk { smallest: original.clone(), runs: 0, is_flaky: false, stopped_by: None };
        shrunk.stopped_by = if is_too_big {
            Some(anyhow!("a large input may need so much memory by its size alone"))
        } else {
            self.try_shrink(&mut shrunk).err()
        };
        self.confirm_large_hang(&mut shrunk, original);
        self.check_for_slow_leak(&mut shrunk.smallest);
        shrunk
    }

    /// A part that is still large may only be slow. It must hang for the long timeout, as the
    /// original did, or else the original is kept.
    fn confirm_large_hang(&mut self, shrunk: &mut Shrunk, original: Counterexample) {
        let Counterexample { cases, failure, .. } = &shrunk.smallest;
        if failure.kind() != FailureKind::Hang || !is_large(cases) || *cases == original.cases {
            return;
        }
        let part = mem::replace(&mut shrunk.smallest, original);
        match self.replace_if_fails(shrunk, &part.cases, long_timeout(self.options)) {
            Ok(true) => {}
            Ok(false) => shrunk.stopped_by = Some(anyhow!("the part that it found was only slow")),
            Err(error) => shrunk.stopped_by = Some(error),
        }
    }

    /// A solution that takes memory slowly runs out of time first. If it could reach the limit of
    /// memory at that pace, it is run once more for longer, so that the verdict names the cause.
    fn check_for_slow_leak(&mut self, hang: &mut Counterexample) {
        let could_reach_limit = hang.failure.usage.peak_memory * u64::from(LEAK_TIMEOUTS)
            > self.options.memory_mib * MIB;
        if hang.failure.kind() != FailureKind::Hang || !could_reach_limit {
            return;
        }
        self.progress.start_stage();
        self.progress.show("Hang. Watching whether its memory grows");
        let timeout = hang.timeout * LEAK_TIMEOUTS;
        if let Ok(Verdict::Failed(failure)) =
            judge(self.options, &hang.cases, timeout, self.options.spacing)
            && failure.kind() == FailureKind::MemoryLimit
        {
            hang.failure = failure;
        }
    }

    fn try_shrink(&mut self, shrunk: &mut Shrunk) -> anyhow::Result<()> {
        let (started, timeout) = (Instant::now(), shrunk.smallest.timeout);
        // Shrinking a failure that does not come again would take many runs and remove nothing.
        while !self.fails_again(shrunk)? {
            shrunk.is_flaky = true;
            ensure!(shrunk.runs < RERUNS, "the failure did not come again");
        }

        let is_hang = shrunk.smallest.failure.kind() == FailureKind::Hang;
        if is_hang {
            let original = shrunk.smallest.clone();
            let result = self.minimize(shrunk, timeout / QUICK_TIMEOUT_DIVISOR, started);
            // The short timeout can take a slow start for the hang, so the input that it finds
            // counts only once it has hung for the whole timeout.
            let unconfirmed = mem::replace(&mut shrunk.smallest, original);
            if self.replace_if_fails(shrunk, &unconfirmed.cases, timeout)? {
                return result;
            }
        }

        let result = self.minimize(shrunk, timeout, started);
        let reruns = match shrunk.smallest.failure.kind() {
            FailureKind::Hang => 1,
            // The input may now lie just at the limit, and memory varies a little from run to run.
            FailureKind::MemoryLimit => 0,
            _ => RERUNS,
        };
        for _ in 0..reruns {
            shrunk.is_flaky |= !self.fails_again(shrunk)?;
        }
        result
    }

    fn minimize(
        &mut self,
        shrunk: &mut Shrunk,
        timeout: Duration,
        started: Instant,
    ) -> anyhow::Result<()> {
        let time_limit = MIN_SHRINK_TIME.max(self.options.timeout * SHRINK_TIMEOUTS);
        shrink::minimize(shrunk.smallest.cases.clone(), |cases| {
            ensure!(started.elapsed() < time_limit, "it took over {} s", time_limit.as_secs());
            self.replace_if_fails(shrunk, cases, timeout)
        })
    }

    fn fails_again(&mut self, shrunk: &mut Shrunk) -> anyhow::Result<bool> {
        let (cases, timeout) = (shrunk.smallest.cases.clone(), shrunk.smallest.timeout);
        self.replace_if_fails(shrunk, &cases, timeout)
    }

    /// Runs `cases`, and makes them the smallest input if they fail in the same way.
    fn replace_if_fails(
        &mut self,
        shrunk: &mut Shrunk,
        cases: &[Case],
        timeout: Duration,
    ) -> anyhow::Result<bool> {
        shrunk.runs += 1;
        let (kind, size) = (shrunk.smallest.failure.kind(), size_text(&shrunk.smallest.cases));
        self.progress.show(format_args!("{kind}. Shrinking, run {}: {size}", shrunk.runs));

        match judge(self.options, cases, timeout, self.options.spacing)? {
            Verdict::Failed(failure) if failure.kind() == kind => {
                shrunk.smallest.cases = cases.to_vec();
                shrunk.smallest.failure = failure;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
