//! Where each field lies, whatever the shape of the track.

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size, Vec2};
use race_core::Board;
use race_core::board::look::TrackShape;

use super::grid::{Fold, Grid};
use super::{curves, ribbon};
use crate::MAX_FIELDS;

/// The scenery is drawn as if the picture were at least so many fields across.
const FEWEST_ACROSS: f64 = 6.0;
/// The depth of the ground below field 1 on which pawns wait, in fields. The page has the same.
const YARD: f64 = 0.9;

/// A track laid out from the origin, with fields of a size that lines and type are designed for.
pub struct Course {
    pub start: u16,
    pub is_in_rows: bool,
    /// From START to FINISH.
    pub plots: Vec<Plot>,
    /// The shorter side of a field, to which all that is drawn on the track is scaled.
    pub unit: f64,
    /// The track, with the land round it if it has scenery.
    pub bounds: Rect,
    /// Scales and moves it into its room.
    pub placement: Affine,
    /// What the scenery keeps clear of: all that is within some distance of each rectangle.
    pub solids: Vec<(Rect, f64)>,
}

/// One field's piece of the track.
pub struct Plot {
    pub tile: BezPath,
    /// The upright room for what is written on it. On a bend, its corners reach past the tile.
    pub face: Rect,
    /// Places the arrow on which a pawn steps in, which points right and is one unit long.
    pub arrow: Affine,
}

/// The room that a track leaves for scenery, in fields. The longer the track, the less it leaves.
#[derive(Debug, Clone, Copy)]
pub struct Spacing {
    /// From the middle of one stretch of a path or a spiral to that of the next.
    pub pitch: f64,
    /// At the sides and the foot.
    pub margin: f64,
    /// Above the track.
    pub sky: f64,
}

impl Spacing {
    pub fn of(board: &Board) -> Self {
        let ease = (1.0 - (f64::from(board.finish()) - 40.0) / 160.0).clamp(0.0, 1.0);
        let pitch = 1.34 + 0.26 * ease;
        match board.theme {
            _ if board.background.is_some() => {
                Self { pitch, margin: 0.3 + 0.1 * ease, sky: 0.3 + 0.3 * ease }
            }
            Some(_) => Self { pitch, margin: 0.3 + 0.1 * ease, sky: 0.75 + 0.25 * ease },
            None => Self { pitch, margin: 0.3, sky: 0.3 },
        }
    }
}

/// The shape in which a board is drawn. One that is too long to be seen whole is scrolled in rows.
fn shape(board: &Board) -> TrackShape {
    if board.finish() > MAX_FIELDS { TrackShape::Rows } else { board.shape }
}

/// Whether there is something to see round the track.
fn is_framed(board: &Board) -> bool {
    board.theme.is_some() || board.background.is_some()
}

/// About the height that a track needs for its fields to be `pitch` apart, in a room so wide.
pub fn height(board: &Board, room: Size, pitch: f64) -> f64 {
    let spacing = Spacing::of(board);
    let frame = (spacing.sky + spacing.margin) * pitch;
    match (shape(board), is_framed(board)) {
        (TrackShape::Rows, false) => Fold::choose(board, room).height(pitch),
        (TrackShape::Rows, true) => Fold::choose(board, room).height(pitch) + frame,
        (TrackShape::Path | TrackShape::Spiral, _) => {
            let area = ribbon::length_wanted(board) * spacing.pitch * pitch * pitch;
            area / (room.width - 2.0 * spacing.margin * pitch) + frame
        }
    }
}

impl Course {
    pub fn new(board: &Board, room: Rect) -> Self {
        match (shape(board), is_framed(board)) {
            (TrackShape::Rows, false) => Self::of_grid(board, &Grid::new(board, room), Vec2::ZERO),
            (TrackShape::Rows, true) => Self::of_framed_rows(board, room),
            (TrackShape::Path, _) => ribbon::course(board, room, curves::path),
            (TrackShape::Spiral, _) => ribbon::course(board, room, curves::spiral),
        }
    }

    pub fn plot(&self, field: u16) -> &Plot {
        &self.plots[usize::from(field - self.start)]
    }

    pub fn face(&self, field: u16) -> Rect {
        self.plot(field).face
    }

    /// Where pawns wait on a screen: beside the gate, or below START if that is field 1. On a path
    /// and a spiral they stand on START, which is large.
    pub fn queue(&self) -> Option<Rect> {
        let row = Rect { x1: self.bounds.x1, ..self.face(self.start) };
        let below = Rect { y0: row.y1, y1: row.y1 + YARD * self.unit, ..row };
        self.is_in_rows.then_some(if self.start == 0 { row } else { below })
    }

    /// What the scenery is scaled to: a field, unless the fields are few and huge.
    pub fn scenery_unit(&self) -> f64 {
        self.unit.min(self.bounds.size().min_side() / FEWEST_ACROSS)
    }

    /// Rows in the middle of a room that the scenery fills.
    fn of_framed_rows(board: &Board, room: Rect) -> Self {
        let (Spacing { margin, sky, .. }, bare) = (Spacing::of(board), Grid::new(board, room));
        let side = bare.unit() * bare.placement.determinant().sqrt();
        let side = side.min(room.size().min_side() / FEWEST_ACROSS);
        // Without a gate, the queue needs room below the first row.
        let foot = if board.start() == 0 { margin } else { margin + 0.5 };
        let (beside, above, below) = (1.5 * margin * side, sky * side, foot * side);
        let grid = Grid::new(board, room - kurbo::Insets::new(beside, above, beside, below));
        let whole = grid.placement.inverse().transform_rect_bbox(room);
        let mut course = Self::of_grid(board, &grid, -whole.origin().to_vec2());
        course.bounds = whole.size().to_rect();
        course
    }

    fn of_grid(board: &Board, grid: &Grid, offset: Vec2) -> Self {
        let (fields, shift) = (board.start()..=board.finish(), Affine::translate(offset));
        let plot = |field: u16| Plot {
            tile: shift * grid.tile(field).to_path(0.01),
            face: grid.face(field) + offset,
            arrow: if field == board.start() {
                Affine::IDENTITY
            } else {
                shift * grid.arrow(field)
            },
        };
        Self {
            start: board.start(),
            is_in_rows: true,
            plots: fields.clone().map(plot).collect(),
            unit: grid.unit(),
            bounds: grid.bounds,
            placement: grid.placement * shift.inverse(),
            solids: fields.map(|field| (grid.tile(field).rect() + offset, 0.0)).collect(),
        }
    }
}

/// Places an arrow of some size at a point.
pub fn arrow(at: Point, angle: f64, size: f64) -> Affine {
    Affine::translate(at.to_vec2()) * Affine::rotate(angle) * Affine::scale(size)
}
