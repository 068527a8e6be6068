//! What is written on one field of the drawing.

use ratatui::style::{Color, Style};
use termio::lang::Messages;
use termio::screen::theme;
use termio::tr;

use super::Token;
use crate::words::{self, GOAL, Mark, Tone};
use crate::{Board, Effect};

/// The face of a field, apart from its number.
#[derive(Debug, Clone, Default)]
pub struct Tile {
    /// A short sign for the effect.
    pub mark: String,
    /// The style of the number and the mark.
    pub style: Style,
    /// Shown where there is room.
    pub label: String,
    pub pawns: Vec<Token>,
    pub selected: bool,
}

impl Tile {
    /// The tile of a field of a valid board, with nothing on it.
    pub fn of(board: &Board, number: u16, messages: Messages) -> Self {
        let label = board.field(number).and_then(|field| field.label());
        let label = label.map(|label| words::text(label, messages));
        Self::new(number, board.finish(), board.effect(number), label, messages)
    }

    pub fn new(
        number: u16,
        finish: u16,
        effect: Option<&Effect>,
        label: Option<String>,
        messages: Messages,
    ) -> Self {
        let (mark, style) = match effect {
            _ if number == finish => (GOAL.to_owned(), theme::WARNING),
            Some(effect) => {
                (words::sign(effect, number, finish), Style::new().fg(color(effect, number)).bold())
            }
            None => (String::new(), Style::new()),
        };
        let label = label.or_else(|| (number == finish).then(|| tr!(messages, "finish")));
        Self { mark, style, label: label.unwrap_or_default(), ..Self::default() }
    }
}

/// The colour of an effect's main sign.
fn color(effect: &Effect, number: u16) -> Color {
    let marks = Mark::of_effect(Some(effect), number);
    tone_color(marks.first().map_or(Tone::Good, |mark| mark.tone()))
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
