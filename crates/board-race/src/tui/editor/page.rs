//! The names of the editor's forms.

use super::file::SaveTarget;
use crate::Problem;
use crate::board::place::Part;
use crate::edit::Document;

/// Which form is open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Page {
    Field(i64),
    /// What a field or a card can do.
    Effects(Part),
    Deck(i64),
    Card(i64, usize),
    Board,
    Overshoot,
    Collision,
    Openings,
    Opening(usize),
    Problems,
    /// One problem, with its repairs.
    Problem(Problem),
    Leaving,
    Overwrite(SaveTarget),
    SaveFailed(String),
    Warning(String),
}

impl Page {
    /// Whether it still has a subject, now that the document has changed.
    pub fn still_exists(&self, document: &Document) -> bool {
        match *self {
            Self::Field(field) | Self::Deck(field) => field <= document.finish().into(),
            Self::Card(field, index) | Self::Effects(Part::Card(field, index)) => {
                document.field(field).chance.is_some_and(|cards| index < cards.len())
            }
            Self::Opening(index) => index < document.settings().rules.openings.len(),
            Self::Problem(_) => false,
            _ => true,
        }
    }
}
