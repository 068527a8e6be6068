//! The cells of the world.

use serde::{Deserialize, Serialize};

use super::grid::{Grid, Symbol};
use super::random::Random;
use super::{Foe, Position};

const ENEMY_MOVE_PERCENT: i32 = 35;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Obstacle,
    Enemy(Foe),
    Food,
    Treasure,
    /// Everything beyond the edge.
    Void,
}

impl Cell {
    /// The enemy of a standard expedition.
    pub const ENEMY: Self = Self::Enemy(Foe::Wanderer);

    pub fn foe(self) -> Option<Foe> {
        if let Self::Enemy(foe) = self { Some(foe) } else { None }
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Empty | Self::Food | Self::Treasure)
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Obstacle => 'X',
            Self::Enemy(foe) => foe.symbol(),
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
        let inside = [Self::Empty, Self::Obstacle, Self::Food, Self::Treasure];
        inside.into_iter().chain(Foe::ALL.map(Self::Enemy)).find(|cell| cell.symbol() == symbol)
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
        self.set(to, self.cell(from));
        self.set(from, Cell::Empty);
    }

    /// Lets each of the `enemies` wander.
    pub(super) fn wander(&mut self, enemies: Vec<Position>, hero: Position, random: &mut Random) {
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
