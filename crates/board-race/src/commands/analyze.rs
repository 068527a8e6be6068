//! `board-race analyze`

use std::path::PathBuf;

use termio::lang::Messages;
use termio::tr;

use super::figures::{self, Seats, with_progress_bar};
use crate::storage::board_file;
use race_core::analysis::study::{Effort, Study};

const EXAMPLES: &str = "\
Examples:
  board-race analyze my-board.toml
  board-race analyze goose --players 3 --json
  board-race analyze zoo-quiz --players 4 --right 60 --pace 8,20

Where exact figures would take long, or are out of reach, it says so and
simulates. With --json it takes the time, as with --exact.";

/// Work out how long a game takes and who wins
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A .toml or .boardrace file, or the name of a built-in board or of one of your own
    board: PathBuf,
    #[command(flatten)]
    seats: Seats,
    /// Try for exact figures, however long that takes
    #[arg(long)]
    exact: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let Arguments { board, seats, exact, json } = arguments;
    let board = board_file::load(&board, messages)?;
    let skills = seats.skills(messages)?;
    let effort = if exact || json { Effort::FULL } else { Effort::QUICK };
    let study = with_progress_bar(tr!(messages, "figures-analysing"), |bar| {
        Study::analyze(&board, &skills, effort, bar)
    })?;
    figures::print(&study, seats.pace, json, messages)
}
