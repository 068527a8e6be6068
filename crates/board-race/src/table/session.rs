//! A game being played, and the file that keeps up with it.

use std::path::{Path, PathBuf};

use termio::lang::Messages;
use termio::tr;

use crate::Game;
use crate::storage::saves::{self, NotSaved, Saver};

/// Where a game is saved after every change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Autosave {
    Off,
    /// A file of its own, to be made by the first save.
    DataFolder,
    File(PathBuf),
}

/// What both ways of playing, full-screen and line by line, work on.
#[derive(Debug)]
pub struct Session {
    pub game: Game,
    pub saver: Saver,
    autosave: Autosave,
    /// Whether the last autosave worked.
    is_safe: bool,
}

impl Session {
    pub fn new(game: Game, autosave: Autosave) -> Self {
        Self { game, saver: Saver::default(), autosave, is_safe: false }
    }

    /// Goes on with the game in a save, and keeps that file up to date.
    pub fn resume(path: &Path, messages: Messages) -> anyhow::Result<Self> {
        let mut saver = Saver::default();
        saver.adopt(path);
        let game = saves::load(path, messages)?;
        Ok(Self { game, saver, autosave: Autosave::File(path.to_owned()), is_safe: true })
    }

    /// The same players on the same board, from the start.
    pub fn rematch(&self) -> Self {
        let autosave =
            if self.autosave == Autosave::Off { Autosave::Off } else { Autosave::DataFolder };
        Self::new(self.game.rematch(), autosave)
    }

    /// Whether leaving now would lose a game that could go on.
    pub fn is_at_risk(&self) -> bool {
        self.autosave != Autosave::Off && !self.is_safe && self.game.outcome().is_none()
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.autosave {
            Autosave::File(path) => Some(path),
            Autosave::Off | Autosave::DataFolder => None,
        }
    }

    /// The autosave file, if it holds something that the first save would destroy.
    pub fn occupied_file(&self) -> Option<PathBuf> {
        self.file().filter(|path| !self.saver.may_replace(&self.game, path)).map(Path::to_owned)
    }

    /// Saves the game, and gives a sentence if the players need to know how that went.
    pub fn autosave(&mut self, messages: Messages) -> Option<String> {
        let path = match self.autosave.clone() {
            Autosave::Off => return None,
            Autosave::DataFolder => return self.save_to_new_file(messages).err(),
            Autosave::File(path) => path,
        };
        let saved = self.saver.save(&self.game, &path);
        self.is_safe = saved.is_ok();
        Some(match saved.err()? {
            // A second copy of the program may be playing this save. Both games are kept.
            NotSaved::Occupied => self.save_to_new_file(messages).map_or_else(
                |failure| failure,
                |new| {
                    tr!(
                        messages,
                        "save-moved",
                        old = path.display().to_string(),
                        new = new.display().to_string()
                    )
                },
            ),
            failure => failure.explain(&path, messages),
        })
    }

    /// Moves the autosave to a new file in the data folder. The error is a sentence.
    fn save_to_new_file(&mut self, messages: Messages) -> Result<PathBuf, String> {
        let path = saves::new_path()
            .map_err(|error| tr!(messages, "save-no-folder", cause = error.to_string()))?;
        self.saver
            .replace(&self.game, &path)
            .map_err(|failure| failure.explain(&path, messages))?;
        (self.autosave, self.is_safe) = (Autosave::File(path.clone()), true);
        Ok(path)
    }

    /// Saves once more, and gives the last words: how to go on, or that the game is not saved.
    pub fn leave(&mut self, messages: Messages) -> Option<String> {
        let trouble = self.autosave(messages);
        let unfinished = self.file().filter(|_| self.is_safe && self.game.outcome().is_none());
        let hint = unfinished.map(|path| match saves::is_on_shelf(path) {
            true => tr!(messages, "save-hint-shelf"),
            false => tr!(messages, "save-hint", file = path.display().to_string()),
        });
        [trouble, hint].into_iter().flatten().reduce(|first, second| format!("{first}\n{second}"))
    }
}
