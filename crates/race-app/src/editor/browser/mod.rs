//! The editor as a browser shows it: the same forms, laid out in place.
//!
//! A page says what it is [`Looking`] at, and gets an [`EditorView`]. Each control of that has an
//! address, which names its place and what the page saw there. The page sends [`Change`]s to such
//! addresses, so one that was made on an outdated view finds its card or is turned down.

mod action;
mod address;
mod controls;
mod figures;
mod icons;
mod questions;
#[cfg(test)]
mod tests;
mod view;

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use race_core::board::place::{Place, Step};
use race_core::format::Reading;
use race_edit::Document;
use serde::{Deserialize, Serialize};
use termio::lang::Messages;

use super::Review;
use action::{Action, Made};
use address::Address;
pub use figures::Forecast;
pub use icons::IconGroup;
pub use view::{EditorView, Looking};

/// So many changes are known again if a page that has missed their outcomes sends them twice.
const REMEMBERED: usize = 1_000;

/// Gives a board its pictures, whose files only the program can reach.
#[derive(Clone)]
struct Reader(Arc<dyn Fn(Reading<'_>) -> Reading<'_> + Send + Sync>);

impl Reader {
    fn review(&self, document: &Document) -> Review {
        Review::of(self.0(document.reading()), document.revision())
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Reader")
    }
}

/// A board that is being edited, from any number of pages.
#[derive(Debug, Clone)]
pub struct OpenBoard {
    document: Document,
    reader: Reader,
    outcomes: VecDeque<Outcome>,
    /// Where the last change typed a text. More typing there is undone with it.
    typing_at: Option<Place>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    /// No two changes have the same.
    id: String,
    at: String,
    action: Action,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ChangeOutcome"))]
pub struct Outcome {
    id: String,
    status: Status,
    /// What was done, or why it was refused.
    notice: Option<String>,
    /// Addresses that began with the first of these now begin with the second.
    alias: Option<[String; 2]>,
    /// The path to what the change has added.
    added: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ChangeStatus"))]
#[serde(rename_all = "camelCase")]
enum Status {
    Made,
    Refused,
    /// What it was meant for has changed since the page showed it.
    Stale,
}

/// The answer to a page's changes, which may be none.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorReply {
    /// The board's version before them. If the page had another, someone else has changed it.
    pub before: String,
    pub outcomes: Vec<Outcome>,
    /// Why they could not be saved. None of them has then been made.
    pub trouble: Option<String>,
    /// It is left out if the page has it already.
    pub view: Option<EditorView>,
}

impl OpenBoard {
    /// `read` gives the board its pictures.
    pub fn new(
        text: String,
        read: impl Fn(Reading<'_>) -> Reading<'_> + Send + Sync + 'static,
    ) -> Self {
        Self {
            document: Document::new(text),
            reader: Reader(Arc::new(read)),
            outcomes: VecDeque::new(),
            typing_at: None,
        }
    }

    pub fn text(&self) -> &str {
        self.document.text()
    }

    /// It differs for every text.
    pub fn version(&self) -> String {
        address::of(&self.document, &Place::TOP)
    }

    /// Takes the text that another program has written. No undo can take that back.
    pub fn reload(&mut self, text: String) {
        (self.document, self.typing_at) = (Document::new(text), None);
    }

    /// Makes the changes of one page. Each knows of those before it, though its address may not.
    pub fn apply(&mut self, changes: Vec<Change>, m: Messages) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        for Change { id, mut at, action } in changes {
            for [old, new] in outcomes.iter().filter_map(|outcome| outcome.alias.as_ref()) {
                let rest = at
                    .strip_prefix(old)
                    .filter(|rest| rest.is_empty() || rest.starts_with(['@', '/']));
                at = rest.map(|rest| format!("{new}{rest}")).unwrap_or(at);
            }
            let known = self.outcomes.iter().find(|outcome| outcome.id == id).cloned();
            outcomes.push(known.unwrap_or_else(|| {
                let outcome = self.make(id, &at, action, m);
                self.outcomes.truncate(REMEMBERED);
                self.outcomes.push_front(outcome.clone());
                outcome
            }));
        }
        outcomes
    }

    fn make(&mut self, id: String, at: &str, action: Action, m: Messages) -> Outcome {
        let plain = |status| Outcome { id, status, notice: None, alias: None, added: None };
        let Some(address) = Address::parse(at) else { return plain(Status::Stale) };
        let Some(place) = address.find(&self.document) else {
            let is_made = action.is_made(&self.document, &address.place);
            return plain(if is_made { Status::Made } else { Status::Stale });
        };
        let (revision, is_typing) = (self.document.revision(), action.is_typing());
        let renamed = match (place.steps().last(), &action) {
            (Some(Step::Deck(_)), Action::Enter(name)) => Some(Place::of_deck(name.trim())),
            _ => None,
        };
        // After these, the addresses that a page has may stand for other things.
        let outdates_addresses = match place.steps().last() {
            None => !is_typing,
            Some(Step::Item(_)) => matches!(action, Action::Remove),
            Some(Step::Deck(_)) => !matches!(action, Action::Spread(_)),
            Some(_) if matches!(action, Action::InsertField) => {
                place.field() == Some(self.document.finish().into())
            }
            Some(_) => matches!(action, Action::RemoveField),
        };
        let Made { notice, added } =
            match action.perform(&mut self.document, &self.reader, &place, m) {
                Ok(made) => made,
                Err(reason) => return Outcome { notice: Some(reason), ..plain(Status::Refused) },
            };
        if self.document.revision() != revision {
            let typing_at = is_typing.then(|| place.clone());
            if is_typing && self.typing_at == typing_at {
                self.document.join_last_edits();
            }
            self.typing_at = typing_at;
        }
        let now = address::of(&self.document, &address::owner(&place));
        let alias = renamed.map(|renamed| [&place, &renamed].map(address::path));
        let alias = alias.or((!outdates_addresses).then_some([address.of_owner, now]));
        Outcome { notice, alias, added: added.as_ref().map(address::path), ..plain(Status::Made) }
    }
}
