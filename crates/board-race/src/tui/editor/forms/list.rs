//! The form for a list: a row for each item, and one that adds another.

use termio::lang::Messages;

use super::form::{Form, Row, Subject};
use super::{labels, value};
use crate::board::draft::{Draft, Value};
use crate::board::place::Place;
use crate::board::schema::{Key, Section};
use crate::edit::{Document, Edit, Fragment};
use crate::tui::editor::command::Command;
use crate::tui::editor::page::Page;
use crate::{Action, words};

pub fn form(document: &Document, place: &Place, m: Messages) -> Form {
    let items =
        if let Some(Value::List(items)) = document.value(place) { items } else { Vec::new() };
    let weight =
        |card: &Draft| card.number::<i64>(Key::Weight).unwrap_or(1).clamp(0, u32::MAX.into());
    let total: i64 = items.iter().map(|node| weight(node.value.table())).sum();
    let is_of_openings = place.item(0).section() == Some(Section::Opening);

    let row = |(index, item): (usize, &Draft)| {
        let mut row = match is_of_openings {
            true => opening(document, item, m),
            false => card(format!("{}/{total}", weight(item)), item, m),
        };
        row.commands = vec![Command::Open(Page::Table(place.item(index)))];
        row.on(Subject::Table(place.item(index)))
    };
    let mut rows = Vec::from_iter(items.iter().map(|node| node.value.table()).enumerate().map(row));
    rows.push(add_row(document, &place.item(items.len()), m));
    let intro = if is_of_openings { labels::of_place(place, m).about } else { String::new() };
    Form { intro, ..Form::new(labels::title(place, document, m), rows) }
}

fn add_row(document: &Document, item: &Place, m: Messages) -> Row {
    let (list, blank) = (item.parent(), value::initial(document, item.kind()));
    let add = [
        Command::Edit(Edit::Push(list.clone(), Fragment::of(blank.table()))),
        Command::Open(Page::Table(item.clone())),
    ];
    let label = labels::items(&list, m).add;
    Row::button(label.name, add).about(label.about).on(Subject::List(list))
}

fn card(odds: String, card: &Draft, m: Messages) -> Row {
    let story = card.text(Key::Text).map(|story| words::text(story, m));
    let action = words::action(Action::from_draft(card), m);
    let row = Row::button(odds, []).about(story.clone().unwrap_or_default());
    row.showing(words::sentences([Some(action), story]))
}

fn opening(document: &Document, opening: &Draft, m: Messages) -> Row {
    let [dice, target] = [Key::OpeningDice, Key::OpeningGoto]
        .map(|key| value::shown(document, key, opening.get(key), m));
    Row::button(dice, []).showing(format!("→ {target}"))
}
