//! The reference solution, checker and input generator for the contest problem HANG.
//!
//! [`input`] reads one [`case::Case`] at a time, [`game`] rules on its guesses, and [`transcript`]
//! puts that into words. [`solve`] prints the words; [`check`] holds someone's output against them.

mod case;
mod check;
mod cli;
mod gallows;
mod game;
mod generate;
mod input;
mod solve;
mod transcript;
mod visible;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Context;
use termio::exit::{self, Status};

use crate::cli::Job;
use crate::input::Input;

const PROGRAM: &str = "hangman-judge";
const CANNOT_WRITE: &str = "cannot write the output";

fn main() -> ExitCode {
    exit::finish(PROGRAM, run())
}

fn run() -> anyhow::Result<Status> {
    let Some(job) = Job::from_arguments()? else { return Ok(Status::Done) };
    let mut out = io::stdout().lock();
    match job {
        Job::Solve => {
            let mut input = Input::open(io::stdin())?;
            // Someone who types a game wants its transcript at once.
            let batch_bytes = if io::stdin().is_terminal() { 0 } else { solve::BATCH_BYTES };
            solve::solve(&mut input, &mut out, batch_bytes)?;
            warn_of_surplus(input)?;
        }
        Job::Check(path) => {
            let theirs = check::Output::open(&path)?;
            let mut input = Input::open(io::stdin())?;
            let outcome = check::compare(&mut input, theirs)?;
            warn_of_surplus(input)?;
            out.write_all(outcome.to_string().as_bytes()).context(CANNOT_WRITE)?;
            return Ok(outcome.status());
        }
        Job::Generate(recipe) => generate::write(recipe, out).context(CANNOT_WRITE)?,
    }
    Ok(Status::Done)
}

fn warn_of_surplus(input: Input) -> anyhow::Result<()> {
    if let Some(surplus) = input.surplus()? {
        exit::warn(PROGRAM, format_args!("warning: {surplus}"));
    }
    Ok(())
}
