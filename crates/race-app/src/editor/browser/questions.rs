//! The table of all of a board's questions and cards, and the settings of its decks.

use race_core::board::draft::{Draft, Value};
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Section};
use race_core::board::text::Text;
use race_edit::Document;
use serde::{Deserialize, Serialize};
use termio::tr;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::address;
use super::controls::{Control, Controls};
use crate::editor::forms::{describe_effect, labels};

/// A page has room for so many rows at a time, and stays quick with them.
const ROWS: usize = 25;

/// The part of the table that a page wants. Places are given by their paths.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionSearch {
    words: String,
    /// Only this deck's cards.
    deck: Option<String>,
    /// Counted from 0.
    page: usize,
    /// A row that the page must have, whichever that makes it.
    reveal: Option<String>,
    /// Rows that stay although an edit has taken the words out of them.
    pinned: Vec<String>,
    /// The row whose whole form is shown.
    open: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionTable {
    /// The address for adding a deck.
    at: String,
    decks: Vec<DeckView>,
    /// How many rows were found, in words.
    found: String,
    page: usize,
    pages: usize,
    rows: Vec<QuestionRow>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DeckView {
    at: String,
    /// The address of its list of cards.
    cards: String,
    name: String,
    summary: String,
    controls: Vec<Control>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct QuestionRow {
    at: String,
    /// Its number in its deck, or the field that it is on.
    number: String,
    title: String,
    /// The question, its answer and its wrong answers. A card that asks nothing has only its story.
    cells: Vec<Control>,
    picture: Control,
    /// What such a card does.
    does: Option<String>,
    /// Whether it is an item of a list. If not, deleting it leaves its field without an effect.
    is_card: bool,
    form: Option<Vec<Control>>,
}

impl QuestionTable {
    pub fn new(controls: Controls<'_>, search: &QuestionSearch) -> Self {
        let Controls { document, m, .. } = controls;
        let place = |path: &Option<String>| address::parse_path(path.as_ref()?);
        let (deck, reveal, open) =
            (place(&search.deck), place(&search.reveal), place(&search.open));
        let pinned: Vec<_> =
            search.pinned.iter().filter_map(|path| address::parse_path(path)).collect();
        let words = simplified(&search.words);
        let has_words = |table: &Draft| {
            let text = searched_text(table);
            words.split_whitespace().all(|word| text.contains(word))
        };
        let mut found = all_rows(document);
        found.retain(|(place, table)| {
            deck.as_ref().is_none_or(|deck| place.is_within(deck) || !document.has(deck))
                && (words.is_empty() || pinned.contains(place) || has_words(table))
        });

        let pages = found.len().div_ceil(ROWS).max(1);
        let revealed = found.iter().position(|(place, _)| Some(place) == reveal.as_ref());
        let page = revealed.map_or(search.page, |index| index / ROWS).min(pages - 1);
        let shown = found.iter().skip(page * ROWS).take(ROWS);
        let row = |(place, table): &(Place, &Draft)| {
            QuestionRow::new(controls, place, table, Some(place) == open.as_ref())
        };
        Self {
            at: address::of(document, &Place::TOP.key(Key::Decks)),
            decks: document
                .deck_names()
                .into_iter()
                .map(|name| DeckView::new(controls, name))
                .collect(),
            found: tr!(m, "edit-found", count = found.len()),
            page,
            pages,
            rows: shown.map(row).collect(),
        }
    }
}

impl DeckView {
    fn new(controls: Controls<'_>, name: String) -> Self {
        let (Controls { document, m, .. }, place) = (controls, Place::of_deck(&name));
        let cards =
            tr!(m, "editor-card-count", count = document.item_count(&place.key(Key::Cards)));
        let drawn = tr!(m, "editor-draw-count", count = document.draw_count(&name));
        Self {
            at: address::of(document, &place),
            cards: address::of(document, &place.key(Key::Cards)),
            summary: format!("{cards}, {drawn}"),
            controls: [controls.deck_name(&name)]
                .into_iter()
                .chain(controls.of_table(&place))
                .collect(),
            name,
        }
    }
}

impl QuestionRow {
    fn new(controls: Controls<'_>, place: &Place, table: &Draft, is_open: bool) -> Self {
        let (Controls { document, m, .. }, asks) = (controls, table.has(Key::Ask));
        let keys: &[Key] =
            if asks { &[Key::Ask, Key::Answer, Key::WrongAnswers] } else { &[Key::Text] };
        let title = labels::title(place, document, m);
        let number = match (place.steps(), place.field()) {
            ([_, Step::Deck(_), _, Step::Item(index)], _) => (index + 1).to_string(),
            (_, Some(field)) => labels::field_name(field, document, m),
            _ => title.clone(),
        };
        let does = || describe_effect(table, m).unwrap_or_else(|| tr!(m, "effect-none"));
        Self {
            at: address::of(document, place),
            number,
            title,
            cells: keys.iter().map(|&key| controls.of(&place.key(key))).collect(),
            picture: controls.of(&place.key(Key::Picture)),
            does: (!asks).then(does),
            is_card: place.section() == Some(Section::Card),
            form: is_open.then(|| controls.of_table(place)),
        }
    }
}

/// The questions that are written on fields and in the rules, and then every card of every deck.
fn all_rows(document: &Document) -> Vec<(Place, &Draft)> {
    fn gather<'a>(place: Place, table: &'a Draft, rows: &mut Vec<(Place, &'a Draft)>) {
        for key in [Key::Cards, Key::Chance, Key::Choose] {
            for (index, item) in table.items(key).enumerate() {
                gather(place.key(key).item(index), item.table(), rows);
            }
        }
        if table.has(Key::Ask) || place.parent().last_key() == Some(Key::Cards) {
            rows.push((place, table));
        }
    }
    let (top, throw) = (document.draft(), Place::of_rule(Key::Throw));
    let fields = top.fields().map(|(number, field)| (Place::of_field(number), field));
    let decks = top.decks().map(|(name, deck)| (Place::of_deck(name), deck));
    let mut rows = Vec::new();
    for (place, table) in
        [(throw.clone(), document.table(&throw))].into_iter().chain(fields).chain(decks)
    {
        gather(place, table, &mut rows);
    }
    rows
}

/// All the texts of a row, in all their languages.
fn searched_text(table: &Draft) -> String {
    let values = table.entries().flat_map(|(key, node)| table.items(key).chain([&node.value]));
    let values = values.chain(table.table(Key::Picture).get(Key::Description));
    let versions = |text: &Text| {
        let tags = text.languages().chain([""]);
        tags.map(|tag| simplified(text.get(tag)) + "\n").collect::<String>()
    };
    values.filter_map(Value::text).map(versions).collect()
}

/// Without capitals and accents, so that `lodz` finds `Łódź`.
fn simplified(text: &str) -> String {
    text.to_lowercase()
        .replace('ł', "l")
        .nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect()
}
