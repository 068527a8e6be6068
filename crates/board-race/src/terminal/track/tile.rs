//! What is written on one field of the drawing.

use std::ops::RangeInclusive;

use race_core::board::color::Color as FieldColor;
use race_core::{Board, Field};
use race_words::{self as words, GOAL, Mark, Tone};
use ratatui::style::{Color, Style};
use termio::lang::Messages;
use termio::screen::theme;
use termio::tr;

use super::Token;

/// The face of a field, apart from its number.
#[derive(Debug, Clone, Default)]
pub struct Tile {
    /// A short sign for the effect.
    pub mark: String,
    /// The style of the number and the mark.
    pub style: Style,
    /// Shown where there is room.
    pub label: String,
    pub icon: Option<char>,
    /// Whether the field has a `color`, which its style and its mark then show.
    pub is_colored: bool,
    pub is_start: bool,
    pub pawns: Vec<Token>,
    pub selected: bool,
}

impl Tile {
    /// The tile of a field of a valid board, with nothing on it.
    pub fn of(board: &Board, number: u16, messages: Messages) -> Self {
        let plain = Field::default();
        let field = board.field(number).unwrap_or(&plain);
        Self::new(number, board.start()..=board.finish(), field, messages)
    }

    /// The tile of a field on a `track` from START to FINISH.
    pub fn new(number: u16, track: RangeInclusive<u16>, field: &Field, messages: Messages) -> Self {
        let (start, finish) = track.into_inner();
        let (mark, style) = match Mark::of_field(field, number).first() {
            _ if number == finish => (GOAL.to_owned(), theme::WARNING),
            Some(main) => {
                (words::sign(field, number, finish), theme::STRONG.fg(tone_color(main.tone())))
            }
            None => (String::new(), Style::new()),
        };
        let label = match field.label() {
            Some(label) => words::text(label, messages),
            None if number == finish => tr!(messages, "finish"),
            // Field 0 is the gate, which has the word already.
            None if number < start => format!("= {start}"),
            None if number == start && number > 0 => tr!(messages, "place-start"),
            None => String::new(),
        };
        Self {
            mark: field.color.map(words::shape).into_iter().collect::<String>() + &mark,
            style: field.color.map_or(style, |color| theme::STRONG.fg(field_color(color))),
            label,
            icon: field.icon.as_deref().and_then(two_cell_emoji),
            is_colored: field.color.is_some(),
            is_start: number == start,
            ..Self::default()
        }
    }
}

/// Terminals disagree on the width of other emoji, which would bend the walls.
fn two_cell_emoji(icon: &str) -> Option<char> {
    let emoji = icon.trim_end_matches('\u{fe0f}').parse::<char>().ok()?;
    (termio::width::of(&emoji.to_string()) == 2).then_some(emoji)
}

pub fn field_color(color: FieldColor) -> Color {
    match color {
        FieldColor::Red => Color::Indexed(160),
        FieldColor::Orange => Color::Indexed(208),
        FieldColor::Yellow => Color::Indexed(178),
        FieldColor::Green => theme::GREEN,
        FieldColor::Blue => theme::BLUE,
        FieldColor::Purple => theme::PURPLE,
        FieldColor::Pink => Color::Indexed(211),
        FieldColor::Brown => Color::Indexed(130),
    }
}

pub fn tone_color(tone: Tone) -> Color {
    match tone {
        Tone::Good => theme::GREEN,
        Tone::Bad => theme::RED,
        Tone::Waiting => theme::AMBER,
        Tone::Luck => theme::PURPLE,
        Tone::Neutral => theme::TEAL,
    }
}
