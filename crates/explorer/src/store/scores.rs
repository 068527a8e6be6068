//! The record of every finished expedition.

use std::cmp::Reverse;
use std::path::PathBuf;

use explorer::rules::{Outcome, Plan, Score, Tally};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use termio::store::Lock;

use super::{Ending, ErrorKind, Store, StoreError, json_file};

#[derive(Debug, Default, Serialize, Deserialize)]
struct ScoreFile {
    expeditions: Vec<Record>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    id: String,
    pub finished_at: Timestamp,
    pub outcome: Outcome,
    pub tally: Tally,
    pub plan: Plan,
}

/// How an expedition compares with the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ranking {
    /// From 1.
    pub place: usize,
    pub among: usize,
    /// It found a treasure, and no expedition of a hero by this name ranks higher.
    pub is_personal_best: bool,
}

impl Record {
    /// The id alone is not enough: it is a file's name, which a player can give to another save.
    pub(super) fn is_of(&self, id: &str, plan: &Plan) -> bool {
        self.id == id && self.plan == *plan
    }

    /// Wins come before deaths, then the higher score, then whoever did it first.
    fn rank(&self) -> (bool, Reverse<Score>, Timestamp) {
        (self.outcome != Outcome::Won, Reverse(self.tally.score()), self.finished_at)
    }
}

impl Store {
    /// The best first.
    pub fn scores(&self) -> Result<Vec<Record>, StoreError> {
        let file: ScoreFile = json_file::read(&self.scores_path())?.unwrap_or_default();
        let mut records = file.expeditions;
        records.sort_by_key(Record::rank);
        Ok(records)
    }

    /// Enters an ended expedition, once, however often it is asked to.
    pub(super) fn record(&self, ending: &Ending) -> Result<Ranking, StoreError> {
        let path = self.scores_path();
        let _lock = json_file::create_parent_folder(&path)
            .and_then(|()| Lock::wait(&path.with_extension("lock")))
            .map_err(|error| ErrorKind::Unwritable(error).at(&path))?;

        let mut expeditions = self.scores()?;
        let Ending { slot, expedition, outcome, at } = ending;
        let (id, tally, plan) = (slot.id(), expedition.tally(), expedition.plan().clone());
        expeditions.retain(|earlier| !(earlier.is_of(&id, &plan) && earlier.tally == tally));
        let record = Record { id, finished_at: *at, outcome: *outcome, tally, plan };
        let ahead = expeditions.partition_point(|other| other.rank() <= record.rank());
        let is_beaten =
            expeditions[..ahead].iter().any(|other| other.plan.hero == record.plan.hero);
        let is_personal_best = !is_beaten && tally.treasures > 0;
        expeditions.insert(ahead, record);

        let ranking = Ranking { place: ahead + 1, among: expeditions.len(), is_personal_best };
        json_file::write(&path, &ScoreFile { expeditions }).map(|()| ranking)
    }

    fn scores_path(&self) -> PathBuf {
        self.folder.join("scores.json")
    }
}
