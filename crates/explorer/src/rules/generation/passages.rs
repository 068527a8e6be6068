//! Connects the areas that obstacles have enclosed.

use std::collections::VecDeque;

use super::vaults::Vaults;
use crate::rules::grid::Grid;
use crate::rules::{Cell, Position, World};

/// Removes a few obstacles, never a vault's, so that all other cells are joined by a walk.
/// A world that is joined already stays as it is.
pub fn connect_all(world: &mut World, vaults: &Vaults) {
    let Some(origin) = world.find(Cell::Empty).next() else { return };
    // 0-1 breadth-first search: an open cell costs 0 and an obstacle costs 1.
    let mut came_from: Grid<Option<Position>> = Grid::filled(None);
    came_from.set(origin, Some(origin));
    let mut queue = VecDeque::from([origin]);
    while let Some(from) = queue.pop_front() {
        for to in from.neighbours() {
            let is_obstacle = world.cell(to) == Cell::Obstacle;
            if came_from.get(to) != Some(None) || (is_obstacle && vaults.contains(to)) {
                continue;
            }
            came_from.set(to, Some(from));
            if is_obstacle {
                queue.push_back(to);
            } else {
                dig_back(world, &came_from, from);
                queue.push_front(to);
            }
        }
    }
}

/// Clears the obstacles that the search crossed on its way to `at`.
fn dig_back(world: &mut World, came_from: &Grid<Option<Position>>, mut at: Position) {
    while let (Cell::Obstacle, Some(Some(before))) = (world.cell(at), came_from.get(at)) {
        world.set(at, Cell::Empty);
        at = before;
    }
}
