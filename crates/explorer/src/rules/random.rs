//! Random streams that give the same numbers on every platform.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// What a stream is for. Each has its own, so that drawing from one never shifts another.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    World = 1,
    Turns = 2,
    Waits = 3,
    Famine = 4,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        // Scrambled first, since neighbouring seeds (one day and the next) must be unrelated.
        let state = Pcg32::seed_from_u64(seed).next_u64();
        Self(Pcg32::new(state, stream as u64))
    }

    /// The range must not be empty, or hold every `i32`.
    pub fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = range.end().abs_diff(*range.start()) + 1;
        range.start().wrapping_add_unsigned(termio::random::below(count, || self.0.next_u32()))
    }

    pub fn percent(&mut self, percent: i32) -> bool {
        self.between(1..=100) <= percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let last = choices.len().checked_sub(1)?;
        Some(choices[self.between(0..=last as i32) as usize])
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    /// The first release sampled with `rand` 0.10. If a later `rand` differs, pin these numbers.
    #[test]
    fn ranges_are_sampled_as_in_the_first_release() {
        let mut random = Random::new(1, Stream::World);
        let mut reference = random.0.clone();
        // The wide range often takes the second draw, which small ones almost never do.
        for range in [0..=0, 1..=100, -100..=100, -1_500_000_000..=1_500_000_000] {
            for _ in 0..10_000 {
                assert_eq!(random.between(range.clone()), reference.random_range(range.clone()));
            }
        }
    }
}
