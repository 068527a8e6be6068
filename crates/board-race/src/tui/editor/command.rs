//! What a key or a row of a form can bring about.

use std::path::PathBuf;

use super::file::SaveTarget;
use super::page::Page;
use super::question::Question;
use super::slot::Slot;
use race_core::board::place::Place;
use race_edit::Edit;

#[derive(Debug, Clone)]
pub enum Command {
    Edit(Edit),
    Open(Page),
    /// Closes the page on top.
    Back,
    /// Closes every page, and puts the cursor on a field.
    GoTo(u16),
    Ask(Question),
    PickTarget(TargetPick),
    /// Makes fields that are so far apart draw from a deck.
    PlaceDeck {
        deck: String,
        spacing: i64,
    },
    SetPlayers(usize),
    /// Tells the author what has been done.
    Notify(String),
    Request(Request),
}

/// What the editor cannot do by itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Save,
    SaveAs(PathBuf),
    /// Saves over whatever is there.
    Overwrite(SaveTarget),
    /// Reads cards from a file: for a list, or else for a deck that is named after the file.
    Import(PathBuf, Option<Place>),
    TryOut,
    Analyze,
    Print,
    Leave,
}

/// A field that is to be picked on the board.
#[derive(Debug, Clone)]
pub struct TargetPick {
    pub slot: Slot,
    /// Where picking starts, if not at the origin.
    pub now: Option<i64>,
}

impl TargetPick {
    /// The field that the jump starts from.
    pub fn origin(&self) -> i64 {
        self.slot.place.field().unwrap_or(0)
    }
}
