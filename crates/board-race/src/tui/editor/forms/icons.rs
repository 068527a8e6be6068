//! The choice of a field's picture, for those who cannot easily type an emoji.

use termio::lang::Messages;
use termio::tr;

use super::form::{Form, Row};
use super::labels;
use crate::tui::editor::command::Command;
use crate::tui::editor::question::{AnswerKind, Question};
use crate::tui::editor::slot::Slot;
use race_core::board::draft::Value;
use race_edit::{Document, Edit};

/// Each is one code point and two columns wide, which every terminal draws alike.
const COMMON: &str = "⭐🎁🍀💎👑🏰🏠🌉🌳🍄🌻🍎🌈🌊🔥⚡🚀🚂⛵🐶🐱🐸🦊🐻🐊🐍🐉👻📚🎵";

pub fn form(document: &Document, slot: &Slot, m: Messages) -> Form {
    let title = labels::of_place(&slot.place, m).name;
    let now =
        if let Some(Value::Name(icon)) = document.value(&slot.place) { Some(icon) } else { None };
    let choice = |label: String, command| Row::button(label, [Command::Back, command]);
    let expects = AnswerKind::Icon { now, slot: slot.clone() };
    let typed = Question { title: title.clone(), about: tr!(m, "editor-ask-icon"), expects };
    let mut rows = vec![
        choice(tr!(m, "editor-type-icon"), Command::Ask(typed)),
        choice(tr!(m, "editor-none"), Command::Edit(Edit::Clear(slot.place.clone()))),
    ];
    let icon = |icon: char| choice(icon.into(), Command::Edit(slot.set(Value::Name(icon.into()))));
    rows.extend(COMMON.chars().map(icon));
    Form::new(title, rows)
}
