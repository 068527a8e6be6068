//! The board itself, in three layers: the fields, the jumps, and all that must stay readable.

mod faces;
mod grid;
pub(super) mod jumps;
mod ladder;
mod route;
mod snake;

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{Affine, Point, Rect, Size, Triangle};
use race_core::Board;
use race_words::Mark;
use termio::lang::Messages;

use crate::colors;
use crate::drawing::{Color, Drawing, svg};
use faces::Faces;
pub use grid::MIN_SIDE;
use grid::{Fold, Grid};
use route::Router;

const PLAIN: [Color; 2] = [Color(0xfff3d1), Color(0xfffcf2)];
const GOLD: Color = Color(0xffd75e);

/// A board's track, drawn as large as it can be in the middle of some room.
///
/// The room is taken to be in millimetres: a row has the board's usual number of fields wherever
/// that leaves 11 for each.
pub struct Track {
    grid: Grid,
    ways: BTreeMap<u16, Vec<Point>>,
    pub(super) drawing: Drawing,
}

impl Track {
    pub fn new(board: &Board, room: Rect, messages: Messages) -> Self {
        let (grid, jumps) = (Grid::new(board, room), jumps::to_draw(board));
        let faces = Faces::draw(board, &grid, &jumps, messages);
        let mut layers = tiles(board, &grid);
        let ways = jumps::draw(&jumps, &grid, Router::new(&grid, &faces.areas), &mut layers);
        layers.append(&faces.drawing);
        let mut drawing = Drawing::default();
        drawing.place(&layers, grid.placement);
        Self { grid, ways, drawing }
    }

    /// The part of the room that it takes, with the line round it.
    pub fn bounds(&self) -> Rect {
        self.grid.placement.transform_rect_bbox(self.grid.bounds.inflate(1.5, 1.5))
    }

    /// Where a field lies.
    pub fn field(&self, number: u16) -> Rect {
        self.grid.placement.transform_rect_bbox(self.grid.face(number))
    }

    /// The points along the ladder or the snake that starts on a field. A signpost has none.
    pub fn way(&self, from: u16) -> Option<Vec<Point>> {
        Some(self.ways.get(&from)?.iter().map(|&point| self.grid.placement * point).collect())
    }

    /// An `<svg>` element with no size of its own, whose `viewBox` is [`Self::bounds`].
    pub fn svg(&self) -> String {
        svg::picture(&self.drawing, self.bounds())
    }
}

/// The height that a track needs for its rows to be `pitch` apart, if it is folded for `room`.
pub fn height(board: &Board, room: Size, pitch: f64) -> f64 {
    Fold::choose(board, room).height(pitch)
}

/// The fields whose question, or lone story or label, would be written on them in full.
pub fn written_fields(board: &Board, room: Rect, messages: Messages) -> BTreeSet<u16> {
    Faces::draw(board, &Grid::new(board, room), &jumps::to_draw(board), messages).written
}

fn tiles(board: &Board, grid: &Grid) -> Drawing {
    let (mut drawing, unit) = (Drawing::default(), grid.unit());
    let fields = board.start()..=board.finish();
    // The fields cover the inner half of this line, which leaves one bold edge round the track.
    for field in fields.clone() {
        drawing.stroke(&grid.tile(field), Color::INK, 0.5 + 0.035 * unit);
    }
    let palette = Palette::of(board);
    for field in fields.clone() {
        drawing.outline(&grid.tile(field), palette.color(field), 0.15);
    }
    for field in fields.skip(1) {
        let (at, angle) = grid.entrance(field);
        let size = unit * if angle.sin().abs() > 0.5 { 0.13 } else { 0.07 };
        let place = Affine::translate(at.to_vec2()) * Affine::rotate(angle) * Affine::scale(size);
        let [a, b, c] =
            [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0)].map(|corner| place * Point::from(corner));
        drawing.fill(&Triangle::new(a, b, c), Color::INK);
    }
    drawing
}

/// The colours of a board's fields.
#[derive(Clone, Copy)]
struct Palette<'a> {
    board: &'a Board,
    /// If the author colours some fields, the rest stay plain, so that no tint passes for a colour.
    has_own_colors: bool,
}

impl<'a> Palette<'a> {
    fn of(board: &'a Board) -> Self {
        Self { board, has_own_colors: board.fields().any(|(_, field)| field.color.is_some()) }
    }

    fn color(self, number: u16) -> Color {
        let field = self.board.field(number);
        let mark = field.and_then(|field| Mark::of_field(field, number).first().copied());
        match (field.and_then(|field| field.color), mark) {
            (Some(color), _) => colors::of_field(color),
            _ if self.has_own_colors => PLAIN[1],
            _ if number == self.board.start() || number == self.board.finish() => GOLD,
            (None, Some(mark)) => colors::light(mark.tone()),
            (None, None) => PLAIN[usize::from(number % 2)],
        }
    }
}

#[cfg(test)]
mod tests {
    use termio::lang::Lang;

    use super::*;

    #[test]
    fn in_any_room_a_jump_runs_from_its_field_to_its_target() {
        let messages = race_words::CATALOG.messages(Lang::ENGLISH);
        let rooms = [(1.0, 1.0), (190.0, 250.0), (1600.0, 900.0), (30.0, 900.0)];
        for (start, size) in [0, 1].into_iter().flat_map(|start| rooms.map(|room| (start, room))) {
            let text =
                format!("finish = 20\nstart = {start}\nfields = {{ 4.goto = 16, 17.goto = 5 }}");
            let room = Rect::from_origin_size((-7.0, 40.0), size);
            let track = Track::new(&Board::from_toml(&text).unwrap(), room, messages);
            assert!((start..=20).all(|field| room.contains(track.field(field).center())));
            for (from, to) in [(4, 16), (17, 5)] {
                let way = track.way(from).unwrap();
                assert!(track.field(from).contains(way[0]));
                assert!(track.field(to).contains(way[way.len() - 1]));
            }
            assert_eq!(track.way(5), None);
            roxmltree::Document::parse(&track.svg()).unwrap();
        }
    }
}
