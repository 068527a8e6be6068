//! Step 4: where the files are, and what to do next.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, widgets};
use termio::tr;

use crate::tui::picker::Picker;
use crate::tui::screen::{Parent, Screen};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Play,
    Browser,
    Edit,
    Menu,
}

const ITEMS: [Next; 4] = [Next::Play, Next::Browser, Next::Edit, Next::Menu];

pub(super) struct Ready {
    report: String,
    picker: Picker,
    messages: Messages,
}

impl Ready {
    pub fn new(report: String, messages: Messages) -> Self {
        Self { report, picker: Picker::default(), messages }
    }
}

impl Screen for Ready {
    type Answer = Next;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys = [("↑↓", tr!(m, "key-choose")), ("Enter", tr!(m, "key-accept"))];
        let room = super::page(frame, (4, tr!(m, "lesson-ready")), &keys, m);
        let lines = widgets::wrapped(&self.report, room.width, Style::new());
        let heights = [
            Constraint::Max(widgets::cells(lines.len())),
            Constraint::Length(widgets::cells(ITEMS.len())),
        ];
        let [report, list] = room.layout(&Layout::vertical(heights).spacing(1));
        frame.render_widget(Paragraph::new(lines), report);
        let names = ITEMS.iter().map(|item| match item {
            Next::Play => tr!(m, "lesson-play"),
            Next::Browser => tr!(m, "lesson-browser"),
            Next::Edit => tr!(m, "lesson-edit"),
            Next::Menu => tr!(m, "lesson-menu"),
        });
        self.picker.draw(frame, list, names);
    }

    fn handle(&mut self, input: Input) -> Option<Next> {
        let Input::Key(key, _) = input else { return None };
        match key {
            Key::Enter => Some(ITEMS[self.picker.selected]),
            key if Parent::Menu.is_way_back(key) => Some(Next::Menu),
            key => {
                self.picker.press(key, ITEMS.len());
                None
            }
        }
    }
}
