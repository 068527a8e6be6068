//! The form for a table: a row for its effect, and one for each of its other keys.

use race_core::board::place::Place;
use race_core::board::schema::Kind;
use race_edit::{Document, Edit};
use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use super::labels::{self, Label};
use super::outline::{self, Part};
use super::{effect, value};
use crate::editor::command::Command;

pub fn form(document: &Document, place: &Place, m: Messages) -> Form {
    let parts = outline::parts(document, place).into_iter();
    let mut rows: Vec<_> = parts.flat_map(|part| rows(document, &part, m)).collect();
    if let Some(label) = place.section().and_then(|section| labels::delete(section, m)) {
        rows.push(Row::button(label, [Command::Back, Command::Edit(Edit::Clear(place.clone()))]));
    }
    Form::new(labels::title(place, document, m), rows)
}

fn rows(document: &Document, part: &Part, m: Messages) -> Vec<Row> {
    let (place, key) = match part {
        Part::Effect(place) => return vec![effect::row(document, place, m)],
        Part::Value(place, key) => (place, *key),
    };
    let (table, list) = (document.table(place), place.key(key));
    match key.kind() {
        Kind::List { item: Kind::Keyword { .. }, .. } => {
            let (name, about) = (tr!(m, "editor-then-color"), tr!(m, "editor-about-then-color"));
            value::item_rows(document, table, &list, 1, &Label { name, about }, m)
        }
        Kind::List { item: Kind::Answer, .. } => {
            value::item_rows(document, table, &list, 0, &labels::of_place(&list, m), m)
        }
        _ => vec![value::row(document, table, place, key, m)],
    }
}
