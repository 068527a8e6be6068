//! The whole state of one expedition, and what can be read from it. `turn` changes it.

mod check;
#[cfg(test)]
mod tests;
mod turn;

use serde::{Deserialize, Serialize};

use super::chance::{Chance, Purpose};
use super::grid::Grid;
use super::weather::{FARTHEST_SIGHT, USUAL_SIGHT};
use super::{
    Bounded, Cell, Direction, EDGE, Entry, Event, Outcome, Plan, Position, Round, Tally, Test,
    Weather, World, generate,
};

pub const TREASURES_TO_WIN: u32 = 5;

pub type Health = Bounded<0, 150>;
/// A reserve: 100 is full.
pub type Hunger = Bounded<0, 100>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Wait,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Exploring,
    /// In the middle of a turn, until the fight is settled.
    Fighting {
        enemy: Direction,
        round: Round,
    },
    /// In the middle of a turn, on the brink of the void.
    Falling,
    Over(Outcome),
}

/// What the player knows of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sighting {
    Visible(Cell),
    /// Never an enemy, since those move.
    Remembered(Cell),
    Unknown,
}

impl Sighting {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Visible(cell) | Self::Remembered(cell) => Some(cell),
            Self::Unknown => None,
        }
    }
}

/// Its fields are the save format. `check` holds the traits that write and read it.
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
    weather: Option<Weather>,
    turn_chance: Chance,
    wait_chance: Chance,
    /// Where each step led.
    route: Vec<Position>,
    journal: Vec<Entry>,
    world: World,
    /// Wider than the world, since the void can be seen too.
    seen: Grid<bool, { EDGE + FARTHEST_SIGHT }>,
}

impl Expedition {
    /// Waits come from a seed of their own, so that replaying a world does not teach them.
    pub fn begin(plan: Plan, wait_seed: u64) -> Self {
        let world = generate(plan.seed, plan.start);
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
            weather: None,
            turn_chance: Chance::new(plan.seed, Purpose::Turns),
            wait_chance: Chance::new(wait_seed, Purpose::Waits),
            route: Vec::new(),
            journal: Vec::new(),
            world,
            seen: Grid::filled(false),
            plan,
        };
        expedition.look_around();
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

    pub fn sight(&self) -> i32 {
        self.weather.map_or(USUAL_SIGHT, |weather| weather.sky.sight())
    }

    /// The only window on the world, so neither a screen nor a bot can know more than the hero.
    pub fn sighting(&self, at: Position) -> Sighting {
        match self.world.cell(at) {
            cell if self.position().is_within(self.sight(), at) => Sighting::Visible(cell),
            _ if self.seen.get(at) != Some(true) => Sighting::Unknown,
            Cell::Enemy => Sighting::Remembered(Cell::Empty),
            cell => Sighting::Remembered(cell),
        }
    }

    /// Every position seen so far.
    pub fn explored(&self) -> impl Iterator<Item = Position> {
        self.seen.find(true)
    }

    fn look_around(&mut self) {
        for at in self.position().square(self.sight()) {
            self.seen.set(at, true);
        }
    }
}
