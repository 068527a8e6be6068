//! The fields of a new board that ask, their deck, and their topic.

use super::plan::Style;
use super::words::{in_every_language, translated};
use race_core::board::draft::{Draft, Value};
use race_core::board::schema::Key;

/// The name of the deck.
pub const DECK: &str = "questions";

/// In a lesson, every third field before FINISH. One that is not free gives way to the next that is.
pub(super) fn spread(finish: i64, style: Style, is_free: impl Fn(i64) -> bool) -> Vec<i64> {
    let mut fields = Vec::new();
    for field in (1..finish).filter(|&field| style == Style::Lesson && is_free(field)) {
        let due = 3 * fields.len() as i64 + 2;
        if field >= due {
            fields.push(field);
        }
    }
    fields
}

pub(super) fn field() -> Draft {
    Draft::default().with(Key::Draw, Value::Name(DECK.to_owned()))
}

/// `Up the Mountain – rivers`
pub(super) fn with_topic(board: Draft, topic: Option<&str>) -> Draft {
    let (Some(name), Some(topic)) = (board.text(Key::Name), topic) else { return board };
    let name = in_every_language(|lang| format!("{} – {topic}", name.get(lang.code())));
    board.with(Key::Name, name)
}

/// The board with these cards as its deck, unless there are none.
pub(super) fn with_deck(mut board: Draft, cards: &[Draft], style: Style) -> Draft {
    let Some(first) = cards.first() else { return board };
    if style == Style::Class {
        let rules = board.table(Key::Rules).clone().with(Key::Rounds, Value::Name(DECK.to_owned()));
        board = board.with(Key::Rules, rules);
    }
    let label = if first.has(Key::Answer) { "deck-questions" } else { "deck-tasks" };
    let deck =
        Draft::default().with(Key::Label, translated(label)).with_items(Key::Cards, cards.to_vec());
    board.with(Key::Decks, Value::decks([(DECK.to_owned(), deck)]))
}
