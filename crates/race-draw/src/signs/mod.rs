//! The small pictures that stand for a field or a card: marks, signposts, colours and icons.

mod marks;

use kurbo::{Affine, Point, Rect, Shape, Size};
use race_core::board::color::Color as FieldColor;
use race_core::{Card, Field};
use race_words::{self as words, Mark, Tone};

use crate::colors;
use crate::drawing::{Color, Drawing, Font, Icon, Line, glyph_outline, svg_path};
use marks::REACH;

/// Between two signs, as a share of their height.
const GAP: f64 = 0.07;
const SIGNPOST_FONT: Font = Font::bold(1.3 * REACH);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Mark(Mark),
    /// Says where a jump leads. `None` is a jump on a card, which may go either way.
    Signpost {
        to: u16,
        is_forward: Option<bool>,
    },
    /// A colour, with its shape.
    Swatch(FieldColor),
    Icon(Icon),
    /// An emoji that is newer than the pictures, and so is left to the fonts.
    Letter(char),
}

impl Sign {
    /// A field's icon, if it has one.
    pub fn of_icon(field: &Field) -> Option<Self> {
        let emoji = field.icon.as_deref()?;
        Icon::of(emoji).map(Self::Icon).or_else(|| emoji.chars().next().map(Self::Letter))
    }

    /// The signs for these marks, with signposts for jumps and the colours that a walk goes to.
    pub fn of_marks(marks: Vec<Mark>) -> Vec<Self> {
        let signs = |mark| match mark {
            Mark::Ladder(to) => vec![Self::Signpost { to, is_forward: Some(true) }],
            Mark::Snake(to) => vec![Self::Signpost { to, is_forward: Some(false) }],
            Mark::Next(colors) => {
                [Self::Mark(mark)].into_iter().chain(colors.iter().map(Self::Swatch)).collect()
            }
            _ => vec![Self::Mark(mark)],
        };
        marks.into_iter().flat_map(signs).collect()
    }

    /// The signs for what a card does. A colour needs no arrow there.
    pub fn of_card(card: &Card) -> Vec<Self> {
        let signs = Self::of_marks(Mark::of_action(card.action(), 0)).into_iter();
        let on_card = |sign| match sign {
            Self::Signpost { to, .. } => Some(Self::Signpost { to, is_forward: None }),
            Self::Mark(Mark::Next(_) | Mark::Walk(0)) => None,
            _ => Some(sign),
        };
        signs.filter_map(on_card).collect()
    }

    /// The width of a row of signs that are one unit high.
    pub fn row_width(signs: &[Self]) -> f64 {
        (signs.iter().map(|sign| sign.width() + GAP).sum::<f64>() - GAP).max(0.0)
    }

    /// Draws the signs side by side, as large as `room` allows, and returns the part that they take.
    pub fn draw_row(signs: &[Self], room: Rect, drawing: &mut Drawing) -> Rect {
        let height = room.height().min(room.width() / Self::row_width(signs));
        let area = Rect::from_center_size(room.center(), (height * Self::row_width(signs), height));
        let mut left = area.x0;
        for sign in signs {
            let center = (left + height * sign.width() / 2.0, area.center().y);
            let scale = Affine::scale(height / 2.0 / REACH);
            drawing.place(&sign.draw(), Affine::translate(center) * scale);
            left += height * (sign.width() + GAP);
        }
        area
    }

    /// The sign's width as a share of its height.
    fn width(self) -> f64 {
        match self {
            Self::Signpost { to, .. } => {
                1.0 + SIGNPOST_FONT.line(&to.to_string()).width() / 2.0 / REACH
            }
            Self::Mark(_) | Self::Swatch(_) | Self::Icon(_) | Self::Letter(_) => 1.0,
        }
    }

    fn draw(self) -> Drawing {
        let mut drawing = Drawing::default();
        let area = Rect::ZERO.inflate(self.width() * REACH, REACH);
        match self {
            Self::Mark(mark) => return marks::draw(mark),
            Self::Signpost { to, is_forward } => {
                let (tone, arrow) = match is_forward {
                    Some(true) => (Tone::Good, "M5 4.5H15L10 -4.8Z"),
                    Some(false) => (Tone::Bad, "M5 -4.2H15L10 5.1Z"),
                    None => (Tone::Neutral, "M5.5 -5V5L14.8 0Z"),
                };
                drawing.fill(&area.to_rounded_rect(REACH), colors::dark(tone));
                drawing.fill(&(Affine::translate((area.x0, 0.0)) * svg_path(arrow)), Color::PAPER);
                let number = SIGNPOST_FONT.line(&to.to_string());
                drawing.caption(&number, Point::new(5.6, 0.0), Color::PAPER);
            }
            Self::Swatch(color) => {
                drawing.fill(&area.to_rounded_rect(3.0), colors::of_field(color));
                let shape = glyph_outline(words::shape(color));
                let bounds = shape.bounding_box();
                let scale = Affine::scale(1.6 * REACH / bounds.size().max_side());
                let shape = scale * Affine::translate(-bounds.center().to_vec2()) * shape;
                drawing.stroke(&shape, Color::INK, 1.3);
                drawing.fill(&shape, Color::PAPER);
            }
            Self::Icon(icon) => drawing.icon(icon, Point::ZERO, area.height()),
            Self::Letter(letter) => {
                let line = Font::plain(1.6 * REACH).line(&letter.to_string());
                drawing.caption(&line, Point::ZERO, Color::INK);
            }
        }
        drawing
    }
}

/// A field's number on a white plate, so that it is never read as part of the words beside it.
pub struct Plate(Line);

impl Plate {
    pub fn new(text: impl ToString, size: f64) -> Self {
        Self(Font::bold(size).line(&text.to_string()))
    }

    pub fn size(&self) -> Size {
        let height = 1.3 * self.0.size;
        Size::new((self.0.width() + 0.5 * self.0.size).max(height), height)
    }

    /// Draws it from its top left corner, and returns the room that it takes.
    pub fn draw(&self, corner: Point, drawing: &mut Drawing) -> Rect {
        let area = Rect::from_origin_size(corner, self.size());
        drawing.outline(&area.to_rounded_rect(area.height() / 2.0), Color::PAPER, 0.16);
        drawing.caption(&self.0, area.center(), Color::INK);
        area
    }
}
