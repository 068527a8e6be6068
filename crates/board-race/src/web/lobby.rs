//! The boards and the saves that the host can choose from. A page knows each only by an id.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use race_app::room::{Denial, Room};
use race_app::setup::{self, Seat, StartOptions};
use race_app::view::{LobbyView, Preset, Unfinished};
use race_core::{Board, DiceMode};
use termio::lang::Messages;

use super::rejection::{Rejection, Result};
use crate::storage::autosave::SavedSession;
use crate::storage::library::{Library, id_of as id};
use crate::storage::saves::{SavedGame, SavedGames};

#[derive(Debug)]
pub struct Lobby {
    /// What the command line has chosen. Its seed and its file serve the first game only.
    options: Mutex<StartOptions>,
}

/// Boards with their ids, and a report for each file that is not a valid one.
#[derive(Debug, Default)]
struct Boards {
    listed: Vec<(String, Board)>,
    errors: Vec<String>,
}

impl Lobby {
    pub fn new(options: StartOptions) -> Self {
        Self { options: Mutex::new(options) }
    }

    fn options(&self) -> MutexGuard<'_, StartOptions> {
        self.options.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn boards(library: &Library, messages: Messages) -> Boards {
        let mut boards = Boards::default();
        for entry in library.entries() {
            match entry.board(messages) {
                Ok(board) => boards.listed.push((entry.id, board)),
                Err(error) => boards.errors.push(format!("{error:#}")),
            }
        }
        boards
    }

    /// The file of an unfinished game.
    pub fn save(&self, wanted: &str, messages: Messages) -> Result<PathBuf> {
        let saves = SavedGames::read(messages).map_err(Rejection::for_host)?;
        let mut paths = saves.games.into_iter().map(|saved| saved.path);
        Ok(paths.find(|path| id(path) == wanted).ok_or(Denial::NotFound)?)
    }

    /// The saved games that have results, newest first, each with its id.
    pub fn past_games(messages: Messages) -> Result<Vec<(String, SavedGame)>> {
        let saves = SavedGames::read_all(messages).map_err(Rejection::for_host)?;
        let games = saves.games.into_iter().filter(|saved| saved.game.board().asks());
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
        let Boards { listed, errors } = Self::boards(library, messages);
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
        let games = saves.games.into_iter().map(unfinished).collect();
        LobbyView::new(&listed, games, [saves.errors, errors].concat(), preset, messages)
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
