//! `board-race simulate`

use std::path::PathBuf;

use termio::arguments::whole_number;
use termio::lang::Messages;
use termio::tr;

use super::figures::{self, Seats, short_seed, with_progress_bar};
use crate::storage::board_file;
use race_core::analysis::study::Study;

const MAX_GAMES: u64 = 1_000_000_000_000;

const EXAMPLES: &str = "\
Examples:
  board-race simulate goose --players 6
  board-race simulate class.toml --right 90,65,65,65,65,65 --pupils 5
  board-race simulate my-board.toml --games 10000000 --seed 7 --json";

/// Play many games, to see how long they take and who wins
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A .toml or .boardrace file, or the name of a built-in board or of one of your own
    board: PathBuf,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = whole_number(1..=MAX_GAMES))]
    games: u64,
    /// The same seed gives the same figures [default: a random one]
    #[arg(long, value_name = "S", value_parser = whole_number(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    seats: Seats,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let Arguments { board, games, seed, seats, json } = arguments;
    let board = board_file::load(&board, messages)?;
    let seed = seed.unwrap_or_else(short_seed);
    let skills = seats.skills(messages)?;
    let study = with_progress_bar(tr!(messages, "figures-simulating"), |bar| {
        Study::simulate(&board, &skills, games, seed, bar)
    })?;
    figures::print(&study, seats.pace, json, messages)
}
