//! Save files: reading them, writing them without harm to others, and the data folder.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{anyhow, bail};
use race_core::format::save::{Damage, DamageKind, SAVE_MIB, is_plainly_finished};
use race_core::{Game, SaveError};
use rayon::prelude::*;
use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::text::{self, ReadError};
use termio::{store, tr};

use crate::storage::{board_file, pictures, shell};
use crate::system::{cause, data_dir, local_time};
use crate::web::Memory;

/// A won game is offered, for the others to race for places, while it is among so many newest saves.
/// Otherwise every game that three people have ever finished would stay in the list.
const RECENT_SAVES: usize = 20;

/// Reads a save, with its pictures. The error is a sentence that names the file.
pub fn load(path: &Path, messages: Messages) -> anyhow::Result<Game> {
    let mut game = parse(path, &read(path, messages)?, messages)?;
    pictures::fill_from_save(path, &mut game);
    Ok(game)
}

fn read(path: &Path, messages: Messages) -> anyhow::Result<String> {
    match text::read_file(path, SAVE_MIB) {
        Ok(text) => Ok(text),
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
            bail!(tr!(messages, "save-not-found", file = path.display().to_string()))
        }
        Err(error) => Err(board_file::unreadable(path, &error, messages)),
    }
}

/// Like [`load`], for a file that has been read, and without its pictures.
pub fn parse(path: &Path, text: &str, messages: Messages) -> anyhow::Result<Game> {
    let file = path.display().to_string();
    Game::from_toml(text).map_err(|error| {
        anyhow!(match error {
            SaveError::NotASave => tr!(messages, "save-not-a-save", file = file),
            SaveError::TooLarge => tr!(messages, "file-too-large", file = file, limit = SAVE_MIB),
            SaveError::Newer(format) => tr!(messages, "save-newer", file = file, format = format),
            SaveError::Damaged(Damage(damage)) =>
                tr!(messages, "save-damaged", file = file, cause = explain(damage, messages)),
        })
    })
}

fn explain(damage: DamageKind, messages: Messages) -> String {
    match damage {
        DamageKind::Syntax { line, .. } => tr!(messages, "damage-syntax", line = line),
        DamageKind::Value(key) => tr!(messages, "damage-value", key = key),
        DamageKind::Throw(number) => tr!(messages, "damage-throw", number = number),
        DamageKind::Positions => tr!(messages, "damage-positions"),
    }
}

/// Why a game was not saved.
#[derive(Debug)]
pub enum SaveFailure {
    /// The file holds something else, which would be lost.
    Occupied,
    TooLarge,
    Failed(io::Error),
}

impl SaveFailure {
    pub fn describe(&self, path: &Path, messages: Messages) -> String {
        let file = path.display().to_string();
        match self {
            Self::Occupied => tr!(messages, "save-occupied", file = file),
            Self::TooLarge => tr!(messages, "save-too-large", limit = SAVE_MIB),
            Self::Failed(error) => {
                tr!(messages, "save-failed", file = file, cause = cause(error, messages))
            }
        }
    }
}

pub fn saved_to(path: &Path, messages: Messages) -> String {
    tr!(messages, "save-done", file = path.display().to_string())
}

pub fn ask_to_replace(path: &Path, messages: Messages) -> String {
    tr!(messages, "save-replace", file = path.display().to_string())
}

/// Writes the saves of one game, and tells them from other files.
#[derive(Debug, Default)]
pub struct Saver {
    /// A hash of what each file held when this game last read or wrote it.
    known: HashMap<PathBuf, Option<u64>>,
    hasher: RandomState,
}

impl Saver {
    /// Notes that the file, as it is now, is this game's to replace.
    pub fn adopt(&mut self, path: &Path) {
        self.known.insert(path.to_owned(), self.fingerprint(path));
    }

    /// Saves, unless that would replace anything but this game.
    pub fn save(&mut self, game: &Game, path: &Path) -> Result<(), SaveFailure> {
        // Keeps other copies from writing between the check and the write. If the lock cannot be
        // had, the game is saved all the same.
        let _lock = lock_saves();
        if !self.may_replace(game, path) {
            return Err(SaveFailure::Occupied);
        }
        self.replace(game, path)
    }

    /// Saves over whatever is there.
    pub fn replace(&mut self, game: &Game, path: &Path) -> Result<(), SaveFailure> {
        let text = game.to_toml();
        if text.len() as u64 > SAVE_MIB << 20 {
            return Err(SaveFailure::TooLarge);
        }
        pictures::store_for_save(path, game).map_err(SaveFailure::Failed)?;
        store::write_atomically(path, text.as_bytes()).map_err(SaveFailure::Failed)?;
        self.known.insert(path.to_owned(), Some(self.hasher.hash_one(text.as_bytes())));
        Ok(())
    }

    pub fn may_replace(&self, game: &Game, path: &Path) -> bool {
        let is_earlier_save =
            |text: &str| Game::from_toml(text).is_ok_and(|saved| game.continues(&saved));
        !path.is_file()
            || self.is_as_left(path)
            || text::read_file(path, SAVE_MIB)
                .is_ok_and(|text| text.is_empty() || is_earlier_save(&text))
    }

    /// Whether the file holds what this game last read or wrote.
    pub fn is_as_left(&self, path: &Path) -> bool {
        self.known.get(path) == Some(&self.fingerprint(path))
    }

    /// The game as another copy of the program has since saved it in this file, if one has.
    pub fn reload(&mut self, game: &Game, path: &Path) -> Option<Game> {
        // Taken before the game is read, so that a save in between is noticed next time.
        let fingerprint = self.fingerprint(path);
        if self.known.get(path) == Some(&fingerprint) {
            return None;
        }
        let mut newer = version_of(game, path)?;
        *newer.images_mut() = game.board().images.clone();
        self.known.insert(path.to_owned(), fingerprint);
        Some(newer)
    }

    fn fingerprint(&self, path: &Path) -> Option<u64> {
        // Reading a pipe again would wait for ever.
        let bytes = text::read_bytes(Some(path).filter(|path| path.is_file())?, SAVE_MIB).ok()?;
        Some(self.hasher.hash_one(bytes.as_slice()))
    }
}

/// What the file holds, if that is this game at any point of its play.
pub fn version_of(game: &Game, path: &Path) -> Option<Game> {
    let text = path.is_file().then(|| text::read_file(path, SAVE_MIB))?.ok()?;
    Game::from_toml(&text).ok().filter(|saved| saved.has_same_start(game))
}

fn lock_saves() -> io::Result<store::Lock> {
    let folder = data_dir()?;
    fs::create_dir_all(&folder)?;
    store::Lock::wait(&folder.join("saves.lock"))
}

fn folder() -> io::Result<PathBuf> {
    Ok(data_dir()?.join("saves"))
}

/// Says how to go on with a save, by a command that is safe to paste.
pub fn resume_hint(command: &str, path: &Path, messages: Messages) -> String {
    if folder().is_ok_and(|folder| path.parent() == Some(&folder)) {
        tr!(messages, "save-hint-listed", command = command)
    } else {
        tr!(messages, "save-hint", command = command, file = shell::quote(path))
    }
}

/// A file in the data folder that no other game has.
pub fn new_path() -> io::Result<PathBuf> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    let started = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M").to_string();
    Ok(folder.join(format!("{started}-{:08x}.toml", fresh_seed() as u32)))
}

/// Deletes a save, the pictures that no other needs, and what the browser's room has kept of its pupils.
pub fn delete(path: &Path) -> io::Result<()> {
    let game = text::read_file(path, SAVE_MIB).ok().and_then(|text| Game::from_toml(&text).ok());
    let images = game.iter().flat_map(|game| game.board().images.names().values().cloned());
    fs::remove_file(path)?;
    // In a folder of the user's own, any file could be a save that needs them.
    if let Some(folder) = folder().ok().filter(|folder| path.parent() == Some(folder)) {
        let others = fs::read_dir(folder)?.flatten().map(|file| file.path());
        pictures::sweep(
            &pictures::save_folder(path),
            images.collect(),
            others.filter(|path| path.extension().is_some_and(|ending| ending == "toml")),
        );
    }
    // A `web.toml` that cannot be used has not been written to either.
    drop(Memory::forget(path));
    Ok(())
}

/// The saves in the data folder, newest first, each with the time when it was written.
pub fn files(messages: Messages) -> anyhow::Result<Vec<(SystemTime, PathBuf)>> {
    let folder = folder()?;
    let entries = match fs::read_dir(&folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries
            .map_err(|error| board_file::unreadable(&folder, &ReadError::Io(error), messages))?,
    };
    let dated = |entry: fs::DirEntry| {
        let saved = entry.path().metadata().and_then(|file| file.modified());
        (saved.unwrap_or(SystemTime::UNIX_EPOCH), entry.path())
    };
    let mut files: Vec<_> = entries.flatten().map(dated).collect();
    files.retain(|(_, path)| path.extension().is_some_and(|ending| ending == "toml"));
    files.sort_unstable_by(|first, second| second.cmp(first));
    Ok(files)
}

/// A game in the data folder.
pub struct SavedGame {
    pub path: PathBuf,
    pub saved: SystemTime,
    pub game: Game,
}

/// What the data folder holds.
#[derive(Default)]
pub struct SavedGames {
    /// Newest first.
    pub games: Vec<SavedGame>,
    /// Each file that does not open, with a sentence that says why.
    pub errors: Vec<(PathBuf, String)>,
}

impl SavedGames {
    /// The games that can go on.
    pub fn read(messages: Messages) -> anyhow::Result<Self> {
        Self::read_folder(false, messages)
    }

    /// The finished games too.
    pub fn read_all(messages: Messages) -> anyhow::Result<Self> {
        Self::read_folder(true, messages)
    }

    fn read_folder(with_finished: bool, messages: Messages) -> anyhow::Result<Self> {
        let open = |(index, (saved, path)): (usize, (SystemTime, PathBuf))| {
            let (text, is_recent) = (read(&path, messages), index < RECENT_SAVES);
            if !with_finished && !is_recent && text.as_deref().is_ok_and(is_plainly_finished) {
                return None;
            }
            match text.and_then(|text| parse(&path, &text, messages)) {
                Ok(game) => {
                    let can_go_on =
                        game.seat_in_play().is_some() || (is_recent && game.can_play_on());
                    (with_finished || can_go_on).then_some(Ok(SavedGame { path, saved, game }))
                }
                Err(error) => Some(Err((path, error.to_string()))),
            }
        };
        // Each game is played again from its start, which adds up over a term's lessons.
        let opened: Vec<_> = files(messages)?.into_par_iter().enumerate().map(open).collect();
        let mut saves = Self::default();
        for outcome in opened.into_iter().flatten() {
            match outcome {
                Ok(game) => saves.games.push(game),
                Err(error) => saves.errors.push(error),
            }
        }
        Ok(saves)
    }

    /// Deletes a game for good, and says how that went.
    pub fn delete(&mut self, index: usize, messages: Messages) -> String {
        match delete(&self.games[index].path) {
            Ok(()) => {
                self.games.remove(index);
                tr!(messages, "saved-deleted")
            }
            Err(error) => tr!(messages, "saved-not-deleted", cause = cause(&error, messages)),
        }
    }
}

impl SavedGame {
    /// When it was last saved, on the local clock.
    pub fn date(&self) -> String {
        local_time(self.saved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use race_core::{Board, Response};

    #[test]
    fn a_finished_race_is_known_without_replaying_it() {
        let mut game =
            Game::new(Board::built_in("frog-pond").unwrap(), ["A", "B", "C", "D"], 1).unwrap();
        loop {
            assert_eq!(is_plainly_finished(&game.to_toml()), game.waiting_for().is_none());
            if game.respond(&Response::Computer).is_err() && game.play_on().is_err() {
                break;
            }
        }
        assert_eq!(game.places().len(), 4);
    }
}
