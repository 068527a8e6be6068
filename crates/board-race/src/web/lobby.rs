//! The boards and the saves that the host can choose from. A page knows each only by an id.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use termio::lang::Messages;

use super::denial::{Denial, Result};
use super::room::Room;
use super::view::lobby::{NewPlayer, Preset};
use crate::storage::autosave::SavedSession;
use crate::storage::board_file;
use crate::storage::saves::SavedGames;
use race_app::setup::{self, Seat, StartOptions};
use race_core::{Board, DiceMode};

/// The id of the board that the command line named.
const GIVEN: &str = "given";

#[derive(Debug)]
pub struct Lobby {
    /// The command line's. Its seed and its file serve the first game only.
    options: Mutex<StartOptions>,
}

/// Boards with their ids, and a report for each file that is not a valid one.
#[derive(Debug, Default)]
pub struct Boards {
    pub listed: Vec<(String, Board)>,
    pub errors: Vec<String>,
}

impl Lobby {
    pub fn new(options: StartOptions) -> Self {
        Self { options: Mutex::new(options) }
    }

    fn options(&self) -> MutexGuard<'_, StartOptions> {
        self.options.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The built-in boards, those in the current folder, and the one that was named.
    pub fn boards(&self, messages: Messages) -> Boards {
        let built_in = board_file::built_in_by_length().into_iter();
        let listed = built_in.map(|(name, board)| (name.to_owned(), board)).collect();
        let mut boards = Boards { listed, errors: Vec::new() };
        for path in board_file::files_here() {
            match board_file::load(&path, messages) {
                Ok(board) => boards.listed.push((id(&path), board)),
                Err(error) => boards.errors.push(format!("{error:#}")),
            }
        }
        let given = self.options().board.clone();
        let is_new = |given: &Board| boards.listed.iter().all(|(_, board)| board != given);
        if let Some(given) = given.filter(is_new) {
            boards.listed.insert(0, (GIVEN.to_owned(), given));
        }
        boards
    }

    pub fn board(&self, id: &str, messages: Messages) -> Result<Board> {
        let mut listed = self.boards(messages).listed.into_iter();
        Ok(listed.find(|(its_id, _)| its_id == id).ok_or(Denial::NotFound)?.1)
    }

    /// The file of an unfinished game.
    pub fn save(&self, wanted: &str, messages: Messages) -> Result<PathBuf> {
        let mut paths = SavedGames::read(messages)?.games.into_iter().map(|saved| saved.path);
        paths.find(|path| id(path) == wanted).ok_or(Denial::NotFound)
    }

    /// What the form for a new game starts with: the command line's choices until they have been
    /// used, and for the rest those of the game on the table.
    pub fn preset(&self, room: &Room) -> Preset {
        let table = room.table().ok();
        let is_unused = table.is_none_or(|table| table.is_restored());
        let options = if is_unused { self.options().clone() } else { StartOptions::default() };
        let seats = match table {
            Some(table) if options.names.is_none() && options.computers == 0 => table.seats(),
            _ => {
                let people = setup::blank_names(options.default_people());
                options.unnamed_seats(options.names.as_ref().unwrap_or(&people))
            }
        };
        let players = room.wardrobe().deal(&seats).into_iter().zip(seats).map(|(look, seat)| {
            NewPlayer { name: seat.name, is_computer: seat.is_computer, look: Some(look) }
        });
        let dice = options.dice.or(table.map(|table| table.game().dice_mode())).unwrap_or_default();
        let has_players = options.names.is_some();
        Preset { board: options.board, players: players.collect(), has_players, dice }
    }

    pub fn start(
        &self,
        board: &str,
        seats: &[Seat],
        dice: DiceMode,
        messages: Messages,
    ) -> Result<SavedSession> {
        let seats = setup::named(seats, messages);
        setup::check(&seats, messages).map_err(Denial::Refused)?;
        let board = self.board(board, messages)?;
        let mut options = self.options();
        let session =
            SavedSession::start(&options, board, &seats, dice).map_err(anyhow::Error::from)?;
        (options.seed, options.save) = (None, None);
        Ok(session)
    }
}

/// It is only ever compared with the ids of the listed files, and cannot be turned into a path.
pub fn id(path: &Path) -> String {
    let mut hasher = DefaultHasher::new();
    path.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
