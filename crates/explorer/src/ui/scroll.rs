//! A list that may be longer than its panel.

use std::ops::Range;

use explorer::rules::Direction;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph};
use termio::screen::{Key, theme};

use super::style;
use crate::keymap::Keymap;

#[derive(Debug, Default)]
pub struct Scroll {
    first: usize,
    /// As last drawn.
    page: usize,
    length: usize,
}

impl Scroll {
    pub fn at_end() -> Self {
        Self { first: usize::MAX, page: 0, length: usize::MAX }
    }

    /// Says whether the key was one that scrolls.
    pub fn press(&mut self, key: Key, keymap: Keymap) -> bool {
        let direction = keymap.direction(key);
        self.first = match key {
            _ if direction == Some(Direction::North) => self.first.saturating_sub(1),
            _ if direction == Some(Direction::South) => self.first.saturating_add(1),
            Key::PageUp => self.first.saturating_sub(self.page),
            Key::PageDown | Key::Char(' ') => self.first.saturating_add(self.page),
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return false,
        };
        self.stay_in_range();
        true
    }

    /// Draws the part in sight of a list of `length` lines, asking `lines` for that part alone.
    pub fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        (panel, area): (Block<'_>, Rect),
        length: usize,
        lines: impl FnOnce(Range<usize>) -> Vec<Line<'static>>,
    ) {
        (self.page, self.length) = (panel.inner(area).height.into(), length);
        self.stay_in_range();
        let shown = self.first..length.min(self.first + self.page);
        let panel = mark(panel, &shown, length);
        frame.render_widget(Paragraph::new(lines(shown)).block(panel), area);
    }

    fn stay_in_range(&mut self) {
        self.first = self.first.min(self.length.saturating_sub(self.page));
    }
}

/// Says in the panel's edge which part of a list is `shown`, unless all of it is.
pub fn mark<'a>(panel: Block<'a>, shown: &Range<usize>, length: usize) -> Block<'a> {
    if shown.len() == length {
        return panel;
    }
    let up = if shown.start > 0 { "↑" } else { " " };
    let down = if shown.end < length { "↓" } else { " " };
    let place = format!("{up} {}–{} / {length} {down}", shown.start + 1, shown.end);
    panel.title(style::caption(place.trim(), theme::KEY.not_dim()).right_aligned())
}
