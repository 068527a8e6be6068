//! The two stages of a stress test: the search for a failing input, and its shrinking.

use std::mem;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};

use super::memory::MIB;
use super::progress::Progress;
use super::solution::{Failure, FailureKind, Verdict, judge};
use super::{Options, shrink};
use crate::case::{Case, size_text};
use crate::check::Spacing;
use crate::generate;

/// The largest input is for timing, so a slow solution is given time to finish it: this many
/// timeouts, and at least [`MIN_LARGEST_TIME`].
const LARGEST_TIMEOUTS: u32 = 10;
const MIN_LARGEST_TIME: Duration = Duration::from_secs(30);
/// A hang is first shrunk with the timeout divided by this, as each failing run lasts all of it.
const QUICK_TIMEOUT_DIVISOR: u32 = 10;
/// A hang that holds much memory is given this many timeouts to reach the limit of memory.
const LEAK_TIMEOUTS: u32 = 10;
/// Shrinking may take this many timeouts, and at least [`MIN_SHRINK_TIME`].
const SHRINK_TIMEOUTS: u32 = 60;
const MIN_SHRINK_TIME: Duration = Duration::from_secs(120);
/// How often a failing input is run again, to notice a flaky solution.
const RERUNS: u64 = 5;

/// Which generated input was run.
#[derive(Clone, Copy)]
pub enum Round {
    Ordinary { number: u32, seed: u64 },
    Largest { seed: u64 },
}

/// An input, and how the solution failed on it.
#[derive(Clone)]
pub struct Counterexample {
    pub cases: Vec<Case>,
    pub failure: Failure,
    /// How long a run may take when the input, or a part of it, is tried again.
    timeout: Duration,
}

pub enum Search {
    Passed { largest_time: Duration, peak_memory: u64 },
    Failed(Round, Counterexample),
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

    /// Runs the rounds and then the largest input, up to the first failure.
    pub fn search(&mut self, spacing: Spacing) -> anyhow::Result<Search> {
        let Options { rounds, seed: first_seed, timeout, .. } = *self.options;
        let (note, mut rounds_peak) = (spacing.note(), 0);

        self.progress.start_stage();
        for number in 1..=rounds {
            self.progress.show(format_args!("Round {number} of {rounds}{note}"));
            let seed = first_seed.wrapping_add(u64::from(number - 1));
            let cases = generate::cases(generate::Options::new(seed, false));
            match judge(self.options, &cases, timeout, spacing)? {
                Verdict::Passed { peak_memory, .. } => rounds_peak = peak_memory.max(rounds_peak),
                Verdict::Failed(failure) => {
                    let round = Round::Ordinary { number, seed };
                    return Ok(Search::Failed(round, Counterexample { cases, failure, timeout }));
                }
            }
        }

        self.progress.start_stage();
        self.progress.show(format_args!("Timing the largest input{note}"));
        let cases = generate::cases(generate::Options::new(first_seed, true));
        let long_timeout = MIN_LARGEST_TIME.max(timeout * LARGEST_TIMEOUTS);
        Ok(match judge(self.options, &cases, long_timeout, spacing)? {
            Verdict::Passed { time, peak_memory } => {
                Search::Passed { largest_time: time, peak_memory: peak_memory.max(rounds_peak) }
            }
            Verdict::Failed(failure) => {
                let round = Round::Largest { seed: first_seed };
                // A slow solution needs the long timeout to fail again. A hang would use it all.
                let is_hang = failure.kind() == FailureKind::Hang;
                let timeout = if is_hang { timeout } else { long_timeout };
                Search::Failed(round, Counterexample { cases, failure, timeout })
            }
        })
    }

    /// Finds a smaller input with the same kind of failure. If it has to stop early, it gives the
    /// smallest so far.
    pub fn shrink(&mut self, round: Round, original: Counterexample) -> Shrunk {
        self.progress.start_stage();
        let mut shrunk = Shrunk { smallest: original, runs: 0, is_flaky: false, stopped_by: None };
        shrunk.stopped_by = match (round, shrunk.smallest.failure.kind()) {
            // Shrinking would take minutes, only to find the size at which the limit is passed.
            (Round::Largest { .. }, FailureKind::MemoryLimit) => {
                Some(anyhow!("only a large input needs so much memory"))
            }
            _ => self.try_shrink(&mut shrunk).err(),
        };
        self.check_for_slow_leak(&mut shrunk.smallest);
        shrunk
    }

    /// A solution that takes memory slowly runs out of time first. If it could reach the limit of
    /// memory at that pace, it is run once more for longer, so that the verdict names the cause.
    fn check_for_slow_leak(&mut self, hang: &mut Counterexample) {
        let Failure::Hang { peak_memory, .. } = hang.failure else { return };
        if peak_memory * u64::from(LEAK_TIMEOUTS) <= self.options.memory_mib * MIB {
            return;
        }
        self.progress.start_stage();
        self.progress.show("Hang. Watching whether its memory grows");
        let timeout = hang.timeout * LEAK_TIMEOUTS;
        if let Ok(Verdict::Failed(failure @ Failure::MemoryLimit { .. })) =
            judge(self.options, &hang.cases, timeout, self.options.spacing)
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
