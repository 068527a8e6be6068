//! Exact figures, from a game's Markov chain.

mod flow;
mod race;

use super::chain::Chain;
use super::figures::{Figures, Turns};
use super::{AnalysisError, Progress, check_players, simulation};
use crate::board::Board;
use crate::board::house_rules::Collision;
use crate::engine::turn::MAX_THROWS;
use race::Race;

pub(crate) const MAX_STATES: usize = 1_000_000;
pub(crate) const MAX_TURNS: usize = 100_000;
/// Laps are compared to find a pattern. This many rounds also hold whole cycles of 2, 3, 4 or 6.
const ROUNDS_A_LAP: usize = 12;

/// [`Board::analyze`], with reports of its progress.
pub(crate) fn analyze(
    board: &Board,
    players: usize,
    progress: Progress<'_>,
) -> Result<Figures, AnalysisError> {
    check_players(players)?;
    // One game that is seen to pass the limit spares following them all there.
    if simulation::meets_long_game(board, players, MAX_TURNS) {
        return Err(AnalysisError::TooLong);
    }
    let explore =
        |pawns| Chain::explore(board, pawns, MAX_STATES).ok_or(AnalysisError::TooManyStates);
    let lone = explore(1)?;
    let shares = board.rules().collision() == Collision::Share;
    let apart = players == 1 || (shares && !lone.misses_company());
    let (chain, copies) = if apart { (lone, players) } else { (explore(players)?, 1) };

    let lap = ROUNDS_A_LAP * players / copies;
    let race = Race::run(&chain, copies as i32, lap, progress);
    let (race, fewest) = race.zip(chain.fewest_turns()).ok_or(AnalysisError::TooLong)?;

    let lengths: Vec<f64> = race.endings.iter().map(|ending| ending.won + ending.drawn).collect();
    let ended: f64 = lengths.iter().sum();
    let win = |seat| race.endings[seat..].iter().step_by(players).map(|it| it.won).sum::<f64>();
    let turns = Turns::exact((fewest - 1) * copies as u64 + 1, lengths);
    if turns.as_ref().is_some_and(|turns| runs_out_of_throws(&chain, &race, turns)) {
        return Err(AnalysisError::TooLong);
    }
    Ok(Figures {
        win: (0..players).map(|seat| win(seat) / ended).collect(),
        draw: race.endings.iter().map(|ending| ending.drawn).sum::<f64>() / ended,
        turns,
        visits: chain.visits(&race.passes),
        games: None,
        unfinished: 0,
    })
}

/// The race counts turns, so this takes the longest games to throw as often a turn as any other.
fn runs_out_of_throws(chain: &Chain<'_>, race: &Race, turns: &Turns) -> bool {
    let throwing = race.passes.iter().enumerate().filter(|&(state, _)| chain.throws(state));
    let throws_a_turn = throwing.map(|(_, passes)| passes).sum::<f64>() / turns.mean();
    (turns.quantile(1.0) as f64 * throws_a_turn).round() > MAX_THROWS as f64
}
