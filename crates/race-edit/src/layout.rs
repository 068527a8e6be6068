//! Adds to a TOML tree and takes from it, in the manner in which the neighbours are written.

use race_core::board::draft::Value as BoardValue;
use race_core::board::spelling;
use race_core::format::write;
use toml_edit::visit_mut::{self, VisitMut};
use toml_edit::{Array, InlineTable, Item, Key, RawString, Value};

use crate::path::{self, Part};
use crate::source::{self, name};

/// A value of a board, spelt as in any new file.
pub fn toml(value: &BoardValue) -> Value {
    write::inline(value).parse().expect("a value of a board is written as valid TOML")
}

/// A list with a line for each item.
pub fn in_lines(items: impl IntoIterator<Item = Value>) -> Value {
    let mut list: Array = items.into_iter().map(|item| item.decorated("\n    ", "")).collect();
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    list.into()
}

/// A copy of an item as it would stand after `=`, on one line and without comments.
pub fn on_one_line(item: &Item) -> Value {
    struct OneLine;
    impl VisitMut for OneLine {
        fn visit_array_mut(&mut self, list: &mut Array) {
            list.fmt();
            visit_mut::visit_array_mut(self, list);
        }
        fn visit_inline_table_mut(&mut self, table: &mut InlineTable) {
            table.fmt();
            table.set_dotted(false);
            table.set_trailing_comma(false);
            table.set_trailing("");
            visit_mut::visit_inline_table_mut(self, table);
        }
    }
    let mut value = item.clone().into_value().unwrap_or_else(|_| InlineTable::new().into());
    OneLine.visit_value_mut(&mut value);
    value.decor_mut().clear();
    value
}

/// Whether an item stands under a heading of its own, or has parts that do.
pub fn is_headed(item: &Item) -> bool {
    item.is_array_of_tables() || item.as_table().is_some_and(|table| !table.is_dotted())
}

/// Whether an item is written in one piece, after `=` or in a list.
pub fn is_inline(item: &Item) -> bool {
    item.is_value() && !item.as_table_like().is_some_and(|table| table.is_dotted())
}

/// Puts a value in the place of an inline one, and keeps the spaces and the comment around it.
pub fn overwrite(item: &mut Item, mut value: Value) {
    *value.decor_mut() = item.as_value().map(Value::decor).cloned().unwrap_or_default();
    *item = Item::Value(value);
}

/// A word with the quotes or the plus sign that another is written with.
pub fn spelt_like(written: &str, word: &str) -> String {
    match written.chars().next() {
        Some(quote @ ('"' | '\'')) => format!("{quote}{word}{quote}"),
        Some('+') if !word.starts_with('-') => format!("+{word}"),
        _ => word.to_owned(),
    }
}

/// Gives a key another name, which must be valid TOML, and keeps the comments above it.
pub fn rename(key: &mut Key, written: &str) {
    if let Ok(new) = written.parse::<Key>() {
        *key = new
            .with_leaf_decor(key.leaf_decor().clone())
            .with_dotted_decor(key.dotted_decor().clone());
    }
}

/// Changes the entries of a table as a list, which lets keys be renamed and put in any place.
pub fn change_entries(item: &mut Item, change: impl FnOnce(&mut Vec<(Key, Item)>)) {
    let Some(table) = item.as_table_like_mut() else { return };
    let keys: Vec<Key> = table.iter().filter_map(|(key, _)| table.key(key).cloned()).collect();
    let values = table.iter_mut().map(|(_, value)| std::mem::take(value));
    let mut entries: Vec<_> = keys.into_iter().zip(values).collect();
    table.clear();
    change(&mut entries);

    for (index, (mut key, value)) in entries.into_iter().enumerate() {
        // A key that has come to be there twice stays, as a problem for the author to solve.
        while item.get(key.get()).is_some() {
            let again = write::key(&source::repeated(key.get(), index));
            rename(&mut key, &again);
        }
        match item {
            Item::Table(table) => _ = table.insert_formatted(&key, value),
            Item::Value(Value::InlineTable(table)) => {
                if let Ok(value) = value.into_value() {
                    table.insert_formatted(&key, value);
                }
            }
            _ => {}
        }
    }
}

/// Adds keys to a table: fields in the order of numbers, and anything else last.
pub fn add(table: &mut Item, new: impl IntoIterator<Item = (String, Item)>) {
    change_entries(table, |entries| {
        new.into_iter().for_each(|(key, value)| insert(entries, Key::new(key), value));
    });
    tidy_braces(table);
}

fn insert(entries: &mut Vec<(Key, Item)>, mut key: Key, mut value: Item) {
    let number = spelling::number(&key);
    let precedes =
        |(other, _): &(Key, Item)| number.is_none() || spelling::number(name(other)) < number;
    let at = entries.iter().rposition(precedes).map_or(0, |before| before + 1);
    if let Some((neighbour, its_value)) = entries.get(at.saturating_sub(1)) {
        if number.is_some() && is_headed(its_value) {
            value = under_heading(value, (at > 0).then(|| last_position(its_value)));
        } else if value.is_value() && is_inline(its_value) {
            let indent = text(neighbour.leaf_decor().prefix()).rsplit('\n').next();
            key.leaf_decor_mut().set_prefix(indent.unwrap_or_default());
        }
    }
    entries.insert(at, (key, value));
}

/// A table as the lines under a heading, which follows the heading at `position`.
pub fn under_heading(item: Item, position: Option<isize>) -> Item {
    match item.into_table() {
        Ok(mut table) => {
            table.set_position(position);
            Item::Table(table)
        }
        Err(other) => other,
    }
}

/// The position of the last heading within an item, counted from 1, or 0 if it has none.
pub fn last_position(item: &Item) -> isize {
    let Some(own) = item.as_table().map(toml_edit::Table::position) else {
        let tables = path::items(item).filter(|item| item.is_table());
        return tables.map(last_position).max().unwrap_or(0);
    };
    path::entries(item).map(|(_, child)| last_position(child)).chain(own).max().unwrap_or(0)
}

/// Adds an item to the end of a list. It gets a line of its own if the one before it has.
pub fn push(list: &mut Item, mut item: Value) {
    let position = Some(last_position(list));
    if let Item::ArrayOfTables(tables) = list {
        return tables.extend(under_heading(item.into(), position).into_table());
    }
    let Some(list) = list.as_array_mut() else { return };
    let end = take_end(list);
    let before = list.iter().last().map(|last| text(last.decor().prefix()));
    match (before.and_then(|before| before.rsplit_once('\n')), end.rsplit_once('\n')) {
        (Some((_, indent)), Some((comment, closing))) => {
            item.decor_mut().set_prefix(format!("{comment}\n{indent}"));
            list.set_trailing(format!("\n{closing}"));
        }
        _ => list.set_trailing(end),
    }
    list.push_formatted(item);
}

/// Takes a child out of a table or a list.
pub fn remove(parent: &mut Item, part: &Part) -> Option<Item> {
    match (part, parent) {
        (Part::Key(key), table) => {
            let removed = table.as_table_like_mut()?.remove(key);
            tidy_braces(table);
            removed
        }
        (&Part::Index(index), Item::ArrayOfTables(tables)) => Some(tables.remove(index).into()),
        (&Part::Index(index), list) => Some(remove_item(list.as_array_mut()?, index).into()),
    }
}

/// The comment on an item's line is stored before the next item, so it has to be handed on.
fn remove_item(list: &mut Array, index: usize) -> Value {
    let end = take_end(list);
    let removed = list.remove(index);
    let before = text(removed.decor().prefix());
    let joined = |after: &str| match after.trim_start_matches(' ') {
        after if after.starts_with(['\r', '\n']) => format!("{}{after}", before.trim_end()),
        after => format!("{before}{after}"),
    };
    let end = match list.get_mut(index) {
        Some(next) => {
            let prefix = joined(text(next.decor().prefix()));
            next.decor_mut().set_prefix(prefix);
            end
        }
        None if before.contains('\n') => joined(&end),
        None => end,
    };
    list.set_trailing(end);
    removed
}

/// Takes the spaces and comments between a list's last item and its closing bracket.
fn take_end(list: &mut Array) -> String {
    let mut end = text(Some(list.trailing())).to_owned();
    if let Some(last) = list.len().checked_sub(1).and_then(|index| list.get_mut(index)) {
        end.insert_str(0, text(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    end
}

/// Spaces the pairs in braces evenly, if they are on one line.
fn tidy_braces(item: &mut Item) {
    let Some(table) = item.as_inline_table_mut().filter(|table| !table.is_dotted()) else { return };
    let starts_line = |key: &&Key| text(key.leaf_decor().prefix()).contains('\n');
    if !table.get_values().iter().any(|(keys, _)| keys.iter().any(starts_line)) {
        table.fmt();
        table.set_trailing("");
    }
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}
