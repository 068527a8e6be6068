mod keys;
mod quizzes;
mod screens;

use race_app::editor::{Editor, Review};
use race_words::CATALOG;
use termio::lang::Lang;
use termio::screen::Key;

use super::keys::EditorScreen;
use super::view;

fn open(text: &str, lang: Lang) -> EditorScreen {
    let editor =
        Editor::new(text.into(), Some(text.into()), "trail.toml".into(), CATALOG.messages(lang));
    let mut screen = EditorScreen::new(editor);
    review(&mut screen.editor);
    screen
}

fn review(editor: &mut Editor) {
    if !editor.is_reviewed() {
        editor.review = Review::of(
            race_core::format::Reading::of(editor.document.text()),
            editor.document.revision(),
        );
    }
}

/// The key that a character stands for. A letter in a circle is pressed with Ctrl.
fn key(written: char) -> Key {
    match written {
        '⏎' => Key::Enter,
        '⎋' => Key::Esc,
        '⇥' => Key::Tab,
        '⌦' => Key::Delete,
        '⌫' => Key::Backspace,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        'ⓐ'..='ⓩ' => Key::Ctrl((b'a' + (written as u32 - 'ⓐ' as u32) as u8).into()),
        letter => Key::Char(letter),
    }
}

/// Presses keys, as slowly as it takes for the review to keep up. `«Label»` stands for the arrows
/// that lead to the next row with those words in its label.
#[track_caller]
fn press(screen: &mut EditorScreen, keys: &str) {
    for (index, part) in keys.split(['«', '»']).enumerate() {
        if index % 2 == 1 {
            select(screen, part);
            continue;
        }
        for written in part.chars() {
            screen.press(key(written));
            review(&mut screen.editor);
        }
    }
}

#[track_caller]
fn select(screen: &mut EditorScreen, label: &str) {
    let (form, selected) = screen.editor.form().unwrap();
    let onwards = form.rows.iter().cycle().skip(selected);
    let distance = onwards.take(form.rows.len()).position(|row| row.label.contains(label));
    for _ in 0..distance.unwrap_or_else(|| panic!("no row {label:?} in {:?}", form.title)) {
        screen.press(Key::Down);
    }
}

/// The editor, in English, after some keys.
#[track_caller]
fn pressed(text: &str, keys: &str) -> EditorScreen {
    let mut screen = open(text, Lang::ENGLISH);
    press(&mut screen, keys);
    screen
}

/// The text of a board after some keys.
#[track_caller]
fn after(text: &str, keys: &str) -> String {
    pressed(text, keys).editor.document.text().to_owned()
}

fn rows(screen: &mut EditorScreen, columns: u16, rows: u16) -> Vec<String> {
    screen.size = (columns, rows).into();
    termio::testing::rows(columns, rows, |frame| view::draw(frame, screen))
}
