//! The latest events, at the foot of the screen.

use explorer::rules::{Entry, Expedition};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use crate::ui::style;
use crate::words;

/// Takes the bottom of `area`, and gives the rest. Any `error_text` comes before the events.
pub fn draw(
    frame: &mut Frame<'_>,
    area: Rect,
    expedition: &Expedition,
    error_text: Option<&str>,
    messages: Messages,
) -> Rect {
    let rows = (area.height / 4).clamp(6, 10);
    let [rest, area] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
    let marks = style::caption(&words::marks(expedition.plan(), messages), theme::FAINT);
    let panel = style::text_panel(&tr!(messages, "events")).title_bottom(marks.right_aligned());
    let area = style::inside(frame, panel, area);

    let journal = expedition.journal();
    let mut lines = match error_text {
        Some(error_text) => widgets::wrapped(error_text, area.width, theme::BAD),
        None if journal.is_empty() => {
            widgets::wrapped(&tr!(messages, "opening"), area.width, Style::new())
        }
        None => Vec::new(),
    };
    // A run of one event takes one line, so that starving does not push all else out of sight.
    let line = |run: &[Entry]| -> Line<'_> {
        let last = &run[run.len() - 1];
        let age = if last.turn == expedition.turn() { theme::STRONG } else { Style::new() };
        let times = (run.len() > 1).then(|| Span::raw(format!(" (×{})", run.len())));
        style::entry(last, messages)
            .into_iter()
            .chain(times)
            .map(|it| it.patch_style(age))
            .collect()
    };
    let room = usize::from(area.height).saturating_sub(lines.len());
    let latest = journal.chunk_by(|a, b| a.event == b.event).rev().take(room);
    lines.extend(Vec::from_iter(latest).into_iter().rev().map(line));
    frame.render_widget(Paragraph::new(lines), area);
    rest
}
