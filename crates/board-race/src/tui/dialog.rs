//! Small questions, asked over a screen.

use std::path::PathBuf;

use race_words::CATALOG;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use termio::lang::{Lang, Messages};
use termio::screen::{Input, Key, TextField, theme, widgets};
use termio::tr;

use crate::storage::board_file::typed_path;

const WIDTH: u16 = 54;
const LONGEST_PATH: usize = 1_000;

/// Asks for the name of a file.
#[derive(Debug, Clone)]
pub struct PathPrompt {
    title: String,
    field: TextField,
    /// Why the last answer was not taken.
    pub error: String,
}

pub enum PathAnswer {
    Path(PathBuf),
    Cancelled,
}

impl PathPrompt {
    pub fn new(title: String, suggestion: &str) -> Self {
        let mut field = TextField::new(suggestion, LONGEST_PATH);
        field.select_all();
        Self { title, field, error: String::new() }
    }

    pub fn handle(&mut self, input: &Input) -> Option<PathAnswer> {
        match *input {
            Input::Key(Key::Esc, _) => return Some(PathAnswer::Cancelled),
            Input::Key(Key::Enter, _) if !self.field.value().trim().is_empty() => {
                return Some(PathAnswer::Path(typed_path(self.field.value())));
            }
            Input::Key(key, _) => _ = self.field.press(key),
            Input::Paste(ref text) => self.field.paste(text),
            _ => return None,
        }
        self.error.clear();
        None
    }

    pub fn draw(&self, frame: &mut Frame<'_>, messages: Messages) {
        let mut lines = widgets::wrapped(&self.error, WIDTH, theme::BAD);
        lines.truncate(6);
        lines.push(widgets::key_hints(&[
            ("Enter", tr!(messages, "key-accept")),
            ("Esc", tr!(messages, "key-cancel")),
        ]));
        let inside = widgets::dialog(frame, &self.title, WIDTH, widgets::cells(lines.len() + 1));
        let [field, rest] =
            inside.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        self.field.draw(frame, field, true);
        frame.render_widget(Paragraph::new(lines), rest);
    }
}

/// Draws a question to which [`confirms`] reads the answer.
pub fn draw_question(frame: &mut Frame<'_>, question: &str, messages: Messages) {
    let mut lines = widgets::wrapped(question, WIDTH, Style::new());
    let yes = tr!(messages, "key-yes-letter");
    let keys = [(yes.as_str(), tr!(messages, "key-yes")), ("n", tr!(messages, "key-no"))];
    lines.extend([Line::default(), widgets::key_hints(&keys)]);
    widgets::message_box(frame, "", lines);
}

/// Whether a key says yes or no, in any language, if it says either.
pub fn confirms(key: Key) -> Option<bool> {
    let yes = |lang| tr!(CATALOG.messages(lang), "key-yes-letter");
    match key.lowercase() {
        Key::Char('n') | Key::Esc => Some(false),
        Key::Char(letter) if Lang::ALL.iter().any(|&lang| yes(lang).starts_with(letter)) => {
            Some(true)
        }
        _ => None,
    }
}
