//! Times `--run` on right solutions, and counts the runs that shrinking takes on wrong ones.

#[path = "../tests/it/solution.rs"]
mod solution;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::solution::SOLUTION;

const PROGRAM: &str = env!("CARGO_BIN_EXE_hangman-judge");
const REPEATS: usize = 11;
const SEEDS: u64 = 20;
const BUGS: &str = "SpaceAfterMask DashOnlyInFirstTurn NoEmptyLineAfterLoss BracketIsALetter \
    LeavesLeftovers SkipsSpaces ListsOnlyHits BareSecret MaskWithoutSpaces CollapsedGallows \
    RepeatIsAMiss crash endless crash-on-many";

/// The report of `--run`, which must end with this status.
fn report(options: &[&str], command: &[&OsStr], status: i32) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let mut judge = Command::new(PROGRAM);
    judge.current_dir(&folder).arg("--run").args(options).arg("--").args(command);
    let output = judge.output()?;
    ensure!(output.status.code() == Some(status), "{judge:?} gave {output:?}");
    Ok(String::from_utf8(output.stdout)?)
}

/// Milliseconds for 100 rounds and the largest input.
fn time_to_pass(program: &OsStr) -> Result<u128> {
    let start = Instant::now();
    report(&[], &[program], 0)?;
    Ok(start.elapsed().as_millis())
}

fn shrinking_runs(bug: &str, seed: u64) -> Result<u128> {
    let options = ["--rounds", "1", "--seed", &seed.to_string()];
    let report = report(&options, &[SOLUTION.as_os_str(), bug.as_ref()], 1)?;
    let (_, rest) = report.split_once("Shrunk in ").context("nothing was shrunk")?;
    Ok(rest.split(' ').next().unwrap_or_default().parse()?)
}

fn median_and_max(values: impl Iterator<Item = Result<u128>>) -> Result<(u128, u128)> {
    let mut values = values.collect::<Result<Vec<_>>>()?;
    values.sort_unstable();
    Ok((values[values.len() / 2], values[values.len() - 1]))
}

fn main() -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "100 rounds and the largest input, {REPEATS} times (target: under 1000 ms)")?;
    for (name, program) in
        [("hangman-judge", PROGRAM.as_ref()), ("a plain solution", SOLUTION.as_os_str())]
    {
        let (median, max) = median_and_max((0..REPEATS).map(|_| time_to_pass(program)))?;
        writeln!(out, "  {name:22} median {median:4} ms, at most {max:4} ms")?;
    }

    writeln!(out, "Runs to shrink, seeds 1 to {SEEDS} (target: under 500)")?;
    for bug in BUGS.split_whitespace() {
        let (median, max) = median_and_max((1..=SEEDS).map(|seed| shrinking_runs(bug, seed)))?;
        writeln!(out, "  {bug:22} median {median:4}, at most {max:4}")?;
    }
    Ok(())
}
