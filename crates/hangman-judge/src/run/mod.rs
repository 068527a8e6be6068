//! Testing a solution on generated inputs or on the user's own, and shrinking the first it fails.

mod excerpt;
mod files;
mod interrupt;
mod keep;
mod meter;
mod process;
mod process_tree;
mod progress;
mod report;
mod rounds;
mod shrink;
mod solution;
mod tester;
mod usage;
#[cfg(unix)]
mod watchdog;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use termio::exit::Status;

use self::report::FailureReport;
pub use self::rounds::Rounds;
use self::solution::FailureKind;
use self::tester::{Counterexample, Origin};
use crate::case::input_text;
use crate::check::Spacing;
use crate::print;

pub struct Options {
    /// The program and its arguments. It is never empty.
    pub command: Vec<OsString>,
    pub inputs: Inputs,
    pub timeout: Duration,
    pub memory_mib: u64,
    /// Without it, a failing input gets a new file.
    pub keep: Option<PathBuf>,
    pub spacing: Spacing,
}

pub enum Inputs {
    Generated(Rounds),
    /// Files and folders. There is at least one.
    Files(Vec<PathBuf>),
}

pub fn run(options: &Options) -> Result<Status> {
    interrupt::catch().context("cannot catch Ctrl-C")?;
    let status = match &options.inputs {
        Inputs::Generated(rounds) => rounds::test(options, *rounds),
        Inputs::Files(named) => files::test(options, named),
    };
    interrupt::exit_if_received();
    status
}

/// A shrunk failure of spacing is too small to show other bugs, so `beyond_spacing` is then asked
/// for the first failure with spacing ignored.
fn shrink_and_report(
    options: &Options,
    original: Counterexample,
    beyond_spacing: impl FnOnce() -> Result<Option<Counterexample>>,
) -> Result<Status> {
    let original_text = input_text(&original.cases);
    let shrunk = tester::shrink(options, original);
    let text = input_text(&shrunk.smallest.cases);
    let saved = match (&shrunk.smallest.origin, &options.keep) {
        // Trying `failing.in` again must not pile up copies of it.
        (Origin::File { path, is_tidy: true }, None) if text == original_text && path.is_file() => {
            Ok(path.clone())
        }
        (_, asked) => keep::save(asked.as_deref(), &text),
    };
    let is_spacing = shrunk.smallest.failure.kind() == FailureKind::WrongSpacing;
    let beyond_spacing = is_spacing.then(beyond_spacing);

    print(FailureReport { shrunk, saved_as: saved.as_deref().ok(), beyond_spacing })?;
    saved.map(|_| Status::CheckFailed)
}
