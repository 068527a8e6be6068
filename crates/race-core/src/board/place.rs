//! Where in a board something stands.

use std::fmt;

use super::schema::{Key, Kind, Section};

/// The way from the top of a board to a value, such as `fields.7.chance[0].goto`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Place(Vec<Step>);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Step {
    Key(Key),
    /// A special field, under `fields`.
    Field(i64),
    /// A deck, under `decks`, by its name as it is written.
    Deck(String),
    /// An item of a list, counted from 0.
    Item(usize),
}

impl Place {
    pub const TOP: Self = Self(Vec::new());

    pub fn of_rule(key: Key) -> Self {
        Self(vec![Step::Key(Key::Rules), Step::Key(key)])
    }

    pub fn of_field(number: i64) -> Self {
        Self(vec![Step::Key(Key::Fields), Step::Field(number)])
    }

    pub fn of_deck(name: &str) -> Self {
        Self(vec![Step::Key(Key::Decks), Step::Deck(name.to_owned())])
    }

    /// The place of a key in the table here.
    pub fn key(&self, key: Key) -> Self {
        self.join(Step::Key(key))
    }

    /// The place of an item in the list here.
    pub fn item(&self, index: usize) -> Self {
        self.join(Step::Item(index))
    }

    pub fn join(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    pub fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    pub fn pop(&mut self) {
        self.0.pop();
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    pub fn parent(&self) -> Self {
        Self(self.0[..self.0.len().saturating_sub(1)].to_vec())
    }

    /// The places on the way to it, from the top to the place itself.
    pub fn ancestors(&self) -> impl DoubleEndedIterator<Item = Self> {
        (0..=self.0.len()).map(|length| Self(self.0[..length].to_vec()))
    }

    /// Whether it is the other place, or somewhere inside it.
    pub fn is_within(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// The key whose value this is, unless it is a field, a deck, an item or the top.
    pub fn last_key(&self) -> Option<Key> {
        match self.0.last()? {
            Step::Key(key) => Some(*key),
            Step::Field(_) | Step::Deck(_) | Step::Item(_) => None,
        }
    }

    /// The list that this is an item of, or else the place itself.
    pub fn without_item(&self) -> Self {
        match self.steps() {
            [list @ .., Step::Item(_)] => Self(list.to_vec()),
            _ => self.clone(),
        }
    }

    /// The field that it is, or belongs to.
    pub fn field(&self) -> Option<i64> {
        match self.steps() {
            [_, Step::Field(number), ..] => Some(*number),
            _ => None,
        }
    }

    /// The name of the deck that it is, or belongs to.
    pub fn deck(&self) -> Option<&str> {
        match self.steps() {
            [_, Step::Deck(name), ..] => Some(name),
            _ => None,
        }
    }

    /// The kind of table that belongs here, if one does.
    pub fn section(&self) -> Option<Section> {
        if let Kind::Table(section) = self.kind() { Some(section) } else { None }
    }

    /// The kind of value that belongs here.
    pub fn kind(&self) -> Kind {
        self.0.iter().fold(Kind::Table(Section::Top), |outer, step| match (step, outer) {
            (Step::Key(key), _) => key.kind(),
            (Step::Field(_), _) => Kind::Table(Section::Field),
            (Step::Deck(_), _) => Kind::Table(Section::Deck),
            (Step::Item(_), Kind::List { item, .. }) => *item,
            (Step::Item(_), not_a_list) => not_a_list,
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(formatter),
            Self::Field(number) => number.fmt(formatter),
            Self::Deck(name) => name.fmt(formatter),
            Self::Item(index) => index.fmt(formatter),
        }
    }
}
