//! A pawn on the drawing, as large as the room allows: `[Mia]`, `[Mi]`, `Mi` or `i`.

use race_core::engine::position::MAX_PLAYERS;
use race_words as words;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use termio::screen::theme;
use termio::text::printable;
use termio::width;

/// The theme's six colours, then pink, olive, slate and brown.
const COLORS: [Color; MAX_PLAYERS] = [
    theme::BLUE,
    theme::RED,
    theme::GREEN,
    theme::AMBER,
    theme::PURPLE,
    theme::TEAL,
    Color::Indexed(205),
    Color::Indexed(100),
    Color::Indexed(67),
    Color::Indexed(137),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token {
    pub color: Color,
    /// One cell that no other pawn has, for a crowd.
    letter: char,
    /// The owner's initials.
    label: Option<String>,
    /// Only the full screen shows it.
    name: Option<String>,
}

/// The ways to write a pawn, widest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Name,
    Bracketed,
    Label,
    Letter,
}

impl Form {
    /// The widest in which all the pawns fit in `room`, or else the narrowest.
    pub fn fitting(pawns: &[Token], room: usize) -> Self {
        let fits = |form: &Self| form.line(pawns).width() <= room;
        [Self::Name, Self::Bracketed, Self::Label].into_iter().find(fits).unwrap_or(Self::Letter)
    }

    pub fn line(self, pawns: &[Token]) -> Line<'static> {
        pawns.iter().map(|pawn| Span::styled(pawn.text(self), pawn.style())).collect()
    }

    /// The line to draw above [`line`](Self::line), which makes figures of the players' pawns.
    pub fn heads(self, pawns: &[Token]) -> Option<Line<'static>> {
        let head = |pawn: &Token| {
            let width = width::of(&pawn.text(self));
            let head = if width.is_multiple_of(2) { "▄██▄" } else { "▄█▄" };
            let is_figure = pawn.name.is_some() && matches!(self, Self::Name | Self::Bracketed);
            is_figure.then(|| Span::styled(format!("{head:^width$}"), Style::new().fg(pawn.color)))
        };
        pawns.iter().map(head).collect()
    }
}

impl Token {
    /// A sign that stands on a field as a pawn does.
    pub const fn marker(letter: char, color: Color) -> Self {
        Self { color, letter, label: None, name: None }
    }

    /// One for each player, in seat order.
    pub fn assign(names: &[&str]) -> Vec<Self> {
        let labels = words::initials(names);
        let mut tokens: Vec<Self> = Vec::new();
        for (label, color) in labels.iter().zip(COLORS) {
            let is_free = |&letter: &char| {
                let text = letter.to_string();
                let is_anothers = text != *label && labels.contains(&text);
                width::of(&text) == 1
                    && !is_anothers
                    && tokens.iter().all(|token| token.letter != letter)
            };
            let letter = label.chars().rev().chain('0'..='9').chain('A'..='Z').find(is_free);
            let letter = letter.unwrap_or('?');
            tokens.push(Self { color, letter, label: Some(label.clone()), name: None });
        }
        tokens
    }

    /// The same pawn, with its owner's whole name on it wherever that fits.
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(printable(name)), ..self }
    }

    /// `[Mi]`
    pub fn span(&self) -> Span<'static> {
        Span::styled(self.text(Form::Bracketed), self.style())
    }

    fn style(&self) -> Style {
        theme::SELECTED.fg(self.color)
    }

    fn text(&self, form: Form) -> String {
        let label = self.label.clone().unwrap_or_else(|| self.letter.to_string());
        match form {
            Form::Name => format!("[{}]", self.name.as_ref().unwrap_or(&label)),
            Form::Bracketed => format!("[{label}]"),
            Form::Label => label,
            Form::Letter => self.letter.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pawns_shrink_to_their_room_and_stay_apart() {
        let names = ["Mum", "Mia", "Max"];
        let named = Token::assign(&names).into_iter().zip(names);
        let pawns: Vec<Token> = named.map(|(token, name)| token.named(name)).collect();
        let written =
            [15, 12, 6, 5].map(|room| Form::fitting(&pawns, room).line(&pawns).to_string());
        assert_eq!(written, ["[Mum][Mia][Max]", "[Mu][Mi][Ma]", "MuMiMa", "uia"]);
    }
}
