//! What has to be settled before a game can start.

use std::path::PathBuf;

use termio::lang::Messages;
use termio::tr;

use super::{Autosave, Session};
use crate::engine::player::{MAX_NAME, check_names};
use crate::engine::position::MAX_PLAYERS;
use crate::{Board, DiceMode, Game, GameError};

/// The players of a game when nobody says.
pub const DEFAULT_PLAYERS: usize = 2;

/// The choices for a new game. Those that are `None` are still to be asked for.
#[derive(Debug, Clone, Default)]
pub struct StartOptions {
    pub board: Option<Board>,
    pub names: Option<Vec<String>>,
    pub dice: Option<DiceMode>,
    pub seed: Option<u64>,
    pub save: Option<PathBuf>,
}

impl StartOptions {
    /// The game with the last choices made.
    pub fn start(
        &self,
        board: Board,
        names: Vec<String>,
        dice: DiceMode,
    ) -> Result<Session, GameError> {
        let mut game =
            Game::new(board, names, self.seed.unwrap_or_else(crate::system::random_seed))?;
        game.set_dice_mode(dice);
        Ok(Session::new(game, self.save.clone().map_or(Autosave::DataFolder, Autosave::File)))
    }
}

/// `Player 3`, for the seat counted from 0.
pub fn default_name(seat: usize, messages: Messages) -> String {
    tr!(messages, "player-name", seat = seat + 1)
}

pub fn name_or_default(typed: &str, seat: usize, messages: Messages) -> String {
    match typed.trim() {
        "" => default_name(seat, messages),
        name => name.to_owned(),
    }
}

/// The players' names as typed, with the usual one for each blank. The error is a sentence.
pub fn names<'a>(
    typed: impl IntoIterator<Item = &'a str>,
    messages: Messages,
) -> Result<Vec<String>, String> {
    let name = |(seat, typed): (usize, &str)| name_or_default(typed, seat, messages);
    let names: Vec<String> =
        typed.into_iter().take(MAX_PLAYERS + 1).enumerate().map(name).collect();
    match check_names(&names) {
        Ok(()) => Ok(names),
        Err(GameError::SameName(name)) => Err(tr!(messages, "names-same", name = name)),
        Err(GameError::NameLength) => Err(tr!(messages, "names-long", limit = MAX_NAME)),
        Err(_) => Err(tr!(messages, "names-count", limit = MAX_PLAYERS)),
    }
}

/// The usual names for so many players. The error is a sentence.
pub fn default_names(count: usize, messages: Messages) -> Result<Vec<String>, String> {
    names(std::iter::repeat_n("", count), messages)
}
