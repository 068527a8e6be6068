//! Exact figures, from a game's Markov chain.

mod distribution;
mod race;

use super::chain::Chain;
use super::figures::{Figures, Turns};
use super::{AnalysisError, Progress, check_players, has_shuffled_deck, simulation};
use crate::board::Board;
use crate::engine::position::MAX_THROWS;
use crate::engine::solver::best_strategy;
use race::Race;

pub(crate) const MAX_STATES: usize = 1_000_000;
pub(crate) const MAX_TURNS: usize = 100_000;
/// Periods are compared to find a steady decay. This many rounds also hold whole cycles of 2, 3, 4 or 6.
const ROUNDS_PER_PERIOD: usize = 12;

/// [`Board::analyze`], with so many percent of the answers `right`, and reports of its progress.
pub(crate) fn analyze(
    board: &Board,
    players: usize,
    right: u8,
    progress: Progress<'_>,
) -> Result<Figures, AnalysisError> {
    check_players(players)?;
    if has_shuffled_deck(board) {
        return Err(AnalysisError::ShuffledDeck);
    }
    let strategy = &best_strategy(board, right);
    // If a trial game passes the limit, the long calculation would only find the same.
    if simulation::meets_long_game(board, strategy, players, MAX_TURNS) {
        return Err(AnalysisError::TooLong);
    }
    let explore = |pawns| {
        Chain::explore(board, strategy, pawns, MAX_STATES).ok_or(AnalysisError::TooManyStates)
    };
    let lone = explore(1)?;
    let apart = players == 1 || !lone.pawns_interact();
    let (chain, copies) = if apart { (lone, players) } else { (explore(players)?, 1) };

    let period = ROUNDS_PER_PERIOD * players / copies;
    let race = Race::run(&chain, copies as i32, period, progress);
    let (race, fewest) = race.zip(chain.fewest_turns()).ok_or(AnalysisError::TooLong)?;

    let lengths: Vec<f64> = race.endings.iter().map(|ending| ending.won + ending.drawn).collect();
    let ended: f64 = lengths.iter().sum();
    let win = |seat| race.endings[seat..].iter().step_by(players).map(|it| it.won).sum::<f64>();
    let turns = Turns::exact((fewest - 1) * copies as u64 + 1, lengths);
    let per_game = chain.per_game(&race.passes);
    if turns.as_ref().is_some_and(|turns| runs_out_of_throws(turns, per_game.throws)) {
        return Err(AnalysisError::TooLong);
    }
    Ok(Figures {
        win: (0..players).map(|seat| win(seat) / ended).collect(),
        draw: race.endings.iter().map(|ending| ending.drawn).sum::<f64>() / ended,
        turns,
        per_game,
        games: None,
        unfinished: 0,
    })
}

/// The race counts turns, so this takes the longest games to throw as often a turn as any other.
fn runs_out_of_throws(turns: &Turns, mean_throws: f64) -> bool {
    (turns.quantile(1.0) as f64 * mean_throws / turns.mean()).round() > MAX_THROWS as f64
}
