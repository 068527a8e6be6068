//! Text that may be longer than its window.

use std::cell::Cell;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState};
use termio::screen::Key;

const PAGE: usize = 12;

/// How far a text is scrolled. The text stays with whoever owns it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pager {
    /// The first line in sight. Drawing clamps it, since only then is the length of the text known.
    top: Cell<usize>,
}

impl Pager {
    pub fn at_end() -> Self {
        Self { top: Cell::new(usize::MAX) }
    }

    /// Scrolls, and says whether the key was one for that.
    pub fn press(&mut self, key: Key) -> bool {
        let top = self.top.get_mut();
        *top = match key {
            Key::Up => top.saturating_sub(1),
            Key::Down => top.saturating_add(1),
            Key::PageUp => top.saturating_sub(PAGE),
            Key::PageDown => top.saturating_add(PAGE),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return false,
        };
        true
    }

    /// Draws the lines in sight. The scroll bar gets the last column, unless a line needs it.
    pub fn draw(&self, frame: &mut Frame<'_>, area: Rect, lines: Vec<Line<'_>>) {
        let has_room_for_bar = lines.iter().all(|line| line.width() < area.width.into());
        let height = usize::from(area.height);
        let hidden = lines.len().saturating_sub(height);
        let top = self.top.get().min(hidden);
        self.top.set(top);
        let shown: Vec<Line<'_>> = lines.into_iter().skip(top).take(height).collect();
        frame.render_widget(Paragraph::new(shown), area);
        if hidden > 0 && has_room_for_bar && !area.is_empty() {
            let mut state = ScrollbarState::new(hidden + 1).position(top);
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).track_symbol(Some("│"));
            frame.render_stateful_widget(bar, area, &mut state);
        }
    }
}
