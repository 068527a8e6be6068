//! Exact figures, from a game's Markov chain.

mod distribution;
mod race;

use super::budget::Budget;
use super::chain::Chain;
use super::figures::{Figures, Turns};
use super::lineup::Lineup;
use super::{Obstacle, Progress, has_shuffled_deck, simulation};
use crate::board::Board;
use crate::engine::position::MAX_THROWS;
use race::Race;

pub const MAX_STATES: usize = 1_000_000;
pub const MAX_TURNS: usize = 100_000;
/// Periods are compared to find a steady decay. This many rounds also hold whole cycles of 2, 3, 4 or 6.
const ROUNDS_PER_PERIOD: usize = 12;

/// The figures for 1 to 10 players.
pub(super) fn analyze(
    board: &Board,
    lineup: &Lineup,
    mut budget: Budget,
    progress: Progress<'_>,
) -> Result<Figures, Obstacle> {
    if board.has_rounds() {
        return Err(Obstacle::Rounds);
    }
    if lineup.is_unequal() {
        return Err(Obstacle::UnequalSeats);
    }
    if has_shuffled_deck(board) {
        return Err(Obstacle::ShuffledDeck);
    }
    // If a trial game passes the limit, the long calculation would only find the same.
    simulation::try_games(board, lineup, MAX_TURNS, &mut budget)?;
    let (strategy, players) = (lineup.strategy(0), lineup.players());
    let mut explore = |pawns| Chain::explore(board, strategy, pawns, MAX_STATES, &mut budget);
    let lone = explore(1)?;
    let apart = players == 1 || !lone.pawns_interact();
    let (chain, copies) = if apart { (lone, players) } else { (explore(players)?, 1) };
    let chain = chain.sorted();

    let period = ROUNDS_PER_PERIOD * players / copies;
    let race = Race::run(&chain, copies as i32, period, budget, progress)?;
    let fewest = chain.fewest_turns().ok_or(Obstacle::TooLong)?;

    let lengths: Vec<f64> = race.endings.iter().map(|ending| ending.won + ending.drawn).collect();
    let ended: f64 = lengths.iter().sum();
    let win =
        |seat| race.endings[seat..].iter().step_by(players).map(|ending| ending.won).sum::<f64>();
    let turns = Turns::exact((fewest - 1) * copies as u64 + 1, lengths);
    let per_game = chain.per_game(&race.passes);
    if turns.as_ref().is_some_and(|turns| runs_out_of_throws(turns, per_game.throws)) {
        return Err(Obstacle::TooLong);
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
