//! The fast path, for a game with few states: every move is looked up, and none is worked out.

use std::iter::repeat_n;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::tally::{Quota, Tally};
use crate::analysis::chain::{Chain, DRAWN, OPENING, WON};
use crate::rules::board::Board;
use crate::rules::event::Outcome;
use crate::rules::field::{Effect, deck_size};
use crate::rules::turn::MAX_THROWS;

/// A table much larger than this would no longer fit in a processor's cache.
const MAX_MOVES: usize = 1 << 18;
/// Games played side by side, so that one's look-up need not wait for another's.
const LANES: usize = 4;

/// A row of equally likely moves for each state of a chain, and a last row that goes nowhere.
pub(super) struct Table<'a> {
    chain: Chain<'a>,
    players: u32,
    width: usize,
    moves: Vec<Move>,
}

/// Where a game is and what it took to get there; or, in the table, what one step adds to that.
#[derive(Debug, Clone, Copy)]
struct Move {
    state: u32,
    turns: u32,
    throws: u32,
}

impl Move {
    fn resting_in(state: usize) -> Self {
        Self { state: state as u32, turns: 0, throws: 0 }
    }
}

impl<'a> Table<'a> {
    /// The table of a game, unless it would be too large.
    pub fn of(board: &'a Board, players: usize) -> Option<Self> {
        let width = common_denominator(board)?;
        let chain = Chain::explore(board, players, MAX_MOVES / width, &mut |_| {})?;
        let idle = chain.state_count();
        let mut moves = vec![Move::resting_in(idle); OPENING * width];
        for state in OPENING..idle {
            let throws = chain.throws(state).into();
            for (links, turns) in [(&chain.ending_turn, 1), (&chain.within_turn, 0)] {
                for link in links.row(state) {
                    let ways = (link.chance * width as f64).round() as usize;
                    moves.extend(repeat_n(Move { state: link.state, turns, throws }, ways));
                }
            }
        }
        moves.extend(repeat_n(Move::resting_in(idle), width));
        Some(Self { chain, players: players as u32, width, moves })
    }

    /// Plays a batch. The tally's places are the states.
    pub fn play(&self, quota: Quota, mut dice: Pcg64Mcg) -> Tally {
        let idle = self.chain.state_count();
        let mut tally = Tally::new(idle + 1);
        // Every game that is begun is played out, or long ones would be missed.
        let mut waiting = (0..quota.games).map(|_| OPENING);
        let mut next_game = || Move::resting_in(waiting.next().unwrap_or(idle));
        let mut lanes: [Move; LANES] = std::array::from_fn(|_| next_game());
        loop {
            for game in &mut lanes {
                let state = game.state as usize;
                let column = (u128::from(dice.next_u64()) * self.width as u128) >> u64::BITS;
                let step = self.moves[state * self.width + column as usize];
                tally.places[state] += 1;
                game.state = step.state;
                game.turns += step.turns;
                game.throws += step.throws;
                if game.state < OPENING as u32 || game.throws == MAX_THROWS as u32 {
                    tally.record(self.outcome(*game), game.turns);
                    if tally.meets(quota) {
                        return tally;
                    }
                    *game = next_game();
                }
            }
        }
    }

    /// See [`Chain::visits`].
    pub fn visits(&self, passes: &[f64]) -> Vec<f64> {
        self.chain.visits(passes)
    }

    fn outcome(&self, game: Move) -> Outcome {
        match game.state as usize {
            WON => Outcome::Won(((game.turns - 1) % self.players) as usize),
            DRAWN => Outcome::Draw,
            _ => Outcome::Unfinished,
        }
    }
}

/// A number that makes a whole one of the chance of any dice and card, unless it is too large.
fn common_denominator(board: &Board) -> Option<usize> {
    let throws = usize::from(board.rules().sides()).pow(board.rules().dice().into());
    let mut decks = board.fields().filter_map(|(_, field)| match field.effect() {
        Some(Effect::Chance(cards)) => Some(deck_size(cards) as usize),
        _ => None,
    });
    let cards = decks.try_fold(1, |common, deck| {
        (common..=MAX_MOVES / throws).step_by(common).find(|multiple| multiple % deck == 0)
    })?;
    Some(throws * cards)
}
