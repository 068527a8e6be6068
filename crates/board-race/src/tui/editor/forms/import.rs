//! Shows what was read from a file or a pasted text, before it becomes cards.

use std::rc::Rc;

use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use crate::tui::editor::command::Command;
use crate::tui::editor::page::Page;
use race_core::board::draft::Value;
use race_core::board::place::Place;
use race_edit::{Document, Edit, Fragment};
use race_import::Reading;
use race_words as words;

pub fn form(document: &Document, list: &Place, readings: &[Reading], m: Messages) -> Form {
    match readings {
        [reading] => preview(document, list, reading, m),
        _ => choice(list, readings, m),
    }
}

/// The commands that add the questions of a reading to a list of cards.
pub fn adding(list: &Place, reading: &Reading, m: Messages) -> Vec<Command> {
    let cards = reading.cards().iter().map(Fragment::of).collect();
    vec![Command::Edit(Edit::Push(list.clone(), cards)), added(reading, m)]
}

fn added(reading: &Reading, m: Messages) -> Command {
    Command::Notify(tr!(m, "editor-imported", what = words::import::count(reading, m)))
}

/// The buttons come first, and below them the rows that were left out and the questions.
fn preview(document: &Document, list: &Place, reading: &Reading, m: Messages) -> Form {
    let button = |label, commands: Vec<Command>| {
        let deck = list.deck().map(|name| Command::Open(Page::Table(Place::of_deck(name))));
        Row::button(
            label,
            [vec![Command::Back], commands, deck.into_iter().collect::<Vec<_>>()].concat(),
        )
    };
    let mut rows = vec![button(tr!(m, "editor-import-add"), adding(list, reading, m))];
    if let count @ 1.. = document.item_count(list) {
        let replace = Command::Edit(Edit::Set(list.clone(), Value::list(reading.cards())));
        let label = tr!(m, "editor-import-replace", count = count);
        rows.push(button(label, vec![replace, added(reading, m)]));
    }
    rows.push(Row::button(tr!(m, "editor-go-back"), [Command::Back]));

    let entries = reading.entries.iter().map(|entry| words::import::entry(entry, m));
    let lines = words::import::left_out(&reading.left_out, m).into_iter().chain(entries);
    rows.extend(
        lines.map(|line| Row::button(format!("· {}", line.trim()), []).about(line.trim().into())),
    );
    let intro = words::import::method_paragraph(reading, m);
    Form { intro, ..Form::new(words::import::count(reading, m), rows) }
}

fn choice(list: &Place, readings: &[Reading], m: Messages) -> Form {
    let row = |(reading, entry): (&Reading, _)| {
        let preview = Page::Import(list.clone(), Rc::from([reading.clone()]));
        let row =
            Row::button(words::import::entry(entry, m), [Command::Back, Command::Open(preview)]);
        row.about(words::import::layout(&reading.layout, m))
    };
    let rows = readings.iter().zip(race_import::telling_entries(readings)).map(row).collect();
    Form { intro: tr!(m, "editor-import-which"), ..Form::new(tr!(m, "editor-import"), rows) }
}
