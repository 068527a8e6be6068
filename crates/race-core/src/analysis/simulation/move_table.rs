//! The fast path, for a game with few states: every move is looked up, and none is worked out.

use std::iter::repeat_n;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::tally::{Played, Quota, Tally};
use crate::analysis::budget::Budget;
use crate::analysis::chain::{Chain, DRAWN, OPENING, WON};
use crate::analysis::has_shuffled_deck;
use crate::board::Board;
use crate::board::deck::deck_size;
use crate::board::effect::Effect;
use crate::engine::event::Outcome;
use crate::engine::position::MAX_THROWS;
use crate::engine::strategy::Strategy;

/// A table much larger than this would no longer fit in a processor's cache.
const MAX_MOVES: usize = 1 << 18;
/// The most work to spend on making one.
const FILLING: Budget = Budget::millions(200);
/// Games played side by side, so that one's look-up need not wait for another's.
const LANES: usize = 4;
/// The longest row. One random number has to be enough to pick from a row in every lane.
const MAX_WIDTH: usize = 1 << 12;

/// A row of equally likely moves for each state of a chain, and a last row that goes nowhere.
pub(super) struct MoveTable<'a> {
    chain: Chain<'a>,
    players: u32,
    width: usize,
    /// What each move adds to a [`Game`].
    moves: Vec<u64>,
}

/// A game in one number, so that a move is one addition. From the lowest bits up, it holds where
/// its state's row starts, the turns that have ended, the throws, and a bit for a game that is over.
#[derive(Debug, Clone, Copy)]
struct Game(u64);

impl Game {
    /// The fields are wide enough for twice `MAX_MOVES`, and over 600 turns to every throw.
    const TURN: u64 = 1 << 19;
    const THROW: u64 = 1 << 45;
    /// The count of throws starts so high that the last one allowed carries into this bit.
    const STOPPED: u64 = 1 << 62;
    const OVER: u64 = 1 << 63;

    fn starting_in(row: usize) -> Self {
        Self(Self::STOPPED - MAX_THROWS as u64 * Self::THROW + row as u64)
    }

    fn row(self) -> usize {
        (self.0 % Self::TURN) as usize
    }

    fn turns(self) -> u32 {
        (self.0 % Self::THROW / Self::TURN) as u32
    }

    fn throws(self) -> u32 {
        ((self.0 % Self::OVER - Self::starting_in(0).0) / Self::THROW) as u32
    }

    fn has_ended(self) -> bool {
        self.0 >= Self::STOPPED
    }
}

impl<'a> MoveTable<'a> {
    /// The table of a game, unless it would be too large, or questions or dealt cards have to be
    /// counted.
    pub fn of(board: &'a Board, strategy: &'a Strategy, players: usize) -> Option<Self> {
        if has_shuffled_deck(board) || board.asks() {
            return None;
        }
        let width = common_denominator(board)?;
        let most_states = MAX_MOVES / width;
        // Pawns can stand on most fields, so the search would only give up.
        if f64::from(board.finish() / 2).powi(players as i32) > most_states as f64 {
            return None;
        }
        let chain = Chain::explore(board, strategy, players, most_states, &mut { FILLING }).ok()?;
        let mut moves = vec![0; OPENING * width];
        for state in OPENING..chain.state_count() {
            let throw = if chain.throws(state) { Game::THROW } else { 0 };
            for (links, turn) in [(&chain.ending_turn, Game::TURN), (&chain.within_turn, 0)] {
                for link in links.row(state) {
                    let over = if link.state < OPENING as u32 { Game::OVER } else { 0 };
                    let [from, to] = [state, link.state as usize].map(|at| (at * width) as u64);
                    let change = over + throw + turn + to - from;
                    moves.extend(repeat_n(change, (link.chance * width as f64).round() as usize));
                }
            }
        }
        moves.extend(repeat_n(0, width));
        Some(Self { chain, players: players as u32, width, moves })
    }

    /// Plays a batch. The tally's places are the states.
    pub fn play(&self, quota: Quota, dice: Pcg64Mcg) -> Tally {
        let (mut tally, mut times) = (Tally::new(0), vec![0; self.moves.len()]);
        for game in self.play_out(quota, dice, &mut times) {
            let outcome = match game.row() / self.width {
                WON => Outcome::Won(((game.turns() - 1) % self.players) as usize),
                DRAWN => Outcome::Draw,
                _ => Outcome::Unfinished,
            };
            tally.record(Played {
                outcome,
                turns: game.turns(),
                throws: game.throws(),
                questions: 0,
                work: 0,
            });
        }
        tally.places = times.chunks(self.width).map(|row| row.iter().sum()).collect();
        tally
    }

    /// The hot loop. Gives the games as they ended, and counts the times that each move was made.
    ///
    /// It calls nothing, not even `Vec::push`, so that the games can stay in registers.
    #[inline(never)]
    fn play_out(&self, mut quota: Quota, mut dice: Pcg64Mcg, times: &mut [u64]) -> Vec<Game> {
        let (moves, width, games) = (&self.moves[..], self.width, quota.games as usize);
        let times = &mut times[..moves.len()];
        // Spare lanes idle. Starting extra games and dropping the unfinished would favour short ones.
        let (opening, idle) = (OPENING * width, moves.len() - width);
        let begin = |number: usize| Game::starting_in(if number < games { opening } else { idle });
        let mut lanes: [Game; LANES] = std::array::from_fn(begin);
        let (mut ended, mut count) = (vec![Game(0); games], 0);
        loop {
            // Each lane takes the next digit of one random fraction, in base `width`.
            let mut fraction = dice.next_u64();
            for game in &mut lanes {
                let column;
                (fraction, column) = fraction.carrying_mul(width as u64, 0);
                let index = game.row() + column as usize;
                times[index] += 1;
                game.0 += moves[index];
                if game.has_ended() {
                    std::hint::cold_path();
                    quota.unfinished -= u64::from(game.row() >= opening);
                    ended[count] = *game;
                    count += 1;
                    if count == games || quota.unfinished == 0 {
                        ended.truncate(count);
                        return ended;
                    }
                    *game = begin(count + LANES - 1);
                }
            }
        }
    }

    /// The visits to each field in a game that passes through each state so many times.
    pub fn visits(&self, passes: &[f64]) -> Vec<f64> {
        self.chain.per_game(passes).visits
    }
}

/// A common denominator of the chances of all throws, unless it is too large.
fn common_denominator(board: &Board) -> Option<usize> {
    let rules = board.rules();
    let first = match &rules.throw {
        Some(throw) => common_deck_size([throw].into_iter())?,
        None => usize::from(rules.sides()).pow(rules.dice().into()),
    };
    let on_fields = common_deck_size(board.fields().filter_map(|(_, field)| field.effect()))?;
    Some(first * on_fields).filter(|width| (2..=MAX_WIDTH).contains(width))
}

/// The least common multiple of the sizes of the decks that these effects can draw from.
fn common_deck_size<'a>(effects: impl Iterator<Item = &'a Effect>) -> Option<usize> {
    let mut decks = effects.flat_map(Effect::with_options).filter_map(Effect::cards);
    decks.try_fold(1, |common, cards| {
        let size = deck_size(cards) as usize;
        (common..=MAX_WIDTH).step_by(common).find(|multiple| multiple % size == 0)
    })
}
