//! The list of the board's decks, and the form for one of them.

use race_core::board::draft::Value;
use race_core::board::place::Place;
use race_core::board::schema::{Key, Section};
use race_edit::{Document, Edit};
use termio::lang::Messages;
use termio::{text, tr};

use super::form::{Form, Row, Subject};
use super::{labels, list, value};
use crate::editor::command::Command;
use crate::editor::page::Page;
use crate::editor::question::{AnswerKind, Purpose, Question};
use crate::editor::slot::Slot;

/// A deck is put on no more fields than this at once, so that the editor answers quickly.
const MAX_PLACED: i64 = 200;
pub const DEFAULT_SPACING: i64 = 3;

/// With a slot, a row makes it draw from that deck. Without one, it opens the deck.
pub fn list(document: &Document, slot: Option<&Slot>, m: Messages) -> Form {
    let names = document.deck_names();
    let leaving: Vec<_> = slot.map(|_| Command::Back).into_iter().collect();
    let row = |name: &String| {
        let place = Place::of_deck(name);
        let cards =
            tr!(m, "editor-card-count", count = document.item_count(&place.key(Key::Cards)));
        let row = Row::button(text::printable(name), leaving.clone()).showing(cards);
        match slot {
            Some(slot) => row.then(Command::Edit(slot.set(Value::Name(name.clone())))),
            None => row.then(Command::Open(Page::Table(place.clone()))).on(Subject::Table(place)),
        }
    };
    let mut rows: Vec<_> = names.iter().map(row).collect();
    let now = slot.and_then(|slot| document.value(&slot.place));
    let first = names.iter().position(|name| now == Some(&Value::Name(name.clone())));

    let expects = AnswerKind::NewDeck { taken: names, slot: slot.cloned() };
    let (title, about) = (tr!(m, "editor-new-deck"), tr!(m, "editor-about-deck-name"));
    let ask = Command::Ask(Question { title, about, expects });
    rows.push(Row::button(tr!(m, "editor-add-deck"), leaving).then(ask).for_typing());
    let import = Command::Ask(Question::for_import(None, m));
    rows.extend(slot.is_none().then(|| Row::button(tr!(m, "editor-add-import"), [import])));
    let label = labels::key(Key::Decks, Section::Top, m);
    Form { intro: label.about, first: first.unwrap_or_default(), ..Form::new(label.name, rows) }
}

pub fn deck(document: &Document, place: &Place, m: Messages) -> Form {
    let (deck, name) = (document.table(place), place.deck().unwrap_or_default());
    let key_row = |key| value::row(document, deck, place, key, m);
    let (title, about) = (tr!(m, "editor-deck-name"), tr!(m, "editor-about-deck-name"));
    let expects = AnswerKind::DeckName(name.to_owned());
    let rename = Command::Ask(Question { title: title.clone(), about: about.clone(), expects });
    let delete = Command::Edit(Edit::Clear(place.clone()));

    let import = Command::Ask(Question::for_import(Some(place.key(Key::Cards)), m));
    let mut rows = vec![
        key_row(Key::Cards),
        list::questions_row(document, &place.key(Key::Cards), m),
        Row::button(tr!(m, "editor-add-import"), [import]).about(tr!(m, "editor-ask-import")),
        placing_row(document, name, m),
    ];
    rows.extend(Section::Deck.keys().iter().copied().filter(|&key| key != Key::Cards).map(key_row));
    rows.push(
        Row::button(title, [rename]).showing(text::printable(name)).about(about).for_typing(),
    );
    rows.push(Row::button(tr!(m, "editor-delete-deck"), [delete]));
    // The next thing to do comes first: writing cards, and then putting them on the board.
    let first = match (deck.items(Key::Cards).len(), document.draw_count(name)) {
        (0, _) => 1,
        (_, 0) => 3,
        _ => 0,
    };
    Form { first, ..Form::new(labels::title(place, document, m), rows) }
}

fn placing_row(document: &Document, deck: &str, m: Messages) -> Row {
    let finish = i64::from(document.finish());
    let allowed = (finish - 1) / MAX_PLACED + 1..=finish;
    let now = Some(DEFAULT_SPACING.clamp(*allowed.start(), finish));
    let expects = AnswerKind::Number { now, allowed, purpose: Purpose::Spacing(deck.to_owned()) };
    let title = tr!(m, "editor-place-deck");
    let question = Question { title: title.clone(), about: tr!(m, "editor-ask-spacing"), expects };
    let row = Row::button(title, [Command::Ask(question)]).about(tr!(m, "editor-about-place-deck"));
    row.showing(tr!(m, "editor-draw-count", count = document.draw_count(deck)))
}
