//! The two stages of a stress test: the search for a failing input, and its shrinking.

use std::mem;
use std::time::{Duration, Instant};

use anyhow::ensure;

use super::interrupt::Interrupt;
use super::progress::Progress;
use super::solution::{Failure, FailureKind, Solution, Verdict};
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
    Passed { largest_time: Duration },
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
    solution: Solution<'a>,
    progress: Progress,
}

impl<'a> Tester<'a> {
    pub fn new(options: &'a Options, interrupt: &'a Interrupt) -> Self {
        let solution = Solution::new(&options.program, &options.arguments, interrupt);
        Self { options, solution, progress: Progress::new() }
    }

    /// Runs the rounds and then the largest input, up to the first failure.
    pub fn search(&mut self, spacing: Spacing) -> anyhow::Result<Search> {
        let Options { rounds, seed: first_seed, timeout, .. } = *self.options;
        let note = spacing.note();

        self.progress.start_stage();
        for number in 1..=rounds {
            self.progress.show(format_args!("Round {number} of {rounds}{note}"));
            let seed = first_seed.wrapping_add(u64::from(number - 1));
            let cases = generate::cases(generate::Options::new(seed, false));
            if let Verdict::Failed(failure) = self.solution.judge(&cases, timeout, spacing)? {
                let round = Round::Ordinary { number, seed };
                return Ok(Search::Failed(round, Counterexample { cases, failure, timeout }));
            }
        }

        self.progress.start_stage();
        self.progress.show(format_args!("Timing the largest input{note}"));
        let cases = generate::cases(generate::Options::new(first_seed, true));
        let long_timeout = MIN_LARGEST_TIME.max(timeout * LARGEST_TIMEOUTS);
        Ok(match self.solution.judge(&cases, long_timeout, spacing)? {
            Verdict::Passed(largest_time) => Search::Passed { largest_time },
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
    pub fn shrink(&mut self, original: Counterexample) -> Shrunk {
        self.progress.start_stage();
        let mut shrunk = Shrunk { smallest: original, runs: 0, is_flaky: false, stopped_by: None };
        shrunk.stopped_by = self.try_shrink(&mut shrunk).err();
        shrunk
    }

    fn try_shrink(&mut self, shrunk: &mut Shrunk) -> anyhow::Result<()> {
        let (started, timeout) = (Instant::now(), shrunk.smallest.timeout);
        // A failure that does not come again would cost a run for every guess, and remove none.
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
        for _ in 0..if is_hang { 1 } else { RERUNS } {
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

        match self.solution.judge(cases, timeout, self.options.spacing)? {
            Verdict::Failed(failure) if failure.kind() == kind => {
                shrunk.smallest.cases = cases.to_vec();
                shrunk.smallest.failure = failure;
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
