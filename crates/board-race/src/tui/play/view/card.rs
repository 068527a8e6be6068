//! A panel over the track, for a story, a card, a question or a choice.

use std::ops::Range;

use race_words::Quote;
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::width;

use crate::terminal::track::tone_color;
use crate::tui::pager::Pager;

const MAX_WIDTH: u16 = 72;
/// The border and the padding, on both sides.
const FRAME_WIDTH: u16 = 6;

/// Where a panel may go.
pub struct Place {
    /// All of the screen but its keys, for a panel too long for the track.
    pub room: Rect,
    pub track: Rect,
    /// The rows of the pawn in play, which a panel leaves in sight if it can.
    pub pawn: Range<u16>,
}

pub struct Card<'a> {
    pub title: String,
    pub color: Color,
    /// In the bottom border.
    pub keys: Line<'a>,
    pub pager: &'a Pager,
}

pub fn draw_quote(frame: &mut Frame<'_>, place: &Place, quote: &Quote, messages: Messages) {
    let (title, color) = (quote.title.clone(), tone_color(quote.tone));
    let card = Card { title, color, keys: Line::default(), pager: &Pager::default() };
    let text = race_words::with_picture(&quote.text, quote.picture.as_ref(), messages);
    card.draw(frame, place, |columns| widgets::wrapped(&text, columns, theme::STRONG));
}

impl Card<'_> {
    /// `text` gives the lines for a width.
    pub fn draw(
        mut self,
        frame: &mut Frame<'_>,
        place: &Place,
        text: impl Fn(u16) -> Vec<Line<'static>>,
    ) {
        let (mut area, mut columns) =
            (place.track, place.track.width.saturating_sub(2).min(MAX_WIDTH));
        let mut lines = text(columns.saturating_sub(FRAME_WIDTH));
        if lines.len() + 2 > area.height.into() || self.keys.width() + 2 > columns.into() {
            (area, columns) = (place.room, place.room.width);
            lines = text(columns.saturating_sub(FRAME_WIDTH));
        }
        if lines.len() + 2 > area.height.into() {
            self.keys.push_span(Span::styled(" ↑↓ ", theme::KEY));
        }
        let title = format!(
            " {} ",
            width::truncate(&self.title, columns.saturating_sub(FRAME_WIDTH + 2).into())
        );
        let widest =
            lines.iter().chain([&self.keys]).map(Line::width).fold(width::of(&title), usize::max);
        let padding = u16::from(lines.len() + 4 <= usize::from(area.height) * 2 / 3);
        let height = widgets::cells(lines.len()).saturating_add(2 + 2 * padding).min(area.height);
        let Range { start, end } = place.pawn;
        let y = if start.saturating_sub(area.y) >= area.bottom().saturating_sub(end) {
            start.saturating_sub(height + 1)
        } else {
            end + 1
        };
        let width = Constraint::Length(widgets::cells(widest).saturating_add(FRAME_WIDTH));
        let panel = Rect {
            y: y.clamp(area.y, area.bottom() - height),
            height,
            ..area.centered_horizontally(width)
        };

        let block = Block::bordered()
            .border_type(BorderType::Thick)
            .border_style(Style::new().fg(self.color))
            .title(Line::from(Span::styled(title, theme::SELECTED.fg(self.color))).centered())
            .title_bottom(self.keys.style(Color::Reset).centered())
            .padding(Padding::new(2, 0, padding, padding));
        // The right padding holds the scroll bar, when there is one.
        let inside = block.inner(panel);
        frame.render_widget(Clear, panel);
        frame.render_widget(block, panel);
        self.pager.draw(frame, inside, lines);
    }
}
