//! How a value of each kind is shown in a row, and how it is changed.

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, Key, Kind, Role, Section};
use race_edit::{Document, Edit};
use termio::lang::Messages;
use termio::{text, tr};

use super::describe::{self, describe};
use super::form::{Form, Row, Subject};
use super::labels::{self, Label};
use crate::editor::command::{Command, TargetPick};
use crate::editor::page::Page;
use crate::editor::question::{AnswerKind, Purpose, Question};
use crate::editor::slot::Slot;
use crate::editor::wording;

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
        Kind::Text | Kind::Answer | Kind::Language => Subject::Text(place.clone()),
        Kind::List { item: Kind::Table(Section::Card | Section::Option), .. } | Kind::Decks => {
            Subject::List(place.clone())
        }
        _ => Subject::Setting(place.clone()),
    };
    let shown = match value {
        None if key.kind() == Kind::Table(Section::Consequence) => usual_consequence(&place, m),
        _ => shown(document, key, value.as_ref(), m),
    };
    let commands = change(document, Slot::at(place), value.as_ref(), label.clone());
    let mut row = Row::button(label.name, commands).about(label.about).showing(shown);
    row.takes_typing =
        matches!(key.kind(), Kind::Text | Kind::Answer | Kind::Language | Kind::Icon);
    // No board can do without it, so it cannot be cleared.
    if key == Key::Finish { row } else { row.on(subject) }
}

/// A row for each item of a list of texts or keywords from the `first` on, and one for a new item.
pub fn item_rows(
    document: &Document,
    table: &Draft,
    list: &Place,
    first: usize,
    label: &Label,
    m: Messages,
) -> Vec<Row> {
    let (Some(key), Kind::List { max, item: kind, .. }) = (list.last_key(), list.kind()) else {
        return Vec::new();
    };
    let empty = (table.items(key).len() < max).then_some(None);
    let row = |(index, item): (usize, Option<&Value>)| {
        let place = list.item(index);
        let commands = change(document, Slot::at(place.clone()), item, label.clone());
        let mut row = Row::button(label.name.clone(), commands).about(label.about.clone());
        row.takes_typing = *kind == Kind::Answer;
        let subject =
            if *kind == Kind::Answer { Subject::Text(place) } else { Subject::Setting(place) };
        row.showing(shown(document, key, item, m)).on(subject)
    };
    table.items(key).map(Some).chain(empty).enumerate().skip(first).map(row).collect()
}

/// What an `if_right` or an `if_wrong` that is not given comes to.
pub fn usual_consequence(place: &Place, m: Messages) -> String {
    match place.last_key() {
        _ if place.parent().section() == Some(Section::Card) => tr!(m, "editor-as-drawer"),
        key => describe(&Draft::default().with(Key::Back, key == Some(Key::IfWrong)), m),
    }
}

/// What lets the author change the value in a slot, which is `now` at present.
pub fn change(document: &Document, slot: Slot, now: Option<&Value>, label: Label) -> Vec<Command> {
    let open = |page| vec![Command::Open(page)];
    let number = now.and_then(Value::number);
    let expects = match slot.place.kind() {
        Kind::Number { bounds: Bounds::Field, .. } => {
            return vec![Command::PickTarget(TargetPick { slot, now: number })];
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
            let max = match slot.place.last_key() {
                Some(Key::AnswerPosition) => {
                    let wrong = document.item_count(&slot.place.parent().key(Key::WrongAnswers));
                    max.min(wrong as i64 + 1)
                }
                _ => max,
            };
            AnswerKind::Number { now: number, allowed: min..=max, purpose: Purpose::Store(slot) }
        }
        Kind::Switch { default: false } if now == Some(&Value::Switch(true)) => {
            return vec![Command::Edit(Edit::Clear(slot.place))];
        }
        Kind::Switch { .. } => {
            return vec![Command::Edit(slot.set((now != Some(&Value::Switch(true))).into()))];
        }
        Kind::Keyword { .. } | Kind::List { item: Kind::Keyword { .. }, .. } => {
            return open(Page::Keywords(slot));
        }
        Kind::File => {
            let now = if let Some(Value::Name(file)) = now { file.clone() } else { String::new() };
            AnswerKind::PictureFile { now, slot }
        }
        Kind::Icon => return open(Page::Icons(slot)),
        Kind::DeckName => {
            let deck =
                if let Some(Value::Name(name)) = now { Some(Place::of_deck(name)) } else { None };
            let deck = deck.filter(|deck| document.has(deck));
            return open(deck.map_or(Page::Decks(Some(slot)), Page::Table));
        }
        Kind::Text | Kind::Answer | Kind::Language => {
            AnswerKind::Text { now: now.and_then(Value::text).cloned(), slot }
        }
        Kind::List { item: &Kind::Number { bounds, .. }, .. } => {
            let count = (bounds == Bounds::Pip).then(|| dice_count(document));
            AnswerKind::Numbers { now: numbers(now), allowed: document.range(bounds), count, slot }
        }
        Kind::List { .. } => return open(Page::List(slot.place)),
        Kind::Decks => return open(Page::Decks(None)),
        Kind::Table(Section::Consequence | Section::Throw) if now.is_none() => {
            return open(Page::Effects(slot.place));
        }
        kind @ Kind::Table(_) if now.is_none() => {
            let make = Command::Edit(slot.set(initial(document, kind)));
            return vec![make, Command::Open(Page::Table(slot.place))];
        }
        Kind::Table(_) | Kind::Fields => return open(Page::Table(slot.place)),
    };
    vec![Command::Ask(Question { title: label.name, about: label.about, expects })]
}

/// The choice of one keyword, which may stand for a list of one.
pub fn keywords(document: &Document, slot: &Slot, m: Messages) -> Form {
    let place = &slot.place;
    let is_list = matches!(place.kind(), Kind::List { .. });
    let one = if is_list { place.item(0) } else { place.clone() };
    let (Kind::Keyword { words, default }, Some(key)) = (one.kind(), one.without_item().last_key())
    else {
        return Form::default();
    };
    let value =
        |word| if is_list { Value::list([Value::Keyword(word)]) } else { Value::Keyword(word) };
    let row = |&word: &&'static str| {
        let Label { name, about } = labels::keyword(key, word, m);
        Row::button(name, [Command::Back, Command::Edit(slot.set(value(word)))]).about(about)
    };
    let mut rows: Vec<_> = words.iter().map(row).collect();
    if let Some(clear) = slot.clear().filter(|_| default.is_none()) {
        rows.push(Row::button(tr!(m, "editor-none"), [Command::Back, Command::Edit(clear)]));
    }
    let now = document.value(place);
    let first = words.iter().position(|word| Some(&value(word)) == now).unwrap_or_default();
    Form { first, ..Form::new(labels::of_place(place, m).name, rows) }
}

/// A key's value in a few words.
pub fn shown(document: &Document, key: Key, value: Option<&Value>, m: Messages) -> String {
    let shown = match (value, key.kind()) {
        (None, _) if key == Key::Columns => tr!(m, "editor-automatic"),
        (None, _) if key == Key::AnswerPosition => tr!(m, "editor-shuffled"),
        (Some(Value::Number(field)), Kind::Number { bounds: Bounds::Field, .. }) => {
            labels::field_name(*field, document, m)
        }
        (Some(Value::Number(number)), _) => number.to_string(),
        (Some(Value::Switch(true)), _) => tr!(m, "editor-yes"),
        (Some(Value::Switch(false)), _) => tr!(m, "editor-no"),
        (Some(Value::Keyword(word)), _) => labels::keyword(key, word, m).name,
        (Some(Value::Name(name)), Kind::DeckName) => {
            let count = document.item_count(&Place::of_deck(name).key(Key::Cards));
            format!("{} ({})", text::printable(name), tr!(m, "editor-card-count", count = count))
        }
        (Some(Value::Name(name)), _) => text::printable(name),
        (_, Kind::Decks) => text::printable(&document.deck_names().join(", ")),
        (Some(Value::Table(streak)), Kind::Table(Section::Streak)) => {
            let [throws, penalty] =
                [Key::Throws, Key::Penalty].map(|key| shown(document, key, streak.get(key), m));
            format!("{throws} → {penalty}")
        }
        (Some(Value::Table(picture)), Kind::Table(Section::Picture)) => {
            describe::picture(picture, m)
        }
        (Some(Value::Table(table)), _) => describe(table, m),
        (Some(Value::Text(text)), _) => describe::text(text, m),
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
        Kind::Text | Kind::Answer | Kind::Language => wording::blank().into(),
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
        Kind::DeckName | Kind::Icon | Kind::File => Value::Name(String::new()),
        Kind::Fields => Value::fields([]),
        Kind::Decks => Value::decks([]),
    }
}

pub fn given_or_default(table: &Draft, key: Key) -> Option<Value> {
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
