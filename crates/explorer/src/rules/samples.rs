//! Small worlds for the tests of the rules, drawn as text.

use std::time::Duration;

use super::grid::Symbol;
use super::{Action, Answer, Cell, Challenge, Direction, Expedition, Plan, Position, World};

pub const EAST: Action = Action::Move(Direction::East);
pub const QUICK: Answer = Answer::InTime(Duration::from_millis(200));

/// These rows, north first, with `@` at 0, 0. The rest of the world is empty.
pub fn world(rows: &[&str]) -> World {
    let hero = (0..).zip(rows).find_map(|(row, text)| Some((text.find('@')? as i32, row)));
    let (hero_column, hero_row) = hero.unwrap();
    let mut world = World::from_fn(|_| Cell::Empty);
    for (row, text) in (0..).zip(rows) {
        for (column, symbol) in (0..).zip(text.chars()) {
            let at = Position::new(column - hero_column, hero_row - row);
            world.set(at, Cell::from_symbol(symbol).unwrap_or(Cell::Empty));
        }
    }
    world
}

pub fn plan() -> Plan {
    Plan::standard("Ada".parse().unwrap(), "Trial".parse().unwrap(), 1)
}

/// An expedition in [`world`].
pub fn expedition(rows: &[&str], challenges: &[Challenge]) -> Expedition {
    Expedition::begin_in(world(rows), Plan { challenges: challenges.to_vec().into(), ..plan() }, 0)
}
