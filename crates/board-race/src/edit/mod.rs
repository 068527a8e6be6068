//! The editor's model: a board file's text, and edits that change no more of it than they must.
//!
//! The text is the only state. An [`Edit`] becomes a few patches on it, so whatever the edit is not
//! about stays as it was, byte for byte: comments, order, spelling, line ends and mistakes.

mod add;
mod apply;
mod cut;
mod fix;
mod outline;
mod parse;
mod patch;
mod piecewise;
mod renumber;
mod value;

#[cfg(test)]
mod tests;

use crate::board::draft::{ActionDraft, Draft, FieldDraft};
use crate::board::limits;
use crate::board::place::{Key, Part, Place};
use crate::board::text::Text;
use crate::format::Reading;
use crate::validate::problem::Problem;
pub use fix::Fix;
use outline::{Outline, ROOT};
use patch::{History, Patch, UndoStep};
use value::Value;

/// The size of a new board, and of one whose file names none.
pub const DEFAULT_FINISH: u16 = 30;

/// One change to a board, which one undo takes back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    Number(Place, i64),
    Numbers(Place, Vec<i64>),
    Switch(Place, bool),
    Keyword(Place, &'static str),
    Text(Place, Text),
    /// Takes out a key, a field, a card or an opening.
    Clear(Place),
    /// Makes this all that a field or a card does.
    Action(Part, ActionDraft),
    /// Makes `hold` all that the field does.
    Hold(i64),
    /// Makes drawing a card all that the field does. It keeps any cards that it has.
    Chance(i64),
    /// Writes a copied field over this one.
    PasteField(i64, Fragment),
    AddCard(i64, Fragment),
    AddOpening {
        dice: Vec<i64>,
        goto: i64,
    },
    /// Moves FINISH. Fields that it leaves off the board stay in the file, as problems.
    Resize(i64),
    /// Makes room for a plain field with this number.
    InsertField(i64),
    RemoveField(i64),
    /// Repairs a problem that was found in the text as it is now.
    Fix(Problem, Fix),
    /// Replaces the whole text with another that is valid TOML.
    Rewrite(String),
}

impl Edit {
    fn field(&self) -> Option<i64> {
        use Edit::*;
        match *self {
            Number(place, _) | Numbers(place, _) | Switch(place, _) => place.part.field(),
            Keyword(place, _) | Text(place, _) | Clear(place) => place.part.field(),
            Action(part, _) => part.field(),
            Hold(field) | Chance(field) | PasteField(field, _) | AddCard(field, _) => Some(field),
            InsertField(field) | RemoveField(field) => Some(field),
            Fix(ref problem, _) => problem.place.part.field(),
            AddOpening { .. } | Resize(_) | Rewrite(_) => None,
        }
    }
}

/// Why an edit was not made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditError {
    /// The file has a value of the wrong kind on the way, which the edit would destroy.
    WrongType,
    /// START and FINISH are always there, and have no effect.
    AtEnd,
    TooManyFields,
    TooManyCards,
}

/// A copy of a field or a card, with every key that it has. The default is a blank one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fragment(Vec<(String, String)>);

/// Where an undo or a redo changed the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    /// `None` for the board's settings.
    pub field: Option<i64>,
}

/// A board file being edited.
#[derive(Debug)]
pub struct Document {
    outline: Outline,
    settings: Draft,
    history: History,
    /// What would take back the edit in progress.
    undo_step: UndoStep,
    revision: u64,
}

impl Document {
    /// Takes a text in which [`Reading`] finds no error of syntax.
    pub fn new(text: String) -> Self {
        let (outline, (history, undo_step)) = (Outline::of(text), Default::default());
        Self { settings: outline.settings(), outline, history, undo_step, revision: 1 }
    }

    pub fn text(&self) -> &str {
        &self.outline.text
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The board without its fields.
    pub fn settings(&self) -> &Draft {
        &self.settings
    }

    /// The last field to draw, even if the file has no proper `finish`.
    pub fn finish(&self) -> u16 {
        let furthest = || self.special_fields().fold(DEFAULT_FINISH.into(), i64::max);
        self.given_finish().unwrap_or_else(furthest).min(*limits::FINISH.end()) as u16
    }

    fn given_finish(&self) -> Option<i64> {
        self.settings.finish.filter(|finish| limits::FINISH.contains(finish))
    }

    /// The numbers of the fields that the file mentions, in no order.
    pub fn special_fields(&self) -> impl Iterator<Item = i64> {
        self.outline.fields.keys().copied()
    }

    /// What can be understood of one field. It is quick, however large the board is.
    pub fn field(&self, number: i64) -> FieldDraft {
        let read = |&id| {
            let alone = format!("fields.0 = {}", self.outline.inline(id));
            Reading::of(&alone).draft.fields.remove(&0)
        };
        self.outline.fields.get(&number).and_then(read).unwrap_or_default()
    }

    /// What a field or a card does, apart from holding and drawing.
    pub fn action(&self, part: Part) -> ActionDraft {
        let field = part.field().map(|number| self.field(number)).unwrap_or_default();
        match part {
            Part::Card(_, index) => {
                field.chance.iter().flatten().nth(index).map(|card| card.action).unwrap_or_default()
            }
            _ => field.action,
        }
    }

    /// The name, label or story at a place.
    pub fn words(&self, place: Place) -> Option<Text> {
        let written = self.outline.inline(self.outline.find(place)?);
        Reading::of(&format!("name = {written}")).draft.name
    }

    pub fn copy(&self, part: Part) -> Fragment {
        match self.outline.find(part.whole()).map(|id| self.outline.value(id)) {
            Some(Value::Table(pairs)) => Fragment(pairs),
            _ => Fragment::default(),
        }
    }

    /// Makes an edit whole, or not at all. One that changes nothing leaves nothing to undo.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        self.undo_step.field = edit.field();
        let outcome = self.apply(edit);
        let undo_step = std::mem::take(&mut self.undo_step);
        match outcome {
            _ if undo_step.patches.is_empty() => {}
            Ok(()) => self.history.record(undo_step),
            Err(_) => drop(self.rewrite(|text| undo_step.apply(text))),
        }
        outcome
    }

    /// Takes back the last edit, if there is one.
    pub fn undo(&mut self) -> Option<Change> {
        let undo_step = self.history.undo.pop_back()?;
        let again = self.rewrite(|text| undo_step.apply(text));
        Some(Change { field: self.history.redo.push_back_mut(again).field })
    }

    /// Makes the last edit that was taken back again, if there is one.
    pub fn redo(&mut self) -> Option<Change> {
        let again = self.history.redo.pop_back()?;
        let undo_step = self.rewrite(|text| again.apply(text));
        Some(Change { field: self.history.undo.push_back_mut(undo_step).field })
    }

    /// Applies a patch as a part of the edit in progress.
    fn patch(&mut self, patch: Patch) {
        if !patch.is_empty() {
            let reverse = self.rewrite(|text| patch.apply(text));
            self.undo_step.patches.push(reverse);
        }
    }

    fn rewrite<T>(&mut self, change: impl FnOnce(&mut String) -> T) -> T {
        let result = change(&mut self.outline.text);
        self.outline.reparse();
        self.settings = self.outline.settings();
        self.revision += 1;
        result
    }
}

impl Outline {
    fn settings(&self) -> Draft {
        let line = |key: Key| {
            let id = self.named(ROOT, key).next()?;
            Some(format!("{key} = {}\n", self.inline(id)))
        };
        let lines = [Key::Name, Key::Finish, Key::Columns, Key::Rules].into_iter().filter_map(line);
        Reading::of(&lines.collect::<String>()).draft
    }
}
