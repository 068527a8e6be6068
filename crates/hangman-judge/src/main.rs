//! The reference solution, checker, stress tester and input generator for the contest problem HANG.
//!
//! [`input`] reads one [`case::Case`] at a time, [`game`] plays its guesses, and [`transcript`]
//! formats the result. [`solve`] prints it; [`check`] compares a solution's output with it.
//! [`run`] runs a solution on inputs from [`generate`] or from files, and checks each output.

mod case;
mod check;
mod cli;
mod escape;
mod gallows;
mod game;
mod generate;
mod input;
mod run;
mod solve;
mod source;
mod transcript;

use std::fmt::Display;
use std::io::{self, Write};
use std::iter;
use std::process::ExitCode;

use anyhow::Context;
use termio::exit::{self, Status};
use termio::window;

use crate::check::{Outcome, Output, Spacing};
use crate::cli::Mode;
use crate::input::Input;
use crate::source::FileArgument;

const PROGRAM: &str = "hangman-judge";
const CANNOT_WRITE: &str = "cannot write the output";

fn main() -> ExitCode {
    let code = exit::finish(PROGRAM, dispatch());
    // Even a successful run prints something, so the window always stays open.
    window::keep_open(|| window::PRESS_ENTER.to_owned());
    code
}

fn dispatch() -> anyhow::Result<Status> {
    match Mode::from_arguments()? {
        None => {}
        Some(Mode::Solve { input }) => solve_file(&input)?,
        Some(Mode::Generate(options)) => print(case::input_text(&generate::cases(options)))?,
        Some(Mode::Check { input, output, spacing }) => {
            return check_file(&input, &output, spacing);
        }
        Some(Mode::Run(options)) => return run::run(&options),
    }
    Ok(Status::Done)
}

fn solve_file(input: &FileArgument) -> anyhow::Result<()> {
    // Someone who types a game wants its transcript at once.
    let batch_bytes = if input.is_terminal() { 0 } else { solve::BATCH_BYTES };
    let mut input = Input::open(input.open("the input")?)?;
    solve::solve(&mut input, &mut io::stdout().lock(), batch_bytes)?;
    warn_of_trailing_text(input)
}

fn check_file(
    input: &FileArgument,
    output: &FileArgument,
    spacing: Spacing,
) -> anyhow::Result<Status> {
    // The file is opened first, so that a wrong name is reported before any wait for stdin.
    let open_input = || anyhow::Ok(Input::open(input.open("the input")?)?);
    let open_output = || Output::open(output.open("the solution's output")?);
    let (mut input, output) = if *output == FileArgument::Stdin {
        (open_input()?, open_output()?)
    } else {
        let output = open_output()?;
        (open_input()?, output)
    };
    let outcome =
        check::compare(&mut iter::from_fn(|| input.next_case().transpose()), output, spacing)?;
    warn_of_trailing_text(input)?;
    print(&outcome)?;
    Ok(if matches!(outcome, Outcome::Same { .. }) { Status::Done } else { Status::CheckFailed })
}

fn warn_of_trailing_text(input: Input) -> anyhow::Result<()> {
    if let Some(warning) = input.trailing_text()? {
        exit::warn(PROGRAM, format_args!("warning: {warning}"));
    }
    Ok(())
}

/// Writes to stdout. A closed pipe is not an error, so that a failed check keeps its status.
fn print(text: impl Display) -> anyhow::Result<()> {
    match io::stdout().write_all(text.to_string().as_bytes()).context(CANNOT_WRITE) {
        Err(error) if exit::is_closed_pipe(&error) => Ok(()),
        result => result,
    }
}

/// `1 game`, `2 games`.
fn plural(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
