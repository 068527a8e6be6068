//! The `board-race` program: its commands, its three front ends, and its files.

mod commands;
mod line;
mod storage;
mod system;
mod terminal;
mod tui;
mod web;

use std::process::ExitCode;

fn main() -> ExitCode {
    termio::exit::finish_game(system::PROGRAM, commands::run())
}

#[cfg(test)]
fn english() -> termio::lang::Messages {
    race_words::CATALOG.messages(termio::lang::Lang::ENGLISH)
}
