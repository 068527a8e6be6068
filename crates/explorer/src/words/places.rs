//! Cells, directions and distances, for those who cannot see the map.

use explorer::rules::{Cell, Direction, Plan, Position};
use termio::lang::Messages;
use termio::tr;

/// Only a journey names the kind of an enemy.
pub fn cell(cell: Cell, plan: &Plan, messages: Messages) -> String {
    match cell {
        Cell::Enemy(foe) if plan.is_journey() => super::foe(foe, messages),
        _ => kind_of_cell(cell, messages),
    }
}

pub fn kind_of_cell(cell: Cell, messages: Messages) -> String {
    match cell {
        Cell::Empty => tr!(messages, "cell-empty"),
        Cell::Obstacle => tr!(messages, "cell-obstacle"),
        Cell::Enemy(_) => tr!(messages, "cell-enemy"),
        Cell::Food => tr!(messages, "cell-food"),
        Cell::Treasure => tr!(messages, "cell-treasure"),
        Cell::Void => tr!(messages, "cell-void"),
    }
}

/// As in "3 north".
fn leg(direction: Direction, steps: usize, messages: Messages) -> String {
    match direction {
        Direction::North => tr!(messages, "leg-north", steps = steps),
        Direction::East => tr!(messages, "leg-east", steps = steps),
        Direction::South => tr!(messages, "leg-south", steps = steps),
        Direction::West => tr!(messages, "leg-west", steps = steps),
    }
}

/// Where `to` lies from `from`, as in "2 north 1 east".
pub fn offset(from: Position, to: Position, messages: Messages) -> String {
    let legs = from.legs_to(to).map(|(direction, steps)| leg(direction, steps, messages));
    legs.collect::<Vec<_>>().join(" ")
}

/// A route as its straight legs.
pub fn directions(route: &[Position], messages: Messages) -> String {
    let steps: Vec<_> = route.windows(2).filter_map(|ends| ends[0].direction_to(ends[1])).collect();
    steps
        .chunk_by(|a, b| a == b)
        .map(|run| leg(run[0], run.len(), messages))
        .collect::<Vec<_>>()
        .join(", ")
}
