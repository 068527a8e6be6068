//! A survival expedition in the terminal, with fights won by reflex.

mod cli;
mod commands;
mod daily;
mod keymap;
#[cfg(test)]
mod samples;
mod store;
mod ui;
mod words;

use std::env;
use std::process::ExitCode;

use termio::arguments::parse_translated;
use termio::exit::{self, Status};

const PROGRAM: &str = "explorer";

fn main() -> ExitCode {
    exit::finish_game(PROGRAM, run())
}

fn run() -> anyhow::Result<Status> {
    let typed = Vec::from_iter(env::args_os());
    parse_translated(&typed, cli::POLISH_HELP)?.map_or(Ok(()), commands::run)?;
    Ok(Status::Done)
}
