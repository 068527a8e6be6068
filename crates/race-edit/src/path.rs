//! Finds things in a TOML tree, however the board's file spells them.

use race_core::board::deck::is_same_deck;
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Kind, Section};
use race_core::board::spelling;
use toml_edit::Item;

use crate::source::name;

/// A step from an item of the tree to one of its children.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Part {
    Key(String),
    Index(usize),
}

pub fn get<'a>(root: &'a Item, path: &[Part]) -> Option<&'a Item> {
    path.iter().try_fold(root, |item, part| match part {
        Part::Key(key) => item.get(key),
        Part::Index(index) => item.get(index),
    })
}

pub fn get_mut<'a>(root: &'a mut Item, path: &[Part]) -> Option<&'a mut Item> {
    path.iter().try_fold(root, |item, part| match part {
        Part::Key(key) => item.as_table_like_mut()?.get_mut(key),
        Part::Index(index) => item.get_mut(index),
    })
}

/// The keys and values of a table. Anything else has none.
pub fn entries(item: &Item) -> impl Iterator<Item = (&str, &Item)> {
    item.as_table_like().into_iter().flat_map(|table| table.iter())
}

/// The items of a list. Anything else has none.
pub fn items(list: &Item) -> impl Iterator<Item = &Item> {
    (0_usize..).map_while(|index| list.get(index))
}

pub fn is_list(item: &Item) -> bool {
    item.is_array() || item.is_array_of_tables()
}

/// The path along as many of the steps as the tree has.
pub fn follow(item: &Item, steps: &[Step]) -> Vec<Part> {
    let Some((step, rest)) = steps.split_first() else { return Vec::new() };
    let through = |part, child| [vec![part], follow(child, rest)].concat();
    let is_meant = |key: &str| match step {
        Step::Key(meant) => spelling::spells_key(key, *meant),
        Step::Field(number) => spelling::number(key) == Some(*number),
        Step::Deck(deck) => is_same_deck(key, deck),
        Step::Item(_) => false,
    };
    if let Step::Item(index) = *step {
        return item.get(index).map(|child| through(Part::Index(index), child)).unwrap_or_default();
    }
    // A faulty file can have a heading twice, so each is tried.
    let matching = entries(item).filter(|(key, _)| is_meant(name(key)));
    let paths = matching.map(|(key, child)| through(Part::Key(key.to_owned()), child));
    paths.min_by_key(|path| steps.len() - path.len()).unwrap_or_default()
}

pub fn find(root: &Item, place: &Place) -> Option<Vec<Part>> {
    Some(follow(root, place.steps())).filter(|path| path.len() == place.steps().len())
}

/// The path to the key that starts at a position of the parsed text, or else to the value.
pub fn starting_at(item: &Item, position: usize) -> Option<Vec<Part>> {
    let starts =
        |span: Option<std::ops::Range<usize>>| span.is_some_and(|span| span.start == position);
    let through = |part, child: &Item| {
        let rest = starting_at(child, position).or_else(|| starts(child.span()).then(Vec::new))?;
        Some([vec![part], rest].concat())
    };
    let Some(table) = item.as_table_like() else {
        return items(item)
            .enumerate()
            .find_map(|(index, child)| through(Part::Index(index), child));
    };
    table.iter().find_map(|(key, child)| {
        let part = Part::Key(key.to_owned());
        if starts(table.key(key)?.span()) { Some(vec![part]) } else { through(part, child) }
    })
}

/// Calls `visit` with each value under the keys of the board format, its kind and its field.
/// The parts of a value come before the value itself.
pub fn visit_values(root: &mut Item, visit: &mut impl FnMut(&mut Item, Kind, Option<i64>)) {
    visit_from(root, Kind::Table(Section::Top), None, visit);
}

fn visit_from(
    item: &mut Item,
    kind: Kind,
    field: Option<i64>,
    visit: &mut impl FnMut(&mut Item, Kind, Option<i64>),
) {
    if let Kind::List { item: &inner, .. } = kind {
        for index in 0..items(item).count() {
            visit_from(&mut item[index], inner, field, visit);
        }
    }
    for (key, child) in item.as_table_like_mut().into_iter().flat_map(|table| table.iter_mut()) {
        let key = name(key.get());
        let (inner, field) = match kind {
            Kind::Table(section) => (spelling::find_key(key, section).map(Key::kind), field),
            Kind::Fields => {
                let number = spelling::number(key);
                (number.map(|_| Kind::Table(Section::Field)), number)
            }
            Kind::Decks => (Some(Kind::Table(Section::Deck)), None),
            _ => continue,
        };
        if let Some(inner) = inner {
            visit_from(child, inner, field, visit);
        }
    }
    visit(item, kind, field);
}
