//! The explored land with the route on it, at any scale.

use explorer::rules::{Cell, Event, Expedition, Position, Visibility};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::style;

const START: Span<'static> = style::glyph("S", theme::TITLE);
const FIND: Span<'static> = style::glyph("*", theme::WARNING);
const FIGHT: Span<'static> = style::glyph("†", theme::BAD);
const ROUTE: Style = Style::new().fg(theme::BLUE);

/// The route's piece for each set of the sides below.
const PIECES: [&str; 16] =
    [" ", "│", "─", "╰", "│", "│", "╭", "├", "─", "╯", "─", "┴", "╮", "┤", "┬", "┼"];
const UP: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 4;
const LEFT: usize = 8;

/// At 0 a cell is two characters wide. At N a character holds N cells across and 2N down, which
/// keeps the land's proportions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Zoom(i32);

impl Zoom {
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
    fn project(self, at: Position) -> (i32, i32) {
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
    /// The closest view of everything explored that fits in `room`, and the size that it needs.
    pub fn fitting(expedition: &Expedition, room: Size) -> (Self, Size) {
        let (mut low, mut high) = (expedition.position(), expedition.position());
        for at in expedition.explored() {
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

/// Everything that falls on one character.
#[derive(Default, Clone)]
struct MapCell {
    cells: u32,
    obstacles: u32,
    has_food: bool,
    has_void: bool,
    route_sides: usize,
    landmark: Option<Span<'static>>,
}

impl MapCell {
    fn glyph(&self) -> Span<'static> {
        let remembered = |cell| style::visibility(Visibility::Remembered(cell));
        match self {
            Self { landmark: Some(landmark), .. } => landmark.clone(),
            Self { route_sides: 1.., .. } => style::glyph(PIECES[self.route_sides], ROUTE),
            Self { cells: 0, .. } => Span::raw(" "),
            // From farther away there would be food on every character.
            Self { has_food: true, cells: ..=8, .. } => style::cell(Cell::Food),
            Self { has_void: true, .. } => remembered(Cell::Void),
            _ if 3 * self.obstacles >= self.cells => remembered(Cell::Obstacle),
            _ => remembered(Cell::Empty),
        }
    }
}

struct Canvas {
    map_cells: Vec<Vec<MapCell>>,
    top_left: (i32, i32),
}

impl Canvas {
    fn map_cell(&mut self, (column, row): (i32, i32)) -> Option<&mut MapCell> {
        let map_cells = self.map_cells.get_mut(usize::try_from(row - self.top_left.1).ok()?)?;
        map_cells.get_mut(usize::try_from(column - self.top_left.0).ok()?)
    }

    fn trace(&mut self, mut from: (i32, i32), to: (i32, i32)) {
        while from != to {
            let (next, leaves, enters) = match (to.0 - from.0, to.1 - from.1) {
                (1.., _) => ((from.0 + 1, from.1), RIGHT, LEFT),
                (..=-1, _) => ((from.0 - 1, from.1), LEFT, RIGHT),
                (_, 1..) => ((from.0, from.1 + 1), DOWN, UP),
                _ => ((from.0, from.1 - 1), UP, DOWN),
            };
            for (place, side) in [(from, leaves), (next, enters)] {
                if let Some(map_cell) = self.map_cell(place) {
                    map_cell.route_sides |= side;
                }
            }
            from = next;
        }
    }
}

pub fn lines(
    expedition: &Expedition,
    Viewport { centre, zoom }: Viewport,
    size: Size,
) -> Vec<Line<'static>> {
    let (column, row) = zoom.project(centre);
    let mut canvas = Canvas {
        map_cells: vec![vec![MapCell::default(); size.width.into()]; size.height.into()],
        top_left: (column - i32::from(size.width / 2), row - i32::from(size.height / 2)),
    };
    for at in expedition.explored() {
        let Some(map_cell) = canvas.map_cell(zoom.project(at)) else { continue };
        map_cell.cells += 1;
        match expedition.visibility(at).cell() {
            Some(Cell::Obstacle) => map_cell.obstacles += 1,
            Some(Cell::Food) => map_cell.has_food = true,
            Some(Cell::Void) => map_cell.has_void = true,
            Some(Cell::Treasure) => map_cell.landmark = Some(style::cell(Cell::Treasure)),
            Some(Cell::Empty | Cell::Enemy) | None => {}
        }
    }
    for (from, to) in expedition.route().zip(expedition.route().skip(1)) {
        canvas.trace(zoom.project(from), zoom.project(to));
    }
    for (at, landmark) in landmarks(expedition) {
        if let Some(map_cell) = canvas.map_cell(zoom.project(at)) {
            map_cell.landmark = Some(landmark);
        }
    }
    canvas.map_cells.iter().map(|row| row.iter().map(MapCell::glyph).collect()).collect()
}

/// The least important first, so that it is the one to be covered.
fn landmarks(expedition: &Expedition) -> impl Iterator<Item = (Position, Span<'static>)> {
    let entries = || expedition.journal().iter();
    let fights = entries().filter(|entry| entry.event == Event::DefeatedEnemy);
    let finds = entries().filter(|entry| matches!(entry.event, Event::FoundTreasure { .. }));
    let ends = [(expedition.plan().start, START), (expedition.position(), style::HERO)];
    fights.map(|entry| (entry.at, FIGHT)).chain(finds.map(|entry| (entry.at, FIND))).chain(ends)
}

pub fn legend(messages: Messages) -> Line<'static> {
    let meanings = [
        (START, tr!(messages, "chart-start")),
        (FIND, tr!(messages, "chart-find")),
        (FIGHT, tr!(messages, "chart-fight")),
    ];
    let explain = |(glyph, meaning): (Span<'static>, String)| {
        [" ".into(), glyph.patch_style(Style::new().not_dim()), format!(" {meaning} ").into()]
    };
    meanings.into_iter().flat_map(explain).collect()
}
