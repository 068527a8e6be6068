mod keys;
mod quizzes;
mod screens;

use termio::lang::Lang;
use termio::screen::Key;

use super::review::Review;
use super::state::Editor;
use super::view;
use race_edit::Document;
use race_words::CATALOG;

fn open(text: &str, lang: Lang) -> Editor {
    let (document, messages) = (Document::new(text.into()), CATALOG.messages(lang));
    let mut editor = Editor::new(document, Some(text.into()), "trail.toml".into(), messages);
    review(&mut editor);
    editor
}

fn review(editor: &mut Editor) {
    if !editor.is_reviewed() {
        editor.review = Review::of(editor.document.text(), editor.document.revision());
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

/// Presses keys, as slowly as it takes for the review to keep up. `«Label»` stands for the arrows
/// that lead to the next row with those words in its label.
#[track_caller]
fn press(editor: &mut Editor, keys: &str) {
    for (index, part) in keys.split(['«', '»']).enumerate() {
        if index % 2 == 1 {
            select(editor, part);
            continue;
        }
        for written in part.chars() {
            editor.press(key(written));
            review(editor);
        }
    }
}

#[track_caller]
fn select(editor: &mut Editor, label: &str) {
    let (page, picker) = editor.pages.last().unwrap();
    let form = editor.form(page);
    let onwards = form.rows.iter().cycle().skip(picker.selected.min(form.rows.len() - 1));
    let distance = onwards.take(form.rows.len()).position(|row| row.label.contains(label));
    for _ in 0..distance.unwrap_or_else(|| panic!("no row {label:?} in {:?}", form.title)) {
        editor.press(Key::Down);
    }
}

/// The text of a board after some keys.
#[track_caller]
fn after(text: &str, keys: &str) -> String {
    let mut editor = open(text, Lang::ENGLISH);
    press(&mut editor, keys);
    editor.document.text().to_owned()
}

fn rows(editor: &mut Editor, columns: u16, rows: u16) -> Vec<String> {
    editor.size = (columns, rows).into();
    termio::testing::rows(columns, rows, |frame| view::draw(frame, editor))
}
