//! Where to look next, judged only by what the hero has seen.

use super::{Cell, Expedition, Paths, Position};

/// How far from the hero a lead is looked for.
const REACH: i32 = 16;
/// The land this many cells round a place tells how dense it is there.
const AROUND: i32 = 2;
/// Land with this many obstacles round a place is part of a cluster.
const DENSE: usize = 3;
/// More obstacles than this make a place no more promising.
const DENSEST: usize = 5;

fn count(expedition: &Expedition, around: Position, radius: i32, cell: Option<Cell>) -> usize {
    let is_it = |at: &Position| at.is_in_world() && expedition.known(*at) == cell;
    around.square(radius).filter(is_it).count()
}

/// The edge of the known land where obstacles crowd the most, for its distance. Treasure and food
/// are likeliest beyond it.
pub fn denser_land(expedition: &Expedition) -> Option<Position> {
    let hero = expedition.position();
    let is_known = |at: Position| expedition.known(at).is_some();
    let is_edge = |&at: &Position| is_known(at) && !at.neighbours().into_iter().all(is_known);
    let worth = |at: Position| {
        let obstacles = count(expedition, at, AROUND, Some(Cell::Obstacle));
        let worth = 1000 * obstacles / (hero.distance(at) as usize + REACH as usize);
        (obstacles >= DENSE).then_some((worth, at))
    };
    let edges = hero.square(REACH).filter(is_edge);
    edges.filter_map(worth).max_by_key(|&(worth, _)| worth).map(|(_, at)| at)
}

/// The cell that uncovers the most for the walk to it. Land among obstacles counts for more.
pub fn best_view(expedition: &Expedition, paths: &Paths) -> Option<Position> {
    let sight = expedition.sight();
    let worth = |uncovered: usize, obstacles: usize, steps: u32| {
        1000 * uncovered * (2 + obstacles.min(DENSEST)) / (steps as usize + 2)
    };
    let whole_view = expedition.position().square(sight).count();
    let (mut best, mut best_worth) = (None, 0);
    for (to, steps) in paths.reached() {
        if worth(whole_view, DENSEST, steps) <= best_worth {
            break;
        }
        let uncovered = count(expedition, to, sight, None);
        if worth(uncovered, DENSEST, steps) > best_worth {
            let worth =
                worth(uncovered, count(expedition, to, AROUND, Some(Cell::Obstacle)), steps);
            if worth > best_worth {
                (best, best_worth) = (Some(to), worth);
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::samples::expedition;

    #[test]
    fn a_lead_points_to_obstacles_that_were_seen_and_to_no_others() {
        let seen = expedition(&["...XX", "..@.X", "...XX"], &[]);
        assert!(denser_land(&seen).is_some_and(|at| at.x > 0));
        let unseen = expedition(&[".....XXX", "..@..XXX", ".....XXX"], &[]);
        assert_eq!(denser_land(&unseen), None);
    }
}
