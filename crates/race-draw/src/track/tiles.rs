//! The fields as coloured tiles, with the edge round them and the arrows between them.

use kurbo::{Affine, Point, Triangle};
use race_core::Board;
use race_words::Mark;

use super::course::Course;
use super::theme::Design;
use crate::colors;
use crate::drawing::{Color, Drawing};

/// How far a theme's kerb reaches from the tiles, in fields.
pub const KERB: f64 = 0.075;
const PLAIN: [Color; 2] = [Color(0xfff3d1), Color(0xfffcf2)];
const GOLD: Color = Color(0xffd75e);

pub fn draw(board: &Board, course: &Course) -> Drawing {
    let (mut drawing, unit) = (Drawing::default(), course.unit);
    // The tiles cover the inner half of these lines, which leaves one edge round the track.
    let edges = match board.theme.map(Design::of) {
        Some(design) => {
            let kerb = 2.0 * KERB * unit;
            vec![(Color::INK, kerb), (design.kerb, kerb - 0.3 - 0.016 * unit)]
        }
        None => vec![(Color::INK, 0.5 + 0.035 * unit)],
    };
    for (color, width) in edges {
        course.plots.iter().for_each(|plot| drawing.stroke(&plot.tile, color, width));
    }
    // START and FINISH lie on top of their neighbours.
    let palette = Palette::of(board);
    for field in (board.start() + 1..=board.finish()).chain([board.start()]) {
        drawing.outline(&course.plot(field).tile, palette.color(field), 0.15);
    }
    for plot in &course.plots[1..] {
        drawing.fill(&arrow(plot.arrow), Color::INK);
    }
    drawing
}

fn arrow(place: Affine) -> Triangle {
    let [a, b, c] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0)].map(|corner| place * Point::from(corner));
    Triangle::new(a, b, c)
}

/// The colours of a board's fields.
#[derive(Clone, Copy)]
pub struct Palette<'a> {
    board: &'a Board,
    /// If the author colours some fields, the rest stay plain, so that no tint passes for a colour.
    has_own_colors: bool,
}

impl<'a> Palette<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, has_own_colors: board.fields().any(|(_, field)| field.color.is_some()) }
    }

    pub fn has_scenery(self) -> bool {
        self.board.theme.is_some()
    }

    pub fn color(self, number: u16) -> Color {
        let field = self.board.field(number);
        let mark = field.and_then(|field| Mark::of_field(field, number).first().copied());
        let plain = self.board.theme.map_or(PLAIN, |theme| Design::of(theme).tiles);
        match (field.and_then(|field| field.color), mark) {
            (Some(color), _) => colors::of_field(color),
            _ if self.has_own_colors => PLAIN[1],
            _ if number == self.board.start() || number == self.board.finish() => GOLD,
            (None, Some(mark)) => colors::light(mark.tone()),
            (None, None) => plain[usize::from(number % 2)],
        }
    }
}
