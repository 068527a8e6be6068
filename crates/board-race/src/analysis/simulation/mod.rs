//! Figures by playing. Games come in batches, each with dice of its own, and the batches are added
//! up in order, so the number of threads changes nothing.

mod table;
mod tally;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use super::figures::Figures;
use super::{AnalysisError, Progress, check_players, visited_field};
use crate::board::Board;
use crate::engine::event::Outcome;
use crate::engine::luck::{draw, roll};
use crate::engine::throw::{Sequel, throw};
use crate::engine::turn::{MAX_PLAYERS, MAX_THROWS, Pawn, Turn, begin_turn};
use table::Table;
use tally::{Quota, Tally};

/// The unfinished games after which a simulation gives up.
pub(crate) const PATIENCE: u64 = 10;
/// Enough batches to keep every thread busy and the progress smooth, if their sizes allow.
const BATCHES: u64 = 512;
const SMALLEST_BATCH: u64 = 16;
const LARGEST_BATCH: u64 = 16_384;
/// The batches that each thread gets between two reports of progress.
const BATCHES_AT_A_TIME: u64 = 8;

/// [`Board::simulate`], with reports of its progress.
pub(crate) fn simulate(
    board: &Board,
    players: usize,
    games: u64,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Figures, AnalysisError> {
    check_players(players)?;
    if games == 0 {
        return Err(AnalysisError::NoGames);
    }
    Ok(match Table::of(board, players) {
        Some(table) => {
            let play = |quota, dice| table.play(quota, dice);
            let tally = in_batches(games, seed, progress, play);
            tally.figures(players, |passes| table.visits(&passes))
        }
        None => {
            let play = |quota, dice| play_by_engine(board, players, quota, dice);
            in_batches(games, seed, progress, play).figures(players, |visits| visits)
        }
    })
}

/// Whether one of a few games runs out of throws, or takes more than so many turns.
pub(super) fn meets_long_game(board: &Board, players: usize, most_turns: usize) -> bool {
    let (mut dice, mut visits) = (dice_of_batch(0, 0), vec![0; usize::from(board.finish()) + 1]);
    (0..8).any(|_| {
        let (outcome, turns) = play_game(board, players, &mut dice, &mut visits);
        outcome == Outcome::Unfinished || turns as usize > most_turns
    })
}

/// A simulation without a table, for the tests to hold the rest against.
#[cfg(test)]
pub(super) fn by_engine(board: &Board, players: usize, games: u64) -> Figures {
    let quota = Quota { games, unfinished: PATIENCE };
    play_by_engine(board, players, quota, dice_of_batch(1, 0)).figures(players, |visits| visits)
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
            wave.clone().into_par_iter().map(|batch| play_batch(batch, PATIENCE)).collect();
        for (batch, tally) in wave.clone().zip(tallies) {
            let patience = PATIENCE - total.unfinished;
            // The batch that wears it out must stop just where it does.
            let overran = patience < PATIENCE && tally.unfinished >= patience;
            total.add(if overran { play_batch(batch, patience) } else { tally });
            if total.unfinished == PATIENCE {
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

/// Plays a batch throw by throw. The tally's places are the fields.
fn play_by_engine(board: &Board, players: usize, quota: Quota, mut dice: Pcg64Mcg) -> Tally {
    let mut tally = Tally::new(usize::from(board.finish()) + 1);
    while tally.games < quota.games && tally.unfinished < quota.unfinished {
        let (outcome, turns) = play_game(board, players, &mut dice, &mut tally.places);
        tally.record(outcome, turns);
    }
    tally
}

fn play_game(
    board: &Board,
    players: usize,
    generator: &mut Pcg64Mcg,
    visits: &mut [u64],
) -> (Outcome, u32) {
    let pawns = &mut [Pawn::default(); MAX_PLAYERS][..players];
    let (mut seat, mut turns) = (0, 1);
    for _ in 0..MAX_THROWS {
        let dice = roll(generator, board.rules());
        let note = |event| visited_field(event).into_iter().for_each(|field| visits[field] += 1);
        match throw(board, pawns, seat, dice, |cards| draw(generator, cards), note) {
            Sequel::Wins => return (Outcome::Won(seat), turns),
            Sequel::Draw => return (Outcome::Draw, turns),
            Sequel::ThrowsAgain => {}
            Sequel::TurnEnds => loop {
                (seat, turns) = (if seat + 1 == players { 0 } else { seat + 1 }, turns + 1);
                if begin_turn(board, pawns, seat) == Turn::Throws {
                    break;
                }
            },
        }
    }
    (Outcome::Unfinished, turns)
}
