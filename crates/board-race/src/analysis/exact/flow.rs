//! The share of all games that is in each state of a chain, from one turn to the next.

use std::mem::{swap, take};

use rayon::prelude::*;

use crate::analysis::chain::{Chain, DRAWN, OPENING, WON};
use crate::analysis::links::{Link, Links};
use crate::rules::turn::MAX_THROWS;

/// A share that can be lost in every turn without showing in any figure.
const DUST: f64 = 1e-19;
/// Shares below this become zero, for some processors are very slow near the end of `f64`'s range.
const VANISHING: f64 = 1e-100;
/// The states that a thread takes on at a time.
const BATCH: usize = 4_096;

/// The shares of all games that one turn ended, and left open.
pub(super) struct Step {
    pub won: f64,
    pub drawn: f64,
    pub open: f64,
}

pub(super) struct Flow<'a> {
    within_turn: &'a Links,
    /// The states that can earn another throw, by field, since most throws lead forward.
    lucky: Vec<usize>,
    /// For each state, the links that end a turn in it. Threads can fill these in side by side.
    arriving: Links,
    /// At the start of the coming turn.
    shares: Vec<f64>,
    passes: Vec<f64>,
}

impl<'a> Flow<'a> {
    /// Every game is at its opening.
    pub fn new(chain: &'a Chain<'_>) -> Self {
        let (count, within_turn) = (chain.state_count(), &chain.within_turn);
        let mut lucky: Vec<_> = (0..count).filter(|&it| !within_turn.row(it).is_empty()).collect();
        lucky.sort_by_key(|&state| chain.field(state));
        let mut shares = vec![0.0; count];
        shares[OPENING] = 1.0;
        let arriving = chain.ending_turn.reversed();
        Self { within_turn, lucky, arriving, shares, passes: vec![0.0; count] }
    }

    /// Plays one turn of every game, unless that turn's extra throws go on and on.
    pub fn take_turn(&mut self) -> Option<Step> {
        swap(&mut self.shares, &mut self.passes);
        self.add_extra_throws()?;

        let (arriving, passes) = (&self.arriving, &self.passes[..]);
        self.shares.par_chunks_mut(BATCH).enumerate().for_each(|(batch, shares)| {
            for (state, share) in (batch * BATCH..).zip(shares) {
                let links = arriving.row(state).iter();
                let sum: f64 = links.map(|link| link.chance * passes[link.state as usize]).sum();
                *share = if sum < VANISHING { 0.0 } else { sum };
            }
        });
        let (won, drawn) = (take(&mut self.shares[WON]), take(&mut self.shares[DRAWN]));
        Some(Step { won, drawn, open: self.shares.iter().sum() })
    }

    /// How often a game was in each state during the last turn, on average.
    pub fn passes(&self) -> &[f64] {
        &self.passes
    }

    pub fn snapshot(&self) -> Vec<f64> {
        self.shares.clone()
    }

    /// Whether every state has more than this part of what it had in an earlier snapshot.
    pub fn keeps(&self, earlier: &[f64], part: f64) -> bool {
        self.shares.iter().zip(earlier).all(|(&now, &then)| then < DUST || now > part * then)
    }

    /// Adds to `passes` the games that come to a state by earning another throw.
    fn add_extra_throws(&mut self) -> Option<()> {
        // `shares` is about to be overwritten, so it can hold what has yet to be followed.
        let pending = &mut self.shares;
        self.lucky.iter().for_each(|&state| pending[state] = self.passes[state]);
        for _ in 0..MAX_THROWS {
            let mut followed = 0.0;
            for &from in &self.lucky {
                let share = take(&mut pending[from]);
                if share > VANISHING {
                    followed += share;
                    for &Link { state, chance } in self.within_turn.row(from) {
                        pending[state as usize] += share * chance;
                        self.passes[state as usize] += share * chance;
                    }
                }
            }
            if followed < DUST {
                return Some(());
            }
        }
        None
    }
}
