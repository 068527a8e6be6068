//! A board's special fields and house rules, spelt out.

use termio::lang::Messages;
use termio::{tr, width};

use super::{about, card, color, deck_name, effect, fine_print, house_rules};
use super::{multiline, properties, sentences, shape, sign, text};
use race_core::board::deck::{Deck, deck_size};
use race_core::{Board, Card, Effect, Field, Game};

/// The most special fields to list during a game.
const MAX_IN_PLAY: usize = 60;
/// The most cards of one deck to list: as many as a `chance` can have.
const MAX_CARDS: usize = 64;

/// The legend in lines of at most `columns`. Fields that are just the same share an entry.
pub fn legend(board: &Board, columns: usize, messages: Messages) -> Vec<String> {
    legend_of(board, board.fields(), &fine_print(board, messages), columns, messages)
}

/// The legend for a game. Its [`fine_print`] takes a search of the board, so the caller keeps that.
pub fn legend_in_play(
    game: &Game,
    fine_print: &[String],
    columns: usize,
    messages: Messages,
) -> Vec<String> {
    let (fields, note) = fields_in_play(game, messages);
    let mut lines = legend_of(game.board(), fields.into_iter(), fine_print, columns, messages);
    lines.extend(note.iter().flat_map(|note| hanging("  … ", note, columns)));
    lines
}

/// The special fields to list during a game. Of a huge board they are only those ahead of the pawn
/// in play, with a note that says so.
pub fn fields_in_play(game: &Game, messages: Messages) -> (Vec<(u16, &Field)>, Option<String>) {
    let board = game.board();
    if board.fields().count() <= MAX_IN_PLAY {
        return (board.fields().collect(), None);
    }
    let position = game.players()[game.seat_in_play().unwrap_or_default()].position();
    let ahead = board.fields().filter(|&(number, _)| number >= position).take(MAX_IN_PLAY);
    (ahead.collect(), Some(tr!(messages, "legend-partial")))
}

fn legend_of<'a>(
    board: &Board,
    fields: impl Iterator<Item = (u16, &'a Field)>,
    fine_print: &[String],
    columns: usize,
    messages: Messages,
) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(about) = about(board, messages) {
        lines.extend(hanging("  ", &about, columns).into_iter().chain([String::new()]));
    }
    lines.push(tr!(messages, "legend-rules"));
    for rule in house_rules(board.rules(), messages).iter().chain(fine_print) {
        lines.extend(hanging("  • ", rule, columns));
    }
    if let Some(throw) = &board.rules().throw {
        lines.extend(chance_cards(throw, 6, columns, messages));
    }
    lines.extend(field_lines(board, fields, columns, messages));
    lines.extend(deck_lines(board, columns, messages));
    lines
}

/// The fields that are just the same: their numbers, their sign, and one of them.
pub fn field_groups<'a>(
    board: &Board,
    fields: impl Iterator<Item = (u16, &'a Field)>,
) -> Vec<(Vec<u16>, String, &'a Field)> {
    let mut entries: Vec<(Vec<u16>, String, &Field)> = Vec::new();
    for (number, field) in fields {
        let sign = field.color.map(shape).into_iter().collect::<String>()
            + &sign(field, number, board.finish());
        // Looking back only so far keeps a huge board quick.
        let mut recent = entries.iter_mut().rev().take(50);
        match recent
            .find(|(_, its_sign, its_field)| *its_sign == sign && look_alike(its_field, field))
        {
            Some((numbers, ..)) => numbers.push(number),
            None => entries.push((vec![number], sign, field)),
        }
    }
    entries
}

/// Whether players can see no difference between two fields.
fn look_alike(one: &Field, other: &Field) -> bool {
    let outside =
        |field: &Field| Field { text: None, effect: None, picture: None, ..field.clone() };
    one == other || (one.secret && other.secret && outside(one) == outside(other))
}

fn field_lines<'a>(
    board: &Board,
    fields: impl Iterator<Item = (u16, &'a Field)>,
    columns: usize,
    messages: Messages,
) -> Vec<String> {
    let (entries, mut lines) = (field_groups(board, fields), Vec::new());
    let sign_width = entries.iter().map(|(_, sign, _)| width::of(sign)).max().unwrap_or_default();
    for (numbers, sign, field) in entries {
        let label = field.label().map(|label| text(label, messages));
        let description = sentences([label, Some(field_description(field, messages))]);
        if description.is_empty() {
            continue;
        }
        let numbers: Vec<String> = numbers.iter().map(u16::to_string).collect();
        let entry = format!("{}: {description}", numbers.join(", "));
        lines.extend(hanging(&format!("  {}  ", width::fit(&sign, sign_width)), &entry, columns));
        if let Some(effect) = field.open_effect() {
            lines.extend(chance_cards(effect, sign_width + 6, columns, messages));
        }
    }
    if !lines.is_empty() {
        lines.splice(..0, [String::new(), tr!(messages, "legend-fields")]);
    }
    lines
}

/// All that there is to say of a field, but its label.
pub fn field_description(field: &Field, messages: Messages) -> String {
    let secret = field.secret.then(|| tr!(messages, "legend-secret"));
    let story = field.open_text().map(|story| multiline(story, messages));
    let color = field.color.map(|own| tr!(messages, "legend-color", color = color(own, messages)));
    let effect = field.open_effect().map(|own| effect(own, messages));
    let said = sentences([color, secret, story, Some(properties(field, messages)), effect]);
    match field.open_picture().filter(|picture| picture.description.is_some()) {
        Some(picture) => format!("{said} {}", super::picture(picture, messages)).trim().to_owned(),
        None => said,
    }
}

pub fn deck_heading(deck: &Deck, m: Messages) -> String {
    let (name, count) = (deck_name(deck, m), deck_size(&deck.cards));
    if deck.put_back {
        tr!(m, "legend-deck-put-back", name = name)
    } else {
        tr!(m, "legend-deck", name = name, count = count)
    }
}

fn deck_lines(board: &Board, columns: usize, m: Messages) -> Vec<String> {
    let mut lines = Vec::new();
    for deck in board.open_decks() {
        lines.extend(hanging("  • ", &deck_heading(deck, m), columns));
        lines.extend(card_lines(&deck.cards, 6, columns, m));
    }
    if !lines.is_empty() {
        lines.splice(..0, [String::new(), tr!(m, "legend-decks")]);
    }
    lines
}

/// The cards of an effect's own `chance`, and those of its options.
fn chance_cards(effect: &Effect, indent: usize, columns: usize, m: Messages) -> Vec<String> {
    let of = |effect: &Effect, indent: usize| {
        let Effect::Chance(cards) = effect else { return Vec::new() };
        card_lines(cards, indent, columns, m)
    };
    let mut lines = of(effect, indent);
    for (option, number) in effect.options().iter().zip(1..) {
        let cards = option.effect().map(|effect| of(effect, indent + 2)).unwrap_or_default();
        lines.extend((!cards.is_empty()).then(|| format!("{:indent$}({number})", "")));
        lines.extend(cards);
    }
    lines
}

fn card_lines(cards: &[Card], indent: usize, columns: usize, m: Messages) -> Vec<String> {
    let size = deck_size(cards);
    let lines = |CardShare { copies, words, .. }| {
        hanging(&format!("{:indent$}{copies}/{size} ", ""), &words, columns)
    };
    card_shares(cards, m).into_iter().flat_map(lines).collect()
}

/// So many of a deck's cards, in words.
pub struct CardShare<'a> {
    pub copies: u32,
    pub words: String,
    /// `None` for several kinds that are counted together.
    pub card: Option<&'a Card>,
}

/// Each card with its share. Those that ask are only counted, to keep the questions a surprise.
pub fn card_shares(cards: &[Card], m: Messages) -> Vec<CardShare<'_>> {
    let (asking, plain): (Vec<&Card>, Vec<&Card>) =
        cards.iter().partition(|card| card.question().is_some());
    let (listed, rest) = plain.split_at(plain.len().min(MAX_CARDS));
    let mut shares = Vec::new();
    for &each in listed {
        let (copies, words) = (each.weight().into(), card(each, m));
        shares.push(CardShare { copies, words, card: Some(each) });
    }
    for (cards, words) in
        [(rest, tr!(m, "legend-other-cards")), (&asking, tr!(m, "legend-questions"))]
    {
        if !cards.is_empty() {
            let copies = cards.iter().map(|card| u32::from(card.weight())).sum();
            shares.push(CardShare { copies, words, card: None });
        }
    }
    shares
}

/// The text wrapped to the right of a lead.
fn hanging(lead: &str, text: &str, columns: usize) -> Vec<String> {
    let indent = " ".repeat(width::of(lead));
    let lines = width::wrap(text, columns.saturating_sub(indent.len())).into_iter().enumerate();
    lines
        .map(|(index, line)| format!("{}{line}", if index == 0 { lead } else { &indent }))
        .collect()
}
