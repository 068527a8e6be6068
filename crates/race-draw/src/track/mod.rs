//! The board itself, in layers: the scenery, the fields, the jumps, and all that must stay readable.

mod arrows;
mod course;
mod curves;
mod faces;
mod grid;
pub(super) mod jumps;
mod ladder;
mod ribbon;
mod route;
mod scenery;
mod snake;
mod theme;
mod tiles;

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{BezPath, PathEl, Point, Rect};
use race_core::Board;
use race_core::board::look::Theme;
use termio::lang::Messages;

use crate::drawing::{Drawing, svg};
use course::Course;
pub use course::height;
use faces::Faces;
pub use grid::MIN_SIDE;
use route::Router;
use theme::Design;

/// A board's track, drawn as large as it can be in the middle of some room.
///
/// The room is taken to be in millimetres: a row has the board's usual number of fields wherever
/// that leaves 11 for each.
pub struct Track {
    course: Course,
    ways: BTreeMap<u16, Vec<Point>>,
    pub(super) drawing: Drawing,
}

/// The design is the same on both, but paper has a paler background, to save ink.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Medium {
    Screen,
    Paper,
}

impl Track {
    /// The track for paper.
    pub fn new(board: &Board, room: Rect, messages: Messages) -> Self {
        Self::draw(board, room, Medium::Paper, messages)
    }

    pub fn for_screen(board: &Board, room: Rect, messages: Messages) -> Self {
        Self::draw(board, room, Medium::Screen, messages)
    }

    fn draw(board: &Board, room: Rect, medium: Medium, messages: Messages) -> Self {
        let (course, jumps) = (Course::new(board, room), jumps::to_draw(board));
        let faces = Faces::draw(board, &course, &jumps, messages);
        let mut track = tiles::draw(board, &course);
        track.append(&faces.photos);
        let router = Router::new(&course, &faces.areas);
        let ways = jumps::draw(board, &jumps, &course, router, &mut track);
        let scenery =
            |design| scenery::draw(board, design, &course, ways.values().flatten(), medium);
        let background = board.background.as_ref().and_then(|picture| board.image(picture));
        let mut layers = match background {
            Some(image) => scenery::photo(image, &course, medium),
            None => board.theme.map(Design::of).map(scenery).unwrap_or_default(),
        };
        layers.append(&track);
        layers.append(&faces.drawing);
        let mut drawing = Drawing::default();
        drawing.place(&layers, course.placement);
        Self { course, ways, drawing }
    }

    /// The part of the room that it takes, with the line round it.
    pub fn bounds(&self) -> Rect {
        self.course.placement.transform_rect_bbox(self.course.bounds.inflate(1.5, 1.5))
    }

    /// Where a field lies. On a bend, it is an upright box in the middle of the field.
    pub fn field(&self, number: u16) -> Rect {
        self.course.placement.transform_rect_bbox(self.course.face(number))
    }

    /// The shorter side of a field.
    pub fn unit(&self) -> f64 {
        self.course.unit * self.course.placement.determinant().sqrt()
    }

    pub fn is_in_rows(&self) -> bool {
        self.course.is_in_rows
    }

    /// The points along the jump that starts on a field. A signpost has none.
    pub fn way(&self, from: u16) -> Option<Vec<Point>> {
        Some(self.ways.get(&from)?.iter().map(|&point| self.course.placement * point).collect())
    }

    /// An `<svg>` element with no size of its own, whose `viewBox` is [`Self::bounds`].
    pub fn svg(&self) -> String {
        svg::scalable(&self.drawing, self.bounds())
    }
}

/// The pattern that repeats behind a board on a screen.
pub struct Wallpaper {
    /// One square of it, as an `<svg>` element.
    pub svg: String,
    /// Whether ink would be hard to see on it.
    pub is_dark: bool,
}

impl Wallpaper {
    pub fn of(theme: Theme) -> Self {
        let design = Design::of(theme);
        let (drawing, area) = scenery::wallpaper(design);
        Self { svg: svg::scalable(&drawing, area), is_dark: design.bands[2].color.is_dark() }
    }
}

/// The fields whose question, or lone story or label, would be written on them in full.
pub fn written_fields(board: &Board, room: Rect, messages: Messages) -> BTreeSet<u16> {
    Faces::draw(board, &Course::new(board, room), &jumps::to_draw(board), messages).written
}

fn polyline(points: &[Point]) -> BezPath {
    let step =
        |(index, &point)| if index == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) };
    points.iter().enumerate().map(step).collect()
}

fn length(points: &[Point]) -> f64 {
    points.windows(2).map(|step| step[0].distance(step[1])).sum()
}

#[cfg(test)]
mod tests;
