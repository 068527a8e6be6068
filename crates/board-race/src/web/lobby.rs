//! The boards and the saves that the host can choose from. A page knows each only by an id.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::UNIX_EPOCH;

use race_app::room::{Denial, Room};
use race_app::setup::{self, Seat, StartOptions};
use race_app::view::{FaultySave, ListedBoard, LobbyView, PastGame, Preset, Shelves};
use race_core::{Board, DiceMode};
use rayon::prelude::*;
use termio::lang::Messages;

use super::rejection::{Rejection, Result};
use crate::storage::autosave::SavedSession;
use crate::storage::library::{self, Entry, Library, id_of as id};
use crate::storage::saves::{self, SavedGame, SavedGames};
use crate::system::lock;

#[derive(Debug)]
pub struct Lobby {
    /// What the command line has chosen. Its seed and its file serve the first game only.
    options: Mutex<StartOptions>,
}

impl Lobby {
    pub fn new(options: StartOptions) -> Self {
        Self { options: Mutex::new(options) }
    }

    /// The file of a saved game, which may be finished or damaged.
    pub fn save(wanted: &str, messages: Messages) -> Result<PathBuf> {
        let files = saves::files(messages).map_err(Rejection::for_host)?;
        let mut paths = files.into_iter().map(|(_, path)| path);
        Ok(paths.find(|path| id(path) == wanted).ok_or(Denial::NotFound)?)
    }

    /// Every saved game, newest first. One that never began may hold pupils' names too.
    pub fn past_games(messages: Messages) -> Result<Vec<PastGame>> {
        let saves = SavedGames::read_all(messages).map_err(Rejection::for_host)?;
        Ok(saves.games.iter().map(|saved| listed_save(saved, messages)).collect())
    }

    pub fn preset(&self, room: &Room<SavedSession>) -> Preset {
        Preset::new(&lock(&self.options), room)
    }

    /// `open_file` is that of the game in the room.
    pub fn view(
        library: &Library,
        preset: Preset,
        open_file: Option<&Path>,
        messages: Messages,
    ) -> LobbyView {
        let entries = library.entries().into_par_iter().filter(|entry| !entry.is_stray(messages));
        let list = |entry| listed(entry, messages);
        let (boards, saves) =
            rayon::join(|| entries.map(list).collect(), || SavedGames::read(messages));
        let shelves = Shelves {
            boards,
            deleted: library::deleted_boards().into_iter().map(list).collect(),
            folder: library::folder().unwrap_or_default().display().to_string(),
            named: library.named_id(),
        };
        let (saves, errors) = match saves {
            Ok(SavedGames { games, errors }) => {
                let faulty =
                    |(path, reason): (PathBuf, _)| FaultySave { id: Some(id(&path)), reason };
                (games, errors.into_iter().map(faulty).collect())
            }
            Err(error) => (Vec::new(), vec![FaultySave { id: None, reason: format!("{error:#}") }]),
        };
        let games =
            saves.into_iter().filter(|saved| has_begun(saved) || Some(&*saved.path) == open_file);
        let games = games.map(|saved| listed_save(&saved, messages)).collect();
        LobbyView::new(shelves, games, open_file.map(id), errors, preset, messages)
    }

    pub fn start(
        &self,
        board: Board,
        seats: &[Seat],
        dice: DiceMode,
        messages: Messages,
    ) -> Result<SavedSession> {
        let seats = setup::named(seats, messages);
        setup::check(&seats, messages).map_err(Denial::Refused)?;
        let mut options = lock(&self.options);
        let session =
            SavedSession::start(&options, board, &seats, dice).map_err(Rejection::for_host)?;
        (options.seed, options.save) = (None, None);
        Ok(session)
    }
}

fn listed_save(saved: &SavedGame, messages: Messages) -> PastGame {
    PastGame::new(id(&saved.path), &saved.game, saved.date(), messages)
}

fn listed(entry: Entry, messages: Messages) -> ListedBoard {
    let changed = entry.changed().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    ListedBoard {
        name: entry.name(messages),
        file: entry.file().map(|path| path.display().to_string()),
        changed: changed.unwrap_or_default().as_millis() as u64,
        id: entry.id,
    }
}

/// A class's game has a file as soon as pupils join, but there is nothing in it to come back to.
fn has_begun(saved: &SavedGame) -> bool {
    saved.game.can_undo() || saved.game.can_redo()
}
