//! The figures of a board as text, for `analyze`, `simulate` and the editor.

mod heat_map;
mod histogram;
pub mod layout;
mod prose;

use termio::lang::Messages;

use crate::analysis::Progress;
use crate::analysis::exact::analyze;
use crate::analysis::figures::Pace;
use crate::analysis::simulation::simulate;
use crate::{AnalysisError, Board, Figures, Turns};

/// When it has to simulate, an analysis still gives the same answer every time.
const SEED: u64 = 1;
const MAX_GAMES: u64 = 100_000;
const MIN_GAMES: u64 = 1_000;
/// About how many moves or turns to simulate in all, which takes a few seconds.
const STEPS: f64 = 1e8;

/// Figures, with where they came from.
pub struct Report<'a> {
    pub board: &'a Board,
    pub figures: Figures,
    pub method: Method,
    /// The percent of questions that are answered right.
    pub right: u8,
    pub pace: Pace,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Exact,
    /// With a fallback reason if exact figures were asked for.
    Simulation {
        seed: u64,
        fallback: Option<FallbackReason>,
    },
}

/// Why exact figures are out of reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FallbackReason {
    TooManyStates,
    TooLong,
    ShuffledDeck,
}

impl<'a> Report<'a> {
    /// Exact figures if they are within reach, and else simulated ones.
    pub fn analyze(
        board: &'a Board,
        players: usize,
        right: u8,
        pace: Pace,
        progress: Progress<'_>,
    ) -> Result<Self, AnalysisError> {
        let fallback = match analyze(board, players, right, progress) {
            Err(AnalysisError::TooManyStates) => FallbackReason::TooManyStates,
            Err(AnalysisError::TooLong) => FallbackReason::TooLong,
            Err(AnalysisError::ShuffledDeck) => FallbackReason::ShuffledDeck,
            exact => {
                return Ok(Self { board, figures: exact?, method: Method::Exact, right, pace });
            }
        };
        let trial = simulate(board, players, right, 8, SEED, &mut |_| {})?;
        let figures = simulate(board, players, right, affordable_games(&trial), SEED, progress)?;
        let method = Method::Simulation { seed: SEED, fallback: Some(fallback) };
        Ok(Self { board, figures, method, right, pace })
    }

    pub fn text(&self, messages: Messages) -> String {
        prose::report(self, messages)
    }
}

/// How many games to simulate, in whole thousands, if they are as long as those of a trial.
fn affordable_games(trial: &Figures) -> u64 {
    let visits: f64 = trial.visits().iter().sum();
    let steps = visits.max(trial.turns().map_or(0.0, Turns::mean));
    ((STEPS / steps) as u64 / MIN_GAMES * MIN_GAMES).clamp(MIN_GAMES, MAX_GAMES)
}
