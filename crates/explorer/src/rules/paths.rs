//! Shortest paths on the grid, by breadth-first search.

use super::grid::Grid;
use super::{Direction, Position};

/// The shortest path from one origin to every cell within some number of steps.
pub struct Paths {
    origin: Position,
    /// The last step of the path to each cell.
    entered_by: Grid<Option<Direction>>,
    /// Cells and their distances, nearest first. It is also the search's queue.
    reached: Vec<(Position, u32)>,
}

impl Paths {
    /// Searches up to `limit` steps away, through the cells of the world that are open.
    pub fn search(origin: Position, limit: u32, is_open: impl Fn(Position) -> bool) -> Self {
        let (mut entered_by, mut reached) = (Grid::filled(None), vec![(origin, 0)]);
        let mut next = 0;
        while let Some(&(from, steps)) = reached.get(next).filter(|(_, steps)| *steps < limit) {
            next += 1;
            for direction in Direction::ALL {
                let to = from.step(direction);
                if to != origin && entered_by.get(to) == Some(None) && is_open(to) {
                    entered_by.set(to, Some(direction));
                    reached.push((to, steps + 1));
                }
            }
        }
        Self { origin, entered_by, reached }
    }

    /// Every cell reached but the origin, with its distance, nearest first.
    pub fn reached(&self) -> impl Iterator<Item = (Position, u32)> {
        self.reached[1..].iter().copied()
    }

    /// The cell before `at` on the path to it.
    pub fn previous(&self, at: Position) -> Option<Position> {
        Some(at.step(self.entered_by.get(at)??.opposite()))
    }

    /// The steps from the origin to `target`, if it was reached.
    pub fn to(&self, target: Position) -> Option<Vec<Direction>> {
        let (mut steps, mut at) = (Vec::new(), target);
        while at != self.origin {
            steps.push(self.entered_by.get(at)??);
            at = self.previous(at)?;
        }
        steps.reverse();
        Some(steps)
    }
}
