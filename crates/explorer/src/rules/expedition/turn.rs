//! A turn: the step, then hunger, then weather and random events, then the enemies.

use std::ops::RangeInclusive;

use super::{Action, Expedition, Health, Hunger, Phase};
use crate::rules::{
    Cell, Challenge, Direction, Entry, Event, Hazard, Outcome, Position, Sky, Weather,
};

const OBSTACLE_DAMAGE: i32 = 10;
pub(super) const MEAL: RangeInclusive<i32> = 25..=55;
pub(super) const HUNGER_PER_TURN: RangeInclusive<i32> = 2..=5;
const STARVING_DAMAGE: i32 = 5;
const RANDOM_EVENT_PERCENT: i32 = 3;
const TOUGHENING: RangeInclusive<i32> = 5..=45;
/// Any more would make wandering about the way to heal.
const JOURNEY_TOUGHENING: RangeInclusive<i32> = 5..=10;

impl Expedition {
    /// Whether [`Self::act`] would take the action now.
    pub fn allows(&self, action: Action) -> bool {
        let is_peace = self.has(Challenge::Peace);
        let is_enemy = |direction| {
            self.world.cell(self.position().step(direction)).foe().is_some()
                && !self.can_leap(direction)
        };
        self.phase == Phase::Exploring
            && match action {
                Action::Move(direction) => !(is_peace && is_enemy(direction)),
                Action::Wait => true,
                Action::Whistle => is_peace,
                Action::Use(tool) => self.can_use(tool),
            }
    }

    /// Plays a turn, or its first part if it leads to a [`Self::test`]. Ignored unless allowed.
    pub fn act(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        self.turn = self.turn.saturating_add(1);
        let (mut lured, steps) = (Vec::new(), self.route.len());
        match action {
            Action::Move(direction) => self.step(direction),
            Action::Wait => {}
            Action::Whistle => lured = self.whistle(),
            Action::Use(tool) => self.use_tool(tool),
        }
        self.finish_turn(&lured, self.route.len() > steps && self.is_in_stride());
    }

    fn step(&mut self, direction: Direction) {
        let to = self.position().step(direction);
        match self.world.cell(to) {
            Cell::Empty => self.enter(to),
            Cell::Obstacle if self.can_dig(to) => self.dig(to),
            Cell::Obstacle => {
                self.record(Event::HitObstacle { damage: OBSTACLE_DAMAGE });
                self.hurt(OBSTACLE_DAMAGE, Hazard::Obstacle);
            }
            Cell::Enemy(_) if self.can_leap(direction) => {
                self.leap(to);
                self.step(direction);
            }
            Cell::Enemy(_) => self.begin_fight(direction, false),
            Cell::Food => {
                self.enter(to);
                let meal = self.turn_random.between(MEAL);
                self.eat(meal, |gain| Event::Ate { gain });
            }
            Cell::Treasure => {
                self.enter(to);
                self.treasures += 1;
                self.record(Event::FoundTreasure { count: self.treasures_here() });
                if self.treasures == self.plan.goal() {
                    self.phase = Phase::Over(Outcome::Won);
                } else {
                    self.open_offer();
                }
            }
            Cell::Void => {
                self.record(Event::MetVoid);
                self.phase = Phase::Falling;
            }
        }
    }

    pub(super) fn enter(&mut self, to: Position) {
        self.world.set(to, Cell::Empty);
        self.route.push(to);
    }

    /// A reaction test postpones the rest of the turn; a win, a death or an offer skips it.
    pub(super) fn finish_turn(&mut self, lured: &[Position], is_effortless: bool) {
        let is_still = self.is_still();
        if self.phase == Phase::Exploring && !is_still && !is_effortless {
            self.apply_hunger();
        }
        if self.phase == Phase::Exploring {
            self.age_weather();
            self.roll_random_event();
            self.look_for_tracks();
            if is_still {
                self.hold_still(-1);
            } else {
                self.move_enemies(lured);
            }
        }
        self.look_around();
    }

    fn apply_hunger(&mut self) {
        self.hunger.change(-self.turn_random.between(HUNGER_PER_TURN));
        self.snack();
        if self.hunger == Hunger::MIN {
            self.record(Event::Starved { damage: STARVING_DAMAGE });
            self.hurt(STARVING_DAMAGE, Hazard::Hunger);
        }
    }

    fn age_weather(&mut self) {
        let Some(weather) = self.weather else { return };
        self.weather = weather.aged();
        if self.weather.is_none() {
            self.record(Event::WeatherEnded { sky: weather.sky });
        }
    }

    pub(super) fn roll_random_event(&mut self) {
        if self.weather.is_some() || !self.turn_random.percent(RANDOM_EVENT_PERCENT) {
            return;
        }
        match self.turn_random.between(1..=3) {
            1 if !self.has(Challenge::Fog) => self.begin_weather(Sky::Fog),
            1 | 2 => self.begin_weather(Sky::Clear),
            _ => {
                let range = if self.plan.is_journey() { JOURNEY_TOUGHENING } else { TOUGHENING };
                let gain = self.health.change(self.turn_random.between(range));
                self.record(Event::Toughened { gain });
            }
        }
    }

    fn begin_weather(&mut self, sky: Sky) {
        self.weather = Some(Weather::begin(sky));
        self.record(Event::WeatherBegan { sky, turns: sky.turns() });
    }

    pub(super) fn hurt(&mut self, damage: i32, hazard: Hazard) {
        self.health.change(-damage);
        if self.health == Health::MIN && !self.revive() {
            self.phase = Phase::Over(Outcome::Died(hazard));
        }
    }

    pub(super) fn record(&mut self, event: Event) {
        let steps = Some(self.route.len() as u32);
        self.journal.push(Entry { turn: self.turn, steps, at: self.position(), event });
    }
}
