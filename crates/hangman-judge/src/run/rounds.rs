//! Running a solution on generated inputs, up to the first that it fails.

use anyhow::Result;
use termio::exit::Status;

use super::progress::Progress;
use super::tester::{Origin, Trial};

use super::{Options, keep, report, shrink_and_report};
use crate::check::Spacing;
use crate::{generate, print};

#[derive(Clone, Copy)]
pub struct Rounds {
    pub count: u32,
    /// The seed of the first round. Each later round takes the next one.
    pub seed: u64,
}

pub fn test(options: &Options, rounds: Rounds) -> Result<Status> {
    keep::announce(options.keep.as_deref(), &[])?;
    let Trial { usage, failed } = search(options, rounds, options.spacing)?;
    let Some(failed) = failed else {
        print(report::passed(options, rounds.count, &usage))?;
        return Ok(Status::Done);
    };
    shrink_and_report(options, failed, || Ok(search(options, rounds, Spacing::Ignored)?.failed))
}

/// Runs the rounds and then the largest input, and gives the last run with the peak memory of all.
fn search(options: &Options, rounds: Rounds, spacing: Spacing) -> Result<Trial> {
    let (mut progress, note, mut peak_memory) = (Progress::new(), spacing.note(), 0);
    let mut run = |origin, input| {
        let mut trial = Trial::run(options, origin, generate::cases(input), spacing)?;
        peak_memory = trial.usage.peak_memory.max(peak_memory);
        trial.usage.peak_memory = peak_memory;
        anyhow::Ok(trial)
    };
    for number in 1..=rounds.count {
        progress.show(format_args!("Round {number} of {}{note}", rounds.count));
        let seed = rounds.seed.wrapping_add(u64::from(number - 1));
        let trial = run(Origin::Round { number, seed }, generate::Options::new(seed, false))?;
        if trial.failed.is_some() {
            return Ok(trial);
        }
    }
    progress.start_stage();
    progress.show(format_args!("Timing the largest input{note}"));
    run(Origin::Largest { seed: rounds.seed }, generate::Options::new(rounds.seed, true))
}
