//! A board as someone describes it, right or wrong. Only the validator makes a `Board` of it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Range, RangeInclusive};

use super::deck::is_same_deck;
use super::keyword::Keyword;
use super::limits;
use super::place::{Place, Step};
use super::schema::{Bounds, Key, Kind, Role};
use super::text::Text;

/// One table of a board, such as its top, its rules, a field or a card: the keys that were given.
///
/// The getters fall back on the schema's defaults, and take a value that does not fit for none.
#[derive(Debug, Clone, Default, Eq)]
pub struct Draft(Vec<(Key, Node)>);

/// A value, with the bytes of the file that it was read from. Those count for no equality.
#[derive(Debug, Clone, Eq)]
pub struct Node {
    pub value: Value,
    pub span: Option<Range<usize>>,
}

/// A value of one of the schema's [`Kind`]s.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Switch(bool),
    Keyword(&'static str),
    Text(Text),
    /// A deck's name, an icon or a file.
    Name(String),
    List(Vec<Node>),
    Table(Draft),
    Fields(BTreeMap<i64, Node>),
    Decks(Vec<(String, Node)>),
    /// Keeps the place of a field or an item that could not be read.
    Unreadable,
}

static EMPTY: Draft = Draft(Vec::new());

impl Draft {
    pub fn with_capacity(keys: usize) -> Self {
        Self(Vec::with_capacity(keys))
    }

    /// The draft with this value for a key. A value that is the key's default is left out.
    pub fn with(mut self, key: Key, value: impl Into<Value>) -> Self {
        let value = value.into();
        self.0.retain(|(its_key, _)| *its_key != key);
        if !value.is_default_of(key) {
            self.push(key, value.into());
        }
        self
    }

    pub fn without(mut self, key: Key) -> Self {
        self.0.retain(|(its_key, _)| *its_key != key);
        self
    }

    pub fn with_some(self, key: Key, value: Option<impl Into<Value>>) -> Self {
        value.into_iter().fold(self, |draft, value| draft.with(key, value))
    }

    /// The draft with a list, unless there are no items.
    pub fn with_items(self, key: Key, items: impl IntoIterator<Item = impl Into<Value>>) -> Self {
        let mut items = items.into_iter().peekable();
        self.with_some(key, items.peek().is_some().then(|| Value::list(items)))
    }

    /// Adds a key that it does not have yet.
    pub fn push(&mut self, key: Key, node: Node) {
        self.0.push((key, node));
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key, &Node)> {
        self.0.iter().map(|(key, node)| (*key, node))
    }

    pub fn node(&self, key: Key) -> Option<&Node> {
        self.entries().find(|&(its_key, _)| its_key == key).map(|(_, node)| node)
    }

    pub fn get(&self, key: Key) -> Option<&Value> {
        Some(&self.node(key)?.value)
    }

    /// Whether the key is given, and says something other than its default.
    pub fn has(&self, key: Key) -> bool {
        self.get(key).is_some_and(|value| !value.is_default_of(key))
    }

    pub fn number<T: TryFrom<i64>>(&self, key: Key) -> Option<T> {
        match (self.get(key), key.kind()) {
            (Some(value), _) => value.number(),
            (None, Kind::Number { default, .. }) => default?.try_into().ok(),
            (None, _) => None,
        }
    }

    pub fn switch(&self, key: Key) -> bool {
        match self.get(key) {
            Some(value) => *value == Value::Switch(true),
            None => key.kind() == Kind::Switch { default: true },
        }
    }

    pub fn keyword<K: Keyword>(&self, key: Key) -> Option<K> {
        match (self.get(key), key.kind()) {
            (Some(value), _) => value.keyword(),
            (None, Kind::Keyword { default, .. }) => K::from_word(default?),
            (None, _) => None,
        }
    }

    pub fn text(&self, key: Key) -> Option<&Text> {
        self.get(key)?.text()
    }

    pub fn name(&self, key: Key) -> Option<&str> {
        if let Value::Name(name) = self.get(key)? { Some(name) } else { None }
    }

    /// A list of totals of the dice, in rising order and without repeats.
    pub fn totals(&self, key: Key) -> Vec<u8> {
        let totals: BTreeSet<u8> = self.items(key).filter_map(Value::number).collect();
        totals.into_iter().collect()
    }

    /// The table under a key, which is empty if there is none.
    pub fn table(&self, key: Key) -> &Self {
        self.get(key).map_or(&EMPTY, Value::table)
    }

    /// The items of the list under a key.
    pub fn items(&self, key: Key) -> impl ExactSizeIterator<Item = &Value> {
        let nodes: &[Node] = if let Some(Value::List(nodes)) = self.get(key) { nodes } else { &[] };
        nodes.iter().map(|node| &node.value)
    }

    /// For the top of a board: its special fields, in order.
    pub fn fields(&self) -> impl Iterator<Item = (i64, &Self)> {
        let fields =
            if let Some(Value::Fields(all)) = self.get(Key::Fields) { Some(all) } else { None };
        fields.into_iter().flatten().map(|(&number, node)| (number, node.value.table()))
    }

    /// Only the keys of its effect, with those that serve them.
    pub fn effect(&self) -> Self {
        let is_effect = |(key, _): &&(Key, Node)| {
            (key.role().is_effect() || matches!(key.role(), Role::Serves(_))) && self.has(*key)
        };
        Self(self.0.iter().filter(is_effect).cloned().collect())
    }

    /// For the top of a board: its decks, with their names.
    pub fn decks(&self) -> impl Iterator<Item = (&str, &Self)> {
        let decks: &[_] =
            if let Some(Value::Decks(all)) = self.get(Key::Decks) { all } else { &[] };
        decks.iter().map(|(name, node)| (name.as_str(), node.value.table()))
    }

    /// For the top of a board: the range of a number, unless it rests on dice that are out of range.
    pub fn range(&self, bounds: Bounds) -> Option<RangeInclusive<i64>> {
        // Until the real FINISH is known, any field that some board could have will do.
        let finish = || self.in_range(self, Key::Finish).unwrap_or(limits::FINISH);
        let start = || self.in_range(self, Key::Start).unwrap_or(0);
        let rule = |key| self.in_range(self.table(Key::Rules), key);
        Some(match bounds {
            Bounds::Fixed(min, max) => min..=max,
            Bounds::Finish => start() + 1..=limits::FINISH,
            Bounds::Field => start()..=finish(),
            Bounds::Steps => -finish()..=finish(),
            Bounds::Pip => rule(Key::Dice).and(Some(1..=rule(Key::Sides)?))?,
            Bounds::Total => rule(Key::Dice)?..=rule(Key::Dice)? * rule(Key::Sides)?,
        })
    }

    /// For the top of a board: a number from one of its tables, if it is within its range.
    pub fn in_range(&self, table: &Self, key: Key) -> Option<i64> {
        let Kind::Number { bounds, .. } = key.kind() else { return None };
        table
            .number(key)
            .filter(|number| self.range(bounds).is_some_and(|range| range.contains(number)))
    }

    /// The nodes on the way to a place, for as far as they are there.
    pub fn trace<'a>(&'a self, place: &Place) -> impl Iterator<Item = &'a Node> {
        place.steps().iter().scan(None, |outer: &mut Option<&'a Value>, step| {
            let node = match (*outer, step) {
                (None, Step::Key(key)) => self.node(*key),
                (Some(Value::Table(table)), Step::Key(key)) => table.node(*key),
                (Some(Value::Fields(fields)), Step::Field(number)) => fields.get(number),
                (Some(Value::Decks(decks)), Step::Deck(name)) => decks
                    .iter()
                    .find(|(its_name, _)| is_same_deck(its_name, name))
                    .map(|deck| &deck.1),
                (Some(Value::List(items)), Step::Item(index)) => items.get(*index),
                _ => None,
            }?;
            *outer = Some(&node.value);
            Some(node)
        })
    }

    /// For the top of a board: shows the visitor every node in it, at any depth.
    pub fn visit<'a>(&'a self, visitor: &mut dyn FnMut(&Place, &'a Node)) {
        let mut place = Place::TOP;
        self.entries().for_each(|(key, node)| node.visit(Step::Key(key), &mut place, visitor));
    }
}

impl Node {
    fn visit<'a>(
        &'a self,
        step: Step,
        place: &mut Place,
        visitor: &mut dyn FnMut(&Place, &'a Self),
    ) {
        place.push(step);
        visitor(place, self);
        let mut enter = |step, node: &'a Self| node.visit(step, place, visitor);
        match &self.value {
            Value::Table(table) => {
                table.entries().for_each(|(key, node)| enter(Step::Key(key), node));
            }
            Value::List(items) => {
                (0..).zip(items).for_each(|(at, node)| enter(Step::Item(at), node));
            }
            Value::Fields(all) => all.iter().for_each(|(&at, node)| enter(Step::Field(at), node)),
            Value::Decks(all) => {
                all.iter().for_each(|(name, node)| enter(Step::Deck(name.clone()), node));
            }
            _ => {}
        }
        place.pop();
    }
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(|item| item.into().into()).collect())
    }

    pub fn fields(fields: impl IntoIterator<Item = (i64, Draft)>) -> Self {
        let node = |(number, field)| (number, Self::Table(field).into());
        Self::Fields(fields.into_iter().map(node).collect())
    }

    pub fn decks(decks: impl IntoIterator<Item = (String, Draft)>) -> Self {
        Self::Decks(
            decks.into_iter().map(|(name, deck)| (name, Self::Table(deck).into())).collect(),
        )
    }

    pub fn number<T: TryFrom<i64>>(&self) -> Option<T> {
        if let Self::Number(number) = *self { number.try_into().ok() } else { None }
    }

    pub fn keyword<K: Keyword>(&self) -> Option<K> {
        if let Self::Keyword(word) = self { K::from_word(word) } else { None }
    }

    pub fn text(&self) -> Option<&Text> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Its keys, of which anything but a table has none.
    pub fn table(&self) -> &Draft {
        if let Self::Table(table) = self { table } else { &EMPTY }
    }

    fn is_default_of(&self, key: Key) -> bool {
        match (self, key.kind()) {
            (Self::Number(number), Kind::Number { default, .. }) => Some(*number) == default,
            (Self::Switch(is_on), Kind::Switch { default }) => *is_on == default,
            (Self::Keyword(word), Kind::Keyword { default, .. }) => Some(*word) == default,
            (Self::List(items), Kind::List { min: 0, .. }) => items.is_empty(),
            (Self::Decks(decks), _) => decks.is_empty(),
            _ => false,
        }
    }
}

/// The order of the keys does not count.
impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len()
            && self.entries().all(|(key, node)| other.node(key) == Some(node))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self { value, span: None }
    }
}

/// Lets [`Draft::with`] take these types as they are.
macro_rules! values_from {
    ($($source:ty => $variant:ident),+) => {
        $(impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        })+
    };
}
values_from!(u8 => Number, u16 => Number, i16 => Number, i64 => Number);
values_from!(bool => Switch, Text => Text, Draft => Table);

impl<K: Keyword> From<K> for Value {
    fn from(keyword: K) -> Self {
        Self::Keyword(keyword.word())
    }
}
