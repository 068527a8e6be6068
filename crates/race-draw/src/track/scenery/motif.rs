//! The small things that are strewn over the background.

use kurbo::{Affine, BezPath, Point};

use crate::drawing::{Color, Drawing, svg_path};

#[derive(Debug, Clone, Copy)]
pub enum Motif {
    Cloud,
    Bird,
    Tuft,
    Flower,
    Leaf,
    Fir,
    Wave,
    Bubble,
    Fish,
    Weed,
    Flake,
    Pebble,
    Brick,
    Crystal,
    Sparkle,
    Dot,
    Planet,
    Confetti,
    Streamer,
}

/// A shape is drawn this far each way from the origin, and then scaled.
const REACH: f64 = 10.0;

/// Where one of a motif lies.
#[derive(Clone, Copy)]
pub struct Place {
    pub center: Point,
    pub radius: f64,
    /// From 0 to 1. It decides how far the motif is turned.
    pub chance: f64,
}

/// SVG path data.
enum Shape {
    Lines(&'static str),
    Solid(&'static str),
}

impl Motif {
    /// Draws it in all these places as one path.
    pub fn draw(self, places: &[Place], color: Color, unit: f64, drawing: &mut Drawing) {
        let (_, turn, shape) = self.parts();
        let (Shape::Lines(data) | Shape::Solid(data)) = shape;
        let one = svg_path(data);
        let placed = |&Place { center, radius, chance }: &Place| {
            let turned = Affine::scale(radius / REACH).then_rotate(turn * (2.0 * chance - 1.0));
            turned.then_translate(center.to_vec2()) * &one
        };
        let all: BezPath = places.iter().flat_map(placed).collect();
        match shape {
            Shape::Lines(_) => drawing.stroke(&all, color, 0.022 * unit),
            Shape::Solid(_) => drawing.fill(&all, color),
        }
    }

    /// The radius of the largest, in fields.
    pub fn radius(self) -> f64 {
        self.parts().0
    }

    /// Its radius, how many radians it may be turned either way, and its shape.
    #[rustfmt::skip]
    fn parts(self) -> (f64, f64, Shape) {
        use Shape::{Lines, Solid};
        match self {
            Self::Cloud => (0.3, 0.0, Solid("M-9 5C-15 5 -14 -3 -8 -2C-8 -9 2 -10 4 -4C8 -6 11 -3 10 0C15 1 13 5 10 5Z")),
            Self::Bird => (0.11, 0.3, Lines("M-10 -1Q-4 -6 0 2Q4 -6 10 -1")),
            Self::Tuft => (0.11, 0.15, Lines("M-3 6Q-4 0 -8 -3M0 6V-7M3 6Q4 0 8 -3")),
            Self::Flower => (0.11, 3.0, Solid(
                "M0 -2C-8 -12 8 -12 0 -2M2 -1C9 -11 14 4 2 -1M1 2C13 5 1 14 1 2M-1 2C-1 14 -13 5 -1 2M-2 -1C-14 4 -9 -11 -2 -1",
            )),
            Self::Leaf => (0.14, 3.0, Solid("M0 10Q-10 0 0 -10L-0.6 4H0.6L0 -10Q10 0 0 10Z")),
            Self::Fir => (0.2, 0.0, Solid("M0 -10L5 -2H2.5L7 6H1.2V10H-1.2V6H-7L-2.5 -2H-5Z")),
            Self::Wave => (0.13, 0.0, Lines("M-12 0Q-6 5 -4 -2Q0 6 4 -2Q6 5 12 0")),
            Self::Bubble => (0.12, 1.0, Lines("M-8 3A5 5 0 0 0 2 3A5 5 0 0 0 -8 3M3 -6A2.5 2.5 0 0 0 8 -6A2.5 2.5 0 0 0 3 -6")),
            Self::Fish => (0.14, 0.3, Solid("M10 0Q3 -8 -5 -1L-10 -5V5L-5 1Q3 8 10 0Z")),
            Self::Weed => (0.17, 0.15, Lines("M-1 10Q-8 5 -4 1T-6 -6M1 10Q5 4 1 0T2 -10M3 10Q9 7 7 2")),
            Self::Flake => (0.1, 1.0, Lines("M0 -8V8M-7 -4L7 4M-7 4L7 -4")),
            Self::Pebble => (0.13, 0.2, Solid("M-9 4L-6 -3L0 -5L4 0L4 4ZM5 5L7 1L10 2L11 5Z")),
            Self::Brick => (0.17, 0.0, Solid("M-11 -6H1V-1H-11ZM-4 0.5H8V5.5H-4Z")),
            Self::Crystal => (0.24, 0.3, Solid(
                "M-2.4 8L-4 -5L-0.3 -10V8ZM0.3 8V-10L4 -5L2.4 8ZM3.2 8L4.4 -1L9 -3.5L9.4 1.5L6 8ZM-3.2 8L-4.2 1L-8.4 -0.5L-8.8 3.6L-6 8Z",
            )),
            Self::Sparkle => (0.14, 0.0, Solid("M0 -9Q1 -1 9 0Q1 1 0 9Q-1 1 -9 0Q-1 -1 0 -9Z")),
            Self::Dot => (0.035, 0.0, Solid("M-10 0C-10 13 10 13 10 0S-10 -13 -10 0Z")),
            Self::Planet => (0.3, 0.6, Solid(
                "M-5.5 0A5.5 5.5 0 0 1 5.5 0Q0 1.6 -5.5 0ZM-4.7 2.9Q0 3.8 4.7 2.9A5.5 5.5 0 0 1 -4.7 2.9Z\
                 M-6 -1.8C-21 3.8 21 3.8 6 -1.8V-1.3C13 2.2 -13 2.2 -6 -1.3Z",
            )),
            Self::Confetti => (0.11, 3.0, Solid("M-8 -6H2V-1H-8ZM3 3L9 5L4 9Z")),
            Self::Streamer => (0.17, 3.0, Lines("M-10 2C-2 4 -2 -5 -5 -4S-3 5 3 2S3 -7 1 -4S6 3 10 -1")),
        }
    }
}
