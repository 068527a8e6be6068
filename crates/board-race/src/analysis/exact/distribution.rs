//! The share of all games that is in each state of a chain, from one turn to the next: power iteration.

use std::mem::{swap, take};

use rayon::prelude::*;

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
    /// The states that can earn another throw, by field, since most throws lead forward.
    extra_throwers: Vec<usize>,
    /// For each state, the links that end a turn in it. Threads can fill these in side by side.
    arriving: Matrix,
    /// At the start of the coming turn.
    shares: Vec<f64>,
    passes: Vec<f64>,
}

impl<'a> Distribution<'a> {
    /// Every game is at its opening.
    pub fn new(chain: &'a Chain<'_>) -> Self {
        let (count, within_turn) = (chain.state_count(), &chain.within_turn);
        let mut extra_throwers: Vec<_> =
            (0..count).filter(|&it| !within_turn.row(it).is_empty()).collect();
        extra_throwers.sort_by_key(|&state| chain.field(state));
        let mut shares = vec![0.0; count];
        shares[OPENING] = 1.0;
        let arriving = chain.ending_turn.transposed();
        Self { within_turn, extra_throwers, arriving, shares, passes: vec![0.0; count] }
    }

    /// Plays one turn of every game, unless that turn's extra throws go on and on.
    pub fn take_turn(&mut self) -> Option<Ended> {
        swap(&mut self.shares, &mut self.passes);
        self.add_extra_throws()?;

        let (arriving, passes) = (&self.arriving, &self.passes[..]);
        self.shares.par_chunks_mut(BATCH).enumerate().for_each(|(batch, shares)| {
            for (state, share) in (batch * BATCH..).zip(shares) {
                let links = arriving.row(state).iter();
                let sum: f64 = links.map(|link| link.chance * passes[link.state as usize]).sum();
                *share = if sum < UNDERFLOW { 0.0 } else { sum };
            }
        });
        Some(Ended { won: take(&mut self.shares[WON]), drawn: take(&mut self.shares[DRAWN]) })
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

    /// Adds to `passes` the games that come to a state by earning another throw.
    fn add_extra_throws(&mut self) -> Option<()> {
        // `shares` is about to be overwritten, so it can hold what has yet to be followed.
        let pending = &mut self.shares;
        self.extra_throwers.iter().for_each(|&state| pending[state] = self.passes[state]);
        for _ in 0..MAX_THROWS {
            let mut followed = 0.0;
            for &from in &self.extra_throwers {
                let share = take(&mut pending[from]);
                if share > UNDERFLOW {
                    followed += share;
                    for &Link { state, chance } in self.within_turn.row(from) {
                        pending[state as usize] += share * chance;
                        self.passes[state as usize] += share * chance;
                    }
                }
            }
            if followed < INSIGNIFICANT {
                return Some(());
            }
        }
        None
    }
}
