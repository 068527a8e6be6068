//! Stress testing: running a solution on generated inputs, and shrinking the first that it fails.

mod interrupt;
mod process;
mod process_tree;
mod progress;
mod report;
mod shrink;
mod solution;
mod stderr;
mod tester;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use termio::exit::Status;

use self::interrupt::Interrupt;
use self::report::{FailureReport, PassReport};
use self::solution::FailureKind;
use self::tester::{Search, Tester};
use crate::case::input_text;
use crate::check::Spacing;
use crate::print;

pub struct Options {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub rounds: u32,
    /// The seed of the first round. Each later round takes the next one.
    pub seed: u64,
    pub timeout: Duration,
    pub keep: PathBuf,
    pub spacing: Spacing,
}

pub fn run(options: &Options) -> anyhow::Result<Status> {
    let interrupt = Interrupt::catch().context("cannot catch Ctrl-C")?;
    let status = test_and_report(options, &interrupt);
    interrupt.exit_if_received();
    status
}

fn test_and_report(options: &Options, interrupt: &Interrupt) -> anyhow::Result<Status> {
    let mut tester = Tester::new(options, interrupt);
    let (round, original) = match tester.search(options.spacing)? {
        Search::Failed(round, counterexample) => (round, counterexample),
        Search::Passed { largest_time } => {
            drop(tester);
            print(PassReport { options, largest_time })?;
            return Ok(Status::Done);
        }
    };

    let shrunk = tester.shrink(original);
    let saved = fs::write(&options.keep, input_text(&shrunk.smallest.cases));
    // The shrunk input is too small to show other bugs, so the rounds are run again for them.
    let is_spacing = shrunk.smallest.failure.kind() == FailureKind::WrongSpacing;
    let beyond_spacing = is_spacing.then(|| tester.search(Spacing::Ignored));
    drop(tester);

    print(FailureReport { options, round, shrunk, is_saved: saved.is_ok(), beyond_spacing })?;
    saved
        .with_context(|| format!("cannot write the failing input to {}", options.keep.display()))?;
    Ok(Status::CheckFailed)
}
