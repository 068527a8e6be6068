//! `board-race analyze`

use std::path::PathBuf;

use termio::lang::Messages;

use super::figures::{Method, Obstacle, ProgressBar, Report, player_count};
use crate::analysis::exact::analyze;
use crate::analysis::simulation::simulate;
use crate::cli::board_file;
use crate::{AnalysisError, Board, Figures};

/// When it has to simulate, the command still gives the same answer every time.
const SEED: u64 = 1;
const MOST_GAMES: u64 = 100_000;
const FEWEST_GAMES: u64 = 1_000;
/// About how many fields the pawns of all simulated games may visit, which takes a few seconds.
const VISITS: f64 = 2e8;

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
    let (figures, method) = figures(&board, arguments.players, ProgressBar::new(messages))?;
    Report { board: &board, figures, method }.print(arguments.json, messages)
}

fn figures(
    board: &Board,
    players: usize,
    mut bar: ProgressBar,
) -> Result<(Figures, Method), AnalysisError> {
    let obstacle = match analyze(board, players, &mut |done| bar.analysing(done)) {
        Err(AnalysisError::TooManyStates) => Obstacle::TooManyStates,
        Err(AnalysisError::TooLong) => Obstacle::TooLong,
        exact => return Ok((exact?, Method::Exact)),
    };
    let visits_per_game: f64 = board.simulate(players, 8, SEED)?.visits().iter().sum();
    let games = ((VISITS / visits_per_game) as u64).clamp(FEWEST_GAMES, MOST_GAMES);
    let round_games = games - games % FEWEST_GAMES;
    let figures = simulate(board, players, round_games, SEED, &mut |done| bar.simulating(done))?;
    Ok((figures, Method::Simulation { seed: SEED, obstacle: Some(obstacle) }))
}
