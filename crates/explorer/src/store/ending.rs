//! An ended expedition, on its way from its save to the scores and a report.

use std::path::PathBuf;

use explorer::rules::{Expedition, Outcome};
use jiff::Timestamp;

use super::{Fault, Slot, Standing, Store, document};

pub struct Ending {
    pub slot: Slot,
    pub expedition: Expedition,
    pub outcome: Outcome,
    pub at: Timestamp,
}

/// What was stored of an ending.
#[derive(Debug)]
pub struct Filed {
    pub standing: Result<Standing, Fault>,
    pub report: Result<PathBuf, Fault>,
}

impl Filed {
    pub fn is_whole(&self) -> bool {
        self.standing.is_ok() && self.report.is_ok()
    }
}

impl Store {
    /// The save goes only once the score and the report are safe, so after a kill or a fault at
    /// any point this can be done again.
    pub fn conclude(
        &self,
        ending: &mut Ending,
        describe: impl FnOnce(&Ending, Option<Standing>) -> String,
    ) -> Filed {
        // Should this fail, an older state stays: the scores then tell that it has ended.
        let _ = ending.slot.write_as_of(&ending.expedition, ending.at);
        let standing = self.record(ending);
        let path = self.folder.join("reports").join(format!("{}.txt", ending.slot.id()));
        let text = describe(ending, standing.as_ref().ok().copied());
        let filed = Filed { standing, report: document::write_text(&path, &text).map(|()| path) };
        if filed.is_whole() {
            // One that stays behind is concluded again at the next start, which does no harm.
            let _ = ending.slot.discard();
        }
        filed
    }
}
