//! The form for a table: a row for its effect, and one for each of its other keys.

use termio::lang::Messages;

use super::form::{Form, Row};
use super::{effect, labels, value};
use crate::board::draft::Draft;
use crate::board::place::{Place, Step};
use crate::board::schema::{Key, Role, Section};
use crate::edit::{Document, Edit};
use crate::tui::editor::command::Command;

pub fn form(document: &Document, place: &Place, m: Messages) -> Form {
    let mut rows = rows(document, &document.table(place), place, m);
    if matches!(place.steps().last(), Some(Step::Item(_))) {
        let delete = [Command::Back, Command::Edit(Edit::Clear(place.clone()))];
        rows.push(Row::button(labels::items(&place.parent(), m).delete, delete));
    }
    Form::new(labels::title(place, document, m), rows)
}

fn rows(document: &Document, table: &Draft, place: &Place, m: Messages) -> Vec<Row> {
    let keys = place.section().map(Section::keys).unwrap_or_default();
    let is_end = matches!(place.steps().last(), Some(&Step::Field(it)) if document.is_end(it));
    let takes_effect = !is_end && keys.iter().any(|key| key.role().is_effect());
    let mut all = Vec::new();
    if takes_effect || table.effect() != Draft::default() {
        all = effect::rows(document, table, place, m);
    }
    let mut others = Vec::from_iter(keys.iter().copied().filter(|key| !key.role().is_effect()));
    others.sort_by_key(|key| key.role() != Role::Decoration);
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
