//! The choice of a field's picture, for those who cannot easily type an emoji.

use race_core::board::draft::Value;
use race_core::board::emoji::Emoji;
use race_core::board::schema::Key;
use race_edit::{Document, Edit};
use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use super::labels;
use crate::editor::command::Command;
use crate::editor::slot::Slot;

/// Each is one code point and two columns wide, which every terminal draws alike.
const COMMON: &str = "⭐🎁🍀💎👑🏰🏠🌉🌳🍄🌻🍎🌈🌊🔥⚡🚀🚂⛵🐶🐱🐸🦊🐻🐊🐍🐉👻📚🎵";
/// A longer list is quicker to narrow down than to read.
const MAX_FOUND: usize = 50;

/// The common pictures until something is typed, and then those that match it.
pub fn form(document: &Document, slot: &Slot, typed: &str, m: Messages) -> Form {
    let choice = |label: String, edit| Row::button(label, [Command::Back, Command::Edit(edit)]);
    let row = |emoji: Emoji| {
        // Terminals disagree on the width of flags and other joined emoji, so those show only a name.
        let is_simple = emoji.as_str().trim_end_matches('\u{fe0f}').chars().count() == 1;
        let picture = if is_simple { emoji.as_str() } else { "  " };
        let label = format!("{picture} {}", emoji.names().next().unwrap_or_default());
        choice(label, slot.set(Value::Name(emoji.as_str().to_owned())))
    };
    let rows = if typed.trim().is_empty() {
        let now = document.table(&slot.place.parent()).name(Key::Icon).and_then(Emoji::of);
        let common = COMMON.chars().filter_map(|icon| Emoji::of(&icon.to_string()));
        let emoji = now.into_iter().chain(common.filter(|&emoji| Some(emoji) != now));
        let mut rows: Vec<_> = emoji.map(row).collect();
        rows.insert(1, choice(tr!(m, "editor-no-icon"), Edit::Clear(slot.place.clone())));
        rows
    } else {
        matching(typed.trim()).into_iter().take(MAX_FOUND).map(row).collect()
    };
    Form {
        intro: tr!(m, "editor-ask-icon"),
        ..Form::new(labels::of_place(&slot.place, m).name, rows)
    }
}

/// The emoji that was typed or named exactly, and then those with the text in a name.
fn matching(typed: &str) -> Vec<Emoji> {
    let (exact, part) = (Emoji::of(typed).or_else(|| Emoji::named(typed)), typed.to_lowercase());
    let has_part = |emoji: &Emoji| emoji.names().any(|name| name.to_lowercase().contains(&part));
    let mut others: Vec<_> = Emoji::all().filter(has_part).collect();
    others.retain(|&emoji| Some(emoji) != exact);
    others.sort_by_key(|emoji| emoji.names().next().map(str::len));
    exact.into_iter().chain(others).collect()
}
