//! Figures by playing. Games come in batches, each with dice of its own, and the batches are added
//! up in order, so the number of threads changes nothing.

mod by_engine;
mod move_table;
mod solo_table;
mod tally;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::figures::Figures;
use super::{AnalysisError, Progress, check_players};
use crate::board::Board;
use crate::engine::event::Outcome;
use crate::engine::solver::best_strategy;
use crate::engine::strategy::Strategy;
use by_engine::Simulator;
use move_table::MoveTable;
use tally::{Quota, Tally};

/// The unfinished games after which a simulation gives up.
pub(crate) const MAX_UNFINISHED: u64 = 10;
/// Enough batches to keep every thread busy and the progress smooth, if their sizes allow.
const BATCHES: u64 = 512;
const SMALLEST_BATCH: u64 = 16;
const LARGEST_BATCH: u64 = 16_384;
/// The batches that each thread gets between two reports of progress.
const BATCHES_AT_A_TIME: u64 = 8;

/// About five milliseconds of play.
const SAMPLE_THROWS: u32 = 100_000;

/// [`Board::simulate`], with so many percent of the answers `right`, and reports of its progress.
pub(crate) fn simulate(
    board: &Board,
    players: usize,
    right: u8,
    games: u64,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Figures, AnalysisError> {
    check_players(players)?;
    if games == 0 {
        return Err(AnalysisError::NoGames);
    }
    let strategy = &best_strategy(board, right);
    Ok(match MoveTable::of(board, strategy, players) {
        Some(table) => {
            let play = |quota, dice| table.play(quota, dice);
            let tally = in_batches(games, seed, progress, play);
            tally.figures(players, |passes| table.visits(&passes))
        }
        None => {
            let simulator = Simulator::new(board, strategy, players).with_solo_table();
            let play = |quota, dice| simulator.play(quota, dice);
            in_batches(games, seed, progress, play)
                .figures(players, |places| simulator.visits(places))
        }
    })
}

/// Figures from as many games as take about [`SAMPLE_THROWS`], on this thread.
pub(super) fn sample(board: &Board, strategy: &Strategy, players: usize) -> Figures {
    let (simulator, mut dice) = (Simulator::new(board, strategy, players), dice_of_batch(0, 0));
    let (mut tally, mut throws) = (simulator.tally(), 0);
    while throws < SAMPLE_THROWS {
        let game = simulator.play_game(&mut dice, &mut tally.places);
        throws += game.throws;
        tally.record(game);
    }
    tally.figures(players, |visits| visits)
}

/// Whether one of a few games runs out of throws, or takes more than so many turns.
pub(super) fn meets_long_game(
    board: &Board,
    strategy: &Strategy,
    players: usize,
    most_turns: usize,
) -> bool {
    let simulator = Simulator::new(board, strategy, players);
    let (mut dice, mut tally) = (dice_of_batch(0, 0), simulator.tally());
    (0..8).any(|_| {
        let game = simulator.play_game(&mut dice, &mut tally.places);
        game.outcome == Outcome::Unfinished || game.turns as usize > most_turns
    })
}

/// A simulation without a move table, with a solo table or none, for the tests to compare.
#[cfg(test)]
pub(super) fn by_engine(board: &Board, players: usize, games: u64, is_sped_up: bool) -> Figures {
    let strategy = best_strategy(board, crate::engine::strategy::USUAL_RIGHT);
    let plain = Simulator::new(board, &strategy, players);
    let simulator = if is_sped_up { plain.with_solo_table() } else { plain };
    let tally = simulator.play(Quota { games, unfinished: MAX_UNFINISHED }, dice_of_batch(1, 0));
    tally.figures(players, |places| simulator.visits(places))
}

fn in_batches(
    games: u64,
    seed: u64,
    progress: Progress<'_>,
    play: impl Fn(Quota, Pcg64Mcg) -> Tally + Sync,
) -> Tally {
    let size = (games / BATCHES).clamp(SMALLEST_BATCH, LARGEST_BATCH);
    let play_batch = |batch: u64, unfinished: u64| {
        let quota = Quota { games: size.min(games - batch * size), unfinished };
        play(quota, dice_of_batch(seed, batch))
    };
    let batches = games.div_ceil(size);
    let mut total = Tally::new(0);
    // The first batch goes alone, since on an endless board it is also the last.
    let mut wave = 0..1;
    while !wave.is_empty() {
        let tallies: Vec<Tally> =
            wave.clone().into_par_iter().map(|batch| play_batch(batch, MAX_UNFINISHED)).collect();
        for (batch, tally) in wave.clone().zip(tallies) {
            let allowed = MAX_UNFINISHED - total.unfinished;
            // The batch that reaches the limit of unfinished games is replayed, to stop exactly there.
            let overran = allowed < MAX_UNFINISHED && tally.unfinished >= allowed;
            total.add(if overran { play_batch(batch, allowed) } else { tally });
            if total.unfinished == MAX_UNFINISHED {
                return total;
            }
        }
        progress(total.games as f64 / games as f64);
        let width = BATCHES_AT_A_TIME * rayon::current_num_threads() as u64;
        wave = wave.end..batches.min(wave.end + width);
    }
    total
}

fn dice_of_batch(seed: u64, batch: u64) -> Pcg64Mcg {
    // Scrambling the seed first keeps neighbouring seeds from sharing batches.
    Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(seed).next_u64().wrapping_add(batch))
}
