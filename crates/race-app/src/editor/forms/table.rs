//! The form for a table: a row for its effect, and one for each of its other keys.

use race_core::board::draft::Draft;
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Role, Section};
use race_edit::{Document, Edit};
use termio::lang::Messages;

use super::form::{Form, Row};
use super::{effect, labels, value};
use crate::editor::command::Command;

/// The keys whose rows come right after the effect. The others follow in the order of the schema.
const FIRST: [Key; 4] = [Key::Label, Key::Text, Key::Icon, Key::Color];

pub fn form(document: &Document, place: &Place, m: Messages) -> Form {
    let mut rows = rows(document, document.table(place), place, m);
    if let Some(label) = place.section().and_then(|section| labels::delete(section, m)) {
        rows.push(Row::button(label, [Command::Back, Command::Edit(Edit::Clear(place.clone()))]));
    }
    Form::new(labels::title(place, document, m), rows)
}

fn rows(document: &Document, table: &Draft, place: &Place, m: Messages) -> Vec<Row> {
    let keys = place.section().map(Section::keys).unwrap_or_default();
    let end_keys = match place.steps().last() {
        Some(&Step::Field(field)) => document.end_keys(field),
        _ => None,
    };
    // A key that cannot be used here has a row only so that it can be cleared.
    let only_asks = matches!(place.section(), Some(Section::Throw | Section::Option));
    let is_usable = |key: Key| match key {
        Key::Picture if only_asks => table.has(Key::Ask),
        _ => end_keys.is_none_or(|keys| keys.contains(&key)) && document.allows(key),
    };
    let has_row = |key: &Key| is_usable(*key) || table.has(*key);

    let mut all = Vec::new();
    if keys.iter().any(|key| key.role().is_effect() && has_row(key))
        || table.effect() != Draft::default()
    {
        all = effect::rows(document, table, place, m);
    }
    let is_plain = |key: &Key| matches!(key.role(), Role::Setting | Role::Decoration);
    let mut others: Vec<_> = keys.iter().copied().filter(is_plain).filter(has_row).collect();
    others.sort_by_key(|key| FIRST.iter().position(|first| first == key).unwrap_or(usize::MAX));
    for key in others {
        match key {
            // The format is not the author's to choose, and fields are opened on the board.
            Key::Format | Key::Fields => {}
            Key::Rules => all.extend(rows(document, table.table(key), &place.key(key), m)),
            _ => all.push(value::row(document, table, place, key, m)),
        }
    }
    all
}
