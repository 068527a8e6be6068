//! Random numbers that stay the same for a seed from release to release.
//!
//! Users share seeds, and the `rand` crate may change how it samples a range, so that is done here.

use std::hash::{BuildHasher, RandomState};

/// A number below `count`, which must not be 0, by Canon's method. `next` gives 32 random bits.
pub fn below(count: u32, mut next: impl FnMut() -> u32) -> u32 {
    // A random fraction times `count`: the whole part, and the rest in 32 bits.
    let mut scaled = || {
        let product = u64::from(next()) * u64::from(count);
        ((product >> 32) as u32, product as u32)
    };
    let (whole, fraction) = scaled();
    // A second draw refines the fraction where it could carry into the whole part.
    let carries = fraction > count.wrapping_neg() && fraction.checked_add(scaled().0).is_none();
    whole + u32::from(carries)
}

/// A number that differs at every call and in every run. It is not fit for secrets.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number, and how many of the draws were left unused.
    fn sample(count: u32, draws: [u32; 2]) -> (u32, usize) {
        let mut draws = draws.into_iter();
        (below(count, || draws.next().unwrap()), draws.len())
    }

    #[test]
    fn a_second_draw_is_taken_only_next_to_a_boundary_and_decides_its_side() {
        assert_eq!(sample(3, [0, 0]), (0, 1));
        assert_eq!(sample(3, [u32::MAX, 0]), (2, 1));
        // In binary, a third is 0.0101… for ever.
        assert_eq!(sample(3, [0x5555_5555, 0x5555_5555]), (0, 0));
        assert_eq!(sample(3, [0x5555_5555, 0x5555_5556]), (1, 0));
    }
}
