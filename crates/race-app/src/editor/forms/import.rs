//! Shows what was read from a file or a pasted text, before it becomes cards.

use std::rc::Rc;

use race_core::board::place::Place;
use race_edit::{Document, Edit, Fragment};
use race_import::{Doubt, Reading, Suggestion};
use race_words as words;
use race_words::import::doubt;
use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use crate::editor::attempt::{Attempt, Correction};
use crate::editor::command::{Command, Request};
use crate::editor::page::Page;

const PREVIEW_ROWS: usize = 4;
const PREVIEW_WIDTH: usize = 70;

pub fn form(document: &Document, list: &Place, attempt: &Rc<Attempt>, m: Messages) -> Form {
    match &attempt.outcome {
        Ok(reading) => preview(document, list, attempt, reading, m),
        Err(doubt) => choice(list, attempt, doubt, m),
    }
}

/// The commands that add the questions of a reading to a list of cards.
pub fn adding(list: &Place, reading: &Reading, m: Messages) -> Vec<Command> {
    let cards = reading.cards().iter().map(Fragment::of).collect();
    let added = tr!(m, "editor-imported", what = words::import::count(reading, m));
    vec![Command::Edit(Edit::Push(list.clone(), cards)), Command::Notify(added)]
}

/// The buttons come first, and below them the rows that were left out and the questions.
fn preview(
    document: &Document,
    list: &Place,
    attempt: &Rc<Attempt>,
    reading: &Reading,
    m: Messages,
) -> Form {
    let deck = list.deck().map(|name| Command::Open(Page::Table(Place::of_deck(name))));
    let add = [Command::Back].into_iter().chain(adding(list, reading, m)).chain(deck.clone());
    let mut rows = vec![Row::button(tr!(m, "editor-import-add"), add.collect::<Vec<_>>())];
    if let count @ 1.. = document.item_count(list) {
        let replace = Command::Request(Request::ReplaceCards(list.clone(), reading.cards()));
        let commands: Vec<_> = [Command::Back].into_iter().chain(deck).chain([replace]).collect();
        rows.push(Row::button(tr!(m, "editor-import-replace", count = count), commands));
    }
    let corrections = [
        (Correction::Answering, tr!(m, "editor-import-answering")),
        (Correction::BothWays, tr!(m, "editor-import-both-ways")),
        (Correction::Swap, tr!(m, "editor-import-swap")),
    ];
    rows.extend(corrections.into_iter().filter_map(|(correction, label)| {
        let options = attempt.corrected(correction)?;
        Some(Row::button(
            label,
            [Command::ImportAgain(list.clone(), attempt.clone(), options.into())],
        ))
    }));
    rows.push(Row::button(tr!(m, "editor-go-back"), [Command::Back]));

    let entries = reading.entries.iter().map(|entry| words::import::entry(entry, m));
    let lines = words::import::left_out(&reading.left_out, m).into_iter().chain(entries);
    let lines = lines.map(|line| line.trim().to_owned());
    rows.extend(lines.map(|line| Row::button(format!("· {line}"), []).about(line)));
    let intro = words::import::method(reading, m).join(" ");
    Form { intro, ..Form::new(words::import::count(reading, m), rows) }
}

/// The suggestions come first, and below them the first rows of the list.
fn choice(list: &Place, attempt: &Rc<Attempt>, doubt: &Doubt, m: Messages) -> Form {
    let row = |suggestion: &Suggestion| {
        let again =
            Command::ImportAgain(list.clone(), attempt.clone(), suggestion.options.clone().into());
        Row::button(doubt::sample(suggestion, m), [again]).about(doubt::method(suggestion, m))
    };
    let mut rows: Vec<_> = doubt.suggestions.iter().map(row).collect();
    let back = Row::button(tr!(m, "editor-go-back"), [Command::Back]);
    rows.push(back.about(doubt::advice(doubt, m).unwrap_or_default()));
    let lines = doubt::preview(&doubt.preview, PREVIEW_ROWS, PREVIEW_WIDTH);
    rows.extend(lines.into_iter().map(|line| Row::button(format!("· {line}"), [])));
    let which = doubt::request(doubt, m);
    let intro =
        [doubt::cause(doubt, &attempt.name, m)].into_iter().chain(which).collect::<Vec<_>>();
    Form { intro: intro.join(" "), ..Form::new(tr!(m, "editor-import"), rows) }
}
