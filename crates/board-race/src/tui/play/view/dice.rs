//! Dice, drawn in the largest of three sizes that fits.

use race_core::HouseRules;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use termio::screen::{theme, widgets};

pub const HEIGHT: u16 = 5;
pub const LARGE_HEIGHT: u16 = 9;

const LARGE: Size = Size::new(19, LARGE_HEIGHT);
const MEDIUM: Size = Size::new(9, HEIGHT);
const SMALL: Size = Size::new(6, 3);

/// The places of the pips in a grid of three by three.
const FACES: [[&str; 3]; 6] = [
    ["   ", " o ", "   "],
    ["o  ", "   ", "  o"],
    ["o  ", " o ", "  o"],
    ["o o", "   ", "o o"],
    ["o o", " o ", "o o"],
    ["o o", "o o", "o o"],
];
/// The digits from 0 to 9 and a question mark, each three cells wide.
const DIGITS: [&str; 3] = [
    "┏━┓╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓┏━┓┏━┓┏━┓┏━┓",
    "┃ ┃ ┃ ┏━┛╺━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫ ┏┛",
    "┗━┛╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛ • ",
];

/// Dice that will settle on `pips` after so many more turns.
#[derive(Debug, Clone, Copy)]
pub struct Roll<'a> {
    pub pips: &'a [u8],
    pub tumbles: u8,
}

/// Draws the board's dice side by side. Those past the end of the pips show a question mark.
pub fn draw(frame: &mut Frame<'_>, area: Rect, roll: Roll<'_>, rules: &HouseRules, style: Style) {
    let (count, is_dotted) = (u16::from(rules.dice()), usize::from(rules.sides()) <= FACES.len());
    let fits = |size: &Size| count * size.width <= area.width && size.height <= area.height;
    let size = [LARGE, MEDIUM].into_iter().find(fits).unwrap_or(SMALL);
    // They roll in from the left, as far as there is room to.
    let margin = area.width.saturating_sub(count * size.width) / 2;
    let shift = margin.min(u16::from(roll.tumbles) * size.width / 12);
    let row = Rect { width: area.width - 2 * shift, ..area };
    let row = row.centered_vertically(Constraint::Length(size.height));
    let places = Layout::horizontal(vec![Constraint::Length(size.width); count.into()]);

    for (die, &place) in places.flex(Flex::Center).split(row).iter().enumerate() {
        // Steps of 7 visit different faces on every die but the rare seven-sided one.
        let pips = roll.pips.get(die).map(|pips| (pips - 1 + roll.tumbles * 7) % rules.sides() + 1);
        // Every other turn catches a die on its edge, where it looks narrow.
        let is_edge_on = roll.tumbles > 0 && (usize::from(roll.tumbles) + die).is_multiple_of(2);
        let width = if is_edge_on && size != SMALL { (size.width / 2) | 1 } else { size.width };
        let rows = match pips {
            Some(pips) if is_dotted && size != SMALL => dots(pips, size == LARGE, is_edge_on),
            _ if size == LARGE => large_digits(pips),
            Some(pips) => vec![pips.to_string()],
            None => vec!["?".to_owned()],
        };
        let top = "\n".repeat(usize::from(size.height - 2).saturating_sub(rows.len()) / 2);
        let face = Paragraph::new(top + &rows.join("\n")).style(theme::STRONG).centered();
        let place = place.centered_horizontally(Constraint::Length(width));
        frame.render_widget(face.block(widgets::panel("").border_style(style)), place);
    }
}

fn dots(pips: u8, is_large: bool, is_edge_on: bool) -> Vec<String> {
    let (dot, blank) = if is_large && !is_edge_on { ("▐█▌", "   ") } else { ("●", " ") };
    let gap = " ".repeat(if is_edge_on { 0 } else { 1 } + usize::from(is_large));
    let row = |places: &str| {
        places
            .chars()
            .map(|place| if place == 'o' { dot } else { blank })
            .collect::<Vec<_>>()
            .join(&gap)
    };
    let rows = FACES[usize::from(pips) - 1].map(row);
    let spaced = rows.join(if is_large { "\n\n" } else { "\n" });
    spaced.lines().map(str::to_owned).collect()
}

fn large_digits(number: Option<u8>) -> Vec<String> {
    let glyphs: Vec<usize> = match number.map(usize::from) {
        Some(number @ 10..) => vec![number / 10, number % 10],
        Some(digit) => vec![digit],
        None => vec![10],
    };
    let row =
        |row: &str| glyphs.iter().flat_map(|glyph| row.chars().skip(3 * glyph).take(3)).collect();
    DIGITS.map(row).into()
}
