//! JSON: what `import --json` prints, and any other list of objects whose keys are headings, such as
//! Open Trivia's.

use std::collections::BTreeMap;

use race_core::board::text::language_tag;
use serde::Deserialize;
use serde_json::Value;

use crate::entry::Item;
use crate::table::{Builder, MOST_CELLS, Outline, Table, Traits};
use crate::{
    Entry, Error, Format, Obstacle, Options, Origin, OtherFormat, Reading, Reason, html, rows,
};

const OPEN_TRIVIA_KEY: &str = "incorrect_answers";
const UNREAD: Error = Error::OtherFormat(OtherFormat::Json);

pub(super) fn read(text: &str, options: &Options) -> Option<Result<Reading, Error>> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
    ["[{", "[[", "[]", "{\""].contains(&&*start).then(|| questions(text, options))
}

fn questions(text: &str, options: &Options) -> Result<Reading, Error> {
    // A value takes far more memory than its text.
    if text.matches([',', '[', '{']).count() > MOST_CELLS {
        return Err(Error::TooManyCells);
    }
    let root: Value = serde_json::from_str(text).map_err(|_| UNREAD)?;
    let origin = Origin::Format(Format::Json);
    if let Some(items) = own_items(&root) {
        return Reading::of(items, origin);
    }
    let lists: Vec<_> = match &root {
        Value::Object(members) => members.values().filter_map(Value::as_array).collect(),
        other => other.as_array().into_iter().collect(),
    };
    let [objects] = lists[..] else { return Err(UNREAD) };
    let mut table = table(objects)?;
    // The keys come sorted, so the left one of two need not be the question.
    table.is_split_doubtful = true;
    let is_decoded = objects.iter().any(|object| object.get(OPEN_TRIVIA_KEY).is_some());
    let is_html = options.is_html.or(is_decoded.then_some(false));
    rows::read(&table, origin, &Options { has_header: Some(true), is_html, ..options.clone() })
}

/// What `import --json` printed. That names a question's picture, but does not hold it.
fn own_items(root: &Value) -> Option<Vec<Item>> {
    let item = |(row, value): (u32, &Value)| {
        let mut keys = value.as_object()?.clone();
        let fault = keys.remove("picture").map(|_| Reason::Picture(Obstacle::OtherKind));
        Some(Item { fault, ..own_item(row, Entry::deserialize(keys).ok()?) })
    };
    (1..).zip(root.as_array()?).map(item).collect()
}

fn own_item(row: u32, entry: Entry) -> Item {
    let mut options = entry.wrong_answers;
    if let Some((position, answer)) = entry.answer_position.zip(entry.answer.clone()) {
        options.insert(usize::from(position).saturating_sub(1).min(options.len()), answer);
    }
    let is_typed = entry.typed && options.is_empty();
    let also_right = entry.also_right.into_iter().filter(|_| is_typed);
    Item {
        row,
        ask: entry.ask,
        right: entry.answer.into_iter().chain(also_right).collect(),
        options,
        is_typed,
        explanation: entry.explanation,
        languages: [entry.ask_language, entry.answer_language].map(|tag| language_tag(&tag?)),
        is_ordered: true,
        ..Item::default()
    }
}

/// A row for each object, and a column for each key and for each item of a list under a key.
fn table(objects: &[Value]) -> Result<Table, Error> {
    let mut columns: BTreeMap<(String, usize), Vec<(u32, String)>> = BTreeMap::new();
    for (row, object) in (1..).zip(objects) {
        let members = object.as_object().ok_or(UNREAD)?;
        let is_open_trivia = members.contains_key(OPEN_TRIVIA_KEY);
        // Open Trivia can also be asked for Base64 or for percent signs.
        let question = members.get("question").and_then(Value::as_str).unwrap_or_default();
        if is_open_trivia && !question.contains([' ', '?']) {
            return Err(UNREAD);
        }
        for (key, value) in members {
            let cells = match value {
                Value::Array(items) => items.iter().map(|item| (key.clone(), item)).collect(),
                Value::Object(inner) => {
                    inner.iter().map(|(label, item)| (format!("{key} {label}"), item)).collect()
                }
                _ => vec![(key.clone(), value)],
            };
            for (index, (heading, value)) in cells.into_iter().enumerate() {
                let text = match value {
                    Value::Array(_) | Value::Object(_) => return Err(UNREAD),
                    Value::Null => continue,
                    Value::String(text) if is_open_trivia => html::decode_entities(text),
                    Value::String(text) => text.clone(),
                    other => other.to_string(),
                };
                let index = if heading == *key { index } else { 0 };
                columns.entry((heading, index)).or_default().push((row, text));
            }
        }
    }
    let mut builder = Builder::default();
    for (column, ((heading, _), cells)) in (0..).zip(columns) {
        for (row, text) in [(0, heading)].into_iter().chain(cells) {
            builder.add((row, column), &text, Traits::default())?;
        }
    }
    let mut table = builder.take_table(&Outline::default())?;
    // The first object is number 1, and the keys stand above it.
    table.rows.iter_mut().for_each(|row| row.number -= 1);
    Ok(table)
}
