//! The board itself, in three layers: the fields, the jumps, and all that must stay readable.

use kurbo::{Affine, Point, Triangle};
use termio::lang::Messages;

use super::grid::Grid;
use super::route::Router;
use super::svg::{Color, Drawing};
use super::{ladder, signs, snake};
use crate::Board;
use crate::words::Mark;

const PLAIN: [Color; 2] = [Color(0xfff3d1), Color(0xfffcf2)];
pub const GOLD: Color = Color(0xffd75e);

pub fn draw(board: &Board, grid: &Grid, messages: Messages) -> Drawing {
    let (signs, areas) = signs::draw(board, grid, messages);
    let mut drawing = tiles(board, grid);
    drawing.append(&jumps(board, grid, Router::new(grid, &areas)));
    drawing.append(&signs);
    drawing
}

fn tiles(board: &Board, grid: &Grid) -> Drawing {
    let (mut drawing, unit) = (Drawing::default(), grid.unit());
    // The fields cover the inner half of this line, which leaves one bold edge round the track.
    for field in board.start()..=board.finish() {
        drawing.stroke(&grid.tile(field), Color::INK, 0.5 + 0.035 * unit);
    }
    for field in board.start()..=board.finish() {
        drawing.outline(&grid.tile(field), color(board, field), 0.15);
    }
    for field in board.start() + 1..=board.finish() {
        let (at, angle) = grid.threshold(field);
        let size = unit * if angle.sin().abs() > 0.5 { 0.15 } else { 0.085 };
        let place = Affine::translate(at.to_vec2()) * Affine::rotate(angle) * Affine::scale(size);
        let [a, b, c] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0)].map(|it| place * Point::from(it));
        drawing.fill(&Triangle::new(a, b, c), Color::INK);
    }
    drawing
}

fn jumps(board: &Board, grid: &Grid, mut router: Router<'_>) -> Drawing {
    let all =
        (board.start()..board.finish()).filter_map(|field| Some((field, target(board, field)?)));
    let (up, down): (Vec<_>, Vec<_>) =
        all.filter(|(from, to)| from != to).partition(|(from, to)| to > from);
    // The more of them there are, the slimmer they get.
    let crowding = (up.len() + down.len()) as f64 / f64::from(board.finish()).max(40.0);
    let thickness = grid.unit().min(24.0) * (0.3 - 0.35 * crowding).max(0.13);

    let mut drawing = Drawing::default();
    // Ladders cannot bend, so they choose first.
    for (from, to) in up {
        ladder::draw(router.straight(from, to, thickness), thickness, &mut drawing);
    }
    let spines: Vec<_> =
        down.iter().map(|&(from, to)| router.winding(from, to, thickness)).collect();
    snake::draw_all(&spines, thickness, &mut drawing);
    drawing
}

/// Where a field's ladder or snake leads.
pub fn target(board: &Board, field: u16) -> Option<u16> {
    let (Mark::Ladder(to) | Mark::Snake(to)) = *marks(board, field).first()? else { return None };
    Some(to)
}

pub fn marks(board: &Board, field: u16) -> Vec<Mark> {
    board.field(field).map(|it| Mark::of_effect(it.effect(), field)).unwrap_or_default()
}

pub fn color(board: &Board, field: u16) -> Color {
    match marks(board, field).first() {
        _ if field == board.start() || field == board.finish() => GOLD,
        Some(mark) => mark.tone().tint(),
        None => PLAIN[usize::from(field % 2)],
    }
}

#[cfg(test)]
mod tests {
    use termio::lang::Lang;

    use super::super::BODY;
    use super::super::grid::Fold;
    use super::*;

    #[test]
    fn the_track_has_a_drawing_for_a_ladder_and_for_a_snake() {
        for jump in ["4.goto = 17", "17.goto = 4"] {
            let board = Board::from_toml(&format!("finish = 20\nfields.{jump}")).unwrap();
            let grid = Grid::new(Fold::choose(&board, BODY.size()), BODY);
            let messages = crate::words::CATALOG.messages(Lang::English);
            let shapes = |drawing: Drawing| drawing.into_page("", "en").matches("<path").count();
            let mut bare = tiles(&board, &grid);
            bare.append(&signs::draw(&board, &grid, messages).0);
            assert!(shapes(draw(&board, &grid, messages)) > shapes(bare), "{jump}");
        }
    }
}
