//! Seeds for the programs' random number generators.

use std::hash::{BuildHasher, RandomState};

/// A number that differs at every call and in every run. It is not fit for secrets.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}
