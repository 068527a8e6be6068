//! The boards and the saves that the host can choose from. A page knows each only by an id.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

use race_app::room::{Denial, Room};
use race_app::setup::{self, Seat, StartOptions};
use race_app::view::{ListedBoard, LobbyView, Preset, Unfinished};
use race_core::{Board, DiceMode};
use termio::lang::Messages;

use super::rejection::{Rejection, Result};
use crate::storage::autosave::SavedSession;
use crate::storage::library::{self, Entry, Library, id_of as id};
use crate::storage::saves::{SavedGame, SavedGames};

#[derive(Debug)]
pub struct Lobby {
    /// What the command line has chosen. Its seed and its file serve the first game only.
    options: Mutex<StartOptions>,
}

impl Lobby {
    pub fn new(options: StartOptions) -> Self {
        Self { options: Mutex::new(options) }
    }

    fn options(&self) -> MutexGuard<'_, StartOptions> {
        self.options.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The file of an unfinished game.
    pub fn save(&self, wanted: &str, messages: Messages) -> Result<PathBuf> {
        let saves = SavedGames::read(messages).map_err(Rejection::for_host)?;
        let mut paths = saves.games.into_iter().map(|saved| saved.path);
        Ok(paths.find(|path| id(path) == wanted).ok_or(Denial::NotFound)?)
    }

    /// Any saved game, finished or not.
    pub fn saved_game(wanted: &str, messages: Messages) -> Result<SavedGame> {
        let saves = SavedGames::read_all(messages).map_err(Rejection::for_host)?;
        let found = saves.games.into_iter().find(|saved| id(&saved.path) == wanted);
        Ok(found.ok_or(Denial::NotFound)?)
    }

    /// The saved games that have results, newest first, each with its id.
    pub fn past_games(messages: Messages) -> Result<Vec<(String, SavedGame)>> {
        let saves = SavedGames::read_all(messages).map_err(Rejection::for_host)?;
        let games = saves.games.into_iter().filter(has_begun);
        let games = games.filter(|saved| saved.game.board().asks());
        Ok(games.map(|saved| (id(&saved.path), saved)).collect())
    }

    pub fn preset(&self, room: &Room<SavedSession>) -> Preset {
        Preset::new(&self.options(), room)
    }

    /// `open_file` is that of the game in the room.
    pub fn view(
        library: &Library,
        preset: Preset,
        open_file: Option<&Path>,
        messages: Messages,
    ) -> LobbyView {
        let entries = library.entries().into_iter().filter(|entry| !entry.is_stray(messages));
        let boards = entries.map(|entry| listed(entry, messages)).collect();
        let folder = library::folder().unwrap_or_default().display().to_string();
        let saves = SavedGames::read(messages).unwrap_or_else(|error| SavedGames {
            errors: vec![format!("{error:#}")],
            ..SavedGames::default()
        });
        let unfinished = |saved: SavedGame| Unfinished {
            id: id(&saved.path),
            date: saved.date(),
            is_open: Some(&*saved.path) == open_file,
            game: saved.game,
        };
        let games = saves
            .games
            .into_iter()
            .filter(|saved| has_begun(saved) || Some(&*saved.path) == open_file);
        let games = games.map(unfinished).collect();
        LobbyView::new(boards, folder, library.named_id(), games, saves.errors, preset, messages)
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
        let mut options = self.options();
        let session =
            SavedSession::start(&options, board, &seats, dice).map_err(Rejection::for_host)?;
        (options.seed, options.save) = (None, None);
        Ok(session)
    }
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
