//! The file of finished expeditions.

use std::path::PathBuf;

use explorer::rules::{Discovery, Land, Outcome, Plan, Relic, Score, Tally};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use termio::store::Lock;

use super::json_file::{self, Versioned};
use super::{Ending, ErrorKind, History, Ranking, Store, StoreError};

#[derive(Debug, Default, Serialize, Deserialize)]
struct ScoreFile {
    #[serde(skip_serializing)]
    format: u64,
    /// In the order in which they were recorded; in format 1, the best first.
    expeditions: Vec<Record>,
}

impl Versioned for ScoreFile {
    const FORMAT: u64 = 3;
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub finished_at: Timestamp,
    pub outcome: Outcome,
    pub tally: Tally,
    /// This and the next two were not recorded in format 1.
    pub par: Option<u32>,
    pub turns: Option<u32>,
    pub false_starts: Option<u32>,
    pub plan: Plan,
    #[serde(default)]
    pub journey: Option<Course>,
}

/// What is kept of a journey.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Course {
    pub lands: Vec<Land>,
    /// Those carried at the end.
    pub relics: Vec<Relic>,
    pub discoveries: Vec<Discovery>,
}

impl Record {
    fn of(Ending { slot, expedition, debrief, at }: &Ending) -> Self {
        Self {
            id: slot.id(),
            finished_at: *at,
            outcome: debrief.outcome,
            tally: expedition.tally(),
            par: debrief.par(),
            turns: Some(expedition.turn()),
            false_starts: Some(expedition.false_starts()),
            plan: expedition.plan().clone(),
            journey: expedition.journey().map(|journey| Course {
                lands: journey.lands.clone(),
                relics: journey.relics.clone(),
                discoveries: expedition.discoveries(),
            }),
        }
    }

    /// The id alone is not enough: it is a file's name, which a player can give to another save.
    pub(super) fn is_of(&self, id: &str, plan: &Plan) -> bool {
        // Either mark can be added while the expedition is under way.
        let Plan { mapped, retried, .. } = self.plan;
        self.id == id && self.plan == Plan { mapped, retried, ..plan.clone() }
    }

    pub fn score(&self) -> Score {
        Score::of(&self.plan, self.tally, self.turns.unwrap_or_default(), Some(self.outcome))
    }

    pub(super) fn discoveries(&self) -> impl Iterator<Item = Discovery> {
        self.journey.iter().flat_map(|course| course.discoveries.iter().copied())
    }

    /// How many steps more than par a win took.
    pub fn over_par(&self) -> Option<u32> {
        let par = self.par.filter(|_| self.outcome == Outcome::Won)?;
        Some(self.tally.steps.saturating_sub(par))
    }
}

impl Store {
    pub fn history(&self) -> Result<History, StoreError> {
        let mut file: ScoreFile = json_file::read(&self.scores_path())?.unwrap_or_default();
        if file.format == 1 {
            file.expeditions.sort_by_key(|record| record.finished_at);
        }
        Ok(History { records: file.expeditions })
    }

    /// Enters an ended expedition, once, however often it is asked to.
    pub(super) fn record(&self, ending: &Ending) -> Result<Ranking, StoreError> {
        let path = self.scores_path();
        let _lock = json_file::create_parent_folder(&path)
            .and_then(|()| Lock::wait(&path.with_extension("lock")))
            .map_err(|error| ErrorKind::Unwritable(error).at(&path))?;

        let mut history = self.history()?;
        let ranking = history.add(Record::of(ending));
        let file = ScoreFile { format: ScoreFile::FORMAT, expeditions: history.records };
        json_file::write(&path, &file).map(|()| ranking)
    }

    fn scores_path(&self) -> PathBuf {
        self.folder.join("scores.json")
    }
}
