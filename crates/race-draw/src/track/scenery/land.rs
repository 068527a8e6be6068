//! Finds the places that the track leaves free.

use kurbo::{Point, Rect, Size};

use super::noise;

/// The distance between the spots that are tried, in fields.
const STEP: f64 = 0.125;
/// No figure needs more room round it than this, in fields.
pub const MOST_ROOM: f64 = 0.8;

/// For each spot of a fine grid, how far it is from all that has been drawn.
#[derive(Clone)]
pub struct Land {
    unit: f64,
    columns: usize,
    /// Row by row.
    room: Vec<f64>,
}

impl Land {
    pub fn new(size: Size, unit: f64) -> Self {
        let [columns, rows] =
            [size.width, size.height].map(|side| (side / unit / STEP) as usize + 1);
        let mut land = Self { unit, columns, room: Vec::new() };
        let to_edge = |spot: usize| {
            let Point { x, y } = land.point(spot);
            (x.min(size.width - x).min(y).min(size.height - y) - 0.06 * unit).min(MOST_ROOM * unit)
        };
        land.room = (0..columns * rows).map(to_edge).collect();
        land
    }

    /// Takes all that is within `reach` of a rectangle.
    pub fn take(&mut self, area: Rect, reach: f64) {
        let step = STEP * self.unit;
        let near = area.inset(reach + MOST_ROOM * self.unit).scale_from_origin(1.0 / step);
        let rows = self.room.chunks_mut(self.columns).enumerate();
        let end = self.columns.min(near.x1 as usize + 1);
        let first = end.min(near.x0 as usize);
        let squared = |at: f64, from: f64, to: f64| (at - at.clamp(from, to)).powi(2);
        // These serve every row, which counts when a long track is taken in thousands of pieces.
        let across: Vec<_> =
            (first..end).map(|column| squared(column as f64 * step, area.x0, area.x1)).collect();
        for (row, rooms) in rows.take(near.y1 as usize + 1).skip(near.y0 as usize) {
            let down = squared(row as f64 * step, area.y0, area.y1);
            for (room, across) in rooms[first..end].iter_mut().zip(&across) {
                *room = room.min((across + down).sqrt() - reach);
            }
        }
    }

    pub fn take_circle(&mut self, center: Point, radius: f64) {
        self.take(Rect::from_origin_size(center, Size::ZERO), radius);
    }

    /// The spots that have so much room round them, in an order that looks like chance.
    pub fn spots(&self, radius: f64) -> Vec<usize> {
        let mut spots: Vec<_> =
            (0..self.room.len()).filter(|&spot| self.room[spot] >= radius).collect();
        spots.sort_by_cached_key(|&spot| noise(0, spot as u32).to_bits());
        spots
    }

    pub fn room(&self, spot: usize) -> f64 {
        self.room[spot]
    }

    pub fn point(&self, spot: usize) -> Point {
        let (row, column) = (spot / self.columns, spot % self.columns);
        Point::new(column as f64 * STEP * self.unit, row as f64 * STEP * self.unit)
    }
}
