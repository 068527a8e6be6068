//! The worlds that a player has seen, whatever became of the saves. Each has an empty file.

use std::path::PathBuf;

use explorer::rules::Plan;

use super::{Save, Store, StoreError, json_file};

impl Store {
    pub fn note_mapped(&self, seed: u64) -> Result<(), StoreError> {
        json_file::write_text(&self.note_path(seed, "map"), "")
    }

    /// A journey's lands cannot be printed.
    pub(super) fn was_mapped(&self, plan: &Plan) -> bool {
        !plan.is_journey() && self.note_path(plan.seed, "map").exists()
    }

    /// Marks the plan if its world has been seen before, and notes that it is begun now.
    pub fn note_begun(&self, plan: &mut Plan, saves: &[Save]) {
        let records = self.history().unwrap_or_default().records;
        plan.retried |= self.note_path(plan.seed, kind(plan)).exists()
            || records.iter().any(|record| record.plan.shares_world_with(plan))
            || saves.iter().any(|save| save.summary.plan.shares_world_with(plan));
        plan.mapped = self.was_mapped(plan);
        self.note_seen(plan);
        if plan.retried {
            let _ = json_file::write_text(&self.retry_path(plan), "");
        }
    }

    /// A failure is ignored, since a full disk must not keep anybody from playing or deleting.
    pub fn note_seen(&self, plan: &Plan) {
        let _ = json_file::write_text(&self.note_path(plan.seed, kind(plan)), "");
    }

    /// Whether the world has been begun more than once. A later attempt can scout for the first.
    pub(super) fn was_retried(&self, plan: &Plan) -> bool {
        self.retry_path(plan).exists()
    }

    fn retry_path(&self, plan: &Plan) -> PathBuf {
        self.note_path(plan.seed, &format!("{}-again", kind(plan)))
    }

    fn note_path(&self, seed: u64, kind: &str) -> PathBuf {
        self.folder.join("seen").join(format!("{seed}.{kind}"))
    }
}

fn kind(plan: &Plan) -> &'static str {
    if plan.is_journey() { "journey" } else { "expedition" }
}
