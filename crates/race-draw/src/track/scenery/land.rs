//! Finds the places that the track leaves free.

use kurbo::{Point, Rect, Size};

use super::noise;

/// The distance between the spots that are tried, in fields.
const STEP: f64 = 0.125;
/// No picture needs more room round it than this, in fields.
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
        let near =
            area.inset(reach + MOST_ROOM * self.unit).scale_from_origin(1.0 / self.unit / STEP);
        let rows = self.room.len() / self.columns;
        for row in near.y0 as usize..rows.min(near.y1 as usize + 1) {
            for column in near.x0 as usize..self.columns.min(near.x1 as usize + 1) {
                let spot = row * self.columns + column;
                let Point { x, y } = self.point(spot);
                let (across, down) = (x - x.clamp(area.x0, area.x1), y - y.clamp(area.y0, area.y1));
                let distance = (across * across + down * down).sqrt() - reach;
                self.room[spot] = self.room[spot].min(distance);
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
