//! The small things that are strewn over the background.

use kurbo::{Affine, BezPath};

use crate::drawing::{Color, Drawing, svg_path};

#[derive(Debug, Clone, Copy)]
pub enum Motif {
    Bird,
    Tuft,
    Flower,
    Wave,
    Bubble,
    Flake,
    Pebble,
    Brick,
    Sparkle,
    Crystal,
    Confetti,
}

/// One of a motif is drawn this far each way from the origin, and then scaled.
const REACH: f64 = 10.0;

impl Motif {
    /// Draws it round each of these places, all as one path. A place scales it from a radius of 1.
    pub fn draw(self, places: &[(Affine, f64)], color: Color, unit: f64, drawing: &mut Drawing) {
        let (data, is_solid, turn) = self.shape();
        let shape = Affine::scale(REACH.recip()) * svg_path(data);
        let placed = |&(place, chance): &(Affine, f64)| {
            place * Affine::rotate(turn * (2.0 * chance - 1.0)) * &shape
        };
        let all: BezPath = places.iter().flat_map(placed).collect();
        if is_solid {
            drawing.fill(&all, color);
        } else {
            drawing.stroke(&all, color, 0.02 * unit);
        }
    }

    /// Its SVG path data, whether that is filled, and how far it may be turned, in radians.
    fn shape(self) -> (&'static str, bool, f64) {
        match self {
            Self::Bird => ("M-10 -1Q-4 -6 0 2Q4 -6 10 -1", false, 0.3),
            Self::Tuft => ("M-3 6Q-4 0 -8 -3M0 6V-7M3 6Q4 0 8 -3", false, 0.15),
            Self::Flower => (
                "M0 -2C-8 -12 8 -12 0 -2M2 -1C9 -11 14 4 2 -1M1 2C13 5 1 14 1 2\
                 M-1 2C-1 14 -13 5 -1 2M-2 -1C-14 4 -9 -11 -2 -1",
                true,
                3.0,
            ),
            Self::Wave => ("M-12 0Q-6 5 -4 -2Q0 6 4 -2Q6 5 12 0", false, 0.0),
            Self::Bubble => (
                "M-8 3A5 5 0 0 0 2 3A5 5 0 0 0 -8 3M3 -6A2.5 2.5 0 0 0 8 -6A2.5 2.5 0 0 0 3 -6",
                false,
                1.0,
            ),
            Self::Flake => ("M0 -8V8M-7 -4L7 4M-7 4L7 -4", false, 1.0),
            Self::Pebble => ("M-9 4L-6 -3L0 -5L4 0L4 4ZM5 5L7 1L10 2L11 5Z", true, 0.2),
            Self::Brick => ("M-11 -6H1V-1H-11ZM-4 1H8V6H-4Z", true, 0.0),
            Self::Sparkle => ("M0 -9Q1 -1 9 0Q1 1 0 9Q-1 1 -9 0Q-1 -1 0 -9Z", true, 0.0),
            Self::Crystal => (
                "M-2 9L-3 -5L0 -11L3 -5L2 9ZM3.5 9L5 0L9 -3L9 2L6 9ZM-3.5 9L-5 2L-9 -1L-9 4L-6 9Z",
                true,
                0.3,
            ),
            Self::Confetti => {
                ("M-8 -6H2V-1H-8ZM3 5A2.5 2.5 0 0 0 8 5A2.5 2.5 0 0 0 3 5", true, 3.0)
            }
        }
    }
}
