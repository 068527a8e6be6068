//! What takes the place of the dice: a spinner, or the face of a card.

use race_core::{Card, HouseRules, Movement};
use race_words::{self as words, Mark};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termio::screen::{theme, widgets};
use termio::width;

use super::dice::LARGE_HEIGHT;
use crate::terminal::track::field_color;

/// The places round the arrow, clockwise from the top: the arrow that points there, its row and its
/// column.
const RING: [(&str, usize, usize); 8] = [
    ("↑", 0, 1),
    ("↗", 0, 2),
    ("→", 1, 2),
    ("↘", 2, 2),
    ("↓", 2, 1),
    ("↙", 2, 0),
    ("←", 1, 0),
    ("↖", 0, 0),
];

/// The places that one card takes, that two take, and so on, each set as symmetric as it can be.
const PLACES: [&[usize]; RING.len()] = [
    &[0],
    &[2, 6],
    &[0, 3, 5],
    &[1, 3, 5, 7],
    &[0, 2, 3, 5, 6],
    &[1, 2, 3, 5, 6, 7],
    &[0, 1, 2, 3, 5, 6, 7],
    &[0, 1, 2, 3, 4, 5, 6, 7],
];

/// The card that has come up, if one has, and how many more places the arrow moves to get there.
#[derive(Debug, Clone, Copy)]
pub struct Spin {
    pub card: Option<usize>,
    pub tumbles: u8,
}

pub fn draw(frame: &mut Frame<'_>, area: Rect, spin: Spin, rules: &HouseRules, style: Style) {
    let Some(throw) = &rules.throw else { return };
    let (cards, is_large) = (throw.cards().unwrap_or_default(), area.height >= LARGE_HEIGHT);
    let is_spinner = words::has_spinner(rules);
    let width = match (is_spinner, is_large) {
        (true, true) => 32,
        (true, false) => 17,
        (false, true) => 15,
        (false, false) => 9,
    };
    let outline = widgets::panel("").border_style(style);
    let area = area.centered_horizontally(Constraint::Length(width));
    let inside = outline.inner(area);
    frame.render_widget(outline, area);

    let offsets = if is_large { [1, 3, 5] } else { [0, 1, 2] };
    let rows = offsets.map(|offset| inside.rows().nth(offset).unwrap_or_default());
    if !is_spinner {
        let back = Mark::of_effect(Some(throw), 0).into_iter().map(Mark::text).collect::<String>();
        let face = spin
            .card
            .and_then(|card| cards.get(card))
            .map_or(Line::raw(back), |card| face(card, false, 0));
        return frame.render_widget(face.centered(), rows[1]);
    }
    let grid = rows.map(|row| row.layout::<3>(&Layout::horizontal([Constraint::Fill(1); 3])));
    // Of a spinner with more cards than places, the part with the card that came up is shown.
    let first = spin.card.unwrap_or(0) / RING.len() * RING.len();
    let first = first.min(cards.len().saturating_sub(RING.len()));
    let shown = &cards[first..cards.len().min(first + RING.len())];
    let place = |index: usize| PLACES[shown.len() - 1][index];
    let arrow = spin.card.map(|card| {
        (place(card - first) + RING.len() * 2 - usize::from(spin.tumbles)) % RING.len()
    });
    for (index, card) in shown.iter().enumerate() {
        let (_, row, column) = RING[place(index)];
        let is_lit = arrow.is_none_or(|arrow| arrow == place(index));
        frame.render_widget(
            face(card, is_lit, if is_large { 9 } else { 3 }).centered(),
            grid[row][column],
        );
    }
    let hub = arrow.map_or("•", |place| RING[place].0);
    frame.render_widget(Span::styled(hub, theme::STRONG).into_centered_line(), grid[1][1]);
}

/// A card's sign, padded to about so many columns. One that only names colours shows their shapes.
fn face(card: &Card, is_lit: bool, columns: u16) -> Line<'static> {
    let style = if is_lit { theme::SELECTED } else { theme::STRONG };
    let action = card.action();
    let mut spans: Vec<Span<'static>> = match action.movement() {
        Some(Movement::Next(colors)) if action.skip() == 0 && !action.again() => (colors.iter())
            .map(|color| {
                Span::styled(words::shape(color).to_string(), style.fg(field_color(color)))
            })
            .collect(),
        _ => vec![Span::styled(width::truncate(&words::card_sign(card), 5), style)],
    };
    let margin =
        " ".repeat(usize::from(columns).saturating_sub(spans.iter().map(Span::width).sum()) / 2);
    let pad = |beside: &Span<'_>| Span::styled(margin.clone(), beside.style);
    let (before, after) = (spans.first().map(pad), spans.last().map(pad));
    spans = before.into_iter().chain(spans).chain(after).collect();
    Line::from(spans)
}
