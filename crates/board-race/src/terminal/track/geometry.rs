//! Where each field goes when a track winds through the room that there is.
//!
//! Field 1 is at the bottom left, and each row runs the opposite way to the one below. START is
//! the gate in the bottom wall.

use race_core::board::usual_columns;
use ratatui::layout::{Rect, Size};

/// Two lines of this many cells hold all ten pawns.
const NARROWEST_TILE: u16 = 5;
const WIDEST_TILE: u16 = 14;
const LARGEST_TILE: Size = Size::new(26, 8);
/// A narrower tile is not worth a line for its label.
const LABELLED_TILE: u16 = 7;
/// Enough for most labels.
const ROOMY_TILE: u16 = 9;

/// A way to move over the drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// A track's grid of tiles. Rows are counted from the bottom, screen lines from the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Geometry {
    pub finish: u16,
    pub columns: u16,
    /// Inside the walls.
    pub tile: Size,
}

impl Geometry {
    /// The roomiest grid that shows the whole track in `room`, or else one to scroll.
    ///
    /// The author's `columns`, or else the usual ones, are kept if they fit.
    /// A tile is at least `heading` cells wide.
    pub fn fit(finish: u16, columns: Option<u16>, heading: u16, room: Size) -> Self {
        let fitting =
            |width: u16| (room.width.saturating_sub(1) / (width + 1)).clamp(1, finish.max(1));
        let most_columns = fitting(heading.max(NARROWEST_TILE));
        let grid = |columns: u16, height: u16| {
            let columns = columns.clamp(1, most_columns);
            let width = (room.width.saturating_sub(1) / columns).saturating_sub(1);
            Self {
                finish,
                columns,
                tile: Size::new(width.clamp(NARROWEST_TILE, WIDEST_TILE), height),
            }
        };
        let roomy = fitting(heading.max(ROOMY_TILE));
        let usual = columns.unwrap_or(usual_columns(finish));
        // Tiles without a line for their label are worse than a layout unlike the paper's.
        let as_on_paper = [3, 2].map(|height| grid(usual, height)).into_iter();
        let as_on_paper = as_on_paper.filter(|grid| grid.tile.width >= LABELLED_TILE);
        let widened = [3, 2, 1].map(|height| {
            let rows = (room.height.saturating_sub(1) / (height + 1)).max(1);
            grid(columns.unwrap_or(finish.div_ceil(rows).max(usual.min(roomy))), height)
        });
        let mut whole = as_on_paper.chain(widened).filter(|grid| grid.size().height <= room.height);
        whole.next().unwrap_or_else(|| {
            let labelled = grid(columns.unwrap_or(roomy), 2);
            if labelled.tile.width >= LABELLED_TILE { labelled } else { grid(labelled.columns, 1) }
        })
    }

    /// The same grid, with its tiles as large as a big `room` lets them be.
    pub fn enlarged(self, room: Size) -> Self {
        let share = |length: u16, count: u16| (length.saturating_sub(1) / count).saturating_sub(1);
        let width = share(room.width, self.columns).min(LARGEST_TILE.width);
        // A cell is about twice as tall as it is wide, and a tile looks best lying down.
        let height = share(room.height, self.rows()).min(LARGEST_TILE.height).min(width / 2);
        Self { tile: Size::new(width.max(self.tile.width), height.max(self.tile.height)), ..self }
    }

    pub fn rows(self) -> u16 {
        self.finish.div_ceil(self.columns)
    }

    /// The size of the whole drawing, walls included.
    pub fn size(self) -> Size {
        Size::new(
            self.columns * (self.tile.width + 1) + 1,
            self.rows() * (self.tile.height + 1) + 1,
        )
    }

    /// The field at a place in the grid, if the track passes there.
    pub fn field_at(self, row: u16, column: u16) -> Option<u16> {
        let along = self.mirror(row, Some(column).filter(|&column| column < self.columns)?);
        Some(row * self.columns + along + 1).filter(|&field| field <= self.finish)
    }

    /// The row and column of a field, or `None` for START.
    pub fn place_of(self, field: u16) -> Option<(u16, u16)> {
        let index = field.min(self.finish).checked_sub(1)?;
        let row = index / self.columns;
        Some((row, self.mirror(row, index % self.columns)))
    }

    /// The inside of a field's tile; for START, the bottom wall.
    pub fn area_of(self, field: u16) -> Rect {
        let Some((row, column)) = self.place_of(field) else {
            return Rect::new(0, self.size().height - 1, self.size().width, 1);
        };
        let top = (self.rows() - 1 - row) * (self.tile.height + 1) + 1;
        Rect::new(column * (self.tile.width + 1) + 1, top, self.tile.width, self.tile.height)
    }

    /// The field next to this one on the screen, or this one at an edge.
    pub fn neighbour(self, field: u16, direction: Direction) -> u16 {
        let next = match (self.place_of(field), direction) {
            (None, Direction::Up | Direction::Right) => Some(1),
            (None, _) => None,
            (Some((0, _)), Direction::Down) | (Some((0, 0)), Direction::Left) => Some(0),
            (Some((row, column)), Direction::Down) => self.field_at(row - 1, column),
            (Some((row, column)), Direction::Up) if row + 1 < self.rows() => {
                self.field_at(row + 1, column).or(Some(self.finish))
            }
            (Some(_), Direction::Up) => None,
            (Some((row, column)), Direction::Left) => self.field_at(row, column.wrapping_sub(1)),
            (Some((row, column)), Direction::Right) => self.field_at(row, column + 1),
        };
        next.unwrap_or(field)
    }

    /// The first line to show so that `field` is in the middle of a window of `height` lines.
    pub fn scroll_to(self, field: u16, height: u16) -> u16 {
        let pitch = self.tile.height + 1;
        let centred = self.area_of(field).y.saturating_sub(height / 2).next_multiple_of(pitch);
        centred.min(self.area_of(field).y - 1).min(self.size().height.saturating_sub(height))
    }

    fn mirror(self, row: u16, along: u16) -> u16 {
        if row.is_multiple_of(2) { along } else { self.columns - 1 - along }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_track_winds_from_the_bottom_left() {
        let grid = Geometry::fit(7, Some(3), 5, Size::new(80, 24));
        let row = |row| [0, 1, 2].map(|column| grid.field_at(row, column).unwrap_or(0));
        assert_eq!([row(2), row(1), row(0)], [[7, 0, 0], [6, 5, 4], [1, 2, 3]]);
        let steps =
            [(0, Direction::Up), (2, Direction::Up), (4, Direction::Up), (4, Direction::Right)];
        assert_eq!(steps.map(|(field, way)| grid.neighbour(field, way)), [1, 5, 7, 4]);
    }

    #[test]
    fn where_there_is_room_a_row_is_as_long_as_on_paper() {
        for room in [Size::new(61, 21), Size::new(78, 17), Size::new(130, 40)] {
            assert_eq!(Geometry::fit(30, None, 5, room).columns, 6);
        }
        assert_eq!(Geometry::fit(100, None, 5, Size::new(130, 40)).columns, 10);
    }

    #[test]
    fn a_hundred_fields_fit_beside_the_standings() {
        let grid = Geometry::fit(100, Some(10), 5, Size::new(61, 21));
        assert_eq!((grid.columns, grid.size()), (10, Size::new(61, 21)));
    }

    #[test]
    fn the_followed_field_is_always_in_the_window() {
        for (finish, columns) in [(1, None), (100, Some(100)), (10_000, Some(1)), (10_000, None)] {
            let grid = Geometry::fit(finish, columns, 5, Size::new(61, 18));
            for field in 0..=finish {
                let (top, tile) = (grid.scroll_to(field, 18), grid.area_of(field));
                assert!(top < tile.y && tile.bottom() <= top + 18 && tile.right() <= 61);
            }
        }
    }
}
