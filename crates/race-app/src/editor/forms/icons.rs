//! The choice of a field's picture, for those who cannot easily type an emoji.

use race_core::board::draft::Value;
use race_core::board::emoji::{self, Emoji, SELECTOR};
use race_core::board::schema::Key;
use race_edit::{Document, Edit};
use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use super::labels;
use crate::editor::command::Command;
use crate::editor::slot::Slot;

/// Each is one code point and two columns wide, which every terminal draws alike.
pub const COMMON: &str = "⭐🎁🍀💎👑🏰🏠🌉🌳🍄🌻🍎🌈🌊🔥⚡🚀🚂⛵🐶🐱🐸🦊🐻🐊🐍🐉👻📚🎵";
/// A longer list is quicker to narrow down than to read.
const MAX_FOUND: usize = 50;

/// The common pictures until something is typed, and then those that match it.
pub fn form(document: &Document, slot: &Slot, typed: &str, m: Messages) -> Form {
    let choice = |label: String, edit| Row::button(label, [Command::Back, Command::Edit(edit)]);
    let row = |emoji: &Emoji| {
        // Terminals disagree on the width of flags and other joined emoji, so those show only a name.
        let is_simple = emoji.as_str().trim_end_matches(SELECTOR).chars().count() == 1;
        let picture = if is_simple { emoji.as_str() } else { "  " };
        let label = format!("{picture} {}", emoji.name());
        choice(label, slot.set(Value::Name(emoji.as_str().to_owned())))
    };
    let rows = if typed.trim().is_empty() {
        let now = document.table(&slot.place.parent()).name(Key::Icon).and_then(emoji::find);
        let common = COMMON.chars().filter_map(|icon| emoji::find(&icon.to_string()));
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

/// The emoji that was typed, or else those with the text in a name, the best matches first.
fn matching(typed: &str) -> Vec<&'static Emoji> {
    if let Some(emoji) = emoji::find(typed) {
        return vec![emoji];
    }
    // A short code is an emoji's name in chat programs: `heart`, where Unicode has `red heart`.
    let part = typed.to_lowercase();
    let has_part = |emoji: &&Emoji| {
        emoji.name().to_lowercase().contains(&part)
            || emoji.shortcodes().any(|code| code.contains(&part))
    };
    let mut found: Vec<_> = emoji::all().filter(has_part).collect();
    found.sort_by_key(|emoji| {
        let is_name = emoji.name().eq_ignore_ascii_case(typed);
        (!is_name, !emoji.shortcodes().any(|code| code == part), emoji.name().len())
    });
    found
}
