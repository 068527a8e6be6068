//! Finishing an expedition: recording its score, writing its report and deleting its save.

use std::path::PathBuf;

use explorer::rules::{Debrief, Expedition};
use jiff::Timestamp;

use super::{Ranking, Slot, Store, StoreError, json_file};

pub struct Ending {
    pub slot: Slot,
    pub expedition: Expedition,
    pub debrief: Debrief,
    pub at: Timestamp,
}

/// What was stored of an ending.
#[derive(Debug)]
pub struct StoreResult {
    pub ranking: Result<Ranking, StoreError>,
    pub report: Result<PathBuf, StoreError>,
}

impl StoreResult {
    pub fn is_complete(&self) -> bool {
        self.ranking.is_ok() && self.report.is_ok()
    }
}

impl Store {
    /// The save is deleted only after the score and the report are written, so this can be
    /// repeated after a kill or an error at any point.
    pub fn finish(
        &self,
        ending: &mut Ending,
        describe: impl FnOnce(&Ending, Option<&Ranking>) -> String,
    ) -> StoreResult {
        if self.was_mapped(ending.expedition.plan()) {
            ending.expedition.mark_as_mapped();
        }
        if self.was_retried(ending.expedition.plan()) {
            ending.expedition.mark_as_retried();
        }
        // If this fails an older state remains, which is ignored because the scores list it.
        let _ = ending.slot.write_with_time(&ending.expedition, ending.at);
        let ranking = self.record(ending);
        let path = self.folder.join("reports").join(self.report_name(ending));
        let text = describe(ending, ranking.as_ref().ok());
        let stored =
            StoreResult { ranking, report: json_file::write_text(&path, &text).map(|()| path) };
        if stored.is_complete() {
            // A save that cannot be deleted is finished again at the next start, harmlessly.
            let _ = ending.slot.discard();
        }
        stored
    }

    /// A player can give a save the name of an earlier one, whose report must not be replaced.
    fn report_name(&self, ending: &Ending) -> String {
        let (id, records) = (ending.slot.id(), self.history().unwrap_or_default().records);
        let namesakes = records.iter().filter(|record| record.id == id);
        match namesakes.take_while(|record| !record.is_of(&id, ending.expedition.plan())).count() {
            0 => format!("{id}.txt"),
            earlier => format!("{id}-{}.txt", earlier + 1),
        }
    }
}
