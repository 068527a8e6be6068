//! The walls that make a grid of tiles into one winding corridor.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use termio::screen::theme;

use super::Geometry;

/// Corners and joints, indexed by their arms: left 1, right 2, up 4, down 8.
const JOINTS: [char; 16] =
    [' ', '╴', '╶', '─', '╵', '╯', '╰', '┴', '╷', '╮', '╭', '┬', '│', '┤', '├', '┼'];

/// Paints the walls that fall within the canvas.
pub fn paint(geometry: Geometry, canvas: &mut Buffer) {
    for at in canvas.area.positions() {
        let (symbol, style) = Walls(geometry).at(at.x.into(), at.y.into());
        canvas[at].set_char(symbol).set_style(style);
    }
}

/// Rows and columns are signed here, so that the outside can be asked about too.
struct Walls(Geometry);

impl Walls {
    fn at(&self, x: i32, y: i32) -> (char, Style) {
        let tile = self.0.tile;
        let (across, down) = (i32::from(tile.width) + 1, i32::from(tile.height) + 1);
        // The tile that has this cell inside it, or in its top or left wall.
        let (row, column) = (i32::from(self.0.rows()) - 1 - y / down, x / across);
        let symbol = match (x % across, y % down) {
            (0, 0) => self.joint(row, column),
            (0, _) if self.has_left_wall(row, column) => '│',
            (0, _) if self.field(row, column).is_some() => return ('┊', theme::FAINT),
            (_, 0) if self.has_top_wall(row, column) => '─',
            (offset, 0) if offset == across / 2 && self.field(row, column).is_some() => '↑',
            _ => ' ',
        };
        (symbol, Style::new())
    }

    fn field(&self, row: i32, column: i32) -> Option<u16> {
        self.0.field_at(row.try_into().ok()?, column.try_into().ok()?)
    }

    fn has_left_wall(&self, row: i32, column: i32) -> bool {
        self.field(row, column - 1).is_some() != self.field(row, column).is_some()
    }

    /// There is none where the track turns up into the next row.
    fn has_top_wall(&self, row: i32, column: i32) -> bool {
        match (self.field(row, column), self.field(row + 1, column)) {
            (Some(below), Some(above)) => above != below + 1,
            (below, above) => below.or(above).is_some(),
        }
    }

    fn joint(&self, row: i32, column: i32) -> char {
        let arms = [
            self.has_top_wall(row, column - 1),
            self.has_top_wall(row, column),
            self.has_left_wall(row + 1, column),
            self.has_left_wall(row, column),
        ];
        JOINTS[arms.iter().rev().fold(0, |index, &arm| index * 2 + usize::from(arm))]
    }
}
