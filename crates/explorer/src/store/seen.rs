//! The worlds that a player has seen in ways that leave no score and no save. Each has an empty file.

use std::path::PathBuf;

use explorer::rules::Plan;

use super::{Store, StoreError, json_file};

impl Store {
    pub fn note_mapped(&self, seed: u64) -> Result<(), StoreError> {
        json_file::write_text(&self.note_path(seed, "map"), "")
    }

    /// A journey's lands cannot be printed.
    pub fn was_mapped(&self, plan: &Plan) -> bool {
        !plan.is_journey() && self.note_path(plan.seed, "map").exists()
    }

    pub fn note_abandoned(&self, plan: &Plan) -> Result<(), StoreError> {
        json_file::write_text(&self.abandoned_path(plan), "")
    }

    pub fn was_abandoned(&self, plan: &Plan) -> bool {
        self.abandoned_path(plan).exists()
    }

    fn abandoned_path(&self, plan: &Plan) -> PathBuf {
        self.note_path(plan.seed, if plan.is_journey() { "journey" } else { "expedition" })
    }

    fn note_path(&self, seed: u64, kind: &str) -> PathBuf {
        self.folder.join("seen").join(format!("{seed}.{kind}"))
    }
}
