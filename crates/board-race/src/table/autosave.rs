//! Keeping a game's own file up to date.

use std::io;
use std::path::{Path, PathBuf};

use termio::lang::Messages;
use termio::tr;

use crate::storage::saves::{self, SaveFailure, Saver};
use race_core::Game;

/// Where a game is saved after every change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Autosave {
    Off,
    /// A file of its own, to be made by the first save.
    DataFolder,
    File(PathBuf),
}

/// What the players need to know about an autosave.
#[derive(Debug)]
pub enum Warning {
    /// The file held something else, so the game is now kept in a new one.
    Moved {
        old: PathBuf,
        new: PathBuf,
    },
    NoDataFolder(io::Error),
    Failed(PathBuf, SaveFailure),
}

impl Autosave {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Off | Self::DataFolder => None,
        }
    }

    pub(super) fn save(&mut self, game: &Game, saver: &mut Saver) -> Option<Warning> {
        let path = match self {
            Self::Off => return None,
            Self::DataFolder => return self.save_to_new_file(game, saver).err(),
            Self::File(path) => path.clone(),
        };
        Some(match saver.save(game, &path).err()? {
            // A second copy of the program may be playing this save. Both games are kept.
            SaveFailure::Occupied => match self.save_to_new_file(game, saver) {
                Ok(new) => Warning::Moved { old: path, new },
                Err(warning) => warning,
            },
            failure => Warning::Failed(path, failure),
        })
    }

    fn save_to_new_file(&mut self, game: &Game, saver: &mut Saver) -> Result<PathBuf, Warning> {
        let path = saves::new_path().map_err(Warning::NoDataFolder)?;
        saver.replace(game, &path).map_err(|failure| Warning::Failed(path.clone(), failure))?;
        *self = Self::File(path.clone());
        Ok(path)
    }
}

impl Warning {
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Moved { .. })
    }

    pub fn describe(&self, messages: Messages) -> String {
        let name = |path: &Path| path.display().to_string();
        match self {
            Self::Moved { old, new } => {
                tr!(messages, "save-moved", old = name(old), new = name(new))
            }
            Self::NoDataFolder(error) => tr!(messages, "save-no-folder", cause = error.to_string()),
            Self::Failed(path, failure) => failure.describe(path, messages),
        }
    }
}
