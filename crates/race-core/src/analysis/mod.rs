//! How long games on a board take and who wins them. Every move here comes from the one engine.

mod budget;
mod chain;
pub mod exact;
pub mod figures;
pub mod lineup;
mod matrix;
pub mod quickest;
pub mod simulation;
pub mod study;

#[cfg(test)]
mod tests;

use crate::board::Board;
use crate::board::effect::Effect;
use crate::engine::position::MAX_PLAYERS;
use crate::engine::solver::{best_strategy, mean_turns};
use crate::engine::strategy::USUAL_RIGHT;
use budget::Budget;
use figures::{Figures, Pace};
use lineup::{Lineup, Skill};
use study::Study;

/// Hears, now and then, about what share of some long work is done.
pub type Progress<'a> = &'a mut dyn FnMut(f64);

/// Why there are no [`Figures`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum AnalysisError {
    /// There are no players, or too many.
    #[error("a game takes 1 to {MAX_PLAYERS} players")]
    PlayerCount,
    /// A simulation was asked to play no games.
    #[error("a simulation takes at least one game")]
    NoGames,
    /// The pawns affect each other, and have over 1,000,000 states or 50,000,000 transitions.
    #[error("the game has too many states for exact figures")]
    TooManyStates,
    /// Over 10⁻¹² of the games are still open after 100,000 turns, or after as many throws.
    #[error("games last too long for exact figures")]
    TooLong,
    /// A deck is dealt without repeats, and its cards differ in what they do.
    #[error("the odds of a deck that is dealt without repeats change with every card")]
    ShuffledDeck,
    /// The board is played in rounds, in which the winner can depend on every answer of the game.
    #[error("a game of rounds can only be simulated")]
    Rounds,
}

/// What stands in the way of exact figures. The names are a value of the JSON key `reason`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    TooManyStates,
    TooLong,
    ShuffledDeck,
    /// They would take more than the `Budget`.
    TooSlow,
    Rounds,
    /// The seats differ in how often they are right.
    UnequalSeats,
}

impl Board {
    /// Works out the figures of a game for 1 to 10 players, exact to 10⁻⁸.
    ///
    /// Every seat takes the best options, and answers 75% of the questions right.
    /// Where exactness is out of reach, the error says why, and [`simulate`](Self::simulate) still works.
    ///
    /// ```
    /// use race_core::{AnalysisError, Board};
    ///
    /// let goose = Board::built_in("goose").unwrap();
    /// let duel = goose.analyze(2)?;
    /// assert_eq!(format!("{:.3?}", duel.win()), "[0.394, 0.380]");
    /// assert_eq!(format!("{:.3}", duel.draw()), "0.226");
    ///
    /// let crowd = match goose.analyze(10) {
    ///     Err(AnalysisError::TooManyStates) => goose.simulate(10, 1_000, 7)?,
    ///     other => other?,
    /// };
    /// if let Some(turns) = crowd.turns() {
    ///     println!("Half the games are over in {} turns.", turns.quantile(0.5));
    /// }
    /// # Ok::<(), AnalysisError>(())
    /// ```
    pub fn analyze(&self, players: usize) -> Result<Figures, AnalysisError> {
        check_players(players)?;
        let lineup = Lineup::new(self, &Skill::alike(players, USUAL_RIGHT));
        let figures = exact::analyze(self, &lineup, Budget::UNLIMITED, &mut |_| {});
        figures.map_err(|obstacle| match obstacle {
            Obstacle::Rounds => AnalysisError::Rounds,
            Obstacle::TooManyStates | Obstacle::UnequalSeats => AnalysisError::TooManyStates,
            Obstacle::TooLong | Obstacle::TooSlow => AnalysisError::TooLong,
            Obstacle::ShuffledDeck => AnalysisError::ShuffledDeck,
        })
    }

    /// Estimates the figures by playing so many games, on every core.
    ///
    /// A seed gives the same figures on any number of threads. A game is stopped after 100,000
    /// throws, and the simulation gives up at the tenth such game.
    ///
    /// ```
    /// use race_core::Board;
    ///
    /// let board = Board::built_in("snakes-and-ladders").unwrap();
    /// let figures = board.simulate(1, 100_000, 7)?;
    /// let turns = figures.turns().expect("these games end");
    /// assert!((turns.mean() - 39.2).abs() < 0.5);
    /// # Ok::<(), race_core::AnalysisError>(())
    /// ```
    pub fn simulate(
        &self,
        players: usize,
        games: u64,
        seed: u64,
    ) -> Result<Figures, AnalysisError> {
        check_players(players)?;
        Ok(Study::simulate(self, &Skill::alike(players, USUAL_RIGHT), games, seed, &mut |_| {})?
            .figures)
    }
}

/// A lone pawn's mean number of turns at the computer's usual play, with full decks and holds that
/// let go. It is quick, or else `None`.
pub fn expected_turns(board: &Board) -> Option<f64> {
    mean_turns(board, &best_strategy(board, USUAL_RIGHT))
}

/// The mean minutes of a game for 1 to 10 players, to a few percent, from a short simulation.
///
/// It is quick and always the same. `None` means that games are too long to tell.
pub fn expected_minutes(board: &Board, players: usize, right: u8, pace: Pace) -> Option<f64> {
    simulation::sample(board, &Lineup::new(board, &Skill::alike(players, right))).minutes(pace)
}

/// Whether the cards dealt so far can change the odds of a throw, which no chain remembers.
pub fn has_shuffled_deck(board: &Board) -> bool {
    board
        .effects()
        .any(|effect| matches!(effect, Effect::Draw(draw) if draw.depends_on_earlier_cards()))
}

fn check_players(players: usize) -> Result<(), AnalysisError> {
    (1..=MAX_PLAYERS).contains(&players).then_some(()).ok_or(AnalysisError::PlayerCount)
}
