//! A careful player. It learns the world through `Expedition::known` alone, as a screen does.

use std::time::Duration;

use explorer::rules::{
    Action, Answer, Cell, Challenge, Direction, Expedition, Outcome, Paths, Position, Test,
    WHISTLE_RANGE,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Below this much hunger, any known food is worth the walk.
pub const HUNGRY: i32 = 45;
/// Below this much hunger, food is worth a detour of a few steps.
pub const SLIGHTLY_HUNGRY: i32 = 70;
pub const NEARBY_STEPS: u32 = 4;
/// Land counts as rich if this many obstacles are in one view.
const CLUSTER_OBSTACLES: usize = 4;
/// It does not plan walks longer than this.
const HORIZON: u32 = 25;
/// What reading the direction of a signal adds to a reaction.
const CHOICE_DELAY: Duration = Duration::from_millis(120);
const WRONG_KEY_RATE: f64 = 0.03;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// Fights when an enemy stands between it and a treasure, or in `peace` lures it away.
    Careful,
    NeverFights,
}

pub struct Bot {
    strategy: Strategy,
    reflexes: Pcg32,
    /// The remaining actions of a lure, in reverse order.
    planned: Vec<Action>,
}

impl Bot {
    pub fn new(strategy: Strategy, seed: u64) -> Self {
        Self { strategy, reflexes: Pcg32::seed_from_u64(seed), planned: Vec::new() }
    }

    /// Plays to the end.
    pub fn play(mut self, expedition: &mut Expedition) -> Outcome {
        loop {
            if let Some(outcome) = expedition.outcome() {
                return outcome;
            }
            match expedition.test() {
                Some(test) => expedition.answer(self.react(test, expedition)),
                None => expedition.act(self.choose(expedition)),
            }
        }
    }

    /// 330 ms on average, with a tail of slow moments: one in 23 is past 500 ms.
    fn react(&mut self, test: Test, expedition: &Expedition) -> Answer {
        let slowness = -(1.0 - self.reflexes.random::<f64>()).ln();
        let mut taken = Duration::from_secs_f64(0.250 + 0.080 * slowness);
        if expedition.plan().has(Challenge::Hunters) {
            if self.reflexes.random_bool(WRONG_KEY_RATE) {
                return Answer::WrongKey;
            }
            taken += CHOICE_DELAY;
        }
        Answer::judge(taken, test.limit(expedition.plan().assist))
    }

    pub fn choose(&mut self, expedition: &Expedition) -> Action {
        if let Some(action) = self.planned.pop().filter(|&action| expedition.allows(action)) {
            return action;
        }
        self.planned.clear();
        let peaceful = search(expedition, Strategy::NeverFights);
        let forced = search(expedition, self.strategy);
        let Some((target, paths)) = goal(expedition, &peaceful, &forced) else {
            return Action::Wait;
        };
        let step = paths.to(target).map_or(Action::Wait, |steps| Action::Move(steps[0]));
        if expedition.plan().has(Challenge::Hunters) {
            evade(expedition, step, target)
        } else if expedition.allows(step) {
            step
        } else {
            self.planned = lure(expedition, &peaceful, target);
            self.planned.pop().unwrap_or(Action::Wait)
        }
    }
}

fn is_walkable(cell: Option<Cell>) -> bool {
    cell.is_some_and(Cell::is_walkable)
}

fn search(expedition: &Expedition, strategy: Strategy) -> Paths {
    Paths::search(expedition.position(), HORIZON, |at| match expedition.known(at) {
        Some(Cell::ENEMY) => strategy == Strategy::Careful,
        cell => is_walkable(cell),
    })
}

/// Treasure, or food when hungry, or else new land; and the paths that lead there.
fn goal<'a>(
    expedition: &Expedition,
    peaceful: &'a Paths,
    forced: &'a Paths,
) -> Option<(Position, &'a Paths)> {
    let nearest = |paths: &'a Paths, cell| {
        let (at, steps) = paths.reached().find(|&(at, _)| expedition.known(at) == Some(cell))?;
        Some((at, steps, paths))
    };
    let hunger = expedition.hunger().get();
    let treasure = nearest(peaceful, Cell::Treasure).or(nearest(forced, Cell::Treasure));
    let food = nearest(peaceful, Cell::Food).filter(|&(_, steps, _)| {
        hunger < HUNGRY || (hunger < SLIGHTLY_HUNGRY && steps <= NEARBY_STEPS)
    });
    let find = match (treasure, food) {
        (Some(treasure), Some(food)) if hunger < HUNGRY && food.1 < treasure.1 => Some(food),
        _ => treasure.or(food),
    };
    let view = |paths| Some((best_view(expedition, paths)?, paths));
    find.map(|(at, _, paths)| (at, paths)).or_else(|| view(peaceful)).or_else(|| view(forced))
}

/// The cell that uncovers the most for the walk to it. Land among obstacles counts up to double,
/// as the game's own tips advise. It is not the `best_view` of the key that explores, so that
/// tuning that key does not move the figures of the balance.
fn best_view(expedition: &Expedition, paths: &Paths) -> Option<Position> {
    let view = |from: Position| from.square(expedition.sight());
    let worth = |uncovered: usize, obstacles: usize, steps: u32| {
        1000 * uncovered * (CLUSTER_OBSTACLES + obstacles.min(CLUSTER_OBSTACLES))
            / (steps as usize + 1)
    };
    let whole_view = view(expedition.position()).count();
    let (mut best, mut best_worth) = (None, 0);
    for (to, steps) in paths.reached() {
        if worth(whole_view, CLUSTER_OBSTACLES, steps) <= best_worth {
            break;
        }
        let count =
            |cell| view(to).filter(|&at| at.is_in_world() && expedition.known(at) == cell).count();
        let worth = worth(count(None), count(Some(Cell::Obstacle)), steps);
        if worth > best_worth {
            (best, best_worth) = (Some(to), worth);
        }
    }
    best
}

/// A walk to the nearest cell from which a whistle draws the enemy off the path to `target`, and
/// the whistle, in reverse order. Empty if there is no such cell.
pub fn lure(expedition: &Expedition, peaceful: &Paths, target: Position) -> Vec<Action> {
    let clears_the_path = |spot| {
        let lured_to = peaceful.previous(spot);
        let is_open = |at| {
            let cell = expedition.known(at);
            Some(at) != lured_to && (is_walkable(cell) || cell.and_then(Cell::foe).is_some())
        };
        Paths::search(spot, HORIZON, is_open).to(target).is_some()
    };
    let mut in_earshot = peaceful.reached().take_while(|&(_, steps)| steps < WHISTLE_RANGE);
    let spot = in_earshot.find(|&(spot, _)| clears_the_path(spot));
    let Some(steps) = spot.and_then(|(spot, _)| peaceful.to(spot)) else { return Vec::new() };
    steps.into_iter().map(Action::Move).chain([Action::Whistle]).rev().collect()
}

/// `step`, unless it ends beside an enemy that will attack. Then it waits for a guard's rest,
/// takes another step that is safe, or strikes first.
pub fn evade(expedition: &Expedition, step: Action, target: Position) -> Action {
    let hero = expedition.position();
    let end_of =
        |action| if let Action::Move(direction) = action { hero.step(direction) } else { hero };
    let is_enemy = |at| expedition.known(at).and_then(Cell::foe).is_some();
    let is_safe = |action| {
        let end = end_of(action);
        (is_walkable(expedition.known(end))
            || (action == step && expedition.known(end) == Some(Cell::Obstacle)))
            && !expedition.invites_attack(end)
    };
    let is_attack = |action| is_enemy(end_of(action)) && expedition.allows(action);
    if is_safe(step) || is_attack(step) {
        return step;
    }
    if expedition.hunters().is_empty() {
        return Action::Wait;
    }
    let moves = Direction::ALL.map(Action::Move);
    let closer =
        moves.into_iter().filter(|&action| end_of(action).distance(target) < hero.distance(target));
    let safe_step = closer.into_iter().find(|&action| is_safe(action));
    let strike = moves.into_iter().find(|&action| is_attack(action));
    let fallback = Some(step).filter(|&step| expedition.allows(step)).unwrap_or(Action::Wait);
    let can_fight = !expedition.has(Challenge::Peace);
    safe_step.or(strike).unwrap_or(if can_fight { Action::Wait } else { fallback })
}
