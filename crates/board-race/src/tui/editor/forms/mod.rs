//! The editor's forms. Each is made afresh from the document, so none can fall out of step with it.

mod board;
mod field;
mod files;
mod problems;

use termio::lang::Messages;
use termio::tr;

use super::deed::Deed;
use super::file::Target;
use super::prompt::{Question, Wanted};
use super::state::Editor;
use crate::Problem;
use crate::board::draft::ActionDraft;
use crate::board::place::{Key, Part, Place};
use crate::edit::{Document, Edit};
use crate::words;
pub use field::field_name;
pub use files::ask_for_name;
pub use problems::sign;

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
    Overwrite(Target),
    SaveFailed(String),
    Warning(String),
}

impl Page {
    /// Whether it still has a subject, now that the document has changed.
    pub fn outlives_change(&self, document: &Document) -> bool {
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

/// A list of rows, of which Enter sets one off.
#[derive(Default)]
pub struct Form {
    pub title: String,
    pub intro: String,
    pub rows: Vec<Row>,
    /// The row that is selected when the form opens.
    pub first: usize,
}

impl Form {
    pub fn of(page: &Page, editor: &Editor) -> Self {
        let (document, m) = (&editor.document, editor.messages);
        match page {
            Page::Field(number) => field::field(document, *number, m),
            Page::Effects(part) => field::effects(document, *part, m),
            Page::Deck(number) => field::deck(document, *number, m),
            Page::Card(number, index) => field::card(document, *number, *index, m),
            Page::Board => board::board(document, m),
            Page::Overshoot => board::overshoot(document, m),
            Page::Collision => board::collision(document, m),
            Page::Openings => board::openings(document, m),
            Page::Opening(index) => board::opening(document, *index, m),
            Page::Problems => problems::list(editor),
            Page::Problem(problem) => problems::repairs(document, problem, m),
            Page::Leaving => files::leaving(&editor.file_name, m),
            Page::Overwrite(target) => files::overwrite(target, m),
            Page::SaveFailed(cause) => files::save_failed(cause, m),
            Page::Warning(warning) => files::warning(warning, m),
        }
    }

    fn new(title: String, rows: Vec<Row>) -> Self {
        Self { title, rows, ..Self::default() }
    }
}

#[derive(Default)]
pub struct Row {
    pub label: String,
    /// In a column of its own, unless it is empty.
    pub value: String,
    /// Shown under the form while the row is selected.
    pub about: String,
    pub deeds: Vec<Deed>,
    pub subject: Option<Subject>,
}

impl Row {
    fn button(label: String, deeds: impl Into<Vec<Deed>>) -> Self {
        Self { label, deeds: deeds.into(), ..Self::default() }
    }

    fn showing(self, value: String) -> Self {
        Self { value, ..self }
    }

    fn about(self, about: String) -> Self {
        Self { about, ..self }
    }

    fn on(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// A row whose value is typed.
    fn asking(label: String, about: String, wanted: Wanted) -> Self {
        let question = Question { title: label.clone(), about: about.clone(), wanted };
        Self::button(label, [Deed::Ask(question)]).about(about)
    }

    fn text(label: String, about: String, place: Place, document: &Document, m: Messages) -> Self {
        let now = document.words(place);
        let value = now.as_ref().map_or_else(|| NOTHING.to_owned(), |it| words::text(it, m));
        Self::asking(label, about, Wanted::Text { now, place })
            .showing(value)
            .on(Subject::Text(place))
    }
}

/// Stands for a value that is not given.
const NOTHING: &str = "–";

fn yes_or_no(is_on: bool, m: Messages) -> String {
    if is_on { tr!(m, "editor-yes") } else { tr!(m, "editor-no") }
}

/// The piece of the board that a row stands for, when copying, pasting and clearing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Field(i64),
    Card(i64, usize),
    /// Where a pasted card goes.
    Deck(i64),
    Action(Part),
    Text(Place),
    Setting(Place),
}

impl Subject {
    pub fn clearing(self) -> Option<Edit> {
        Some(match self {
            Self::Field(field) => Edit::Clear(Part::Field(field).whole()),
            Self::Card(field, index) => Edit::Clear(Part::Card(field, index).whole()),
            Self::Action(part) => Edit::Action(part, ActionDraft::default()),
            Self::Text(place) | Self::Setting(place) => Edit::Clear(place),
            Self::Deck(_) => return None,
        })
    }

    /// Whether a problem at this place is about it.
    pub fn covers(self, Place { part, key }: Place) -> bool {
        use Key::{Chance, Goto, Hold, Move, Repeat, Skip, Swap};
        match self {
            Self::Field(field) => part.field() == Some(field),
            Self::Card(field, index) => part == Part::Card(field, index),
            Self::Deck(field) => matches!(part, Part::Card(its_field, _) if its_field == field),
            Self::Action(own) => {
                own == part
                    && matches!(key, Some(Goto | Move | Repeat | Swap | Skip | Hold | Chance))
            }
            Self::Setting(own) if own.key == Some(Key::Opening) => {
                own == Place { part, key } || matches!(part, Part::Opening(_))
            }
            Self::Text(own) | Self::Setting(own) => {
                own.part == part && (own.key.is_none() || own.key == key)
            }
        }
    }
}
