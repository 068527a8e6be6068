//! A careful player. It learns the world through `Expedition::sighting` alone, as a screen does.

use std::collections::VecDeque;
use std::time::Duration;

use explorer::rules::{Action, Answer, Cell, Direction, Expedition, Outcome, Position};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rustc_hash::FxHashSet;

/// Below this much hunger, any known food is worth the walk.
const HUNGRY: i32 = 45;
/// Below this much, food a few steps away is.
const SLIGHTLY_HUNGRY: i32 = 70;
const NEARBY_STEPS: i32 = 4;
/// So many obstacles in one view mean rich land.
const CLUSTER_OBSTACLES: usize = 4;
/// It does not plan walks longer than this.
const HORIZON: i32 = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Fights when an enemy stands between it and a treasure.
    Careful,
    NeverFights,
}

/// A known cell that can be walked to.
struct Path {
    to: Position,
    cell: Cell,
    steps: i32,
    first: Direction,
}

/// Plays to the end.
pub fn play(expedition: &mut Expedition, strategy: Strategy) -> Outcome {
    let mut reflexes = Pcg32::seed_from_u64(expedition.plan().seed);
    loop {
        if let Some(outcome) = expedition.outcome() {
            return outcome;
        }
        match expedition.test() {
            Some(test) => {
                let limit = test.limit(expedition.plan().assist);
                expedition.answer(Answer::judge(reaction_time(&mut reflexes), limit));
            }
            None => expedition.act(choose(expedition, strategy)),
        }
    }
}

/// 330 ms on average, with a tail of slow moments: one in 23 is past 500 ms.
fn reaction_time(reflexes: &mut Pcg32) -> Duration {
    let slowness = -(1.0 - reflexes.random::<f64>()).ln();
    Duration::from_secs_f64(0.250 + 0.080 * slowness)
}

pub fn choose(expedition: &Expedition, strategy: Strategy) -> Action {
    let hunger = expedition.hunger().get();
    let peaceful = paths(expedition, Strategy::NeverFights);
    let forced = paths(expedition, strategy);
    let treasure = nearest(&peaceful, Cell::Treasure).or(nearest(&forced, Cell::Treasure));
    let food = nearest(&peaceful, Cell::Food)
        .filter(|food| hunger < HUNGRY || (hunger < SLIGHTLY_HUNGRY && food.steps <= NEARBY_STEPS));
    let goal = match (treasure, food) {
        (Some(treasure), Some(food)) if hunger < HUNGRY && food.steps < treasure.steps => {
            Some(food)
        }
        _ => treasure.or(food),
    };
    let path = goal
        .or_else(|| best_view(expedition, &peaceful))
        .or_else(|| best_view(expedition, &forced));
    path.map_or(Action::Wait, |path| Action::Move(path.first))
}

fn nearest(paths: &[Path], cell: Cell) -> Option<&Path> {
    paths.iter().find(|path| path.cell == cell)
}

/// The walk that uncovers the most for its length. Land among obstacles counts up to double,
/// as the game's own tips advise.
fn best_view<'a>(expedition: &Expedition, paths: &'a [Path]) -> Option<&'a Path> {
    let known = |at| expedition.visibility(at).cell();
    let view = |from: Position| from.square(expedition.sight());
    let worth = |uncovered: usize, obstacles: usize, path: &Path| {
        1000 * uncovered * (CLUSTER_OBSTACLES + obstacles.min(CLUSTER_OBSTACLES))
            / (path.steps as usize + 1)
    };
    let whole_view = view(expedition.position()).count();
    let (mut best, mut best_worth) = (None, 0);
    for path in paths {
        if worth(whole_view, CLUSTER_OBSTACLES, path) <= best_worth {
            break;
        }
        let uncovered = view(path.to).filter(|&at| at.is_in_world() && known(at).is_none()).count();
        let obstacles = view(path.to).filter(|&at| known(at) == Some(Cell::Obstacle)).count();
        let worth = worth(uncovered, obstacles, path);
        if worth > best_worth {
            (best, best_worth) = (Some(path), worth);
        }
    }
    best
}

/// The shortest walk to every known cell within the horizon, nearest first.
fn paths(expedition: &Expedition, strategy: Strategy) -> Vec<Path> {
    let mut paths = Vec::new();
    let mut reached = FxHashSet::from_iter([expedition.position()]);
    let mut queue = VecDeque::from([(expedition.position(), 1, None)]);
    while let Some((from, steps, first)) = queue.pop_front() {
        for direction in Direction::ALL {
            let (to, first) = (from.step(direction), first.unwrap_or(direction));
            let cell = match expedition.visibility(to).cell() {
                None | Some(Cell::Obstacle | Cell::Void) => continue,
                Some(Cell::Enemy) if strategy == Strategy::NeverFights => continue,
                Some(cell) => cell,
            };
            if steps <= HORIZON && reached.insert(to) {
                paths.push(Path { to, cell, steps, first });
                queue.push_back((to, steps + 1, Some(first)));
            }
        }
    }
    paths
}
