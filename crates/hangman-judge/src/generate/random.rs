//! The generator's random choices. A change here changes the input that a seed gives.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        termio::random::below(count as u32, || self.0.next_u32()) as usize
    }

    pub fn between(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// `choices` must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// A Fisher-Yates shuffle, in which one draw gives as many swaps as fit in 32 bits.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        let mut start = 1;
        while start < items.len() {
            let (mut end, mut outcomes) = (start, 1_u32);
            while let Some(more) = outcomes.checked_mul(end as u32 + 1) {
                (end, outcomes) = (end + 1, more);
            }
            let mut draw = self.below(outcomes as usize);
            for index in start..end.min(items.len()) {
                items.swap(index, draw % (index + 1));
                draw /= index + 1;
            }
            start = end;
        }
    }
}
