//! A form and its rows.

use termio::lang::Messages;
use termio::tr;

use crate::board::draft::ActionDraft;
use crate::board::place::{Key, Part, Place};
use crate::edit::{Document, Edit};
use crate::tui::editor::command::Command;
use crate::tui::editor::question::{AnswerKind, Question};
use crate::words;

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
    pub fn new(title: String, rows: Vec<Row>) -> Self {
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
    pub commands: Vec<Command>,
    pub subject: Option<Subject>,
}

impl Row {
    pub fn button(label: String, commands: impl Into<Vec<Command>>) -> Self {
        Self { label, commands: commands.into(), ..Self::default() }
    }

    pub fn showing(self, value: String) -> Self {
        Self { value, ..self }
    }

    pub fn about(self, about: String) -> Self {
        Self { about, ..self }
    }

    pub fn on(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// A row whose value is typed.
    pub fn asking(label: String, about: String, expects: AnswerKind) -> Self {
        let question = Question { title: label.clone(), about: about.clone(), expects };
        Self::button(label, [Command::Ask(question)]).about(about)
    }

    pub fn text(
        label: String,
        about: String,
        place: Place,
        document: &Document,
        m: Messages,
    ) -> Self {
        let now = document.words(place);
        let value = now.as_ref().map_or_else(|| NOTHING.to_owned(), |it| words::text(it, m));
        Self::asking(label, about, AnswerKind::Text { now, place })
            .showing(value)
            .on(Subject::Text(place))
    }
}

/// Stands for a value that is not given.
pub const NOTHING: &str = "–";

pub fn yes_or_no(is_on: bool, m: Messages) -> String {
    if is_on { tr!(m, "editor-yes") } else { tr!(m, "editor-no") }
}

/// The piece of the board that a row stands for, when copying, pasting and clear_edit.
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
    pub fn clear_edit(self) -> Option<Edit> {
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
