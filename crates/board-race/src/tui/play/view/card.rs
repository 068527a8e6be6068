//! A panel over the track, for a story or a card.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};
use termio::screen::{theme, widgets};
use termio::width;

use crate::terminal::track::tone_color;
use crate::words::Quote;

const MAX_WIDTH: u16 = 64;
/// The border and the padding, on both sides.
const FRAME_WIDTH: u16 = 6;

/// Draws a story or a card within `area`, clear of the `pawn`'s rows if it can be.
pub fn draw_quote(frame: &mut Frame<'_>, area: Rect, pawn: Range<u16>, quote: &Quote) {
    let lines = widgets::wrapped(&quote.text, text_width(area), theme::STRONG);
    let lines = lines.into_iter().map(Line::centered).collect();
    draw(frame, area, pawn, (&quote.title, tone_color(quote.tone)), lines);
}

/// The columns that a panel within `area` has for its text.
fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(2).min(MAX_WIDTH).saturating_sub(FRAME_WIDTH)
}

fn draw(
    frame: &mut Frame<'_>,
    area: Rect,
    pawn: Range<u16>,
    (title, color): (&str, Color),
    lines: Vec<Line<'_>>,
) {
    let title = format!(" {} ", width::truncate(title, text_width(area).into()));
    let widest = lines.iter().map(Line::width).fold(width::of(&title), usize::max);
    let padding = u16::from(widgets::cells(lines.len() + 4) <= area.height / 2);
    let height = widgets::cells(lines.len()).saturating_add(2 + 2 * padding).min(area.height);
    let (above, below) =
        (pawn.start.saturating_sub(area.y), area.bottom().saturating_sub(pawn.end));
    let y = match above >= below {
        true => pawn.start.saturating_sub(height + 1),
        false => pawn.end + 1,
    };
    let column =
        area.centered_horizontally(Constraint::Length(widgets::cells(widest) + FRAME_WIDTH));
    let panel = Rect { y: y.clamp(area.y, area.bottom() - height), height, ..column };

    let block = Block::bordered()
        .border_type(BorderType::Thick)
        .border_style(Style::new().fg(color))
        .title(Line::from(Span::styled(title, theme::SELECTED.fg(color))).centered())
        .padding(Padding::symmetric(2, padding));
    frame.render_widget(Clear, panel);
    frame.render_widget(Paragraph::new(lines).block(block), panel);
}
