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
    let typed: Vec<_> = env::args_os().collect();
    parse_translated(&typed, &words::CATALOG)?.map_or(Ok(()), commands::run)?;
    Ok(Status::Done)
}
