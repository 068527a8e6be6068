//! The reference solution, checker and input generator for the contest problem HANG.
//!
//! [`input`] reads one [`case::Case`] at a time, [`game`] plays its guesses, and [`transcript`]
//! formats the result. [`solve`] prints it; [`check`] compares a solution's output with it.

mod case;
mod check;
mod cli;
mod escape;
mod gallows;
mod game;
mod generate;
mod input;
mod solve;
mod transcript;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Context;
use termio::exit::{self, Status};

use crate::cli::Mode;
use crate::input::Input;

const PROGRAM: &str = "hangman-judge";
const CANNOT_WRITE: &str = "cannot write the output";

fn main() -> ExitCode {
    exit::finish(PROGRAM, run())
}

fn run() -> anyhow::Result<Status> {
    let Some(mode) = Mode::from_arguments()? else { return Ok(Status::Done) };
    let mut out = io::stdout().lock();
    match mode {
        Mode::Solve => {
            let mut input = Input::open(io::stdin())?;
            // Someone who types a game wants its transcript at once.
            let batch_bytes = if io::stdin().is_terminal() { 0 } else { solve::BATCH_BYTES };
            solve::solve(&mut input, &mut out, batch_bytes)?;
            warn_of_trailing_text(input)?;
        }
        Mode::Check(path) => {
            let actual = check::Output::open(&path)?;
            let mut input = Input::open(io::stdin())?;
            let outcome = check::compare(&mut input, actual)?;
            warn_of_trailing_text(input)?;
            out.write_all(outcome.to_string().as_bytes()).context(CANNOT_WRITE)?;
            return Ok(outcome.status());
        }
        Mode::Generate(options) => generate::write(options, out).context(CANNOT_WRITE)?,
    }
    Ok(Status::Done)
}

fn warn_of_trailing_text(input: Input) -> anyhow::Result<()> {
    if let Some(trailing_text) = input.trailing_text()? {
        exit::warn(PROGRAM, format_args!("warning: {trailing_text}"));
    }
    Ok(())
}
