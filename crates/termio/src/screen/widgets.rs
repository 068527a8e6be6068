//! Pieces of screen that both games use. They can be drawn at any size, even zero.

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::theme;
use crate::width;

/// A line of keys with what each does: `q quit  ? help`.
pub fn key_hints(hints: &[(impl Display, String)]) -> Line<'static> {
    let mut line = Line::default();
    for (index, (key, action)) in hints.iter().enumerate() {
        let gap = if index == 0 { "" } else { "  " };
        line.push_span(Span::styled(format!("{gap}{key}"), theme::KEY));
        line.push_span(format!(" {action}"));
    }
    line
}

/// A rounded frame, with a title unless that is empty.
pub fn panel(title: &str) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme::FAINT);
    match title {
        "" => block,
        _ => block.title(Span::styled(format!(" {title} "), theme::TITLE.not_dim())),
    }
}

/// Opens an empty panel over the middle of the screen, and gives the room inside it: `columns`
/// by `rows`, or what the screen allows.
pub fn dialog(frame: &mut Frame<'_>, title: &str, columns: u16, rows: u16) -> Rect {
    let area = frame.area().centered(
        Constraint::Length(columns.saturating_add(4)),
        Constraint::Length(rows.saturating_add(2)),
    );
    let block = panel(title).border_style(Style::new()).padding(Padding::horizontal(1));
    let inside = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);
    inside
}

/// A dialog that holds just these lines.
pub fn message_box(frame: &mut Frame<'_>, title: &str, lines: Vec<Line<'_>>) {
    let columns = lines.iter().map(Line::width).fold(width::of(title), usize::max);
    let inside = dialog(frame, title, cells(columns), cells(lines.len()));
    frame.render_widget(Paragraph::new(lines), inside);
}

/// The text as lines of at most `columns`, in one style.
pub fn wrapped(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    width::wrap(text, columns.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}

/// A count of rows or columns as ratatui takes it, capped where it would not fit.
pub fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// Bare text in the middle of the screen.
pub(super) fn notice(frame: &mut Frame<'_>, text: &str) {
    let lines = wrapped(text, frame.area().width, Style::new());
    let area = frame.area().centered_vertically(Constraint::Length(cells(lines.len())));
    frame.render_widget(Paragraph::new(lines).centered(), area);
}
