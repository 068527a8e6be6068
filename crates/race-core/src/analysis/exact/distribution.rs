//! The share of all games that is in each state of a chain, from one turn to the next: power iteration.

use std::mem::{swap, take};

use rayon::prelude::*;

use crate::analysis::Obstacle;
use crate::analysis::budget::Budget;
use crate::analysis::chain::{Chain, DRAWN, OPENING, WON};
use crate::analysis::figures::NEGLIGIBLE;
use crate::analysis::matrix::{Link, Matrix};
use crate::engine::position::MAX_THROWS;

/// A share that can be lost in every turn without showing in any figure.
const INSIGNIFICANT: f64 = 1e-19;
/// Shares below this become zero, for some processors are very slow near the end of `f64`'s range.
const UNDERFLOW: f64 = 1e-100;
/// The states that a thread takes on at a time.
const BATCH: usize = 4_096;
/// The work that a state takes in every turn, beside that of its links.
const STATE: usize = 2;

/// The shares of all games that one turn ends.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ended {
    pub won: f64,
    pub drawn: f64,
}

impl Ended {
    pub fn times(self, scale: f64) -> Self {
        Self { won: self.won * scale, drawn: self.drawn * scale }
    }
}

pub(super) struct Distribution<'a> {
    within_turn: &'a Matrix,
    /// The states that can earn another throw, in order.
    extra_throwers: Vec<u32>,
    /// Those of them that extra throws can reach by going back in that order.
    revisited: Vec<u32>,
    /// For each state, the links that end a turn in it. Threads can fill these in side by side.
    arriving: Matrix,
    /// At the start of the coming turn.
    shares: Vec<f64>,
    passes: Vec<f64>,
    budget: Budget,
}

impl<'a> Distribution<'a> {
    /// Every game is at its opening. This is quickest for a [`sorted`](Chain::sorted) chain.
    pub fn new(chain: &'a Chain<'_>, budget: Budget) -> Self {
        let (count, within_turn) = (chain.state_count(), &chain.within_turn);
        let throws_again = |&state: &u32| !within_turn.row(state as usize).is_empty();
        let extra_throwers: Vec<_> = (0..count as u32).filter(throws_again).collect();
        let is_revisited = within_turn.reached_by_going_back();
        let revisited =
            extra_throwers.iter().copied().filter(|&state| is_revisited[state as usize]);
        let mut shares = vec![0.0; count];
        shares[OPENING] = 1.0;
        Self {
            within_turn,
            revisited: revisited.collect(),
            extra_throwers,
            arriving: chain.ending_turn.transposed(),
            shares,
            passes: vec![0.0; count],
            budget,
        }
    }

    /// Plays one turn of every game.
    pub fn take_turn(&mut self) -> Result<Ended, Obstacle> {
        swap(&mut self.shares, &mut self.passes);
        self.add_extra_throws()?;
        self.budget.spend(self.arriving.count() + STATE * self.shares.len())?;

        let (arriving, passes) = (&self.arriving, &self.passes[..]);
        let fill = |(batch, shares): (usize, &mut [f64])| {
            for (links, share) in arriving.rows_from(batch * BATCH).zip(shares) {
                let terms = links.iter().map(|link| link.chance * passes[link.state as usize]);
                *share = Some(terms.sum()).filter(|&sum| sum >= UNDERFLOW).unwrap_or(0.0);
            }
        };
        // Starting the threads would take longer than a small chain does.
        match self.shares.len() {
            ..=BATCH => fill((0, &mut self.shares)),
            _ => self.shares.par_chunks_mut(BATCH).enumerate().for_each(fill),
        }
        Ok(Ended { won: take(&mut self.shares[WON]), drawn: take(&mut self.shares[DRAWN]) })
    }

    /// The share of the games that has not ended.
    pub fn open(&self) -> f64 {
        self.shares.iter().sum()
    }

    /// How often a game was in each state during the last turn, on average.
    pub fn passes(&self) -> &[f64] {
        &self.passes
    }

    pub fn snapshot(&self) -> Vec<f64> {
        self.shares.clone()
    }

    /// The factor by which every state has shrunk since a snapshot, if it is the same for all.
    ///
    /// The distribution is then quasi-stationary, and keeps shrinking by that factor. The error of
    /// assuming so recurs in every period, and the sum of that geometric series must be negligible.
    pub fn steady_decay(&self, earlier: &[f64]) -> Option<f64> {
        let decay = self.open() / earlier.iter().sum::<f64>();
        let deviations = self.shares.iter().zip(earlier).map(|(now, then)| now - then * decay);
        (deviations.map(f64::abs).sum::<f64>() <= NEGLIGIBLE * (1.0 - decay)).then_some(decay)
    }

    /// Adds to `passes` the games that come to a state by earning another throw: Gauss–Seidel
    /// sweeps, of which only the first needs every state.
    fn add_extra_throws(&mut self) -> Result<(), Obstacle> {
        if self.extra_throwers.is_empty() {
            return Ok(());
        }
        // `shares` is about to be overwritten, so it can hold what has yet to be followed.
        let (pending, passes) = (&mut self.shares[..], &mut self.passes[..]);
        pending.copy_from_slice(passes);
        let mut sweep = &self.extra_throwers;
        for _ in 0..MAX_THROWS {
            let (mut followed, mut work) = (0.0, sweep.len());
            for &from in sweep {
                let share = take(&mut pending[from as usize]);
                if share > UNDERFLOW {
                    let links = self.within_turn.row(from as usize);
                    for &Link { state, chance } in links {
                        pending[state as usize] += share * chance;
                        passes[state as usize] += share * chance;
                    }
                    (followed, work) = (followed + share, work + 2 * links.len());
                }
            }
            self.budget.spend(work)?;
            if followed < INSIGNIFICANT {
                return Ok(());
            }
            sweep = &self.revisited;
        }
        Err(Obstacle::TooLong)
    }
}
