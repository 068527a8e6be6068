//! The cells of the world.

use serde::{Deserialize, Serialize};

use super::Position;
use super::grid::{Grid, Symbol};
use super::random::Random;

const ENEMY_MOVE_PERCENT: i32 = 35;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Obstacle,
    Enemy,
    Food,
    Treasure,
    /// Everything beyond the edge.
    Void,
}

impl Cell {
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Obstacle => 'X',
            Self::Enemy => '!',
            Self::Food => 'J',
            Self::Treasure => 'T',
            Self::Void => 'V',
        }
    }
}

impl Symbol for Cell {
    fn symbol(self) -> char {
        self.symbol()
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let inside = [Self::Empty, Self::Obstacle, Self::Enemy, Self::Food, Self::Treasure];
        inside.into_iter().find(|cell| cell.symbol() == symbol)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct World(Grid<Cell>);

impl World {
    /// Calls `cell` for every position of the world, in reading order.
    pub fn from_fn(cell: impl FnMut(Position) -> Cell) -> Self {
        Self(Grid::from_fn(cell))
    }

    pub fn cell(&self, at: Position) -> Cell {
        self.0.get(at).unwrap_or(Cell::Void)
    }

    /// Where the cells of one kind are, in reading order.
    pub fn find(&self, cell: Cell) -> impl Iterator<Item = Position> {
        self.0.find(cell)
    }

    /// Does nothing outside the world.
    pub(super) fn set(&mut self, at: Position, cell: Cell) {
        self.0.set(at, cell);
    }

    pub(super) fn move_enemy(&mut self, from: Position, to: Position) {
        self.set(from, Cell::Empty);
        self.set(to, Cell::Enemy);
    }

    /// Lets each enemy wander, except those that are `busy` with the hero.
    pub(super) fn move_enemies(&mut self, hero: Position, busy: &[Position], random: &mut Random) {
        // The enemies are listed first, so that one that moves to a later cell is not moved twice.
        let enemies: Vec<Position> =
            self.find(Cell::Enemy).filter(|at| !busy.contains(at)).collect();
        let mut free = Vec::new();
        for from in enemies {
            if !random.percent(ENEMY_MOVE_PERCENT) {
                continue;
            }
            let is_free = |&to: &Position| to != hero && self.cell(to) == Cell::Empty;
            free.clear();
            free.extend(from.neighbours().into_iter().filter(is_free));
            if let Some(to) = random.pick(&free) {
                self.move_enemy(from, to);
            }
        }
    }
}
