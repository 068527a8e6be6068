//! The land around the hero as sentences, by direction and distance, nearest first.

use explorer::rules::{Cell, Expedition, Position, denser_land};
use termio::lang::Messages;
use termio::tr;

use super::status;
use crate::words;

/// The most of each kind to name from memory.
const MOST_REMEMBERED: usize = 3;
/// In the order of `Direction::ALL`.
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];

/// What is next to the hero, and the food, treasure, enemies and edge in sight.
pub fn near(expedition: &Expedition, messages: Messages) -> String {
    let hero = expedition.position();
    let mut things = in_sight(expedition);
    // The edge is a long line, of which the nearest cell says enough.
    let edge = things.iter().copied().find(|&(_, cell)| cell == Cell::Void);
    things.retain(|&(at, cell)| match cell {
        _ if hero.distance(at) == 1 => true,
        Cell::Obstacle => false,
        Cell::Void => edge == Some((at, cell)),
        _ => true,
    });
    if things.is_empty() {
        return tr!(messages, "plain-nothing-near");
    }
    let near = tr!(messages, "plain-near", things = list(&things, expedition, messages));
    let has_enemy = things.iter().any(|&(_, cell)| cell.foe().is_some());
    match status::hunt(expedition, messages).filter(|_| has_enemy) {
        Some(hunt) if expedition.risks_fatal_fight() => {
            format!("{near} {hunt}. {}.", tr!(messages, "warning-fight"))
        }
        Some(hunt) => format!("{near} {hunt}."),
        None => near,
    }
}

/// Where to go next, and what lies there: a treasure that the hero is told of, or denser land.
pub fn lead(expedition: &Expedition, messages: Messages) -> Option<(Position, String)> {
    let treasure = expedition.bearing().map(|at| (at, tr!(messages, "cell-treasure")));
    treasure.or_else(|| denser_land(expedition).map(|at| (at, tr!(messages, "lead-denser"))))
}

/// As in "treasure ↑3 →12".
pub fn lead_caption(expedition: &Expedition, messages: Messages) -> Option<String> {
    let (at, what) = lead(expedition, messages)?;
    let legs = expedition.position().legs_to(at);
    let legs = legs.map(|(direction, steps)| format!(" {}{steps}", ARROWS[direction as usize]));
    Some(what + &legs.collect::<String>())
}

pub fn lead_sentence(expedition: &Expedition, messages: Messages) -> Option<String> {
    let (at, what) = lead(expedition, messages)?;
    let offset = words::offset(expedition.position(), at, messages);
    Some(tr!(messages, "plain-lead", what = words::capitalized(&what), offset = offset))
}

/// What the map would show: everything in sight, and the nearest food and treasure remembered.
pub fn survey(expedition: &Expedition, messages: Messages) -> [String; 2] {
    let mut visible = in_sight(expedition);
    visible.retain(|&(at, cell)| {
        cell != Cell::Void || at.x == expedition.position().x || at.y == expedition.position().y
    });
    let remembered = [Cell::Treasure, Cell::Food].into_iter().flat_map(|kind| {
        let cells = expedition.find_known(kind).map(|at| (at, kind));
        nearest_first(cells, expedition).into_iter().take(MOST_REMEMBERED)
    });
    let remembered = nearest_first(remembered, expedition);
    [
        tr!(
            messages,
            "plain-in-sight",
            count = visible.len(),
            things = list(&visible, expedition, messages)
        ),
        tr!(
            messages,
            "plain-remembered",
            count = remembered.len(),
            things = list(&remembered, expedition, messages)
        ),
    ]
}

fn in_sight(expedition: &Expedition) -> Vec<(Position, Cell)> {
    nearest_first(expedition.in_sight().filter(|&(_, cell)| cell != Cell::Empty), expedition)
}

fn nearest_first(
    things: impl Iterator<Item = (Position, Cell)>,
    expedition: &Expedition,
) -> Vec<(Position, Cell)> {
    let mut things: Vec<_> = things.collect();
    things.sort_by_key(|&(at, _)| expedition.position().distance(at));
    things
}

fn list(things: &[(Position, Cell)], expedition: &Expedition, messages: Messages) -> String {
    let hunters = expedition.hunters();
    let name = |&(at, cell): &(Position, Cell)| {
        let what = if hunters.contains(&at) && !expedition.plan().is_journey() {
            tr!(messages, "cell-hunter")
        } else {
            words::cell(cell, expedition.plan(), messages)
        };
        format!("{what} {}", words::offset(expedition.position(), at, messages))
    };
    things.iter().map(name).collect::<Vec<_>>().join(", ")
}
