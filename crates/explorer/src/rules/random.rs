//! Random streams that give the same numbers on every platform.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// What a stream is for. Each has its own, so that drawing from one never shifts another.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    World = 1,
    Turns = 2,
    Waits = 3,
    Famine = 4,
    Land = 5,
    Offers = 6,
    Ways = 7,
    Lair = 8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        // The seed is scrambled first, since neighbouring seeds (one day and the next) must be unrelated.
        let state = Pcg32::seed_from_u64(seed).next_u64();
        Self(Pcg32::new(state, stream as u64))
    }

    /// One of many unrelated streams for the same purpose.
    pub fn part(seed: u64, stream: Stream, part: u32) -> Self {
        Self::new(Self::new(seed, stream).seed().wrapping_add(part.into()), stream)
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn shuffled<T: Copy>(&mut self, items: &[T]) -> Vec<T> {
        let mut items = items.to_vec();
        items.shuffle(&mut self.0);
        items
    }

    /// The range must not be empty.
    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.random_range(range)
    }

    pub fn percent(&mut self, percent: i32) -> bool {
        self.between(1..=100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.0).copied()
    }
}
