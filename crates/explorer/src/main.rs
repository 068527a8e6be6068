//! A survival expedition in the terminal, with fights won by reflex.

mod cli;
mod commands;
#[cfg(test)]
mod samples;
mod store;
mod ui;
mod words;

use std::process::ExitCode;

use clap::Parser;
use termio::exit::{self, Status};

const PROGRAM: &str = "explorer";

fn main() -> ExitCode {
    exit::finish(PROGRAM, commands::run(cli::Cli::parse()).map(|()| Status::Done))
}
