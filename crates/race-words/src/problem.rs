//! Words for what is wrong with a board.

use std::ops::RangeInclusive;

use termio::lang::Messages;
use termio::{text, tr, width};

use race_core::Problem;
use race_core::board::keyword::Keyword;
use race_core::board::limits;
use race_core::board::schema::Key;
use race_core::format::write;
use race_core::validate::problem::{Fault, Foreign, Shape, SyntaxError};

const EXAMPLE: &str = "    finish = 30\n    [fields]\n    4 = { goto = 12 }";

/// The problem and, where there is one, how to fix it, without its line.
#[expect(clippy::too_many_lines, reason = "it has an arm for each fault")]
pub fn problem(problem: &Problem, m: Messages) -> String {
    match &problem.fault {
        Fault::TooLarge => tr!(m, "fault-too-large", limit = limits::FILE_MIB),
        Fault::Syntax(error) => syntax(error, m),
        Fault::NewerFormat(format) => tr!(m, "fault-newer-format", format = format),
        Fault::UnknownKey { found, nearest: Some(nearest), .. } => {
            tr!(m, "fault-key-nearest", found = quote(found), nearest = *nearest)
        }
        Fault::UnknownKey { found, known, .. } => {
            tr!(m, "fault-key-unknown", found = quote(found), known = known.join(", "))
        }
        Fault::NotALanguage(found) => tr!(m, "fault-not-a-language", found = quote(found)),
        Fault::UnknownValue { found, nearest: Some(nearest), .. } => {
            tr!(m, "fault-value-nearest", found = quote(found), nearest = *nearest)
        }
        Fault::UnknownValue { found, known, .. } => {
            tr!(m, "fault-value-unknown", found = quote(found), known = known.join(", "))
        }
        Fault::BelongsAtTop(key) => tr!(m, "fault-belongs-at-top", key = key.name()),
        Fault::BelongsInRules(key) => tr!(m, "fault-belongs-in-rules", key = key.name()),
        Fault::BelongsInFields(field) => {
            tr!(m, "fault-belongs-in-fields", field = field.to_string())
        }
        Fault::NotAFieldNumber(found) => tr!(m, "fault-not-a-field", found = quote(found)),
        Fault::WrongType { name, expected } => wrong_type(name, *expected, m),
        Fault::Missing(key) => tr!(m, "fault-missing", key = key.name()),
        Fault::KeyTwice(key) => tr!(m, "fault-key-twice", key = quote(key)),
        Fault::FieldTwice(field) => tr!(m, "fault-field-twice", field = field.to_string()),
        Fault::OpeningTwice => tr!(m, "fault-opening-twice"),
        Fault::OutOfRange { key, value, allowed } => {
            let (value, min, max) = (value.to_string(), allowed.start(), allowed.end());
            tr!(m, "fault-out-of-range", key = key.name(), value = value, min = min, max = max)
        }
        Fault::OffTheBoard { number, start, finish } => {
            tr!(
                m,
                "fault-off-the-board",
                field = number.to_string(),
                start = start,
                finish = finish
            )
        }
        Fault::TooLong { key, length } => {
            tr!(m, "fault-too-long", key = key.name(), length = length, limit = limits::TEXT)
        }
        Fault::ItemCount { key, count, allowed } => item_count(*key, *count, allowed, m),
        Fault::DeckCount(count) => tr!(m, "fault-deck-count", count = count, limit = limits::DECKS),
        Fault::CopyCount(count) => {
            tr!(m, "fault-copy-count", count = count, limit = limits::DECK_COPIES)
        }
        Fault::UnknownDeck { found, nearest } => unknown_deck(found, nearest.as_deref(), m),
        Fault::NotAnEmoji => tr!(m, "fault-not-an-emoji"),
        Fault::Picture(file, fault) => crate::picture_fault(file, fault, m),
        Fault::Unserved { key, served } => unserved(*key, served, m),
        Fault::EmptyThrow => tr!(m, "fault-empty-throw"),
        Fault::RightAnswerAsWrong => tr!(m, "fault-right-as-wrong"),
        Fault::NeedsPips(key) => tr!(m, "fault-needs-pips", key = key.name()),
        Fault::NotForRounds(card) => tr!(m, "problem-not-for-rounds", card = *card),
        Fault::DoubleOfOneDie => tr!(m, "fault-double-of-one"),
        Fault::OpeningDiceCount { dice } => tr!(m, "fault-opening-dice", dice = dice),
        Fault::Conflict(first, second) => {
            tr!(m, "fault-conflict", first = first.name(), second = second.name())
        }
        Fault::EffectAtEnd(key) => tr!(m, "fault-effect-at-end", key = key.name()),
        Fault::Trap { fields, by_overshoot: true } => {
            tr!(m, "fault-trap-overshoot", count = fields.0.len(), fields = fields.runs())
        }
        Fault::Trap { fields, .. } => {
            tr!(m, "fault-trap", count = fields.0.len(), fields = fields.runs())
        }
        Fault::Circle(fields) => {
            tr!(m, "fault-circle", count = fields.0.len(), fields = fields.runs())
        }
        Fault::Unreached(field) => tr!(m, "fault-unreached", field = field),
        Fault::UnusedDeck(name) => tr!(m, "fault-unused-deck", name = quote(name)),
        Fault::UnusedColor(color) => tr!(m, "fault-unused-color", color = color.word()),
        Fault::UnusedStreak => tr!(m, "fault-unused-streak"),
        Fault::UnusedOnCard(key) => tr!(m, "fault-unused-on-card", key = key.name()),
        Fault::ControlEscape(escape) => tr!(m, "fault-control-escape", escape = escape.as_str()),
        Fault::ShuffledLetters(option) => tr!(m, "fault-shuffled-letters", option = quote(option)),
        Fault::Endless { players, fields } => {
            let count = fields.0.len();
            tr!(m, "fault-endless", players = players, count = count, fields = fields.runs())
        }
        Fault::Unchecked => tr!(m, "fault-unchecked"),
    }
}

fn syntax(error: &SyntaxError, m: Messages) -> String {
    match error {
        SyntaxError::Unclosed => tr!(m, "fault-unclosed"),
        SyntaxError::Apostrophe => tr!(m, "fault-apostrophe"),
        SyntaxError::Unquoted => tr!(m, "fault-unquoted"),
        SyntaxError::Dash => tr!(m, "fault-dash"),
        SyntaxError::HardSpace => tr!(m, "fault-hard-space"),
        SyntaxError::Invisible(found) => {
            tr!(m, "fault-invisible", code = format!("U+{:04X}", u32::from(*found)))
        }
        SyntaxError::CurlyQuote(found) => tr!(m, "fault-curly-quote", found = found.to_string()),
        SyntaxError::Foreign(kind) => not_a_board(*kind, m),
        SyntaxError::Comma => tr!(m, "fault-comma"),
        SyntaxError::Valueless => tr!(m, "fault-valueless"),
        SyntaxError::Other(detail) => tr!(m, "fault-syntax", detail = text::printable(detail)),
    }
}

/// What a file is instead, and what a board looks like.
pub fn not_a_board(kind: Foreign, m: Messages) -> String {
    let what = match kind {
        Foreign::Json => tr!(m, "foreign-json"),
        Foreign::Markup => tr!(m, "foreign-markup"),
        Foreign::Table => tr!(m, "foreign-table"),
        Foreign::Document => tr!(m, "foreign-document"),
        Foreign::Pdf => tr!(m, "foreign-pdf"),
        Foreign::Picture => tr!(m, "foreign-picture"),
        Foreign::Prose => tr!(m, "foreign-prose"),
    };
    let may_be_questions = matches!(kind, Foreign::Table | Foreign::Document | Foreign::Prose);
    let hint = may_be_questions.then(|| format!("\n{}", tr!(m, "foreign-questions")));
    format!("{what}\n{}\n{EXAMPLE}{}", tr!(m, "foreign-example"), hint.unwrap_or_default())
}

fn item_count(key: Key, count: usize, allowed: &RangeInclusive<usize>, m: Messages) -> String {
    let (name, min, max) = (key.name(), *allowed.start(), *allowed.end());
    match key {
        _ if max == usize::MAX => tr!(m, "fault-empty-list", key = name),
        Key::Chance | Key::Cards => {
            tr!(m, "fault-card-count", key = name, count = count, limit = max)
        }
        _ => tr!(m, "fault-item-count", key = name, count = count, min = min, max = max),
    }
}

fn unknown_deck(name: &str, nearest: Option<&str>, m: Messages) -> String {
    let found = quote(name);
    match nearest {
        Some(nearest) => tr!(m, "fault-deck-nearest", found = found, nearest = quote(nearest)),
        None => tr!(m, "fault-deck-unknown", found = found, heading = quote(&write::key(name))),
    }
}

fn unserved(key: Key, served: &[Key], m: Messages) -> String {
    let keys = served.iter().map(|key| format!("`{key}`")).collect::<Vec<_>>().join(", ");
    tr!(m, "fault-unserved", key = key.name(), count = served.len(), served = keys)
}

fn wrong_type(key: &str, expected: Shape, messages: Messages) -> String {
    match expected {
        Shape::Number => tr!(messages, "fault-not-a-number", key = key),
        Shape::Switch => tr!(messages, "fault-not-a-switch", key = key),
        Shape::Text => tr!(messages, "fault-not-a-text", key = key),
        Shape::List => tr!(messages, "fault-not-a-list", key = key),
        Shape::Table => tr!(messages, "fault-not-a-table", key = key),
        Shape::Field => tr!(messages, "fault-not-effects", field = key),
        Shape::Fields => tr!(messages, "fault-not-fields"),
    }
}

/// What an author wrote, short and harmless enough to repeat.
fn quote(written: &str) -> String {
    width::truncate(&text::printable(written), 40)
}
