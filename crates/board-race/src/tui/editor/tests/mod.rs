mod keys;
mod screens;

use termio::lang::Lang;
use termio::screen::Key;

use super::review::{Length, Review};
use super::state::Editor;
use super::view;
use crate::edit::Document;
use crate::words::CATALOG;

fn open(text: &str, lang: Lang) -> Editor {
    let (document, messages) = (Document::new(text.into()), CATALOG.messages(lang));
    let mut editor = Editor::new(document, Some(text.into()), "trail.toml".into(), messages);
    review(&mut editor);
    editor
}

fn review(editor: &mut Editor) {
    if !editor.is_reviewed() {
        editor.review = Review::of(editor.document.text(), editor.document.revision());
        editor.length = Length::of(editor.review.board.as_ref());
    }
}

fn key(written: char) -> Key {
    match written {
        '⏎' => Key::Enter,
        '⎋' => Key::Esc,
        '⇥' => Key::Tab,
        '⌦' => Key::Delete,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        letter => Key::Char(letter),
    }
}

/// Presses keys, as slowly as it takes for the review to keep up.
fn press(editor: &mut Editor, keys: &str) {
    for written in keys.chars() {
        editor.press(key(written));
        review(editor);
    }
}

fn rows(editor: &mut Editor, columns: u16, rows: u16) -> Vec<String> {
    editor.size = (columns, rows).into();
    termio::testing::rows(columns, rows, |frame| view::draw(frame, editor))
}
