//! How a value of each kind is shown in a row, and how it is changed.

use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row, Subject};
use super::labels::{self, Label};
use crate::board::draft::{Draft, Value};
use crate::board::place::Place;
use crate::board::schema::{Bounds, Key, Kind, Role};
use crate::board::text::{Text, Wording};
use crate::edit::{Document, Edit};
use crate::tui::editor::command::{Command, TargetPick};
use crate::tui::editor::page::Page;
use crate::tui::editor::question::{AnswerKind, Question};
use crate::tui::editor::slot::Slot;
use crate::words;

/// Stands for a value that is not given.
const NOTHING: &str = "–";

/// The row for one key of the table at a place.
pub fn row(document: &Document, table: &Draft, place: &Place, key: Key, m: Messages) -> Row {
    let (place, value) = (place.key(key), given_or_default(table, key));
    let mut label = labels::of_place(&place, m);
    if let Some(Value::Keyword(word)) = value.as_ref().filter(|_| label.about.is_empty()) {
        label.about = labels::keyword(key, word, m).about;
    }
    let subject = match key.kind() {
        Kind::Text => Subject::Text(place.clone()),
        Kind::List { item: Kind::Table(_), .. } if key.role().is_effect() => {
            Subject::List(place.clone())
        }
        _ => Subject::Setting(place.clone()),
    };
    let change = change(document, Slot::at(place), value.as_ref(), label.clone());
    let row = Row::button(label.name, [change]).about(label.about);
    let row = row.showing(shown(document, key, value.as_ref(), m));
    // No board can do without it, so it cannot be cleared.
    if key == Key::Finish { row } else { row.on(subject) }
}

/// What lets the author change the value in a slot, which is `now` at present.
pub fn change(document: &Document, slot: Slot, now: Option<&Value>, label: Label) -> Command {
    let number = now.and_then(Value::number);
    let expects = match slot.place.kind() {
        Kind::Number { bounds: Bounds::Field, .. } => {
            return Command::PickTarget(TargetPick { slot, now: number });
        }
        Kind::Number { bounds, .. } => {
            let (min, max) = document.range(bounds).into_inner();
            let role = slot.place.last_key().map(Key::role);
            let min = match bounds {
                // The direction has been chosen already.
                Bounds::Steps => 1,
                _ if role == Some(Role::Extra) && slot.new_effect.is_none() => 0,
                _ => min,
            };
            AnswerKind::Number { now: number, allowed: min..=max, slot }
        }
        Kind::Switch { default: false } if now == Some(&Value::Switch(true)) => {
            return Command::Edit(Edit::Clear(slot.place));
        }
        Kind::Switch { .. } => {
            return Command::Edit(slot.set((now != Some(&Value::Switch(true))).into()));
        }
        Kind::Keyword { .. } => return Command::Open(Page::Keywords(slot)),
        Kind::Text | Kind::Answer | Kind::DeckName | Kind::Icon => {
            AnswerKind::Text { now: now.and_then(Value::text).cloned(), slot }
        }
        Kind::List { item: &Kind::Number { bounds, .. }, .. } => {
            let count = (bounds == Bounds::Pip).then(|| dice_count(document));
            AnswerKind::Numbers { now: numbers(now), allowed: document.range(bounds), count, slot }
        }
        Kind::List { .. } => return Command::Open(Page::List(slot.place)),
        Kind::Table(_) | Kind::Fields | Kind::Decks => {
            return Command::Open(Page::Table(slot.place));
        }
    };
    Command::Ask(Question { title: label.name, about: label.about, expects })
}

/// The choice of one keyword.
pub fn keywords(document: &Document, slot: &Slot, m: Messages) -> Form {
    let place = &slot.place;
    let (Kind::Keyword { words, .. }, Some(key)) = (place.kind(), place.without_item().last_key())
    else {
        return Form::default();
    };
    let row = |&word: &&'static str| {
        let Label { name, about } = labels::keyword(key, word, m);
        let edit = Command::Edit(slot.set(Value::Keyword(word)));
        Row::button(name, [Command::Back, edit]).about(about)
    };
    let now = document.value(place);
    let first = words.iter().position(|word| Some(Value::Keyword(word)) == now).unwrap_or_default();
    Form { first, ..Form::new(labels::of_place(place, m).name, words.iter().map(row).collect()) }
}

/// A key's value in a few words.
pub fn shown(document: &Document, key: Key, value: Option<&Value>, m: Messages) -> String {
    let shown = match (value, key.kind()) {
        (None, _) if key == Key::Columns => tr!(m, "editor-automatic"),
        (Some(Value::Number(field)), Kind::Number { bounds: Bounds::Field, .. }) => {
            labels::field_name(*field, document, m)
        }
        (Some(Value::Number(number)), _) => number.to_string(),
        (Some(Value::Switch(true)), _) => tr!(m, "editor-yes"),
        (Some(Value::Switch(false)), _) => tr!(m, "editor-no"),
        (Some(Value::Keyword(word)), _) => labels::keyword(key, word, m).name,
        (Some(Value::Text(text)), _) => words::text(text, m),
        (Some(Value::List(_)), Kind::List { item: Kind::Number { bounds, .. }, .. }) => {
            let numbers: Vec<String> = numbers(value).iter().map(i64::to_string).collect();
            numbers.join(if *bounds == Bounds::Pip { " + " } else { ", " })
        }
        (Some(Value::List(items)), _) if !items.is_empty() => items.len().to_string(),
        _ => String::new(),
    };
    if shown.is_empty() { NOTHING.to_owned() } else { shown }
}

/// A value to start from, for a key that must have one.
pub fn initial(document: &Document, kind: Kind) -> Value {
    match kind {
        Kind::Number { bounds: Bounds::Field, .. } => (document.finish() / 2).into(),
        Kind::Number { bounds: Bounds::Pip, .. } => (*document.range(Bounds::Pip).end()).into(),
        Kind::Number { bounds, default } => {
            default.unwrap_or(1.max(*document.range(bounds).start())).into()
        }
        Kind::Switch { default } => (!default).into(),
        Kind::Keyword { words, .. } => Value::Keyword(words[0]),
        Kind::Text | Kind::Answer => Text(Wording::Shared(String::new())).into(),
        Kind::List { item, min, .. } => {
            let is_throw = matches!(item, Kind::Number { bounds: Bounds::Pip, .. });
            let count = if is_throw { dice_count(document) } else { min };
            Value::list(vec![initial(document, *item); count])
        }
        Kind::Table(section) => {
            let required = section.keys().iter().filter(|key| key.spec().is_required);
            let with = |table: Draft, &key: &Key| table.with(key, initial(document, key.kind()));
            required.fold(Draft::default(), with).into()
        }
        Kind::DeckName | Kind::Icon => Value::Name(String::new()),
        Kind::Fields => Value::fields([]),
        Kind::Decks => Value::decks([]),
    }
}

fn given_or_default(table: &Draft, key: Key) -> Option<Value> {
    table.get(key).cloned().or(match key.kind() {
        Kind::Number { default, .. } => default.map(Value::Number),
        Kind::Switch { default } => Some(Value::Switch(default)),
        Kind::Keyword { default, .. } => default.map(Value::Keyword),
        _ => None,
    })
}

fn numbers(list: Option<&Value>) -> Vec<i64> {
    let Some(Value::List(items)) = list else { return Vec::new() };
    items.iter().filter_map(|node| node.value.number()).collect()
}

/// The lowest total is one pip on each die.
fn dice_count(document: &Document) -> usize {
    *document.range(Bounds::Total).start() as usize
}
