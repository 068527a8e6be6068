//! Par: the shortest walk that collects five treasures, round obstacles and through enemies.
//!
//! It is found exactly, by depth-first branch and bound over the order of the treasures.

use std::collections::HashMap;

use super::{Cell, Direction, Paths, Position, TREASURES_TO_WIN, World};

/// Iterative deepening: a search within a low bound is cheap, and most worlds need no other.
const BOUNDS: [u32; 5] = [60, 80, 105, 140, u32::MAX];

/// The steps of the par route, or `None` if fewer than five treasures can be reached.
pub fn par_route(world: &World, start: Position) -> Option<Vec<Direction>> {
    BOUNDS.into_iter().find_map(|bound| shortest_below(bound, world, start))
}

/// The par route, if it has fewer steps than `bound`.
fn shortest_below(bound: u32, world: &World, start: Position) -> Option<Vec<Direction>> {
    let from_start = treasures_near(world, start, bound);
    let mut search = Search {
        world,
        from_start: from_start.iter().copied().collect(),
        neighbours: HashMap::from([(start, from_start)]),
        best: Vec::new(),
        best_steps: bound,
    };
    search.extend(&mut vec![start], 0);

    let leg = |ends: &[Position]| paths(world, ends[0], search.best_steps).to(ends[1]);
    let legs: Vec<Vec<Direction>> = search.best.windows(2).map(leg).collect::<Option<_>>()?;
    Some(legs.concat()).filter(|steps| !steps.is_empty())
}

struct Search<'a> {
    world: &'a World,
    from_start: HashMap<Position, u32>,
    /// For each stop met so far, the treasures near enough to matter, nearest first.
    neighbours: HashMap<Position, Vec<(Position, u32)>>,
    /// The start and five treasures.
    best: Vec<Position>,
    best_steps: u32,
}

impl Search<'_> {
    /// Tries every continuation of `stops`, reached in `steps`, that could beat the best.
    fn extend(&mut self, stops: &mut Vec<Position>, steps: u32) {
        let missing = TREASURES_TO_WIN + 1 - stops.len() as u32;
        if missing == 0 {
            (self.best, self.best_steps) = (stops.clone(), steps);
            return;
        }
        let last = stops[stops.len() - 1];
        // No route reaches `last` sooner than the direct one, and the bound only falls. So one
        // search of this radius serves every later visit.
        let neighbours = self.neighbours.entry(last).or_insert_with(|| {
            treasures_near(self.world, last, self.best_steps - self.from_start[&last])
        });
        for (next, distance) in neighbours.clone() {
            // Each treasure after the next takes a step at least.
            if steps + distance + (missing - 1) >= self.best_steps {
                break;
            }
            if !stops.contains(&next) {
                stops.push(next);
                self.extend(stops, steps + distance);
                stops.pop();
            }
        }
    }
}

fn paths(world: &World, from: Position, limit: u32) -> Paths {
    Paths::search(from, limit, |at| world.cell(at) != Cell::Obstacle)
}

fn treasures_near(world: &World, from: Position, limit: u32) -> Vec<(Position, u32)> {
    paths(world, from, limit)
        .reached()
        .filter(|&(at, _)| world.cell(at) == Cell::Treasure)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::{Random, Stream};
    use crate::rules::samples;

    fn par(rows: &[&str]) -> Option<usize> {
        par_route(&samples::world(rows), Position::default()).map(|steps| steps.len())
    }

    #[test]
    fn the_nearest_treasure_first_is_not_always_best() {
        assert_eq!(par(&["T.@..TTTTT"]), Some(7));
        assert_eq!(par(&["TT@.......TTTT"]), Some(13));
    }

    #[test]
    fn par_goes_round_obstacles_and_through_enemies() {
        assert_eq!(par(&["@!TTTTT"]), Some(6));
        assert_eq!(par(&["@XTTTTT"]), Some(8));
    }

    #[test]
    fn par_is_found_on_either_side_of_a_bound() {
        for steps in [59, 60, 61, 100] {
            assert_eq!(par(&[&format!("@{}TTTTT", ".".repeat(steps - 5))]), Some(steps));
        }
    }

    #[test]
    fn four_treasures_have_no_par() {
        assert_eq!(par(&["@TTTT"]), None);
    }

    /// Breadth-first search over positions and the treasures held, which needs no bound.
    fn exhaustive_par(world: &World) -> Option<usize> {
        let treasures: Vec<Position> = world.find(Cell::Treasure).collect();
        let mut frontier = vec![(Position::default(), 0_u32)];
        let mut seen = std::collections::HashSet::new();
        for steps in 0..200 {
            if frontier.iter().any(|(_, held)| held.count_ones() == 5) {
                return Some(steps);
            }
            let bit = |at| {
                treasures.iter().position(|&treasure| treasure == at).map_or(0, |index| 1 << index)
            };
            frontier = (frontier.iter())
                .flat_map(|&(at, held)| at.neighbours().map(|to| (to, held | bit(to))))
                .filter(|&state| world.cell(state.0) != Cell::Obstacle && seen.insert(state))
                .collect();
        }
        None
    }

    #[test]
    fn par_equals_an_exhaustive_search_and_its_route_collects_five() {
        for seed in 0..25 {
            let mut random = Random::new(seed, Stream::World);
            let world = World::from_fn(|at| match at {
                _ if at == Position::default() => Cell::Empty,
                _ if !at.is_within(7, Position::default()) || random.percent(25) => Cell::Obstacle,
                _ if random.percent(6) => Cell::Treasure,
                _ => Cell::Empty,
            });
            let route = par_route(&world, Position::default());
            assert_eq!(route.as_ref().map(Vec::len), exhaustive_par(&world), "seed {seed}");
            if let Some(route) = route {
                let walked: Vec<Position> = Position::default().walk(&route).collect();
                assert!(walked.iter().all(|&at| world.cell(at) != Cell::Obstacle));
                assert_eq!(world.find(Cell::Treasure).filter(|at| walked.contains(at)).count(), 5);
            }
        }
    }
}
