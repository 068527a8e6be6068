//! The editor's forms. Each is built from the document whenever it is needed, so none goes stale.
//!
//! Their rows follow the schema, so a new key needs only its words in [`labels`].

pub(super) mod decks;
mod describe;
pub(super) mod effect;
mod files;
mod form;
pub(super) mod icons;
mod import;
pub(super) mod labels;
mod list;
pub(super) mod outline;
pub(super) mod problems;
mod table;
pub(super) mod value;

use race_core::board::schema::Section;
use race_edit::Document;
use termio::lang::Messages;
use termio::tr;

use super::page::Page;
use super::review::Review;
pub use describe::{describe, describe_effect, text};
pub use files::ask_for_name;
pub use form::{Form, Row, Subject};
pub use import::adding;
pub use labels::field_name;
pub use problems::sign;

/// `search` is what has been typed on a page that [has a search](Page::has_search).
pub fn build(
    page: &Page,
    search: &str,
    document: &Document,
    review: &Review,
    file_name: &str,
    m: Messages,
) -> Form {
    let mut form = match page {
        Page::Table(place) if place.section() == Some(Section::Deck) => {
            decks::deck(document, place, m)
        }
        Page::Table(place) => table::form(document, place, m),
        Page::List(place) => list::form(document, place, m),
        Page::Effects(place) => effect::form(document, place, m),
        Page::Keywords(slot) => value::keywords(document, slot, m),
        Page::Icons(slot) => icons::form(document, slot, search, m),
        Page::Decks(slot) => decks::list(document, slot.as_ref(), m),
        Page::Problems => problems::list(document, review, m),
        Page::Problem(problem) => problems::repairs(document, problem, m),
        Page::Leaving => files::leaving(file_name, m),
        Page::Overwrite { file, has_changed } => files::overwrite(file, *has_changed, m),
        Page::SaveFailed(cause) => files::save_failed(cause, m),
        Page::Message(title, message) => files::message(title, message, m),
        Page::Import(list, attempt) => import::form(document, list, attempt, m),
    };
    if !search.is_empty() {
        // Pictures are found by other names than those that their rows show.
        if !matches!(page, Page::Icons(_)) {
            form.rows.retain(|row| row.label.to_lowercase().contains(&search.to_lowercase()));
        }
        form.intro = tr!(m, "editor-search", typed = search, count = form.rows.len());
    }
    form
}
