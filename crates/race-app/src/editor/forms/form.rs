//! A form and its rows.

use race_core::board::draft::Draft;
use race_core::board::place::Place;
use race_edit::Edit;

use crate::editor::command::Command;

/// A list of rows, one of which is chosen.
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
    /// It is shown in a column of its own, unless it is empty.
    pub value: String,
    /// It is shown under the form while the row is selected.
    pub about: String,
    pub commands: Vec<Command>,
    pub subject: Option<Subject>,
    /// Whether it leads to something to type, so that letters on it are text and not commands.
    pub takes_typing: bool,
}

impl Row {
    pub fn button(label: String, commands: impl Into<Vec<Command>>) -> Self {
        Self { label, commands: commands.into(), ..Self::default() }
    }

    /// Adds a command after those that it has.
    pub fn then(mut self, command: Command) -> Self {
        self.commands.push(command);
        self
    }

    pub fn showing(self, value: String) -> Self {
        Self { value, ..self }
    }

    pub fn about(self, about: String) -> Self {
        Self { about, ..self }
    }

    pub fn for_typing(self) -> Self {
        Self { takes_typing: true, ..self }
    }

    pub fn on(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }
}

/// The piece of the board that a row stands for, when copying, pasting and clearing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    /// A field, or an item of a list.
    Table(Place),
    /// A list, which a pasted item is added to.
    List(Place),
    /// The effect of a table.
    Effect(Place),
    Text(Place),
    Setting(Place),
}

impl Subject {
    pub fn clear_edit(self) -> Option<Edit> {
        match self {
            Self::Table(place) | Self::Text(place) | Self::Setting(place) => {
                Some(Edit::Clear(place))
            }
            Self::Effect(place) => Some(Edit::SetEffect(place, Draft::default())),
            Self::List(_) => None,
        }
    }

    /// Whether a problem at this place is about it.
    pub fn covers(&self, place: &Place) -> bool {
        match self {
            Self::Table(own) | Self::List(own) | Self::Text(own) | Self::Setting(own) => {
                place.is_within(own)
            }
            Self::Effect(own) => {
                place.last_key().is_some_and(|key| key.role().is_effect()) && place.parent() == *own
            }
        }
    }
}
