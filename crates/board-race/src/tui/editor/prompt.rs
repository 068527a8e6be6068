//! Typing the answer to a question.

use race_app::editor::{Command, LINE_BREAK, Question};
use race_core::board::limits;
use termio::lang::{Lang, Messages};
use termio::screen::{Key, TextField};
use termio::tr;

/// A question, and its answer so far.
pub struct Prompt {
    pub question: Question,
    /// One line, one for each language, or one for each part of a question.
    pub lines: Vec<TextField>,
    pub focus: usize,
    pub error: Option<String>,
    pub is_touched: bool,
    /// The line of the author's language, once there is one for each.
    own_line: usize,
}

impl Prompt {
    pub fn new(question: Question, messages: Messages) -> Self {
        let mut lines: Vec<_> = question.first_lines().iter().map(|text| line(text)).collect();
        if !question.takes_text() {
            // A number or a name is a suggestion, which typing replaces.
            lines[0].select_all();
        }
        let own_line =
            Lang::ALL.iter().position(|&lang| lang == messages.lang()).unwrap_or_default();
        let focus = if question.takes_text() { own_line.min(lines.len() - 1) } else { 0 };
        Self { question, lines, focus, error: None, is_touched: false, own_line }
    }

    pub fn is_empty(&self) -> bool {
        self.lines.iter().all(|line| line.value().is_empty())
    }

    /// Whether the answer is words for the players, which may have line breaks.
    pub fn takes_line_breaks(&self) -> bool {
        self.question.takes_text() || self.question.takes_question()
    }

    /// Whether Enter leads to another line of a question. On an empty line it ends the question.
    pub fn has_next_line(&self) -> bool {
        let is_filled = !self.lines[self.focus].value().trim().is_empty();
        is_filled && self.question.has_room_after(self.focus + 1)
    }

    pub fn go_to_next_line(&mut self) {
        self.focus += 1;
        self.error = None;
        if self.focus == self.lines.len() {
            self.lines.push(line(""));
        }
    }

    pub fn press(&mut self, key: Key, m: Messages) {
        self.error = None;
        match key {
            Key::Tab if self.question.takes_text() && self.lines.len() == 1 => {
                // What is there is taken to be in the author's own language.
                self.lines.resize_with(Lang::ALL.len(), || line(""));
                self.lines.swap(0, self.own_line);
                self.focus = (self.own_line + 1) % self.lines.len();
            }
            Key::Ctrl('n') if self.takes_line_breaks() => self.press(Key::Char(LINE_BREAK), m),
            Key::Tab | Key::Down => self.focus = (self.focus + 1) % self.lines.len(),
            Key::BackTab | Key::Up => {
                self.focus = self.focus.checked_sub(1).unwrap_or(self.lines.len() - 1);
            }
            _ => {
                let before = self.length();
                self.is_touched |= self.lines[self.focus].press(key);
                self.warn_if_cut(before + usize::from(matches!(key, Key::Char(_))), m);
            }
        }
    }

    pub fn paste(&mut self, pasted: &str, m: Messages) {
        let pasted = pasted.trim_matches(['\r', '\n']);
        let line_break = if self.takes_line_breaks() { LINE_BREAK } else { ' ' };
        let pasted = pasted.replace("\r\n", "\n").replace(['\r', '\n'], &line_break.to_string());
        let wanted = self.length() + pasted.chars().count();
        self.lines[self.focus].paste(&pasted);
        self.is_touched = true;
        self.warn_if_cut(wanted, m);
    }

    /// The characters in the line that is being typed.
    fn length(&self) -> usize {
        self.lines[self.focus].value().chars().count()
    }

    fn warn_if_cut(&mut self, wanted_length: usize, m: Messages) {
        let is_cut = self.length() == limits::TEXT && wanted_length > limits::TEXT;
        self.error = is_cut.then(|| tr!(m, "editor-text-cut", limit = limits::TEXT));
    }

    /// What the answer asks for, or what is wrong with it.
    pub fn answer(&self, m: Messages) -> Result<Vec<Command>, String> {
        let lines: Vec<_> = self.lines.iter().map(TextField::value).collect();
        let is_unchanged = self.question.takes_text() && !self.is_touched;
        if is_unchanged { Ok(Vec::new()) } else { self.question.read(&lines, m) }
    }
}

fn line(text: &str) -> TextField {
    TextField::new(text, limits::TEXT)
}
