//! The whole state of one expedition, and what can be read from it. `turn` changes it.

#[cfg(test)]
mod challenge_tests;
mod debrief;
mod enemies;
mod fight;
mod journey;
#[cfg(test)]
mod journey_tests;
mod relics;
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
    Bounded, Cell, Challenge, Direction, EDGE, Entry, Event, Journey, Outcome, Plan, Position,
    Relic, Round, Score, Tally, Test, Way, Weather, World, generate,
};
pub use debrief::Debrief;
pub use enemies::{HUNTING_RANGE, WHISTLE_RANGE};
pub use fight::FOX_MEAL;
pub use journey::Choice;
pub use relics::BAIT_PRICE;
pub use sight::{FOG_MEMORY, Visibility};

/// In one land.
pub const TREASURES_TO_WIN: u32 = 5;
/// Six turns of starving, or three obstacles.
pub const LOW_HEALTH: i32 = 30;
/// About eight turns from starving.
pub const LOW_HUNGER: i32 = 30;

pub type Health = Bounded<0, 150>;
/// A reserve: 100 is full. The screens call it fullness.
pub type Hunger = Bounded<0, 100>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Wait,
    /// Lures enemies. Only the `peace` challenge has it.
    Whistle,
    Use(Relic),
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
    /// A treasure of a journey offers these.
    Offered([Relic; 3]),
    /// Between two lands.
    Crossroads([Way; 2]),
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
    /// The present fight, or fall, has had a false start.
    #[serde(default)]
    has_false_start: bool,
    weather: Option<Weather>,
    #[serde(default)]
    journey: Option<Journey>,
    #[serde(rename = "turn_chance")]
    turn_random: Random,
    #[serde(rename = "wait_chance")]
    wait_random: Random,
    /// Where each step in this land led.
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
        if let Some(rank) = plan.rank {
            let world = Journey::begin(plan.seed).world(plan.seed, rank);
            return Self::begin_in(world, plan, wait_seed);
        }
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
            has_false_start: false,
            weather: None,
            journey: plan.rank.map(|_| Journey::begin(plan.seed)),
            turn_random: Random::new(plan.seed, Stream::Turns),
            wait_random: Random::new(wait_seed, Stream::Waits),
            route: Vec::new(),
            journal: Vec::new(),
            world,
            seen: Grid::filled(false),
            recent_views: Vec::new(),
            plan,
        };
        expedition.look_around();
        expedition
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Draws other waits from now on, so that a resumed round is not the one that was seen.
    pub fn reseed_waits(&mut self, wait_seed: u64) {
        self.wait_random = Random::new(wait_seed, Stream::Waits);
    }

    pub fn mark_as_mapped(&mut self) {
        self.plan.mapped = true;
    }

    pub fn mark_as_retried(&mut self) {
        self.plan.retried = true;
    }

    pub fn journey(&self) -> Option<&Journey> {
        self.journey.as_ref()
    }

    /// Whether the plan, or the land, has this challenge.
    pub fn has(&self, challenge: Challenge) -> bool {
        let land = self.journey.as_ref().map(Journey::land);
        self.plan.has(challenge) || land.is_some_and(|land| land.challenge() == Some(challenge))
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
            Phase::Exploring | Phase::Offered(_) | Phase::Crossroads(_) | Phase::Over(_) => None,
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

    /// Every position in this land in the order walked, the start first.
    pub fn route(&self) -> impl Iterator<Item = Position> {
        std::iter::once(self.plan.start).chain(self.route.iter().copied())
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    /// The end of the journal, since the hero entered this land.
    pub fn journal_here(&self) -> &[Entry] {
        let is_entrance = |entry: &Entry| matches!(entry.event, Event::Entered { .. });
        &self.journal[self.journal.iter().rposition(is_entrance).unwrap_or(0)..]
    }

    pub fn steps_here(&self) -> usize {
        self.route.len()
    }

    pub fn treasures_here(&self) -> u32 {
        self.treasures - self.earlier_lands() * TREASURES_TO_WIN
    }

    fn earlier_lands(&self) -> u32 {
        self.journey.as_ref().map_or(0, |journey| journey.lands.len() as u32 - 1)
    }

    /// Of all lands together.
    pub fn tally(&self) -> Tally {
        let earlier = self.journey.as_ref().map_or(0, |journey| journey.earlier_steps);
        let steps = earlier.saturating_add(self.route.len() as u32);
        Tally { treasures: self.treasures, enemies: self.enemies, steps }
    }

    pub fn score(&self) -> Score {
        Score::of(&self.plan, self.tally(), self.turn, self.outcome())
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
