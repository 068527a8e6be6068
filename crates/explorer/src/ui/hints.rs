//! The lists of keys that a screen shows.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use termio::screen::widgets;

/// A key, and what it does.
pub type Hint = (String, String);

/// The keys as a caption for the right of a panel's border.
pub fn caption(hints: &[Hint]) -> Line<'static> {
    let spans = [" ".into()].into_iter().chain(widgets::key_hints(hints)).chain([" ".into()]);
    spans.collect::<Line>().style(Style::new().not_dim()).right_aligned()
}

/// The keys as a sentence for a screen reader.
pub fn sentence(hints: &[Hint]) -> String {
    hints.iter().map(|(key, does)| format!("{key}: {does}")).collect::<Vec<_>>().join(", ") + "."
}

/// Draws the keys on the last row, and gives the rest of the screen.
pub fn draw(frame: &mut Frame<'_>, hints: &[Hint]) -> Rect {
    let [rest, last] =
        frame.area().layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    frame.render_widget(widgets::key_hints(hints).centered(), last);
    rest
}
