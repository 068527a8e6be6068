//! What players can ask of a game, and what comes of it.

use std::path::PathBuf;

use termio::lang::Messages;
use termio::tr;

use crate::storage::saves::SaveFailure;
use crate::words;
use crate::{DiceMode, Event, Game};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Throws the computer's dice.
    Roll,
    /// Reports the pips of real dice.
    Throw(Vec<u8>),
    Undo,
    Redo,
    SetDice(DiceMode),
    /// Saves a copy. A file that holds something else is kept, unless `replace` is set.
    SaveAs {
        path: PathBuf,
        replace: bool,
    },
    /// Starts a new game for the same players, once this one is over.
    Rematch,
}

/// What a command did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    /// The game went on, with these events.
    Played(Vec<Event>),
    Undone,
    DiceSet(DiceMode),
    Saved(PathBuf),
    /// A rematch has begun. Each player has moved up a seat, and has won so many games.
    Restarted {
        tally: Vec<u32>,
    },
}

impl Reply {
    pub fn describe(&self, game: &Game, messages: Messages) -> String {
        match self {
            Self::Played(events) => words::story(game, events, messages),
            Self::Undone => tr!(messages, "undone"),
            Self::DiceSet(mode) => words::dice_mode(*mode, messages),
            Self::Saved(path) => tr!(messages, "save-done", file = path.display().to_string()),
            Self::Restarted { tally } => words::tally(game, tally, messages),
        }
    }
}

/// Why a command changed nothing.
#[derive(Debug)]
pub enum Refusal {
    GameOver,
    GameNotOver,
    /// Pips were given, but the computer throws the dice.
    ComputerThrows,
    /// The players throw the dice, and gave no pips or impossible ones.
    PipsWanted,
    NothingToUndo,
    NothingToRedo,
    NotSaved(PathBuf, SaveFailure),
}

impl Refusal {
    pub fn describe(&self, game: &Game, messages: Messages) -> String {
        match self {
            Self::GameOver => tr!(messages, "play-over"),
            Self::GameNotOver => tr!(messages, "not-over"),
            Self::ComputerThrows => words::dice_mode(DiceMode::Computer, messages),
            Self::PipsWanted => words::pips_wanted(game.board(), messages),
            Self::NothingToUndo => tr!(messages, "nothing-to-undo"),
            Self::NothingToRedo => tr!(messages, "nothing-to-redo"),
            Self::NotSaved(path, failure) => failure.describe(path, messages),
        }
    }
}
