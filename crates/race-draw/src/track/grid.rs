//! A track in rows.
//!
//! As on the screen, field 1 is at the bottom left, and each row runs the opposite way to the one
//! before. Field 0, on a board that has it, is a gate below field 1.

use kurbo::{Affine, Point, Rect, RoundedRect, Size};
use race_core::board::{Board, usual_columns};

use super::course;

/// The side of the smallest field that holds a pawn and a readable number.
pub const MIN_SIDE: f64 = 11.0;
/// Larger fields are drawn at this size, and then enlarged.
pub const MAX_SIDE: f64 = 42.0;
/// The largest ratio of a field's long side to its short one.
const MAX_ASPECT: f64 = 1.7;
/// The share of a row's height that is left blank, so that the track is seen to wind.
const GAP: f64 = 0.13;
/// The same where scenery shows between the rows.
const SCENIC_GAP: f64 = 0.25;
const GATE: u16 = 0;
/// The height of the gate, in rows.
const GATE_ROWS: f64 = 0.7;

/// How a track is folded into rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fold {
    start: u16,
    finish: u16,
    columns: u16,
}

impl Fold {
    /// The columns that the screen has, if the fields stay usable, or else whichever make them
    /// largest.
    pub fn choose(board: &Board, room: Size) -> Self {
        let (start, finish) = (board.start(), board.finish());
        let fold = |columns: u16| Self { start, finish, columns: columns.min(finish) };
        let side = |fold: &Self| fold.pitch(room).min_side();
        let wanted = fold(board.columns().unwrap_or_else(|| usual_columns(finish)));
        if side(&wanted) >= MIN_SIDE {
            return wanted;
        }
        (1..=finish).map(fold).min_by(|a, b| side(b).total_cmp(&side(a))).unwrap_or(wanted)
    }

    /// The height of the track, START included, when a row takes `pitch`.
    pub fn height(self, pitch: f64) -> f64 {
        (f64::from(self.finish.div_ceil(self.columns)) + self.gate_rows()) * pitch
    }

    fn gate_rows(self) -> f64 {
        if self.start == GATE { GATE_ROWS } else { 0.0 }
    }

    /// From one field to the next, along a row and across rows.
    fn pitch(self, room: Size) -> Size {
        let width = room.width / f64::from(self.columns);
        let height = room.height / self.height(1.0);
        Size::new(width.min(height * MAX_ASPECT), height.min(width * MAX_ASPECT))
    }
}

/// A track laid out from the origin, with fields of a size that lines and type are designed for.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    fold: Fold,
    pitch: Size,
    gap: f64,
    pub bounds: Rect,
    /// Scales and moves it to the middle of its room.
    pub placement: Affine,
}

impl Grid {
    pub fn new(board: &Board, room: Rect) -> Self {
        let fold = Fold::choose(board, room.size());
        let pitch = fold.pitch(room.size());
        let scale = pitch.min_side() / pitch.min_side().clamp(MIN_SIDE, MAX_SIDE);
        let pitch = pitch / scale;
        let bounds = Size::new(pitch.width * f64::from(fold.columns), fold.height(pitch.height));
        let corner = room.center().to_vec2() - bounds.to_vec2() * scale / 2.0;
        let placement = Affine::scale(scale).then_translate(corner);
        let gap = pitch.min_side() * if board.theme.is_some() { SCENIC_GAP } else { GAP };
        Self { fold, pitch, gap, bounds: bounds.to_rect(), placement }
    }

    /// The shorter side of a field, to which all that is drawn on the track is scaled.
    pub fn unit(&self) -> f64 {
        self.pitch.width.min(self.pitch.height - self.gap)
    }

    /// The room for what is written on a field.
    pub fn face(&self, field: u16) -> Rect {
        let (Size { width, height }, Rect { x0: left, y1: bottom, .. }) = (self.pitch, self.bounds);
        let floor = bottom - self.fold.gate_rows() * height;
        if field == GATE {
            // Every pawn begins here, so it takes several columns.
            let columns = if self.fold.columns > 6 { 3 } else { self.fold.columns.min(2) };
            return Rect::new(left, floor, left + f64::from(columns) * width, bottom);
        }
        let (row, along) = self.place(field);
        let column = if self.runs_right(field) { along } else { self.fold.columns - 1 - along };
        let corner = (left + f64::from(column) * width, floor - f64::from(row + 1) * height);
        Rect::from_origin_size(corner, (width, height - self.gap))
    }

    /// A field's piece of the track. The first of a row reaches down to the row before.
    pub fn tile(&self, field: u16) -> RoundedRect {
        let (mut area, round) = (self.face(field), 0.24 * self.unit());
        if field == GATE {
            let top_right = if self.fold.columns > 1 { round } else { 0.0 };
            return area.to_rounded_rect((0.0, top_right, round, round));
        }
        let (_, along) = self.place(field);
        let (enters, ends) = (along == 0, field == self.fold.finish);
        let leaves = along + 1 == self.fold.columns && !ends;
        let begins = field == self.fold.start;
        if enters && !begins {
            area.y1 += self.gap;
        }
        let radius = |is_outer: bool| if is_outer { round } else { 0.0 };
        let (rear_top, front_top) = (radius(enters && !leaves), radius(ends));
        let front_bottom = radius(!enters && (leaves || ends));
        area.to_rounded_rect(if self.runs_right(field) {
            (rear_top, front_top, front_bottom, radius(begins))
        } else {
            (front_top, rear_top, 0.0, front_bottom)
        })
    }

    /// Places the arrow into a field. The one that leads up to a new row is the larger.
    pub fn arrow(&self, field: u16) -> Affine {
        let (at, angle) = self.entrance(field);
        course::arrow(at, angle, self.unit() * if angle.sin().abs() > 0.5 { 0.13 } else { 0.07 })
    }

    /// Where a pawn steps on to a field from the one before, and the angle at which it does.
    fn entrance(&self, field: u16) -> (Point, f64) {
        use std::f64::consts::{FRAC_PI_2, PI};
        let face = self.face(field);
        match self.place(field) {
            (_, 0) => (Point::new(face.center().x, face.y1 + self.gap), -FRAC_PI_2),
            _ if self.runs_right(field) => (Point::new(face.x0, face.center().y), 0.0),
            _ => (Point::new(face.x1, face.center().y), PI),
        }
    }

    /// The row of a field past the gate, and how many fields of that row come before it.
    fn place(&self, field: u16) -> (u16, u16) {
        ((field - 1) / self.fold.columns, (field - 1) % self.fold.columns)
    }

    fn runs_right(&self, field: u16) -> bool {
        self.place(field).0.is_multiple_of(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::MAX_FIELDS;

    const BODY: Rect = Rect::new(10.0, 28.0, 200.0, 283.0);

    fn grid(finish: u16, columns: u16) -> Grid {
        let board = Board::from_toml(&format!("finish = {finish}\ncolumns = {columns}")).unwrap();
        Grid::new(&board, BODY)
    }

    #[test]
    fn every_field_is_on_the_page_usable_and_next_to_the_one_before() {
        for finish in 1..=MAX_FIELDS {
            for columns in [1, 2, 3, 7, 10, 17, 18, 100] {
                let grid = grid(finish, columns);
                assert!(
                    grid.placement.determinant() >= 1.0,
                    "{finish} fields in {columns} columns"
                );
                for field in 1..=finish {
                    let [before, tile] = [field - 1, field].map(|field| grid.tile(field).rect());
                    let (door, _) = grid.entrance(field);
                    assert!(
                        [before, tile].iter().all(|area| area.inflate(0.01, 0.01).contains(door))
                    );
                    assert!(before.intersect(tile).area() < 0.01);
                    let both = grid.placement.transform_rect_bbox(before.union(tile));
                    assert!(BODY.inflate(0.01, 0.01).contains_rect(both));
                }
            }
        }
    }

    #[test]
    fn the_authors_columns_are_kept_where_they_fit() {
        for (finish, columns) in [(200, 10), (200, 17), (20, 1), (63, 8)] {
            assert_eq!(grid(finish, columns).fold.columns, columns);
        }
    }
}
