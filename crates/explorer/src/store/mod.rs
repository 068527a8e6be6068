//! The data folder:
//!
//! ```text
//! saves/ID.json    an expedition, until it has ended and is in the scores
//! saves/ID.lock    held by the copy of the game that is playing it
//! scores.json      every finished expedition; scores.lock is held while it is rewritten
//! reports/ID.txt   the report of each
//! ```

mod document;
mod saves;
mod scores;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::Context;

pub use document::{Cause, Fault};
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

    pub fn write_report(&self, slot: &Slot, text: &str) -> Result<PathBuf, Fault> {
        let path = self.folder.join("reports").join(format!("{}.txt", slot.id()));
        document::write_text(&path, text)?;
        Ok(path)
    }
}
