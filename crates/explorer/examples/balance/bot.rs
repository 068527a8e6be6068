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
const PECKISH: i32 = 70;
const A_FEW_STEPS: i32 = 4;
/// So many obstacles in one view mean rich land.
const A_CLUSTER: usize = 4;
/// It does not plan walks longer than this.
const HORIZON: i32 = 25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Temper {
    /// Fights when an enemy stands between it and a treasure.
    Careful,
    NeverFights,
}

/// A known cell that can be walked to.
struct Way {
    to: Position,
    cell: Cell,
    steps: i32,
    first: Direction,
}

/// Plays to the end.
pub fn play(expedition: &mut Expedition, temper: Temper) -> Outcome {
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
            None => expedition.act(choose(expedition, temper)),
        }
    }
}

/// 330 ms on average, with a tail of slow moments: one in 23 is past 500 ms.
fn reaction_time(reflexes: &mut Pcg32) -> Duration {
    let slowness = -(1.0 - reflexes.random::<f64>()).ln();
    Duration::from_secs_f64(0.250 + 0.080 * slowness)
}

pub fn choose(expedition: &Expedition, temper: Temper) -> Action {
    let hunger = expedition.hunger().get();
    let peaceful = ways(expedition, Temper::NeverFights);
    let forced = ways(expedition, temper);
    let treasure = nearest(&peaceful, Cell::Treasure).or(nearest(&forced, Cell::Treasure));
    let food = nearest(&peaceful, Cell::Food)
        .filter(|food| hunger < HUNGRY || (hunger < PECKISH && food.steps <= A_FEW_STEPS));
    let errand = match (treasure, food) {
        (Some(treasure), Some(food)) if hunger < HUNGRY && food.steps < treasure.steps => {
            Some(food)
        }
        _ => treasure.or(food),
    };
    let way = errand
        .or_else(|| best_view(expedition, &peaceful))
        .or_else(|| best_view(expedition, &forced));
    way.map_or(Action::Wait, |way| Action::Move(way.first))
}

fn nearest(ways: &[Way], cell: Cell) -> Option<&Way> {
    ways.iter().find(|way| way.cell == cell)
}

/// The walk that uncovers the most for its length. Land among obstacles counts up to double,
/// as the game's own tips advise.
fn best_view<'a>(expedition: &Expedition, ways: &'a [Way]) -> Option<&'a Way> {
    let known = |at| expedition.sighting(at).cell();
    let view = |from: Position| from.square(expedition.sight());
    let worth = |uncovered: usize, obstacles: usize, way: &Way| {
        1000 * uncovered * (A_CLUSTER + obstacles.min(A_CLUSTER)) / (way.steps as usize + 1)
    };
    let whole_view = view(expedition.position()).count();
    let (mut best, mut best_worth) = (None, 0);
    for way in ways {
        if worth(whole_view, A_CLUSTER, way) <= best_worth {
            break;
        }
        let uncovered = view(way.to).filter(|&at| at.is_in_world() && known(at).is_none()).count();
        let obstacles = view(way.to).filter(|&at| known(at) == Some(Cell::Obstacle)).count();
        let worth = worth(uncovered, obstacles, way);
        if worth > best_worth {
            (best, best_worth) = (Some(way), worth);
        }
    }
    best
}

/// The shortest walk to every known cell within the horizon, nearest first.
fn ways(expedition: &Expedition, temper: Temper) -> Vec<Way> {
    let mut ways = Vec::new();
    let mut reached = FxHashSet::from_iter([expedition.position()]);
    let mut queue = VecDeque::from([(expedition.position(), 1, None)]);
    while let Some((from, steps, first)) = queue.pop_front() {
        for direction in Direction::ALL {
            let (to, first) = (from.step(direction), first.unwrap_or(direction));
            let cell = match expedition.sighting(to).cell() {
                None | Some(Cell::Obstacle | Cell::Void) => continue,
                Some(Cell::Enemy) if temper == Temper::NeverFights => continue,
                Some(cell) => cell,
            };
            if steps <= HORIZON && reached.insert(to) {
                ways.push(Way { to, cell, steps, first });
                queue.push_back((to, steps + 1, Some(first)));
            }
        }
    }
    ways
}
