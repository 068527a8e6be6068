//! Edits to a board's file that leave the rest of it as its author wrote it.
//!
//! The text is the only state. For each [`Edit`] it is parsed with `toml_edit`, changed and written
//! again, so comments, order, spellings, line ends and even mistakes stay.

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

mod apply;
mod decks;
mod fix;
mod history;
mod layout;
mod path;
mod renumber;
mod source;
mod stretch;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use race_core::board::draft::{Draft, Node, Value};
use race_core::board::limits;
use race_core::board::picture::Album;
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, FINISH_KEYS, Key, START_KEYS};
use race_core::format::{Reading, write};
use race_core::validate::problem::{Fault, Problem};

use apply::Editing;
pub use fix::Fix;
use history::{History, Reversal};
use source::Parsed;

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
    /// Moves FINISH, and spreads the special fields over the new track. Only fields that nothing
    /// tells apart from others are added or dropped.
    Stretch(i64),
    /// Gives START another number. It takes its words and the jumps to it along.
    MoveStart(i64),
    /// Makes a deck, or gives one these keys. Any others that it has stay.
    SetDeck(String, Draft),
    /// Renames a deck, in everything that draws from it too.
    RenameDeck {
        old: String,
        new: String,
    },
    /// Makes each of these fields draw from a deck.
    DrawFrom(String, Vec<i64>),
    /// Makes room for a plain field with this number.
    InsertField(i64),
    RemoveField(i64),
    /// Repairs a problem that was found in the text as it is now.
    Fix(Problem, Fix),
    /// Several edits, each to a different place.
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
            Resize(_) | Stretch(_) | MoveStart(_) => None,
            SetDeck(..) | RenameDeck { .. } | DrawFrom(..) => None,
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
    /// The file would be too large to be opened again.
    TooLarge,
}

/// A copy of a table, such as a field or a card, with every key that it has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fragment(String);

impl Fragment {
    pub fn of(table: &Draft) -> Self {
        Self(write::inline(&table.clone().into()))
    }

    fn toml(&self) -> toml_edit::Value {
        self.0.parse().expect("a fragment is written as valid TOML")
    }
}

impl Default for Fragment {
    fn default() -> Self {
        Self::of(&Draft::default())
    }
}

/// Where an undo or a redo changed the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    /// It is `None` if the change was to the board's settings or decks.
    pub field: Option<i64>,
}

/// A board file being edited.
#[derive(Debug, Clone)]
pub struct Document {
    text: String,
    /// What can be understood of the text, and what cannot.
    draft: Draft,
    problems: Vec<Problem>,
    history: History,
    revision: u64,
}

impl Document {
    /// Unless the text [is readable](Self::is_readable), it can only be rewritten.
    pub fn new(text: String) -> Self {
        let Reading { draft, problems, .. } = Reading::of(&text);
        Self { text, draft, problems, history: History::default(), revision: 1 }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the text is TOML, in a board format that this version knows.
    pub fn is_readable(&self) -> bool {
        let is_fatal =
            |problem: &Problem| matches!(problem.fault, Fault::Syntax(_) | Fault::NewerFormat(_));
        !self.problems.iter().any(is_fatal)
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// All that can be understood of the board.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// What reading the text gives, without reading it again.
    pub fn reading(&self) -> Reading<'_> {
        let (draft, problems) = (self.draft.clone(), self.problems.clone());
        Reading { text: &self.text, draft, problems, images: Album::default() }
    }

    /// The last field to draw, even if the file has no proper `finish`.
    pub fn finish(&self) -> u16 {
        let furthest = || self.special_fields().fold(DEFAULT_FINISH.into(), i64::max);
        self.given_finish().unwrap_or_else(furthest).min(limits::FINISH) as u16
    }

    fn given_finish(&self) -> Option<i64> {
        self.draft.in_range(&self.draft, Key::Finish)
    }

    /// The numbers of the fields that the file mentions.
    pub fn special_fields(&self) -> impl Iterator<Item = i64> {
        self.draft.fields().map(|(number, _)| number)
    }

    /// The number of START.
    pub fn start(&self) -> i64 {
        self.draft.in_range(&self.draft, Key::Start).unwrap_or(0)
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
        let (top, rules) = (&self.draft, self.draft.table(Key::Rules));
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
        !(key.spec().needs_pips && self.draft.table(Key::Rules).has(Key::Throw))
    }

    /// Whether the board has anything at a place.
    pub fn has(&self, place: &Place) -> bool {
        self.value(place).is_some()
    }

    /// What can be understood of the value at a place.
    pub fn value(&self, place: &Place) -> Option<&Value> {
        Some(&self.draft.trace(place).nth(place.steps().len().checked_sub(1)?)?.value)
    }

    /// The items of the list at a place.
    pub fn items(&self, list: &Place) -> &[Node] {
        if let Some(Value::List(items)) = self.value(list) { items } else { &[] }
    }

    pub fn item_count(&self, list: &Place) -> usize {
        self.items(list).len()
    }

    /// The table at a place, which is empty if there is none.
    pub fn table(&self, place: &Place) -> &Draft {
        if *place == Place::TOP {
            return &self.draft;
        }
        self.value(place).unwrap_or(&Value::Unreadable).table()
    }

    pub fn field(&self, number: i64) -> &Draft {
        self.table(&Place::of_field(number))
    }

    /// The table at a place, with even the keys that the board format does not know.
    pub fn copy(&self, place: &Place) -> Fragment {
        let copy = self.tree().and_then(|tree| {
            let item = path::get(tree.as_item(), &path::find(tree.as_item(), place)?)?;
            item.is_table_like().then(|| Fragment(layout::on_one_line(item).to_string()))
        });
        copy.unwrap_or_default()
    }

    /// Makes an edit whole, or not at all. One that changes nothing leaves nothing to undo.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        let field = edit.field();
        let mut tree = self.tree().ok_or(EditError::WrongType)?;
        Editing { old: self, root: tree.as_item_mut() }.apply(edit)?;
        let text = source::restored(&tree.to_string(), &self.text);
        drop(tree);
        if text == self.text {
            return Ok(());
        }
        let new = Self::new(text);
        new.problems.iter().try_for_each(|problem| match problem.fault {
            Fault::TooLarge => Err(EditError::TooLarge),
            Fault::Syntax(_) => Err(EditError::WrongType),
            _ => Ok(()),
        })?;
        self.replace_with(new, field);
        Ok(())
    }

    /// Replaces the whole text, but for its kind of line ends, as an edit that can be undone.
    pub fn rewrite(&mut self, text: String) {
        self.replace_with(Self::new(source::with_line_ends_of(&self.text, text)), None);
    }

    /// Lets one undo take back the last two edits, such as two parts of a word that is being typed.
    pub fn join_last_edits(&mut self) {
        self.history.join_last(&self.text);
    }

    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    fn replace_with(&mut self, new: Self, field: Option<i64>) {
        self.history.record(Reversal::between(&self.text, &new.text, field));
        (self.text, self.draft, self.problems) = (new.text, new.draft, new.problems);
        self.revision += 1;
    }

    /// Takes back the last edit, if there is one.
    pub fn undo(&mut self) -> Option<Change> {
        let again = self.history.undo.pop_back()?.apply(&mut self.text);
        self.read_again();
        Some(Change { field: self.history.redo.push_mut(again).field })
    }

    /// Makes the last edit that was taken back again, if there is one.
    pub fn redo(&mut self) -> Option<Change> {
        let reversal = self.history.redo.pop()?.apply(&mut self.text);
        self.read_again();
        Some(Change { field: self.history.undo.push_back_mut(reversal).field })
    }

    /// Whether some edits are too old to be undone.
    pub fn has_dropped_history(&self) -> bool {
        self.history.is_truncated
    }

    fn read_again(&mut self) {
        Reading { draft: self.draft, problems: self.problems, .. } = Reading::of(&self.text);
        self.revision += 1;
    }

    fn parsed(&self) -> Option<Parsed> {
        Parsed::of(&self.text, &self.problems)
    }

    fn tree(&self) -> Option<toml_edit::DocumentMut> {
        Some(self.parsed()?.tree.into_mut())
    }
}
