//! Figures by playing. Games come in batches, each with dice of its own, and the batches are added
//! up in order, so the number of threads changes nothing.

mod by_engine;
mod move_table;
mod solo_table;
mod tally;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::budget::Budget;
use super::figures::Figures;
use super::lineup::Lineup;
use super::{Obstacle, Progress};
use crate::board::Board;
use crate::engine::event::Outcome;
use by_engine::Simulator;
use move_table::MoveTable;
use tally::{Quota, Tally};

/// The unfinished games after which a simulation gives up.
pub const MAX_UNFINISHED: u64 = 10;
/// Enough batches to keep every thread busy and the progress smooth, if their sizes allow.
const BATCHES: u64 = 512;
const SMALLEST_BATCH: u64 = 16;
const LARGEST_BATCH: u64 = 16_384;
/// The batches that each thread gets between two reports of progress.
const BATCHES_AT_A_TIME: u64 = 32;

/// About five milliseconds of play.
const SAMPLE: Budget = Budget::millions(7);

/// The figures of at least one game of 1 to 10 players.
pub(super) fn play(
    board: &Board,
    lineup: &Lineup,
    games: u64,
    seed: u64,
    progress: Progress<'_>,
) -> Figures {
    let players = lineup.players();
    match MoveTable::of(board, lineup.strategy(0), players) {
        Some(table) => {
            let play = |quota, dice| table.play(quota, dice);
            let tally = in_batches(games, seed, progress, play);
            tally.figures(players, |passes| table.visits(&passes))
        }
        None => {
            let simulator = Simulator::new(board, lineup).with_solo_table();
            let play = |quota, dice| simulator.play(quota, dice);
            in_batches(games, seed, progress, play)
                .figures(players, |places| simulator.visits(places))
        }
    }
}

/// Figures from a [`SAMPLE`] of games, on this thread.
pub(super) fn sample(board: &Board, lineup: &Lineup) -> Figures {
    let simulator = Simulator::new(board, lineup);
    simulator.play_within(SAMPLE, dice_of_batch(0, 0)).0.figures(lineup.players(), |visits| visits)
}

/// The mean work of a game in a [`SAMPLE`].
pub(super) fn work_per_game(board: &Board, lineup: &Lineup) -> usize {
    let simulator = Simulator::new(board, lineup).with_solo_table();
    let (tally, work) = simulator.play_within(SAMPLE, dice_of_batch(0, 0));
    work / tally.games as usize
}

/// Plays a few games, and fails if one runs out of throws or takes more than so many turns.
pub(super) fn try_games(
    board: &Board,
    lineup: &Lineup,
    most_turns: usize,
    budget: &mut Budget,
) -> Result<(), Obstacle> {
    let simulator = Simulator::new(board, lineup);
    let (mut dice, mut tally) = (dice_of_batch(0, 0), simulator.tally());
    (0..8).try_for_each(|_| {
        let game = simulator.play_game(&mut dice, &mut tally.places);
        if game.outcome == Outcome::Unfinished || game.turns as usize > most_turns {
            return Err(Obstacle::TooLong);
        }
        budget.spend(game.work)
    })
}

/// A simulation without a move table, with a solo table or none, for the tests to compare.
#[cfg(test)]
pub(super) fn by_engine(board: &Board, players: usize, games: u64, is_sped_up: bool) -> Figures {
    let skills = super::lineup::Skill::alike(players, crate::engine::strategy::USUAL_RIGHT);
    let lineup = Lineup::new(board, &skills);
    let plain = Simulator::new(board, &lineup);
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
