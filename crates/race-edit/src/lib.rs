//! The editor's model: a board file's text, and edits that change no more of it than they must.
//!
//! The text is the only state. An [`Edit`] becomes a few patches on it, so whatever the edit is not
//! about stays as it was, byte for byte: comments, order, spelling, line ends and mistakes.

mod add;
mod apply;
mod builder;
mod cut;
mod decks;
mod fix;
mod outline;
mod parse;
mod patch;
mod renumber;
mod snippet;
mod walk;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use fix::Fix;
use outline::{Outline, ROOT};
use patch::{History, Patch, UndoStep};
use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, FINISH_KEYS, Key, START_KEYS, Section};
use race_core::format::{Reading, read_value};
use race_core::validate::problem::Problem;
pub use snippet::Fragment;
use snippet::Snippet;

/// The size of a new board, and of one whose file names none.
pub const DEFAULT_FINISH: u16 = 30;

/// One change to a board, which one undo takes back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    Set(Place, Value),
    /// Takes out a key, a field or an item of a list.
    Clear(Place),
    /// Makes these keys the whole effect of the table at a place.
    SetEffect(Place, Draft),
    /// Writes a copied table over the one at a place.
    Paste(Place, Fragment),
    /// Adds tables to the end of a list.
    Push(Place, Vec<Fragment>),
    /// Moves FINISH. Fields that it leaves off the board stay in the file, as problems.
    Resize(i64),
    /// Gives START another number. It takes its words and the jumps to it along.
    MoveStart(i64),
    /// Makes a deck, or gives one these keys. Any others that it has stay.
    SetDeck(String, Draft),
    /// Renames a deck, in everything that draws from it too.
    RenameDeck {
        old: String,
        new: String,
    },
    /// Makes room for a plain field with this number.
    InsertField(i64),
    RemoveField(i64),
    /// Repairs a problem that was found in the text as it is now.
    Fix(Problem, Fix),
    /// Replaces the whole text with another that is valid TOML.
    Rewrite(String),
    /// Several edits, one after another.
    All(Vec<Edit>),
}

impl Edit {
    fn field(&self) -> Option<i64> {
        use Edit::*;
        match self {
            Set(place, _) | Clear(place) | SetEffect(place, _) => place.field(),
            Paste(place, _) | Push(place, _) => place.field(),
            InsertField(field) | RemoveField(field) => Some(*field),
            Fix(problem, _) => problem.place.field(),
            All(edits) => edits.iter().find_map(Self::field),
            Resize(_) | MoveStart(_) | SetDeck(..) | RenameDeck { .. } | Rewrite(_) => None,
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
    /// The list has as many items as it can take.
    ListFull(usize),
    TooManyDecks,
    /// Another deck has that name.
    DeckExists,
}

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

    /// The board without its fields and decks.
    pub fn settings(&self) -> &Draft {
        &self.settings
    }

    /// The last field to draw, even if the file has no proper `finish`.
    pub fn finish(&self) -> u16 {
        let furthest = || self.special_fields().fold(DEFAULT_FINISH.into(), i64::max);
        self.given_finish().unwrap_or_else(furthest).min(limits::FINISH) as u16
    }

    fn given_finish(&self) -> Option<i64> {
        self.settings.in_range(&self.settings, Key::Finish)
    }

    /// The numbers of the fields that the file mentions, in no order.
    pub fn special_fields(&self) -> impl Iterator<Item = i64> {
        self.outline.fields.keys().copied()
    }

    /// The number of START.
    pub fn start(&self) -> i64 {
        self.settings.in_range(&self.settings, Key::Start).unwrap_or(0)
    }

    /// The keys that a field takes, if it is START or FINISH.
    pub fn end_keys(&self, field: i64) -> Option<&'static [Key]> {
        self.is_end(field).then(|| if field == self.start() { START_KEYS } else { FINISH_KEYS })
    }

    /// Whether a field is START or FINISH.
    pub fn is_end(&self, field: i64) -> bool {
        field == self.start() || field == i64::from(self.finish())
    }

    /// The range of a number. Defaults stand in for the settings that are missing or impossible.
    pub fn range(&self, bounds: Bounds) -> RangeInclusive<i64> {
        let (top, rules) = (&self.settings, self.settings.table(Key::Rules));
        let valid = |valid: Draft, key| valid.with_some(key, top.in_range(rules, key));
        let rules = [Key::Dice, Key::Sides].into_iter().fold(Draft::default(), valid);
        let top = Draft::default()
            .with(Key::Start, self.start())
            .with(Key::Finish, self.finish())
            .with(Key::Rules, rules);
        top.range(bounds).unwrap_or(0..=0)
    }

    /// Whether the board can use a key: those that need dice cannot go with `rules.throw`.
    pub fn allows(&self, key: Key) -> bool {
        !(key.spec().needs_pips && self.settings.table(Key::Rules).has(Key::Throw))
    }

    /// Whether the file has anything at a place.
    pub fn has(&self, place: &Place) -> bool {
        self.outline.find(place).is_some()
    }

    /// How many items the list at a place has.
    pub fn item_count(&self, list: &Place) -> usize {
        self.outline.find(list).map_or(0, |id| self.outline.children(id).len())
    }

    /// What can be understood of the value at a place. Only that value is parsed.
    pub fn value(&self, place: &Place) -> Option<Value> {
        let written = self.outline.inline(self.outline.find(place)?);
        Some(read_value(&written, place, 0).0?.value)
    }

    /// The table at a place, which is empty if there is none. The top is [`Self::settings`].
    pub fn table(&self, place: &Place) -> Draft {
        if *place == Place::TOP {
            return self.settings.clone();
        }
        if let Some(Value::Table(table)) = self.value(place) { table } else { Draft::default() }
    }

    pub fn field(&self, number: i64) -> Draft {
        self.table(&Place::of_field(number))
    }

    pub fn copy(&self, place: &Place) -> Fragment {
        match self.outline.find(place).map(|id| self.outline.snippet(id)) {
            Some(Snippet::Table(pairs)) => Fragment(pairs),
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
            Err(_) => drop(self.take_back(undo_step)),
        }
        outcome
    }

    /// Takes back the last edit, if there is one.
    pub fn undo(&mut self) -> Option<Change> {
        let undo_step = self.history.undo.pop_back()?;
        let again = self.take_back(undo_step);
        Some(Change { field: self.history.redo.push_back_mut(again).field })
    }

    /// Whether some edits are too old to be undone.
    pub fn has_dropped_history(&self) -> bool {
        self.history.is_truncated
    }

    /// Makes the last edit that was taken back again, if there is one.
    pub fn redo(&mut self) -> Option<Change> {
        let again = self.history.redo.pop_back()?;
        let undo_step = self.take_back(again);
        Some(Change { field: self.history.undo.push_back_mut(undo_step).field })
    }

    /// Applies a patch as a part of the edit in progress.
    fn patch(&mut self, patch: Patch) {
        if !patch.is_empty() {
            let reverse = self.rewrite(patch);
            self.undo_step.patches.push(reverse);
        }
    }

    /// Changes the text back, and gives what would change it again.
    fn take_back(&mut self, step: UndoStep) -> UndoStep {
        let patches = step.patches.into_iter().rev().map(|patch| self.rewrite(patch)).collect();
        UndoStep { patches, ..step }
    }

    fn rewrite(&mut self, patch: Patch) -> Patch {
        let reverse = self.outline.apply(patch);
        self.settings = self.outline.settings();
        self.revision += 1;
        reverse
    }
}

impl Outline {
    fn settings(&self) -> Draft {
        let line = |key: Key| {
            let id = self.named(ROOT, key).next()?;
            Some(format!("{key} = {}\n", self.inline(id)))
        };
        let keys = Section::Top.keys().iter().copied();
        let lines = keys.filter(|&key| !matches!(key, Key::Fields | Key::Decks)).filter_map(line);
        Reading::of(&lines.collect::<String>()).draft
    }
}
