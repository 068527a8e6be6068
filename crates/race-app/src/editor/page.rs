//! The names of the editor's forms.

use std::rc::Rc;

use race_core::Problem;
use race_core::board::place::{Place, Step};
use race_core::board::schema::Key;
use race_edit::Document;

use super::attempt::Attempt;
use super::slot::Slot;

/// Which form is open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Page {
    /// The keys of a table: of the board with its rules, a field, a card and so on.
    Table(Place),
    /// The items of a list.
    List(Place),
    /// The choice of an effect for a table.
    Effects(Place),
    /// The choice of a keyword.
    Keywords(Slot),
    Icons(Slot),
    /// The list of decks: to open one or, with a slot, to choose one to draw from.
    Decks(Option<Slot>),
    /// What a file or a pasted text has for a list of cards.
    Import(Place, Rc<Attempt>),
    Problems,
    /// One problem, with its fixes.
    Problem(Problem),
    Leaving,
    /// The question whether to replace a file: one that has changed, or else a different one.
    Overwrite {
        file: String,
        has_changed: bool,
    },
    SaveFailed(String),
    /// A title, and something to be read.
    Message(String, String),
}

impl Page {
    pub const BOARD: Self = Self::Table(Place::TOP);

    /// Whether it is a list of choices, which typing narrows down.
    pub fn has_search(&self) -> bool {
        matches!(self, Self::Effects(_) | Self::Keywords(_) | Self::Icons(_))
    }

    /// Whether the document still has what the page is about.
    pub fn still_exists(&self, document: &Document) -> bool {
        let exists = |place: Place| match place.steps().last() {
            Some(Step::Field(field)) => *field <= document.finish().into(),
            Some(Step::Item(_) | Step::Deck(_)) => document.has(&place),
            Some(Step::Key(key)) if *key != Key::Rules && place.section().is_some() => {
                document.has(&place)
            }
            Some(Step::Key(_)) | None => true,
        };
        match self {
            Self::Table(place) | Self::List(place) => place.ancestors().all(exists),
            // Choosing an effect can make its table, but not an item of a list.
            Self::Effects(place) if place.last_key().is_some() => {
                place.parent().ancestors().all(exists)
            }
            Self::Effects(place) => place.ancestors().all(exists),
            Self::Keywords(slot) | Self::Icons(slot) | Self::Decks(Some(slot)) => {
                let table = slot.place.without_item().parent();
                Self::Effects(table).still_exists(document)
            }
            Self::Problem(_) => false,
            _ => true,
        }
    }
}
