//! The whole state of one expedition, and what can be read from it. `turn` changes it.

#[cfg(test)]
mod challenge_tests;
mod debrief;
mod enemies;
mod sight;
#[cfg(test)]
mod tests;
mod turn;
mod validate;

use serde::{Deserialize, Serialize};

use super::generation::thin_food;
use super::grid::Grid;
use super::random::{Random, Stream};
use super::weather::FARTHEST_SIGHT;
use super::{
    Bounded, Cell, Challenge, Direction, EDGE, Entry, Event, Outcome, Plan, Position, Round, Tally,
    Test, Weather, World, generate,
};
pub use debrief::Debrief;
pub use enemies::{HUNTING_RANGE, WHISTLE_RANGE};
pub use sight::{FOG_MEMORY, Visibility};

pub const TREASURES_TO_WIN: u32 = 5;
/// Six turns of starving, or three obstacles.
pub const LOW_HEALTH: i32 = 30;
/// About eight turns from starving.
pub const LOW_HUNGER: i32 = 30;

pub type Health = Bounded<0, 150>;
/// A reserve: 100 is full.
pub type Hunger = Bounded<0, 100>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Wait,
    /// Lures enemies. Only the `peace` challenge has it.
    Whistle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Exploring,
    /// In the middle of a turn, until the fight is settled.
    Fighting {
        enemy: Direction,
        round: Round,
        /// The enemy began it, at the end of the turn.
        #[serde(default)]
        ambushed: bool,
    },
    /// In the middle of a turn, during the reaction test at the edge of the world.
    Falling,
    Over(Outcome),
}

/// Its fields are the save format. `validate` implements `Serialize` and `Deserialize`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Expedition {
    plan: Plan,
    phase: Phase,
    /// Turns begun so far.
    turn: u32,
    health: Health,
    hunger: Hunger,
    treasures: u32,
    enemies: u32,
    #[serde(default)]
    false_starts: u32,
    weather: Option<Weather>,
    #[serde(rename = "turn_chance")]
    turn_random: Random,
    #[serde(rename = "wait_chance")]
    wait_random: Random,
    /// Where each step led.
    route: Vec<Position>,
    journal: Vec<Entry>,
    world: World,
    /// Wider than the world, since the void can be seen too.
    seen: Grid<bool, { EDGE + FARTHEST_SIGHT }>,
    /// In the `fog` challenge, the views that `seen` is rebuilt from. It is empty otherwise.
    #[serde(default)]
    recent_views: Vec<sight::View>,
}

impl Expedition {
    /// Waits come from a seed of their own, so that a retry of a world has different ones.
    pub fn begin(plan: Plan, wait_seed: u64) -> Self {
        let mut world = generate(plan.seed, plan.start);
        if plan.has(Challenge::Famine) {
            thin_food(&mut world, plan.seed);
        }
        Self::begin_in(world, plan, wait_seed)
    }

    /// Like [`Self::begin`], in a world made by the caller.
    pub fn begin_in(mut world: World, plan: Plan, wait_seed: u64) -> Self {
        world.set(plan.start, Cell::Empty);
        let mut expedition = Self {
            phase: Phase::Exploring,
            turn: 0,
            health: Health::clamped(plan.health.get()),
            hunger: Hunger::MAX,
            treasures: 0,
            enemies: 0,
            false_starts: 0,
            weather: None,
            turn_random: Random::new(plan.seed, Stream::Turns),
            wait_random: Random::new(wait_seed, Stream::Waits),
            route: Vec::new(),
            journal: Vec::new(),
            world,
            seen: Grid::filled(false),
            recent_views: Vec::new(),
            plan,
        };
        expedition.mark_seen();
        expedition
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The reaction test that must be answered before anything else can happen.
    pub fn test(&self) -> Option<Test> {
        match self.phase {
            Phase::Fighting { round, .. } => Some(Test::Fight(round)),
            Phase::Falling => Some(Test::Void),
            Phase::Exploring | Phase::Over(_) => None,
        }
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn false_starts(&self) -> u32 {
        self.false_starts
    }

    pub fn health(&self) -> Health {
        self.health
    }

    pub fn hunger(&self) -> Hunger {
        self.hunger
    }

    pub fn weather(&self) -> Option<Weather> {
        self.weather
    }

    pub fn position(&self) -> Position {
        self.route.last().copied().unwrap_or(self.plan.start)
    }

    /// Every position in the order walked, the start first.
    pub fn route(&self) -> impl Iterator<Item = Position> {
        std::iter::once(self.plan.start).chain(self.route.iter().copied())
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    pub fn tally(&self) -> Tally {
        Tally { treasures: self.treasures, enemies: self.enemies, steps: self.route.len() as u32 }
    }

    /// The best and the mean of the reactions that came in time, in milliseconds.
    pub fn reactions(&self) -> Option<(u32, u32)> {
        let millis = |entry: &Entry| match entry.event {
            Event::InTime { millis, .. } => Some(millis),
            _ => None,
        };
        let times: Vec<u32> = self.journal.iter().filter_map(millis).collect();
        let best = *times.iter().min()?;
        let (sum, count) = (times.iter().copied().map(u64::from).sum::<u64>(), times.len() as u64);
        Some((best, ((sum + count / 2) / count) as u32))
    }
}
