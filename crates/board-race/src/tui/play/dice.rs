//! Dice, drawn.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use termio::screen::{theme, widgets};

use crate::HouseRules;

const DOTTED_WIDTH: u16 = 9;
pub const HEIGHT: u16 = 5;

const FACES: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

/// Draws the board's dice side by side. Those past the end of `pips` show a question mark.
pub fn draw(frame: &mut Frame<'_>, area: Rect, pips: &[u8], rules: &HouseRules, style: Style) {
    let count = u16::from(rules.dice());
    let dotted = usize::from(rules.sides()) <= FACES.len() && count * DOTTED_WIDTH <= area.width;
    let (width, height) = if dotted { (DOTTED_WIDTH, HEIGHT) } else { (6, 3) };
    let row = area.centered_vertically(Constraint::Length(height));
    let places =
        Layout::horizontal(vec![Constraint::Length(width); count.into()]).flex(Flex::Center);
    for (die, &place) in places.split(row).iter().enumerate() {
        let face = match (pips.get(die), dotted) {
            (Some(&pips), true) => FACES[usize::from(pips) - 1].join("\n"),
            (Some(pips), false) => format!("{pips:>2}"),
            (None, true) => "\n?".to_owned(),
            (None, false) => " ?".to_owned(),
        };
        let outline = widgets::panel("").border_style(style);
        frame.render_widget(
            Paragraph::new(face).style(theme::STRONG).centered().block(outline),
            place,
        );
    }
}

/// What dice that will settle on `pips` show so many turns before.
pub fn tumbling(pips: &[u8], tumbles: u8, rules: &HouseRules) -> Vec<u8> {
    // Steps of 7 visit different faces on every die but the rare seven-sided one.
    pips.iter().map(|pips| (pips - 1 + tumbles * 7) % rules.sides() + 1).collect()
}
