//! Turning a map into characters.

use explorer::rules::{Cell, Position, Visibility};
use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::{PAR_ROUTE, ROUTE, RouteMap, Viewport};
use crate::ui::style;

/// A route's piece for each set of the sides below. Par's are doubled, to differ without colour.
const PIECES: [&str; 16] =
    [" ", "│", "─", "╰", "│", "│", "╭", "├", "─", "╯", "─", "┴", "╮", "┤", "┬", "┼"];
const PAR_PIECES: [&str; 16] =
    [" ", "║", "═", "╚", "║", "║", "╔", "╠", "═", "╝", "═", "╩", "╗", "╣", "╦", "╬"];
const UP: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 4;
const LEFT: usize = 8;

/// Everything that falls on one character.
#[derive(Default, Clone)]
struct Character {
    cells: u32,
    obstacles: u32,
    has_food: bool,
    has_void: bool,
    route_sides: usize,
    par_sides: usize,
    landmark: Option<Span<'static>>,
}

impl Character {
    fn glyph(&self) -> Span<'static> {
        let remembered = |cell| style::visibility(Visibility::Remembered(cell));
        match self {
            Self { landmark: Some(landmark), .. } => landmark.clone(),
            Self { par_sides: 1.., .. } => style::glyph(PAR_PIECES[self.par_sides], PAR_ROUTE),
            Self { route_sides: 1.., .. } => style::glyph(PIECES[self.route_sides], ROUTE),
            Self { cells: 0, .. } => Span::raw(" "),
            // Food is left out of wider views, where it would fill every character.
            Self { has_food: true, cells: ..=8, .. } => style::cell(Cell::Food),
            Self { has_void: true, .. } => remembered(Cell::Void),
            _ if 3 * self.obstacles >= self.cells => remembered(Cell::Obstacle),
            _ => remembered(Cell::Empty),
        }
    }
}

/// Picks the route that is being traced.
type Sides = fn(&mut Character) -> &mut usize;

struct Canvas {
    rows: Vec<Vec<Character>>,
    top_left: (i32, i32),
}

impl Canvas {
    fn character(&mut self, (column, row): (i32, i32)) -> Option<&mut Character> {
        let characters = self.rows.get_mut(usize::try_from(row - self.top_left.1).ok()?)?;
        characters.get_mut(usize::try_from(column - self.top_left.0).ok()?)
    }

    fn trace(&mut self, mut from: (i32, i32), to: (i32, i32), sides: Sides) {
        while from != to {
            let (next, leaves, enters) = match (to.0 - from.0, to.1 - from.1) {
                (1.., _) => ((from.0 + 1, from.1), RIGHT, LEFT),
                (..=-1, _) => ((from.0 - 1, from.1), LEFT, RIGHT),
                (_, 1..) => ((from.0, from.1 + 1), DOWN, UP),
                _ => ((from.0, from.1 - 1), UP, DOWN),
            };
            for (place, side) in [(from, leaves), (next, enters)] {
                if let Some(character) = self.character(place) {
                    *sides(character) |= side;
                }
            }
            from = next;
        }
    }
}

impl RouteMap {
    pub fn lines(&self, Viewport { centre, zoom }: Viewport, size: Size) -> Vec<Line<'static>> {
        let (column, row) = zoom.project(centre);
        let mut canvas = Canvas {
            rows: vec![vec![Character::default(); size.width.into()]; size.height.into()],
            top_left: (column - i32::from(size.width / 2), row - i32::from(size.height / 2)),
        };
        for &(at, cell) in &self.cells {
            let Some(character) = canvas.character(zoom.project(at)) else { continue };
            character.cells += 1;
            match cell {
                Cell::Obstacle => character.obstacles += 1,
                Cell::Food => character.has_food = true,
                Cell::Void => character.has_void = true,
                Cell::Treasure => character.landmark = Some(style::cell(Cell::Treasure)),
                Cell::Empty | Cell::Enemy(_) => {}
            }
        }
        let mut trace = |route: &[Position], sides: Sides| {
            for ends in route.windows(2) {
                canvas.trace(zoom.project(ends[0]), zoom.project(ends[1]), sides);
            }
        };
        trace(&self.route, |character| &mut character.route_sides);
        trace(&self.par_route, |character| &mut character.par_sides);
        for (at, landmark) in &self.landmarks {
            if let Some(character) = canvas.character(zoom.project(*at)) {
                character.landmark = Some(landmark.clone());
            }
        }
        canvas.rows.iter().map(|row| row.iter().map(Character::glyph).collect()).collect()
    }
}
