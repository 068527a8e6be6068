//! Walled treasures. Each guard is boxed in until the food at its door is eaten.

use crate::rules::grid::{Grid, Symbol};
use crate::rules::random::Random;
use crate::rules::{Cell, Position, World};

/// Rows of cells; a space leaves the land as it is.
type Shape = &'static [&'static str];

#[rustfmt::skip]
const CELL: Shape = &[
    "XXX",
    "XTX",
    "X!X",
    "XJX",
    " . ",
];
#[rustfmt::skip]
const NOOK: Shape = &[
    "XXXX",
    "XT!X",
    "XXJX",
    "  . ",
];
#[rustfmt::skip]
const HOARD: Shape = &[
    "XXXXX",
    "XT!TX",
    "XXJXX",
    "  .  ",
];
/// A shape is listed as often as it should turn up.
const SHAPES: [Shape; 10] = [CELL, CELL, CELL, CELL, CELL, CELL, NOOK, NOOK, NOOK, HOARD];

/// The land that vaults stand on.
pub struct Vaults(Grid<bool>);

impl Vaults {
    pub fn new() -> Self {
        Self(Grid::filled(false))
    }

    pub fn contains(&self, at: Position) -> bool {
        self.0.get(at) == Some(true)
    }

    /// Builds a vault, turned at random, unless it would touch another or the edge. With a gap
    /// all round, vaults can never wall anything in.
    pub fn try_to_build(&mut self, world: &mut World, corner: Position, random: &mut Random) {
        let shape = random.pick(&SHAPES).unwrap_or(CELL);
        let cells = lay_out(shape, corner, random.between(0..=3));
        let mut surroundings = cells.iter().flat_map(|(at, _)| at.square(1));
        if surroundings.all(|at| at.is_in_world() && !self.contains(at)) {
            for (at, cell) in cells {
                world.set(at, cell);
                self.0.set(at, true);
            }
        }
    }
}

fn lay_out(shape: Shape, corner: Position, quarter_turns: i32) -> Vec<(Position, Cell)> {
    let mut cells = Vec::new();
    for (row, symbols) in (0..).zip(shape) {
        for (column, symbol) in (0..).zip(symbols.chars()) {
            let (east, north) = (0..quarter_turns).fold((column, -row), |(x, y), _| (y, -x));
            cells.extend(Cell::from_symbol(symbol).map(|cell| (corner.offset(east, north), cell)));
        }
    }
    cells
}
