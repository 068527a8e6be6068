//! `board-race analyze`

use std::path::PathBuf;

use termio::lang::Messages;
use termio::tr;

use super::figures::{FallbackReason, Method, Report, player_count, with_progress_bar};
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
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, messages: Messages) -> anyhow::Result<()> {
    let board = board_file::load(&arguments.board, messages)?;
    let (figures, method) = figures(&board, arguments.players, messages)?;
    Report { board: &board, figures, method }.print(arguments.json, messages)
}

fn figures(
    board: &Board,
    players: usize,
    messages: Messages,
) -> Result<(Figures, Method), AnalysisError> {
    let analysing = tr!(messages, "figures-analysing");
    let fallback = match with_progress_bar(analysing, |bar| analyze(board, players, 75, bar)) {
        Err(AnalysisError::TooManyStates) => FallbackReason::TooManyStates,
        Err(AnalysisError::TooLong) => FallbackReason::TooLong,
        exact => return Ok((exact?, Method::Exact)),
    };
    let figures = with_progress_bar(tr!(messages, "figures-simulating"), |bar| {
        simulate(
            board,
            players,
            75,
            affordable_games(&board.simulate(players, 8, SEED)?),
            SEED,
            bar,
        )
    })?;
    Ok((figures, Method::Simulation { seed: SEED, fallback: Some(fallback) }))
}

/// How many games to simulate, in whole thousands, if they are as long as those of a trial.
fn affordable_games(trial: &Figures) -> u64 {
    let visits: f64 = trial.visits().iter().sum();
    let steps = visits.max(trial.turns().map_or(0.0, Turns::mean));
    ((STEPS / steps) as u64 / MIN_GAMES * MIN_GAMES).clamp(MIN_GAMES, MAX_GAMES)
}
