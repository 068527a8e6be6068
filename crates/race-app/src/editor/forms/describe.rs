//! One line that says what a table of a draft does.

use race_core::board::draft::Draft;
use race_core::board::schema::Key;
use race_core::{Effect, Text};
use race_words as words;
use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use crate::editor::question::one_line;

/// An author's text in the author's language, on one line that shows its line breaks.
pub fn text(text: &Text, m: Messages) -> String {
    one_line(text.get(m.lang().code()).trim())
}

/// What a table's effect does, if it has one.
pub fn describe_effect(table: &Draft, m: Messages) -> Option<String> {
    Some(match Effect::from_draft(table, &[])? {
        Effect::Chance(cards) => tr!(m, "editor-draws", cards = cards.len()),
        Effect::Draw(draw) => tr!(m, "editor-draws-from", deck = printable(&draw.deck.name)),
        Effect::Choose(options) => tr!(m, "editor-chooses", options = options.len()),
        Effect::Ask(question) => {
            let answer = question.answer().map(|answer| format!(" → {}", text(answer, m)));
            let picture =
                question.picture.as_deref().map(|picture| words::picture(picture, m) + " ");
            picture.unwrap_or_default() + &text(question.ask(), m) + &answer.unwrap_or_default()
        }
        effect @ (Effect::Act(_) | Effect::Hold) => words::effect(&effect, m),
    })
}

/// Its effect, and then its story.
pub fn describe(table: &Draft, m: Messages) -> String {
    let story = table.text(Key::Text).map(|story| text(story, m));
    match (describe_effect(table, m), story) {
        (None, None) => tr!(m, "effect-none"),
        (Some(effect), None) => effect,
        (effect, story) => words::sentences([effect, story]),
    }
}

/// A picture's description, or else its file.
pub fn picture(picture: &Draft, m: Messages) -> String {
    let file = || printable(picture.name(Key::File).unwrap_or_default());
    picture.text(Key::Description).map_or_else(file, |description| text(description, m))
}
