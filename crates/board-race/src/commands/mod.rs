//! The program: its arguments, and the command that each leads to.

mod analyze;
mod boards;
mod check;
mod dropped;
mod edit;
mod figures;
mod generate;
mod import;
mod menu;
mod output;
mod pack;
mod play;
mod print;
mod question_file;
mod results;
mod resume;
mod show;
mod simulate;
mod web;

use std::env;

use anyhow::anyhow;
use clap::{CommandFactory, Parser, Subcommand};
use termio::arguments::parse_translated;
use termio::exit::{self, Status};
use termio::lang::{Lang, Messages};
use termio::manual::ManualCommand;

use crate::system::{self, PROGRAM};
use race_words::CATALOG;

const EXAMPLES: &str = "\
Examples:
  board-race                                Open the menu
  board-race play goose --names Ola,Jan     Play a built-in board
  board-race resume                         Go on with an unfinished game
  board-race web                            Play on the picture, in a browser
  board-race edit my-board.toml             Make a board of your own
  board-race generate --questions q.xlsx    Make one from your questions
  board-race analyze my-board.toml          See how long a game on it takes
  board-race print my-board.toml            Put it on paper

BOARD is a .toml or .boardrace file, or else the name of a built-in board or of
one of your own.";

/// Make, play, save and analyse dice race games
#[derive(Debug, Parser)]
#[command(name = PROGRAM, version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language [default: the system's, else English]
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    lang: Option<Lang>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Play(play::Arguments),
    Resume(resume::Arguments),
    Web(web::Arguments),
    Edit(edit::Arguments),
    Check(check::Arguments),
    Show(show::Arguments),
    Boards(boards::Arguments),
    Analyze(analyze::Arguments),
    Simulate(simulate::Arguments),
    Generate(generate::Arguments),
    Import(import::Arguments),
    Results(results::Arguments),
    Print(print::Arguments),
    Pack(pack::Arguments),
    #[command(flatten)]
    Manual(ManualCommand),
}

/// Runs the command that the process's arguments name.
pub fn run() -> anyhow::Result<Status> {
    let typed: Vec<_> = env::args_os().collect();
    if let Some(file) = dropped::file(&typed) {
        let messages = CATALOG.messages(Lang::choose(None));
        let opened = dropped::open(file, messages).map(|()| Status::Done);
        return opened.map_err(|error| translated(error, messages));
    }
    let Some(Arguments { command, lang }) = parse_translated(&typed, &CATALOG)? else {
        return Ok(Status::Done);
    };
    let messages = CATALOG.messages(Lang::choose(lang));
    run_command(command, messages).map_err(|error| translated(error, messages))
}

fn translated(error: anyhow::Error, messages: Messages) -> anyhow::Error {
    if exit::is_closed_pipe(&error) { error } else { anyhow!(system::describe(&error, messages)) }
}

fn run_command(command: Option<Command>, messages: Messages) -> anyhow::Result<Status> {
    match command {
        Some(Command::Check(arguments)) => return check::run(arguments, messages),
        Some(Command::Play(arguments)) => play::run(arguments, messages),
        Some(Command::Resume(arguments)) => resume::run(arguments, messages),
        Some(Command::Web(arguments)) => web::run(arguments, messages),
        Some(Command::Edit(arguments)) => edit::run(arguments, messages),
        Some(Command::Show(arguments)) => show::run(arguments, messages),
        Some(Command::Boards(arguments)) => boards::run(arguments, messages),
        Some(Command::Analyze(arguments)) => analyze::run(arguments, messages),
        Some(Command::Simulate(arguments)) => simulate::run(arguments, messages),
        Some(Command::Generate(arguments)) => generate::run(arguments, messages),
        Some(Command::Import(arguments)) => import::run(arguments, messages),
        Some(Command::Results(arguments)) => results::run(arguments, messages),
        Some(Command::Print(arguments)) => print::run(arguments, messages),
        Some(Command::Pack(arguments)) => pack::run(arguments, messages),
        Some(Command::Manual(manual)) => manual.run(Arguments::command()),
        None => menu::run(messages),
    }?;
    Ok(Status::Done)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_has_its_help_and_its_refusals_in_every_language() {
        termio::testing::assert_arguments_translated(Arguments::command(), &CATALOG);
    }
}
