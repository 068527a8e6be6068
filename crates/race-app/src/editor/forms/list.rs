//! The form for a list of tables: a row for each item, and rows that add more.

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::{Key, Section};
use race_edit::{Document, Edit, Fragment};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::describe::{self, describe, describe_effect};
use super::form::{Form, Row, Subject};
use super::{labels, value};
use crate::editor::command::Command;
use crate::editor::page::Page;
use crate::editor::question::Question;

pub fn form(document: &Document, place: &Place, m: Messages) -> Form {
    let items: Vec<_> = document.items(place).iter().map(|node| node.value.table()).collect();
    let section = place.item(0).section();
    let rows: Vec<Row> = match section {
        Some(Section::Opening) => items.iter().map(|item| opening(document, item, m)).collect(),
        Some(Section::Option) => {
            (1..).zip(&items).map(|(number, item)| option(number, item, m)).collect()
        }
        Some(Section::Picture) => {
            (1..).zip(&items).map(|(number, item)| pawn(number, item, m)).collect()
        }
        _ => cards(document, place, &items, m),
    };
    let link = |(index, row): (usize, Row)| {
        row.then(Command::Open(Page::Table(place.item(index))))
            .on(Subject::Table(place.item(index)))
    };
    let mut rows: Vec<_> = rows.into_iter().enumerate().map(link).collect();
    let is_of_cards = section == Some(Section::Card);
    rows.extend(is_of_cards.then(|| questions_row(document, place, m)));
    rows.push(add_row(document, &place.item(items.len()), m));
    let intro = if is_of_cards { String::new() } else { labels::of_place(place, m).about };
    Form { intro, ..Form::new(labels::title(place, document, m), rows) }
}

/// The row for typing one question after another into a list of cards.
pub fn questions_row(document: &Document, list: &Place, m: Messages) -> Row {
    let question = Question::for_cards(list.clone(), document.item_count(list) + 1, m);
    let row = Row::button(tr!(m, "editor-write-questions"), [Command::Ask(question)]);
    row.about(tr!(m, "editor-about-write-questions")).for_typing()
}

fn add_row(document: &Document, item: &Place, m: Messages) -> Row {
    let (list, blank) = (item.parent(), value::initial(document, item.kind()));
    let add = [
        Command::Edit(Edit::Push(list.clone(), vec![Fragment::of(blank.table())])),
        Command::Open(Page::Table(item.clone())),
    ];
    let label = labels::add(&list, m);
    Row::button(label.name, add).about(label.about).on(Subject::List(list))
}

/// Cards that go back show their odds. Those that are dealt show their number and their copies.
fn cards(document: &Document, list: &Place, cards: &[&Draft], m: Messages) -> Vec<Row> {
    let weight = |card: &Draft| card.number(Key::Weight).map_or(0, |copies: u32| u64::from(copies));
    let total: u64 = cards.iter().copied().map(weight).sum();
    let put_back = document.value(&list.parent().key(Key::PutBack));
    let is_dealt = list.last_key() == Some(Key::Cards) && put_back != Some(&Value::Switch(true));
    let row = |(number, &card): (usize, &&Draft)| {
        let label = match weight(card) {
            1 if is_dealt => format!("{number}."),
            copies if is_dealt => format!("{number}. ×{copies}"),
            copies => format!("{copies}/{total}"),
        };
        let about =
            card.text(Key::Ask).or(card.text(Key::Text)).map(|text| describe::text(text, m));
        Row::button(label, []).showing(describe(card, m)).about(about.unwrap_or_default())
    };
    (1..).zip(cards).map(row).collect()
}

fn option(number: usize, option: &Draft, m: Messages) -> Row {
    let name = option.text(Key::Text).map(|text| describe::text(text, m));
    let effect = describe_effect(option, m).or_else(|| Some(tr!(m, "effect-stay")));
    Row::button(format!("{number}."), []).showing(words::sentences([name, effect]))
}

fn pawn(number: usize, picture: &Draft, m: Messages) -> Row {
    Row::button(format!("{number}."), []).showing(describe::picture(picture, m))
}

fn opening(document: &Document, opening: &Draft, m: Messages) -> Row {
    let [dice, target] = [Key::OpeningDice, Key::OpeningGoto]
        .map(|key| value::shown(document, key, opening.get(key), m));
    Row::button(dice, []).showing(format!("→ {target}"))
}
