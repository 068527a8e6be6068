//! The part of the land that a map shows, and its scale.

use explorer::rules::Position;
use ratatui::layout::Size;
use termio::screen::widgets;

use super::RouteMap;

/// At 0 a cell is two characters wide. At N a character holds N cells across and 2N down, which
/// keeps the land's proportions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Zoom(i32);

impl Zoom {
    pub const NEAREST: Self = Self(0);
    /// The whole world in ten rows.
    const FARTHEST: i32 = 12;

    pub fn farther_by(self, levels: i32) -> Self {
        Self((self.0 + levels).clamp(0, Self::FARTHEST))
    }

    /// How many cells one row covers.
    pub fn cells_per_row(self) -> i32 {
        (2 * self.0).max(1)
    }

    /// The column and row of a position, counted from the origin's.
    pub(super) fn project(self, at: Position) -> (i32, i32) {
        let column = if self.0 == 0 { 2 * at.x } else { at.x.div_euclid(self.0) };
        (column, (-at.y).div_euclid(self.cells_per_row()))
    }
}

/// Which part of the land to show, and how closely.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub centre: Position,
    pub zoom: Zoom,
}

impl Viewport {
    /// The closest view of the whole map that fits in `room`, and the size that it needs.
    pub fn fitting(map: &RouteMap, room: Size) -> (Self, Size) {
        let (mut low, mut high) = (map.hero(), map.hero());
        for at in map.cells.iter().map(|(at, _)| at).chain(&map.route).chain(&map.par_route) {
            low = Position::new(low.x.min(at.x), low.y.min(at.y));
            high = Position::new(high.x.max(at.x), high.y.max(at.y));
        }
        let centre = Position::new(low.x.midpoint(high.x), low.y.midpoint(high.y));
        let needed = |zoom: Zoom| {
            let [low, middle, high] = [low, centre, high].map(|at| zoom.project(at));
            let side = |a: i32, b: i32| widgets::cells(2 * a.max(b) as usize + 1);
            Size::new(
                side(middle.0 - low.0, high.0 - middle.0),
                side(low.1 - middle.1, middle.1 - high.1),
            )
        };
        let fits =
            |&zoom: &Zoom| needed(zoom).width <= room.width && needed(zoom).height <= room.height;
        let zoom = (0..Zoom::FARTHEST).map(Zoom).find(fits).unwrap_or(Zoom(Zoom::FARTHEST));
        (Self { centre, zoom }, needed(zoom))
    }
}
