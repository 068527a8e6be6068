//! Saved expeditions. Each has a file of its own, so a new one never displaces another.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use explorer::rules::Expedition;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use termio::store::Lock;

use super::{Ending, ErrorKind, Record, Store, StoreError, json_file};

#[derive(Debug, Serialize, Deserialize)]
struct SaveFile<E = Expedition> {
    saved_at: Timestamp,
    expedition: E,
}

/// An expedition that could be continued.
pub struct Save {
    pub path: PathBuf,
    pub saved_at: Timestamp,
    pub expedition: Expedition,
}

/// What the saves folder holds.
#[derive(Default)]
pub struct SavedGames {
    /// The latest first, without those being played now.
    pub saves: Vec<Save>,
    /// Ended expeditions whose score or report a kill or an error left unwritten.
    pub endings: Vec<Ending>,
    pub errors: Vec<StoreError>,
}

/// The path of one save, and the lock that lets this process write it.
pub struct Slot {
    path: PathBuf,
    /// `None` until the first write, or while the folder refuses one.
    lock: Option<Lock>,
}

impl Store {
    pub fn new_slot(&self) -> Slot {
        let moment = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        let name = format!("{moment}-{:08x}.json", rand::random::<u32>());
        Slot { path: self.saves_folder().join(name), lock: None }
    }

    pub fn saved_games(&self) -> SavedGames {
        let (mut saved, folder) = (SavedGames::default(), self.saves_folder());
        let mut paths: Vec<PathBuf> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) if json_file::is_not_found(&error) => return saved,
            Err(error) => {
                saved.errors.push(ErrorKind::Unreadable(error).at(&folder));
                return saved;
            }
        };
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let finished = self.scores().unwrap_or_default();
        for path in paths {
            match Slot::load(&path) {
                Ok((slot, file)) => saved.add(slot, file, &finished),
                Err(StoreError { cause: ErrorKind::InUse, .. }) => {}
                Err(error) => saved.errors.push(error),
            }
        }
        saved.saves.sort_by_key(|save| Reverse(save.saved_at));
        saved
    }

    fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }
}

impl SavedGames {
    fn add(&mut self, slot: Slot, file: SaveFile, finished: &[Record]) {
        let SaveFile { saved_at, expedition } = file;
        match expedition.outcome() {
            Some(outcome) => self.endings.push(Ending { slot, expedition, outcome, at: saved_at }),
            // An older state survives its ending if the save could not be written then.
            None if finished.iter().any(|record| record.is_of(&slot.id(), expedition.plan())) => {}
            None => self.saves.push(Save { path: slot.path, saved_at, expedition }),
        }
    }
}

impl Save {
    /// Locks the save for this process, and reads it again.
    pub fn claim(&self) -> Result<(Slot, Expedition), StoreError> {
        match Slot::load(&self.path)? {
            (slot, file) if file.expedition.outcome().is_none() => Ok((slot, file.expedition)),
            _ => Err(ErrorKind::InUse.at(&self.path)),
        }
    }
}

impl Slot {
    /// Names the expedition in the scores, and its report.
    pub fn id(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn write(&mut self, expedition: &Expedition) -> Result<(), StoreError> {
        self.write_with_time(expedition, Timestamp::now())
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

    fn load(path: &Path) -> Result<(Self, SaveFile), StoreError> {
        let mut slot = Self { path: path.to_owned(), lock: None };
        slot.take_lock()?;
        let file = json_file::read(path)?.ok_or_else(|| ErrorKind::InUse.at(path))?;
        Ok((slot, file))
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
