//! How to play: the terminal's legend, with the board's pictures.

use race_core::board::deck::deck_size;
use race_core::{Board, Card, Effect, Field, Game};
use race_words::{self as words, CardShare, Mark};
use serde::Serialize;
use termio::lang::Messages;
use termio::tr;

use super::beats::{card_signs, field_icon};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rules {
    about: Option<String>,
    sections: Vec<Section>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Section {
    title: String,
    entries: Vec<RulesEntry>,
}

/// A rule, a deck, or a group of special fields that are all alike.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RulesEntry {
    icon: Option<String>,
    /// An SVG file.
    signs: Option<String>,
    /// The sign of the fields' colour, as an SVG file.
    swatch: Option<String>,
    /// The fields' numbers, or `START`.
    fields: Vec<String>,
    label: Option<String>,
    text: String,
    piles: Vec<Pile>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pile {
    /// The number of the option that draws from it.
    option: Option<usize>,
    cards: Vec<ListedCard>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedCard {
    text: String,
    signs: Option<String>,
}

impl Rules {
    pub fn new(game: &Game, m: Messages) -> Self {
        let board = game.board();
        let sentence = |text: String| RulesEntry { text, ..RulesEntry::default() };
        let rules = [words::house_rules(board.rules(), m), words::fine_print(board, m)].concat();
        let mut rules: Vec<_> = rules.into_iter().map(sentence).collect();
        // The first rule says how to throw.
        rules[0].piles = piles(board.rules().throw.as_ref(), None, m);

        let (fields, note) = words::fields_in_play(game, m);
        let mut fields = words::field_groups(board, fields.into_iter());
        // Those that only have a colour come last.
        fields.sort_by_key(|(_, _, field)| {
            **field == Field { color: field.color, ..Field::default() }
        });
        let fields = fields.into_iter();
        let fields = fields
            .filter_map(|(numbers, _, field)| RulesEntry::of_fields(board, &numbers, field, m));
        let decks = board.open_decks().map(|deck| RulesEntry {
            icon: Some("🃏".to_owned()),
            piles: vec![Pile::new(None, &deck.cards, None, m)],
            ..sentence(words::deck_heading(deck, m))
        });
        let sections = [
            (tr!(m, "legend-rules"), rules),
            (tr!(m, "legend-fields"), fields.chain(note.map(sentence)).collect()),
            (tr!(m, "legend-decks"), decks.collect()),
        ];
        let sections = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
        Self {
            about: words::about(board, m),
            sections: sections.map(|(title, entries)| Section { title, entries }).collect(),
        }
    }
}

impl RulesEntry {
    /// `None` if there is nothing to say of them.
    fn of_fields(board: &Board, numbers: &[u16], field: &Field, m: Messages) -> Option<Self> {
        let (first, text) = (*numbers.first()?, words::field_description(field, m));
        let name = |&number: &u16| {
            if number == board.start() { tr!(m, "print-start") } else { number.to_string() }
        };
        let label = field.label().map(|label| words::text(label, m));
        (label.is_some() || !text.is_empty()).then(|| Self {
            icon: field_icon(board, first).map(str::to_owned),
            signs: race_draw::signs(Mark::of_field(field, first)),
            swatch: race_draw::swatch(field.color),
            fields: numbers.iter().map(name).collect(),
            label,
            text,
            piles: piles(field.open_effect(), (numbers.len() == 1).then_some(first), m),
        })
    }
}

/// The cards of an effect's own `chance`, and those of its options.
fn piles(effect: Option<&Effect>, field: Option<u16>, m: Messages) -> Vec<Pile> {
    let options = effect.map(Effect::options).unwrap_or_default();
    let options = options.iter().zip(1..).map(|(option, number)| (Some(number), option.effect()));
    let pile = |(option, effect): (_, Option<&Effect>)| {
        let Effect::Chance(cards) = effect? else { return None };
        Some(Pile::new(option, cards, field, m))
    };
    [(None, effect)].into_iter().chain(options).filter_map(pile).collect()
}

impl Pile {
    fn new(option: Option<usize>, cards: &[Card], drawn_on: Option<u16>, m: Messages) -> Self {
        let all = deck_size(cards);
        let listed = |CardShare { copies, words, card }| ListedCard {
            text: tr!(m, "prompt-odds", chances = copies, all = all, action = words),
            signs: card.and_then(|card| card_signs(card, drawn_on)),
        };
        Self { option, cards: words::card_shares(cards, m).into_iter().map(listed).collect() }
    }
}
