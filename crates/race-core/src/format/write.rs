//! Writes a board as a person would: one line a field, and only what differs from the defaults.

use std::fmt::Display;

use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

use crate::board::Board;
use crate::board::draft::{Draft, Node, Value};
use crate::board::limits;
use crate::board::schema::Key;
use crate::board::text::{Text, Wording};

impl Board {
    /// The board as a file, which [`from_toml`](Self::from_toml) reads back the same if it
    /// is within the size limit.
    pub fn to_toml(&self) -> String {
        let draft = self.to_draft();
        let mut file = format!("{} = {}\n", Key::Format, limits::FORMAT);
        for (key, node) in draft.entries() {
            file += &match &node.value {
                Value::Table(table) if key == Key::Rules => under_heading(key, &pairs(table)),
                Value::Fields(fields) => {
                    let pairs = fields.iter().map(|(number, node)| pair(number, &node.value));
                    under_heading(key, &pairs.collect::<Vec<_>>())
                }
                Value::Decks(_) => draft.decks().map(|(name, table)| deck(name, table)).collect(),
                value => pair(key, value) + "\n",
            };
        }
        file
    }
}

/// A value as it is written after `=`.
pub fn inline(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Switch(is_on) => is_on.to_string(),
        Value::Keyword(word) => quoted(word),
        Value::Text(Text(Wording::Shared(text))) => quoted(text),
        Value::Text(Text(Wording::PerLanguage(versions))) => {
            in_braces(versions.iter().map(|(tag, text)| format!("{tag} = {}", quoted(text))))
        }
        Value::Name(name) => quoted(name),
        Value::List(items) if matches!(items[..], [Node { value: Value::Keyword(_), .. }]) => {
            inline(&items[0].value)
        }
        Value::List(items) => {
            let items: Vec<_> = items.iter().map(|node| inline(&node.value)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Table(table) => in_braces(pairs(table)),
        Value::Fields(fields) => in_braces(fields.iter().map(|(at, node)| pair(at, &node.value))),
        Value::Decks(decks) => {
            in_braces(decks.iter().map(|(name, deck)| pair(key(name), &deck.value)))
        }
        Value::Unreadable => in_braces([]),
    }
}

/// A deck under its own heading, with a line for each card.
fn deck(name: &str, deck: &Draft) -> String {
    let line = |(key, node): (Key, &Node)| match &node.value {
        Value::List(cards) => {
            let lines = cards.iter().map(|card| format!("    {},\n", inline(&card.value)));
            format!("{key} = [\n{}]", lines.collect::<String>())
        }
        value => pair(key, value),
    };
    let lines: Vec<_> = deck.entries().map(line).collect();
    under_heading(format!("{}.{}", Key::Decks, key(name)), &lines)
}

/// A name as it is written before `=`: in quotes, if it needs them.
pub fn key(name: &str) -> String {
    TomlKeyBuilder::new(name).as_default().to_toml_key()
}

fn pair(key: impl Display, value: &Value) -> String {
    format!("{key} = {}", inline(value))
}

fn pairs(table: &Draft) -> Vec<String> {
    table.entries().map(|(key, node)| pair(key, &node.value)).collect()
}

fn under_heading(heading: impl Display, pairs: &[String]) -> String {
    if pairs.is_empty() { String::new() } else { format!("\n[{heading}]\n{}\n", pairs.join("\n")) }
}

fn in_braces(pairs: impl IntoIterator<Item = String>) -> String {
    let pairs = pairs.into_iter().collect::<Vec<_>>().join(", ");
    if pairs.is_empty() { "{}".to_owned() } else { format!("{{ {pairs} }}") }
}

fn quoted(text: &str) -> String {
    let string = TomlStringBuilder::new(text);
    let unescaped = string.as_basic_pretty().or_else(|| string.as_literal());
    unescaped.unwrap_or_else(|| string.as_basic()).to_toml_value()
}
