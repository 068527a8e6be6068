//! Shows what was read from a file or a pasted text, before it becomes cards.

use std::rc::Rc;

use race_core::board::place::Place;
use race_edit::{Document, Edit, Fragment};
use race_import::Reading;
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use crate::editor::command::{Command, Request};
use crate::editor::page::Page;

pub fn form(document: &Document, list: &Place, readings: &[Reading], m: Messages) -> Form {
    match readings {
        [reading] => preview(document, list, reading, m),
        _ => choice(list, readings, m),
    }
}

/// The commands that add the questions of a reading to a list of cards.
pub fn adding(list: &Place, reading: &Reading, m: Messages) -> Vec<Command> {
    let cards = reading.cards().iter().map(Fragment::of).collect();
    let added = tr!(m, "editor-imported", what = words::import::count(reading, m));
    vec![Command::Edit(Edit::Push(list.clone(), cards)), Command::Notify(added)]
}

/// The buttons come first, and below them the rows that were left out and the questions.
fn preview(document: &Document, list: &Place, reading: &Reading, m: Messages) -> Form {
    let deck = list.deck().map(|name| Command::Open(Page::Table(Place::of_deck(name))));
    let add = [Command::Back].into_iter().chain(adding(list, reading, m)).chain(deck.clone());
    let mut rows = vec![Row::button(tr!(m, "editor-import-add"), add.collect::<Vec<_>>())];
    if let count @ 1.. = document.item_count(list) {
        let replace = Command::Request(Request::ReplaceCards(list.clone(), reading.cards()));
        let commands: Vec<_> = [Command::Back].into_iter().chain(deck).chain([replace]).collect();
        rows.push(Row::button(tr!(m, "editor-import-replace", count = count), commands));
    }
    rows.push(Row::button(tr!(m, "editor-go-back"), [Command::Back]));

    let entries = reading.entries.iter().map(|entry| words::import::entry(entry, m));
    let lines = words::import::left_out(&reading.left_out, m).into_iter().chain(entries);
    let lines = lines.map(|line| line.trim().to_owned());
    rows.extend(lines.map(|line| Row::button(format!("· {line}"), []).about(line)));
    let intro = words::import::method_paragraph(reading, m);
    Form { intro, ..Form::new(words::import::count(reading, m), rows) }
}

fn choice(list: &Place, readings: &[Reading], m: Messages) -> Form {
    let row = |(reading, entry): (&Reading, _)| {
        let preview = Page::Import(list.clone(), Rc::from([reading.clone()]));
        let example = words::import::entry(entry, m);
        let row = Row::button(example, [Command::Back, Command::Open(preview)]);
        row.about(words::import::layout(&reading.layout, m))
    };
    let rows = readings.iter().zip(race_import::telling_entries(readings)).map(row).collect();
    Form { intro: tr!(m, "editor-import-which"), ..Form::new(tr!(m, "editor-import"), rows) }
}
