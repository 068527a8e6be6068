//! The pictures of the marks. Each has a shape of its own, so that none depends on its colour.

use kurbo::{Arc, Circle, Point, Rect};
use race_core::Rival;
use race_words::{Mark, Tone};

use crate::colors;
use crate::drawing::{Color, Drawing, Font, svg_path};

/// A mark is drawn this far each way from the origin, and then scaled.
pub const REACH: f64 = 10.0;
const OCTAGON: &str = "M-4.1 -10H4.1L10 -4.1V4.1L4.1 10H-4.1L-10 4.1V-4.1Z";

/// Draws a mark round the origin. One that hinders a pawn has corners, and the others are round.
pub fn draw(mark: Mark) -> Drawing {
    let (mut sign, color) = (Drawing::default(), colors::dark(mark.tone()));
    let square = Rect::ZERO.inflate(REACH, REACH);
    match (mark, mark.tone()) {
        (Mark::Stop, _) => sign.fill(&svg_path(OCTAGON), colors::dark(Tone::Bad)),
        (_, Tone::Bad | Tone::Waiting) => sign.fill(&square.to_rounded_rect(3.0), color),
        (_, Tone::Good | Tone::Luck | Tone::Neutral) => {
            sign.fill(&square.to_rounded_rect(REACH), color);
        }
    }
    let (strokes, fills) = paths(mark);
    if !strokes.is_empty() {
        sign.stroke(&svg_path(strokes), Color::PAPER, 1.9);
    }
    if !fills.is_empty() {
        sign.fill(&svg_path(fills), Color::PAPER);
    }
    let mut write = |text: &str, x: f64, room: f64| {
        sign.caption(&Font::bold(11.5).fit(text, room, 0.0), Point::new(x, 0.0), Color::PAPER);
    };
    match mark {
        Mark::Walk(steps @ ..0) => write(&format!("–{}", -steps), 0.0, 17.0),
        Mark::Walk(steps) => write(&format!("+{steps}"), -0.3, 17.0),
        Mark::Repeat | Mark::Until(_) => write(&mark.text(), -0.3, 17.0),
        Mark::Stop => write("STOP", 0.0, 17.5),
        Mark::Skip(turns @ 2..) => write(&turns.to_string(), 4.7, 8.5),
        Mark::Again => {
            sign.stroke(&Arc::new((0.0, 0.3), (5.2, 5.2), 0.3, 4.8, 0.0), Color::PAPER, 2.1);
        }
        Mark::Hold => sign.fill(&Circle::new((0.0, 2.6), 1.5), color),
        // The paths are the whole picture.
        Mark::Ladder(_) | Mark::Snake(_) | Mark::Swap(_) | Mark::Skip(_) => {}
        Mark::Chance | Mark::Ask | Mark::Choose | Mark::Back | Mark::Next(_) => {}
        Mark::Story => {}
        Mark::Secret => sign.stroke(&svg_path("M-6.4 -4.2L0 1.2L6.4 -4.2"), color, 1.3),
    }
    sign
}

/// The lines and the solid parts of the picture, as SVG path data.
fn paths(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Ladder(_) => ("M-4.6 6L-2 -6.6M2 6.6L4.6 -6M-2.6 -3.6H4M-3.2 0H3.2M-4 3.6H2.6", ""),
        Mark::Snake(_) => (
            "M2 -5C-7 -7 -7 -1 0 0.6C7 2 5 8 -6 5.8",
            "M0 -5.4C1 -9 7.6 -6.6 7.6 -4C6 -1.6 0 -1.6 0 -5.4Z",
        ),
        Mark::Swap(Rival::Leader) => {
            ("M-2.4 6.6V-1M4.6 -1.6V2", "M-2.4 -7.8L2.6 -0.4H-7.4ZM4.6 5.4L7.2 1.4H2Z")
        }
        Mark::Swap(Rival::Last) => {
            ("M2.4 -6.6V1M-4.6 1.6V-2", "M2.4 7.8L-2.6 0.4H7.4ZM-4.6 -5.4L-7.2 -1.4H-2Z")
        }
        Mark::Skip(..=1) => (
            "M-4.6 -6.6H4.6M-4.6 6.6H4.6",
            "M-4 -6.6H4Q4 -2 0.8 0Q4 2 4 6.6H-4Q-4 2 -0.8 0Q-4 -2 -4 -6.6Z",
        ),
        Mark::Skip(_) => (
            "M-7.4 -6H-1M-7.4 6H-1",
            "M-7.4 -6H-1Q-1 -2 -3.5 0Q-1 2 -1 6H-7.4Q-7.4 2 -4.9 0Q-7.4 -2 -7.4 -6Z",
        ),
        Mark::Again => ("", "M3.6 -8.2L6.6 -2L-0.2 -1.6Z"),
        Mark::Hold => ("M-3.3 -1V-3.4C-3.3 -8 3.3 -8 3.3 -3.4V-1", "M-5.8 -1.6H5.8V7H-5.8Z"),
        Mark::Ask => (
            "M-3.6 -3.2C-3.6 -8 3.8 -8 3.8 -3.4C3.8 -0.4 0 -0.8 0 2.2",
            "M-1.5 5.8A1.5 1.5 0 0 0 1.5 5.8A1.5 1.5 0 0 0 -1.5 5.8Z",
        ),
        Mark::Story => (
            "",
            "M0 -7.4L2 -2.4L7.2 -2.2L3.1 1.2L4.5 6.3L0 3.4L-4.5 6.3\
             L-3.1 1.2L-7.2 -2.2L-2 -2.4Z",
        ),
        Mark::Secret => ("", "M-6.8 -4.8H6.8V4.8H-6.8Z"),
        Mark::Chance => ("M-6.2 -3.4L-3.8 5", "M-1.6 -6.8L6.6 -4.8L3.8 6.8L-4.4 4.8Z"),
        Mark::Choose => (
            "M0 7V2.4Q0 0 -3.4 -2.8M0 2.4Q0 0 3.4 -2.8",
            "M-6.8 -5.8L-0.9 -4.9L-5 -0.2ZM6.8 -5.8L0.9 -4.9L5 -0.2Z",
        ),
        Mark::Back => ("M-2 -3.4H2C8 -3.4 8 5.4 2 5.4H-3.6", "M-7.4 -3.4L-1.4 -7.6V0.8Z"),
        Mark::Next(_) => ("M-5.8 0H2", "M7.4 0L0.6 -5V5Z"),
        Mark::Walk(_) | Mark::Repeat | Mark::Stop | Mark::Until(_) => ("", ""),
    }
}

#[cfg(test)]
mod tests {
    use kurbo::{BezPath, Shape};

    use super::Mark::*;
    use super::*;

    #[test]
    fn every_picture_parses_and_stays_on_its_sign() {
        let swaps = [Rival::Leader, Rival::Last].map(Swap);
        let others =
            [Ladder(2), Snake(1), Skip(1), Skip(2), Again, Hold, Chance, Story, Ask, Choose, Back];
        for mark in swaps.into_iter().chain(others) {
            let (strokes, fills) = paths(mark);
            let picture = BezPath::from_svg(&format!("{strokes}{fills}")).unwrap();
            assert!(Rect::ZERO.inflate(REACH, REACH).contains_rect(picture.bounding_box()));
        }
    }
}
