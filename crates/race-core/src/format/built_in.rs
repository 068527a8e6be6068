//! The boards that ship with the program.

use crate::board::Board;
use crate::board::spelling::spells;

// `BOARDS`: each file of the `boards` folder as its name and its text, in the order of names.
include!(concat!(env!("OUT_DIR"), "/boards.rs"));

impl Board {
    /// The built-in board with this name, such as `"goose"` or `"snakes-and-ladders"`.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::from_toml(source(name)?).ok()
    }

    /// The names of the built-in boards.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BOARDS.iter().map(|&(name, _)| name)
    }
}

/// The file of a built-in board, comments and all.
pub fn source(name: &str) -> Option<&'static str> {
    BOARDS.iter().find(|(known, _)| spells(name, known)).map(|&(_, text)| text)
}
