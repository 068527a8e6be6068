//! The data folder:
//!
//! ```text
//! saves/ID.json    an expedition, until it has ended and has its score and report
//! saves/ID.lock    held by the copy of the game that is playing it
//! scores.json      every finished expedition; scores.lock is held while it is rewritten
//! reports/ID.txt   the report of each
//! ```

mod document;
mod ending;
mod saves;
mod scores;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Context;

pub use document::{Cause, Fault};
pub use ending::{Ending, Filed};
pub use saves::{Save, Shelf, Slot};
pub use scores::{Record, Standing};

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
