//! Checks each value of a draft against the schema: its range, its length and what it names.

use std::collections::{BTreeSet, HashSet};

use super::problem::{Fault, Problem};
use crate::board::color::Color;
use crate::board::deck::is_same_deck;
use crate::board::draft::{Draft, Node, Value};
use crate::board::keyword::Keyword;
use crate::board::place::{Place, Step};
use crate::board::schema::{Bounds, Key, Kind, Section};
use crate::board::text::language_tag;
use crate::board::{emoji, limits, picture, spelling};

/// Adds the draft's faulty values to `problems`.
pub(super) fn check(top: &Draft, problems: &mut Vec<Problem>) {
    let mut checker = Checker {
        top,
        misread: problems.iter().map(|problem| problem.place.clone()).collect(),
        problems,
        place: Place::TOP,
        colors: top.fields().filter_map(|(_, field)| field.keyword(Key::Color)).collect(),
        openings: HashSet::new(),
        unused_decks: top.decks().map(|(name, _)| name).collect(),
    };
    checker.section(top, Section::Top);
    // A faulty key may be the one that draws from a deck.
    if !checker.problems.iter().any(Problem::is_error) {
        for name in std::mem::take(&mut checker.unused_decks) {
            let place = Place::TOP.key(Key::Decks).join(Step::Deck(name.to_owned()));
            checker.problems.push(Problem::new(place, Fault::UnusedDeck(name.to_owned())));
        }
    }
}

/// Walks a draft. What holds between the keys of one table is in `tables.rs`.
pub(super) struct Checker<'a> {
    pub top: &'a Draft,
    problems: &'a mut Vec<Problem>,
    /// Places that already have a problem, and so may lack a value that was in fact given.
    misread: HashSet<Place>,
    /// Where the value being checked stands.
    pub place: Place,
    /// The colours that fields have.
    colors: HashSet<Color>,
    /// The dice of each opening so far, sorted.
    pub openings: HashSet<Vec<i64>>,
    unused_decks: Vec<&'a str>,
}

impl Checker<'_> {
    fn section(&mut self, table: &Draft, section: Section) {
        self.table(table, section);
        for (key, node) in table.entries() {
            self.within(Step::Key(key), |checker| checker.value(key, &node.value, key.kind()));
        }
    }

    fn value(&mut self, key: Key, value: &Value, kind: Kind) {
        match (value, kind) {
            (Value::Number(number), Kind::Number { bounds, .. }) => {
                self.number(key, *number, bounds);
            }
            (Value::Text(tag), Kind::Language) if language_tag(tag.get("en")).is_none() => {
                self.report(Fault::NotALanguage(tag.get("en").to_owned()));
            }
            (Value::Text(text), _) if text.length() > limits::TEXT => {
                self.report(Fault::TooLong { key, length: text.length() });
            }
            (Value::Keyword(word), _) if key == Key::Next => {
                let unused = Color::from_word(word).filter(|color| !self.colors.contains(color));
                unused.into_iter().for_each(|color| self.report(Fault::UnusedColor(color)));
            }
            (Value::Name(name), Kind::DeckName) => self.deck_name(name),
            (Value::Name(icon), Kind::Icon) if emoji::find(icon).is_none() => {
                self.report(Fault::NotAnEmoji);
            }
            (Value::Name(file), Kind::File) if let Err(fault) = picture::check_path(file) => {
                self.report(Fault::Picture(file.clone(), fault));
            }
            (Value::List(items), Kind::List { item, min, max }) => match items.len() {
                count if (min..=max).contains(&count) => self.list(key, items, *item),
                count => self.report(Fault::ItemCount { key, count, allowed: min..=max }),
            },
            (Value::Table(table), Kind::Table(section)) => self.section(table, section),
            (Value::Fields(fields), _) => {
                for (&number, node) in fields {
                    self.node(Step::Field(number), key, node, Kind::Table(Section::Field));
                }
            }
            (Value::Decks(decks), _) => {
                for (name, node) in decks {
                    self.node(Step::Deck(name.clone()), key, node, Kind::Table(Section::Deck));
                }
            }
            // The reader has seen to the rest.
            _ => {}
        }
    }

    fn node(&mut self, step: Step, key: Key, node: &Node, kind: Kind) {
        self.within(step, |checker| checker.value(key, &node.value, kind));
    }

    fn list(&mut self, key: Key, items: &[Node], kind: Kind) {
        if let Kind::Number { bounds, .. } = kind {
            let numbers: BTreeSet<_> =
                items.iter().filter_map(|node| node.value.number()).collect();
            return numbers.into_iter().for_each(|number| self.number(key, number, bounds));
        }
        for (index, node) in items.iter().enumerate() {
            self.node(Step::Item(index), key, node, kind);
        }
    }

    fn number(&mut self, key: Key, value: i64, bounds: Bounds) {
        let rests_on_dice = matches!(bounds, Bounds::Pip | Bounds::Total);
        if let Some(allowed) = self.top.range(bounds)
            && !allowed.contains(&value)
            && (!rests_on_dice || self.known_dice().is_some())
        {
            self.report(Fault::OutOfRange { key, value, allowed });
        }
    }

    fn deck_name(&mut self, name: &str) {
        self.unused_decks.retain(|deck| !is_same_deck(deck, name));
        let decks: Vec<_> = self.top.decks().map(|(name, _)| name).collect();
        let is_known = decks.iter().any(|deck| is_same_deck(deck, name));
        if !is_known && !self.is_misread(&Place::TOP.key(Key::Decks)) {
            let nearest = spelling::nearest(name, &decks).map(str::to_owned);
            self.report(Fault::UnknownDeck { found: name.to_owned(), nearest });
        }
    }

    /// The number of dice, unless that or their sides are faulty.
    pub fn known_dice(&self) -> Option<i64> {
        let is_misread = |key| self.is_misread(&Place::of_rule(key));
        let totals = self.top.range(Bounds::Total)?;
        (!is_misread(Key::Dice) && !is_misread(Key::Sides)).then_some(*totals.start())
    }

    pub fn is_misread(&self, place: &Place) -> bool {
        self.misread.contains(place)
    }

    fn within(&mut self, step: Step, check: impl FnOnce(&mut Self)) {
        self.place.push(step);
        check(self);
        self.place.pop();
    }

    pub fn report(&mut self, fault: Fault) {
        self.problems.push(Problem::new(self.place.clone(), fault));
    }

    pub fn report_key(&mut self, key: Key, fault: Fault) {
        self.problems.push(Problem::new(self.place.key(key), fault));
    }
}
