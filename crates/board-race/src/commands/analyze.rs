//! `board-race analyze`

use std::path::PathBuf;

use termio::lang::Messages;
use termio::tr;

use super::figures::{self, Assumptions, player_count, with_progress_bar};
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
    /// A board file, or the name of a built-in board
    board: PathBuf,
    /// How many play, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = player_count())]
    players: usize,
    #[command(flatten)]
    assumptions: Assumptions,
    /// Try for exact figures, however long that takes
    #[arg(long)]
    exact: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let Arguments { board, players, assumptions, exact, json } = arguments;
    let board = board_file::load(&board, messages)?;
    let Assumptions { right, pace } = assumptions;
    let effort = if exact || json { Effort::FULL } else { Effort::QUICK };
    let study = with_progress_bar(tr!(messages, "figures-analysing"), |bar| {
        Study::analyze(&board, players, right, effort, bar)
    })?;
    figures::print(&study, pace, json, messages)
}
