//! Stress testing: running a solution on generated inputs, and shrinking the first that it fails.

mod interrupt;
mod keep;
mod memory;
mod process;
mod process_tree;
mod progress;
mod report;
mod shrink;
mod solution;
mod stderr;
mod tester;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use termio::exit::{self, Status};

use self::report::FailureReport;
use self::solution::FailureKind;
use self::tester::{Search, Tester};
use crate::case::input_text;
use crate::check::Spacing;
use crate::{PROGRAM, print};

pub struct Options {
    /// The program and its arguments. It is never empty.
    pub command: Vec<OsString>,
    pub rounds: u32,
    /// The seed of the first round. Each later round takes the next one.
    pub seed: u64,
    pub timeout: Duration,
    pub memory_mib: u64,
    /// Without it, a failing input gets a new file.
    pub keep: Option<PathBuf>,
    pub spacing: Spacing,
}

pub fn run(options: &Options) -> anyhow::Result<Status> {
    if let Some(path) = &options.keep
        && keep::would_replace(path)?
    {
        exit::warn(
            PROGRAM,
            format_args!("a failing input will replace the one in {}", path.display()),
        );
    }
    interrupt::catch().context("cannot catch Ctrl-C")?;
    let status = test_and_report(options);
    interrupt::exit_if_received();
    status
}

fn test_and_report(options: &Options) -> anyhow::Result<Status> {
    let mut tester = Tester::new(options);
    let (round, original) = match tester.search(options.spacing)? {
        Search::Failed(round, counterexample) => (round, counterexample),
        Search::Passed { largest_time, peak_memory } => {
            drop(tester);
            print(report::passed(options, largest_time, peak_memory))?;
            return Ok(Status::Done);
        }
    };

    let shrunk = tester.shrink(round, original);
    let saved = keep::save(options.keep.as_deref(), &input_text(&shrunk.smallest.cases));
    // The shrunk input is too small to show other bugs, so the rounds are run again for them.
    let is_spacing = shrunk.smallest.failure.kind() == FailureKind::WrongSpacing;
    let beyond_spacing = is_spacing.then(|| tester.search(Spacing::Ignored));
    drop(tester);

    print(FailureReport { round, shrunk, saved_as: saved.as_deref().ok(), beyond_spacing })?;
    saved.map(|_| Status::CheckFailed)
}
