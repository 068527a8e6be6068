//! What the author is told of an edit, in either editor.

use race_core::board::limits;
use race_core::board::schema::Key;
use race_edit::{Document, Edit, EditError};
use termio::lang::Messages;
use termio::tr;

/// What an edit is about to do besides what was asked for. A table has one picture, which is its
/// question's if it asks one.
pub fn side_effect(edit: &Edit, document: &Document, m: Messages) -> Option<String> {
    match edit {
        Edit::All(edits) => edits.iter().find_map(|edit| side_effect(edit, document, m)),
        Edit::SetEffect(place, effect) if document.table(place).has(Key::Picture) => {
            match (document.table(place).has(Key::Ask), effect.has(Key::Ask)) {
                (false, true) => Some(tr!(m, "editor-picture-now-asked")),
                (true, false) => Some(tr!(m, "editor-picture-gone")),
                _ => None,
            }
        }
        _ => None,
    }
}

/// Why an edit was not made.
pub fn refusal(error: EditError, m: Messages) -> String {
    match error {
        EditError::WrongType => tr!(m, "editor-refusal-obstructed"),
        EditError::AtEnd => tr!(m, "editor-refusal-at-end"),
        EditError::TooManyDecks => tr!(m, "editor-refusal-decks", limit = limits::DECKS),
        EditError::DeckExists => tr!(m, "editor-refusal-deck-exists"),
        EditError::TooManyFields => tr!(m, "editor-refusal-fields", limit = limits::FINISH),
        EditError::TooLarge => tr!(m, "editor-refusal-size", limit = limits::FILE_MIB),
        EditError::ListFull(limit) => tr!(m, "editor-refusal-full", limit = limit),
    }
}
