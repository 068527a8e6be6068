//! The program's name, data folder and randomness, as the operating system knows them.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;

pub const PROGRAM: &str = "board-race";

/// The folder for saves and recovery copies. It may not exist yet.
pub fn data_dir() -> io::Result<PathBuf> {
    termio::store::data_dir(PROGRAM)
}

/// A seed for someone who gave none, or a unique part of a file's name.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}
