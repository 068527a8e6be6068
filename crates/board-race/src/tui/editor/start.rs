//! The two screens that can come before editing: what to start from, and the offer of unsaved work.

use std::path::Path;
use std::time::SystemTime;

use race_app::editor::Template;
use race_core::format::built_in;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use termio::lang::Messages;
use termio::screen::{Input, Key, widgets};
use termio::tr;

use super::view;
use crate::system::local_time;
use crate::terminal::track;
use crate::tui::picker::Picker;
use crate::tui::screen::{self, Screen};

/// Asks what a new board starts as.
pub struct Templates {
    all: Vec<Template>,
    picker: Picker,
    seed: u64,
    messages: Messages,
}

impl Templates {
    /// A file that is named like a built-in board is offered that one first.
    pub fn new(path: &Path, seed: u64, messages: Messages) -> Self {
        let all = Template::all(seed, messages);
        let same_name = path.file_stem().and_then(|stem| built_in::source(stem.to_str()?));
        let selected = all.iter().position(|template| Some(template.text.as_str()) == same_name);
        Self { all, picker: Picker { selected: selected.unwrap_or_default() }, seed, messages }
    }
}

impl Screen for Templates {
    /// The new board's text, unless the author leaves.
    type Answer = Option<String>;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys = [
            ("Enter", tr!(m, "editor-key-choose")),
            ("n", tr!(m, "editor-key-reroll")),
            ("q", tr!(m, "editor-key-quit")),
        ];
        let room = screen::page(frame, &tr!(m, "editor-new-title"), &keys);
        let listed = Constraint::Length(widgets::cells(self.all.len()).min(room.height / 2));
        let [list, preview] = room.layout(&Layout::vertical([listed, Constraint::Fill(1)]));
        self.picker.draw(frame, list, self.all.iter().map(|template| template.title.as_str()));
        if let Some(template) = self.all.get(self.picker.selected) {
            frame.render_widget(track::game::empty(&template.board, preview.as_size(), m), preview);
        }
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        let Input::Key(key, _) = input else { return None };
        match key.lowercase() {
            Key::Enter => {
                return Some(self.all.get(self.picker.selected).map(|chosen| chosen.text.clone()));
            }
            Key::Char('q') => return Some(None),
            Key::Char('n') => {
                self.seed = self.seed.wrapping_add(1);
                self.all = Template::all(self.seed, self.messages);
            }
            key => drop(self.picker.press(key, self.all.len())),
        }
        None
    }
}

/// Asks what becomes of a recovery copy.
pub struct RecoveryDialog {
    when: String,
    picker: Picker,
    messages: Messages,
}

#[derive(Debug, Clone, Copy)]
pub enum RecoveryChoice {
    Recover,
    Postpone,
    Discard,
}

impl RecoveryDialog {
    pub fn new(written: SystemTime, messages: Messages) -> Self {
        Self { when: local_time(written), picker: Picker::default(), messages }
    }

    fn choices(&self) -> [(RecoveryChoice, String); 3] {
        [
            (RecoveryChoice::Recover, tr!(self.messages, "editor-recover-yes")),
            (RecoveryChoice::Postpone, tr!(self.messages, "editor-recover-later")),
            (RecoveryChoice::Discard, tr!(self.messages, "editor-recover-never")),
        ]
    }
}

impl Screen for RecoveryDialog {
    /// It is `None` if the author leaves.
    type Answer = Option<RecoveryChoice>;

    fn draw(&self, frame: &mut Frame<'_>) {
        let (m, choices) = (self.messages, self.choices());
        let keys = [("Enter", tr!(m, "editor-key-choose")), ("q", tr!(m, "editor-key-quit"))];
        screen::key_line(frame, frame.area(), &keys);
        let question = tr!(m, "editor-recover-question", when = self.when.as_str());
        let (list, _) =
            view::dialog(frame, &tr!(m, "editor-recover-title"), &question, choices.len(), 0);
        self.picker.draw(frame, list, choices.map(|(_, label)| label));
    }

    fn handle(&mut self, input: Input) -> Option<Self::Answer> {
        let Input::Key(key, _) = input else { return None };
        match key.lowercase() {
            Key::Enter => return Some(Some(self.choices()[self.picker.selected].0)),
            Key::Char('q') => return Some(None),
            key => drop(self.picker.press(key, self.choices().len())),
        }
        None
    }
}
