//! A row of signs as a picture of its own, for the cards that a browser shows.

use kurbo::Size;
use race_core::Card;
use race_core::board::color::Color;
use race_words::Mark;

use crate::drawing::{Drawing, svg};
use crate::signs::Sign;

const HEIGHT: f64 = 20.0;

/// An SVG file, unless there are no marks.
pub fn signs(marks: Vec<Mark>) -> Option<String> {
    row(&Sign::of_marks(marks))
}

/// An SVG file, unless the card does nothing.
pub fn card_signs(card: &Card) -> Option<String> {
    row(&Sign::of_card(card))
}

/// An SVG file, unless there is no colour.
pub fn swatch(color: Option<Color>) -> Option<String> {
    row(&[Sign::Swatch(color?)])
}

fn row(signs: &[Sign]) -> Option<String> {
    let room = (Size::new(Sign::row_width(signs), 1.0) * HEIGHT).to_rect();
    (!signs.is_empty()).then(|| {
        let mut drawing = Drawing::default();
        Sign::draw_row(signs, room, &mut drawing);
        svg::scalable(&drawing, room.inflate(1.0, 1.0))
    })
}
