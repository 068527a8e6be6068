//! What a row of a form can bring about.

use std::rc::Rc;

use race_core::board::draft::Draft;
use race_core::board::place::Place;
use race_edit::Edit;
use race_import::Options;

use super::attempt::Attempt;
use super::page::Page;
use super::question::Question;
use super::slot::Slot;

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
    /// Reads a list of questions with other options, for this list of cards.
    ImportAgain(Place, Rc<Attempt>, Box<Options>),
    SetPlayers(usize),
    /// Tells the author what has been done.
    Notify(String),
    Request(Request),
}

impl Command {
    /// Whether it changes the board or a file, and does more than lead to another page.
    pub fn is_change(&self) -> bool {
        matches!(self, Self::Edit(_) | Self::PlaceDeck { .. } | Self::Request(_))
    }
}

/// What the editor needs from its front end in order to go on.
#[derive(Debug, Clone)]
pub enum Need {
    /// The front end has an answer typed, and performs what [`Question::read`] makes of it.
    Answer(Question),
    /// The front end has a field picked, and performs [`TargetPick::command`].
    Target(TargetPick),
    Service(Request),
}

/// Work with files, or on another screen. A file is named as the author typed it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Save,
    SaveAs(String),
    /// Saves over the file that [`Page::Overwrite`] asked about.
    Overwrite,
    /// Reads cards from a file: for a list, or else for a deck that is named after the file.
    Import(String, Option<Place>),
    /// Keeps a copy of the board, and then calls [`Editor::replace_cards`](super::Editor).
    ReplaceCards(Place, Vec<Draft>),
    /// Makes a file the picture in a slot.
    Picture(String, Slot),
    TryOut,
    Analyze,
    Print,
    Leave,
}

/// A field that is to be picked on the board.
#[derive(Debug, Clone)]
pub struct TargetPick {
    pub(super) slot: Slot,
    /// Where picking starts, if not at the origin.
    pub now: Option<i64>,
}

impl TargetPick {
    /// The field that the jump starts from.
    pub fn origin(&self) -> i64 {
        self.slot.place.field().unwrap_or(0)
    }

    /// The command that makes the jump lead to a field.
    pub fn command(&self, field: u16) -> Command {
        Command::Edit(self.slot.set(field.into()))
    }
}
