//! What is written on one field of the drawing.

use ratatui::style::{Color, Style};
use ratatui::text::Span;
use termio::lang::Messages;
use termio::screen::theme;
use termio::tr;

use crate::words::{self, GOAL, Mark, Tone};
use crate::{Board, Effect};

const PAWN_COLORS: [Color; 6] =
    [theme::BLUE, theme::RED, theme::GREEN, theme::AMBER, theme::PURPLE, theme::TEAL];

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
    match Mark::of_effect(Some(effect), number).first().map(|mark| mark.tone()) {
        Some(Tone::Good | Tone::Neutral) | None => theme::GREEN,
        Some(Tone::Bad) => theme::RED,
        Some(Tone::Waiting) => theme::AMBER,
        Some(Tone::Luck) => theme::PURPLE,
    }
}

/// A pawn on the drawing: a letter that no other has, and a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token {
    pub letter: char,
    pub color: Color,
}

impl Token {
    /// One for each player: the initial, if nobody earlier has it, or else a spare letter.
    pub fn assign<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let mut letters: Vec<Option<char>> = Vec::new();
        for name in names {
            letters.push(initial(name).filter(|&letter| !letters.contains(&Some(letter))));
        }
        let mut spare = ('A'..='Z').filter(|&letter| !letters.contains(&Some(letter)));
        let letters = letters.iter().filter_map(|own| own.or_else(|| spare.next()));
        letters
            .zip(PAWN_COLORS.into_iter().cycle())
            .map(|(letter, color)| Self { letter, color })
            .collect()
    }

    /// `[A]`
    pub fn span(self) -> Span<'static> {
        Span::styled(format!("[{}]", self.letter), self.style())
    }

    pub fn style(self) -> Style {
        theme::SELECTED.fg(self.color)
    }
}

/// The first letter of a name, if it fits in one cell. A name like `Player 2` has none of its own.
fn initial(name: &str) -> Option<char> {
    let letter = name.chars().next()?.to_uppercase().next()?;
    let is_numbered = name.ends_with(|c: char| c.is_ascii_digit());
    (letter.is_alphabetic() && termio::width::of(&letter.to_string()) == 1 && !is_numbered)
        .then_some(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_pawns_have_the_same_letter() {
        let letters = |names: &[&'static str]| -> String {
            Token::assign(names.iter().copied()).iter().map(|token| token.letter).collect()
        };
        assert_eq!(letters(&["łucja", "Jan"]), "ŁJ");
        assert_eq!(letters(&["Jola", "Jan", "Ania"]), "JBA");
        assert_eq!(letters(&["Player 1", "太郎", "Ola"]), "ABO");
    }
}
