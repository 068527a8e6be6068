//! Saved expeditions. Each has a file of its own, so a new one never displaces another.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use explorer::rules::{Expedition, Health, Phase, Plan};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use termio::store::Lock;

use super::json_file::{self, Versioned};
use super::{Ending, ErrorKind, Store, StoreError};

/// This many of the latest saves are read whole when they are listed. To keep the list quick, only
/// the summary of an older one is read until it is opened.
const CHECKED_WHOLE: usize = 10;
/// In a file, the first key of an expedition that its summary does not need.
const AFTER_SUMMARY: &str = "enemies";

#[derive(Debug, Serialize, Deserialize)]
struct SaveFile<E = Expedition> {
    saved_at: Timestamp,
    expedition: E,
}

impl<E> Versioned for SaveFile<E> {
    const FORMAT: u64 = 3;
}

/// The first fields of an [`Expedition`], which are enough to list it.
#[derive(Debug, Deserialize)]
pub struct Summary {
    pub plan: Plan,
    pub phase: Phase,
    pub turn: u32,
    pub health: Health,
    pub treasures: u32,
}

/// An expedition that could be continued.
pub struct Save {
    pub path: PathBuf,
    pub summary: Summary,
    pub saved_at: Timestamp,
    /// The latest time on any save, as in [`SavedGames::latest`].
    pub latest: Timestamp,
}

/// What the saves folder holds.
#[derive(Default)]
pub struct SavedGames {
    /// The latest first, without those being played now.
    pub saves: Vec<Save>,
    /// Ended expeditions whose score or report a kill or an error left unwritten.
    pub endings: Vec<Ending>,
    pub errors: Vec<StoreError>,
    /// The latest time on any save. The next is stamped later, even if the clock has gone back.
    pub latest: Timestamp,
}

/// The path of one save, and the lock that lets this process write it.
pub struct Slot {
    path: PathBuf,
    /// `None` until the first write, or while the folder refuses one.
    lock: Option<Lock>,
    latest: Timestamp,
}

impl Store {
    /// A slot for a new expedition, whose saves are stamped later than `latest`.
    pub fn new_slot(&self, latest: Timestamp) -> Slot {
        let moment = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        let name = format!("{moment}-{:08x}.json", termio::random::fresh_seed() as u32);
        Slot { path: self.saves_folder().join(name), lock: None, latest }
    }

    pub fn saved_games(&self) -> SavedGames {
        let mut saved = SavedGames::default();
        let mut files = self.read_summaries(&mut saved.errors);
        files.sort_by_key(|(_, file)| Reverse(file.saved_at));
        saved.latest = files.first().map(|(_, file)| file.saved_at).unwrap_or_default();
        let finished = self.history().unwrap_or_default().records;
        for (path, SaveFile { saved_at, expedition: summary }) in files {
            // The stamps only grow, so after a wrong clock they lie in the future.
            let saved_at = saved_at.min(Timestamp::now());
            let save = Save { path, summary, saved_at, latest: saved.latest };
            let id = save.slot().id();
            // An older state survives its ending if the save could not be written then.
            let is_stale = finished.iter().any(|record| record.is_of(&id, &save.summary.plan));
            match saved.add(save, is_stale) {
                Ok(()) | Err(StoreError { kind: ErrorKind::InUse, .. }) => {}
                Err(error) => saved.errors.push(error),
            }
        }
        saved
    }

    fn read_summaries(&self, errors: &mut Vec<StoreError>) -> Vec<(PathBuf, SaveFile<Summary>)> {
        let folder = self.saves_folder();
        let mut paths: Vec<PathBuf> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) => {
                if !json_file::is_not_found(&error) {
                    errors.push(ErrorKind::Unreadable(error).at(&folder));
                }
                return Vec::new();
            }
        };
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let mut files = Vec::new();
        for path in paths {
            let head = json_file::read_head(&path, AFTER_SUMMARY);
            match head.map_or_else(|| json_file::read(&path), |head| Ok(Some(head))) {
                Ok(file) => files.extend(file.map(|file| (path, file))),
                Err(error) => errors.push(error),
            }
        }
        files
    }

    fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }
}

impl SavedGames {
    fn add(&mut self, save: Save, is_stale: bool) -> Result<(), StoreError> {
        let mut slot = save.slot();
        if matches!(save.summary.phase, Phase::Over(_)) || self.saves.len() < CHECKED_WHOLE {
            let SaveFile { saved_at, expedition } = slot.load()?;
            if let Some(debrief) = expedition.debrief() {
                self.endings.push(Ending { slot, expedition, debrief, at: saved_at });
                return Ok(());
            }
        } else if slot.lock_path().exists() {
            slot.take_lock()?;
        }
        if !is_stale {
            self.saves.push(save);
        }
        Ok(())
    }
}

impl Save {
    /// Locks the save for this process, and reads it whole.
    pub fn claim(&self) -> Result<(Slot, Expedition), StoreError> {
        let mut slot = self.slot();
        match slot.load()?.expedition {
            expedition if expedition.outcome().is_none() => Ok((slot, expedition)),
            _ => Err(ErrorKind::InUse.at(&self.path)),
        }
    }

    fn slot(&self) -> Slot {
        Slot { path: self.path.clone(), lock: None, latest: self.latest }
    }
}

impl Slot {
    /// Names the expedition in the scores, and its report.
    pub fn id(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn write(&mut self, expedition: &Expedition) -> Result<(), StoreError> {
        let just_after =
            self.latest.checked_add(SignedDuration::from_micros(1)).unwrap_or(self.latest);
        self.latest = Timestamp::now().max(just_after);
        self.write_with_time(expedition, self.latest)
    }

    pub(super) fn write_with_time(
        &mut self,
        expedition: &Expedition,
        saved_at: Timestamp,
    ) -> Result<(), StoreError> {
        if self.lock.is_none() && json_file::create_parent_folder(&self.path).is_ok() {
            self.take_lock()?;
        }
        json_file::write(&self.path, &SaveFile { saved_at, expedition })
    }

    /// Deletes the save.
    pub fn discard(&self) -> Result<(), StoreError> {
        let remove = |path: &Path| match fs::remove_file(path) {
            Err(error) if !json_file::is_not_found(&error) => {
                Err(ErrorKind::Unwritable(error).at(path))
            }
            _ => Ok(()),
        };
        remove(&self.path).and_then(|()| remove(&self.lock_path()))
    }

    fn load(&mut self) -> Result<SaveFile, StoreError> {
        self.take_lock()?;
        json_file::read(&self.path)?.ok_or_else(|| ErrorKind::InUse.at(&self.path))
    }

    /// Fails only if another copy has the lock: a folder that cannot hold one is still played from.
    fn take_lock(&mut self) -> Result<(), StoreError> {
        if let Ok(lock) = Lock::try_take(&self.lock_path()) {
            self.lock = Some(lock.ok_or_else(|| ErrorKind::InUse.at(&self.path))?);
        }
        Ok(())
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }
}
