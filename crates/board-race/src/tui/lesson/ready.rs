//! Step 4: where the files are, and what to do next.

use std::io;

use race_app::lesson::{Next, Step};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::tr;

use crate::tui::picker::Picker;
use crate::tui::screen::{Parent, Screen};

/// Shows the PDF in another program.
pub type Viewer = Box<dyn Fn() -> io::Result<()>>;

pub(super) struct Ready {
    report: String,
    /// It is `None` if no PDF could be made.
    viewer: Option<Viewer>,
    /// What came of opening the PDF, until the next key.
    opened: Option<io::Result<()>>,
    picker: Picker,
    messages: Messages,
}

impl Ready {
    pub fn new(report: String, viewer: Option<Viewer>, messages: Messages) -> Self {
        Self { report, viewer, opened: None, picker: Picker::default(), messages }
    }
}

impl Screen for Ready {
    type Answer = Next;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys = [("↑↓", tr!(m, "key-choose")), ("Enter", tr!(m, "key-accept"))];
        let room = super::page(frame, Step::Ready, &keys, m);
        let lines = widgets::wrapped(&self.report, room.width, Style::new());
        let note = match &self.opened {
            Some(Ok(())) => widgets::wrapped(&tr!(m, "lesson-opening"), room.width, Style::new()),
            Some(Err(_)) => widgets::wrapped(&tr!(m, "lesson-cannot-open"), room.width, theme::BAD),
            None => Vec::new(),
        };
        let items = Next::offered(self.viewer.is_some());
        let heights = [
            Constraint::Max(widgets::cells(lines.len())),
            Constraint::Length(widgets::cells(items.len())),
            Constraint::Length(widgets::cells(note.len())),
        ];
        let [report, list, below] = room.layout(&Layout::vertical(heights).spacing(1));
        frame.render_widget(Paragraph::new(lines), report);
        frame.render_widget(Paragraph::new(note), below);
        self.picker.draw(frame, list, items.iter().map(|next| next.label(m)));
    }

    fn handle(&mut self, input: Input) -> Option<Next> {
        let Input::Key(key, _) = input else { return None };
        let items = Next::offered(self.viewer.is_some());
        self.opened = None;
        match (key, items[self.picker.selected]) {
            (Key::Enter, Next::OpenPdf) => self.opened = self.viewer.as_ref().map(|open| open()),
            (Key::Enter, next) => return Some(next),
            (key, _) if Parent::Menu.is_way_back(key) => return Some(Next::Menu),
            (key, _) => _ = self.picker.press(key, items.len()),
        }
        None
    }
}
