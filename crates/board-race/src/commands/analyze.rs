//! `board-race analyze`

use std::path::PathBuf;

use termio::lang::Messages;
use termio::tr;

use super::figures::{
    Assumptions, FallbackReason, Method, Report, player_count, with_progress_bar,
};
use crate::analysis::exact::analyze;
use crate::analysis::simulation::simulate;
use crate::storage::board_file;
use crate::{AnalysisError, Board, Figures, Turns};

/// When it has to simulate, the command still gives the same answer every time.
const SEED: u64 = 1;
const MAX_GAMES: u64 = 100_000;
const MIN_GAMES: u64 = 1_000;
/// About how many moves or turns to simulate in all, which takes a few seconds.
const STEPS: f64 = 1e8;

const EXAMPLES: &str = "\
Examples:
  board-race analyze my-board.toml
  board-race analyze goose --players 3 --json
  board-race analyze zoo-quiz --players 4 --right 60 --pace 8,20

Where exact figures are out of reach, it says so and simulates.";

/// Work out exactly how long a game takes and who wins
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
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let Arguments { board, players, assumptions, json } = arguments;
    let board = board_file::load(&board, messages)?;
    let (figures, method) = figures(&board, players, assumptions.right, messages)?;
    Report { board: &board, figures, method, assumptions }.print(json, messages)
}

fn figures(
    board: &Board,
    players: usize,
    right: u8,
    messages: Messages,
) -> Result<(Figures, Method), AnalysisError> {
    let analysing = tr!(messages, "figures-analysing");
    let fallback = match with_progress_bar(analysing, |bar| analyze(board, players, right, bar)) {
        Err(AnalysisError::TooManyStates) => FallbackReason::TooManyStates,
        Err(AnalysisError::TooLong) => FallbackReason::TooLong,
        Err(AnalysisError::ShuffledDeck) => FallbackReason::ShuffledDeck,
        exact => return Ok((exact?, Method::Exact)),
    };
    let figures = with_progress_bar(tr!(messages, "figures-simulating"), |bar| {
        let trial = simulate(board, players, right, 8, SEED, &mut |_| {})?;
        simulate(board, players, right, affordable_games(&trial), SEED, bar)
    })?;
    Ok((figures, Method::Simulation { seed: SEED, fallback: Some(fallback) }))
}

/// How many games to simulate, in whole thousands, if they are as long as those of a trial.
fn affordable_games(trial: &Figures) -> u64 {
    let visits: f64 = trial.visits().iter().sum();
    let steps = visits.max(trial.turns().map_or(0.0, Turns::mean));
    ((STEPS / steps) as u64 / MIN_GAMES * MIN_GAMES).clamp(MIN_GAMES, MAX_GAMES)
}
