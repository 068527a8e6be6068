//! The data folder:
//!
//! ```text
//! saves/ID.json    an expedition, until it has ended and has its score and report
//! saves/ID.lock    held by the copy of the game that is playing it
//! scores.json      every finished expedition; scores.lock is held while it is rewritten
//! reports/ID.txt   the report of each
//! seen/SEED.KIND   an empty file for a world whose map was printed, or that was begun
//! settings.json    the movement keys
//! ```

mod ending;
mod history;
mod json_file;
mod saves;
mod scores;
mod seen;
mod settings;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Context;

pub use ending::{Ending, StoreResult};
pub use history::{History, Ranking, Trophies};
pub use json_file::{ErrorKind, StoreError};
pub use saves::{Save, SavedGames, Slot};
pub use scores::Record;

pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// Nothing is made on disk until there is something to keep.
    pub fn open() -> anyhow::Result<Self> {
        let folder = termio::store::data_dir(crate::PROGRAM);
        Ok(Self::at(folder.context("cannot find a data folder; set XDG_DATA_HOME")?))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }
}
