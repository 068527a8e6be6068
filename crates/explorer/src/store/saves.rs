//! Saved expeditions. Each has a file of its own, so a new one never displaces another.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use explorer::rules::Expedition;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use termio::store::Lock;

use super::{Cause, Ending, Fault, Record, Store, document};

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
pub struct Shelf {
    /// The latest first, without those being played now.
    pub saves: Vec<Save>,
    /// Those that a kill or a fault kept from being concluded.
    pub endings: Vec<Ending>,
    pub faults: Vec<Fault>,
}

/// The right to write one save.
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

    pub fn shelf(&self) -> Shelf {
        let (mut shelf, folder) = (Shelf::default(), self.saves_folder());
        let mut paths: Vec<PathBuf> = match fs::read_dir(&folder) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) if document::is_absent(&error) => return shelf,
            Err(error) => {
                shelf.faults.push(Cause::Unreadable(error).at(&folder));
                return shelf;
            }
        };
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let finished = self.scores().unwrap_or_default();
        for path in paths {
            match Slot::load(&path) {
                Ok((slot, file)) => shelf.add(slot, file, &finished),
                Err(Fault { cause: Cause::Taken, .. }) => {}
                Err(fault) => shelf.faults.push(fault),
            }
        }
        shelf.saves.sort_by_key(|save| Reverse(save.saved_at));
        shelf
    }

    fn saves_folder(&self) -> PathBuf {
        self.folder.join("saves")
    }
}

impl Shelf {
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
    /// Takes the save for this copy of the game, and reads it afresh.
    pub fn claim(&self) -> Result<(Slot, Expedition), Fault> {
        match Slot::load(&self.path)? {
            (slot, file) if file.expedition.outcome().is_none() => Ok((slot, file.expedition)),
            _ => Err(Cause::Taken.at(&self.path)),
        }
    }
}

impl Slot {
    /// Names the expedition in the scores, and its report.
    pub fn id(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn write(&mut self, expedition: &Expedition) -> Result<(), Fault> {
        self.write_as_of(expedition, Timestamp::now())
    }

    pub(super) fn write_as_of(
        &mut self,
        expedition: &Expedition,
        saved_at: Timestamp,
    ) -> Result<(), Fault> {
        if self.lock.is_none() && document::make_folder_of(&self.path).is_ok() {
            self.take_lock()?;
        }
        document::write(&self.path, &SaveFile { saved_at, expedition })
    }

    /// Deletes the save.
    pub fn discard(&self) -> Result<(), Fault> {
        let remove = |path: &Path| match fs::remove_file(path) {
            Err(error) if !document::is_absent(&error) => Err(Cause::Unwritable(error).at(path)),
            _ => Ok(()),
        };
        remove(&self.path).and_then(|()| remove(&self.lock_path()))
    }

    fn load(path: &Path) -> Result<(Self, SaveFile), Fault> {
        let mut slot = Self { path: path.to_owned(), lock: None };
        slot.take_lock()?;
        let file = document::read(path)?.ok_or_else(|| Cause::Taken.at(path))?;
        Ok((slot, file))
    }

    /// Fails only if another copy has the lock: a folder that cannot hold one is still played from.
    fn take_lock(&mut self) -> Result<(), Fault> {
        if let Ok(lock) = Lock::try_take(&self.lock_path()) {
            self.lock = Some(lock.ok_or_else(|| Cause::Taken.at(&self.path))?);
        }
        Ok(())
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }
}
