//! A turn: the step, then hunger, then weather and random events, then the enemies.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::{Action, Expedition, Health, Hunger, Phase, TREASURES_TO_WIN};
use crate::rules::{
    Answer, Cell, Challenge, Direction, Entry, Event, Hazard, Outcome, Position, Reaction, Round,
    Sky, Test, Weather,
};

const OBSTACLE_DAMAGE: i32 = 10;
const MEAL: RangeInclusive<i32> = 25..=55;
const HUNGER_PER_TURN: RangeInclusive<i32> = 2..=5;
const STARVING_DAMAGE: i32 = 5;
const RANDOM_EVENT_PERCENT: i32 = 3;
const TOUGHENING: RangeInclusive<i32> = 5..=45;
const WAIT_MILLIS: RangeInclusive<i32> = 1000..=3000;
/// A signal that names its key is hard to guess, so its wait can be shorter, which keeps a chase quick.
const CUED_WAIT_MILLIS: RangeInclusive<i32> = 500..=1500;

impl Expedition {
    /// Whether [`Self::act`] would take the action now.
    pub fn allows(&self, action: Action) -> bool {
        let is_peace = self.plan.has(Challenge::Peace);
        let is_enemy = |direction| self.world.cell(self.position().step(direction)) == Cell::Enemy;
        self.phase == Phase::Exploring
            && match action {
                Action::Move(direction) => !(is_peace && is_enemy(direction)),
                Action::Wait => true,
                Action::Whistle => is_peace,
            }
    }

    /// Plays a turn, or its first part if it leads to a [`Self::test`]. Ignored unless allowed.
    pub fn act(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        self.turn = self.turn.saturating_add(1);
        let mut lured = Vec::new();
        match action {
            Action::Move(direction) => self.step(direction),
            Action::Wait => {}
            Action::Whistle => lured = self.whistle(),
        }
        self.finish_turn(&lured);
    }

    /// A fresh attempt at the test that is due, with a new random wait.
    pub fn attempt(&mut self, now: Instant) -> Option<Reaction> {
        let test = self.test()?;
        let names_key = self.plan.has(Challenge::Hunters) && test != Test::Void;
        let waits = if names_key { CUED_WAIT_MILLIS } else { WAIT_MILLIS };
        let wait = Duration::from_millis(self.wait_random.between(waits) as u64);
        let cue = if names_key { self.wait_random.pick(&Direction::ALL) } else { None };
        Some(Reaction::begin(test.limit(self.plan.assist), wait, cue, now))
    }

    /// Counts a key pressed before the signal. It costs nothing.
    pub fn count_false_start(&mut self) {
        self.false_starts = self.false_starts.saturating_add(1);
    }

    /// Settles the test that is due. Unless another round follows, the turn then goes on.
    pub fn answer(&mut self, answer: Answer) {
        let Some(test) = self.test() else { return };
        let phase = std::mem::replace(&mut self.phase, Phase::Exploring);
        let damage = test.damage();
        self.record(match answer {
            Answer::InTime(taken) => Event::InTime { test, millis: taken.as_millis() as u32 },
            Answer::TooSlow => Event::TooSlow { test, damage },
            Answer::WrongKey => Event::WrongKey { test, damage },
        });
        if !answer.is_passed() {
            self.hurt(damage, if test == Test::Void { Hazard::Void } else { Hazard::Fight });
        }
        if let (Phase::Fighting { enemy, round, ambushed }, None) = (phase, self.outcome()) {
            match round.next().filter(|_| answer.is_passed()) {
                Some(round) => self.phase = Phase::Fighting { enemy, round, ambushed },
                None => self.defeat(enemy, ambushed),
            }
        }
        // An ambush is the last thing in its turn, so nothing of that turn is left.
        if !matches!(phase, Phase::Fighting { ambushed: true, .. }) {
            self.finish_turn(&[]);
        }
    }

    fn step(&mut self, direction: Direction) {
        let to = self.position().step(direction);
        match self.world.cell(to) {
            Cell::Empty => self.enter(to),
            Cell::Obstacle => {
                self.record(Event::HitObstacle { damage: OBSTACLE_DAMAGE });
                self.hurt(OBSTACLE_DAMAGE, Hazard::Obstacle);
            }
            Cell::Enemy => {
                self.record(Event::MetEnemy);
                self.phase =
                    Phase::Fighting { enemy: direction, round: Round::First, ambushed: false };
            }
            Cell::Food => {
                self.enter(to);
                let gain = self.hunger.change(self.turn_random.between(MEAL));
                self.record(Event::Ate { gain });
            }
            Cell::Treasure => {
                self.enter(to);
                self.treasures += 1;
                self.record(Event::FoundTreasure { count: self.treasures });
                if self.treasures == TREASURES_TO_WIN {
                    self.phase = Phase::Over(Outcome::Won);
                }
            }
            Cell::Void => {
                self.record(Event::MetVoid);
                self.phase = Phase::Falling;
            }
        }
    }

    fn enter(&mut self, to: Position) {
        self.world.set(to, Cell::Empty);
        self.route.push(to);
    }

    /// A hero who attacked takes the enemy's cell; one who was ambushed stays.
    fn defeat(&mut self, enemy: Direction, ambushed: bool) {
        let at = self.position().step(enemy);
        if ambushed {
            self.world.set(at, Cell::Empty);
        } else {
            self.enter(at);
        }
        self.enemies = self.enemies.saturating_add(1);
        self.record(Event::DefeatedEnemy);
    }

    /// A reaction test postpones the rest of the turn; a win or a death skips it.
    fn finish_turn(&mut self, lured: &[Position]) {
        if self.phase == Phase::Exploring {
            self.apply_hunger();
        }
        if self.phase == Phase::Exploring {
            self.age_weather();
            self.roll_random_event();
            self.move_enemies(lured);
        }
        self.mark_seen();
    }

    fn apply_hunger(&mut self) {
        self.hunger.change(-self.turn_random.between(HUNGER_PER_TURN));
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
            1 if !self.plan.has(Challenge::Fog) => self.begin_weather(Sky::Fog),
            1 | 2 => self.begin_weather(Sky::Clear),
            _ => {
                let gain = self.health.change(self.turn_random.between(TOUGHENING));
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
        if self.health == Health::MIN {
            self.phase = Phase::Over(Outcome::Died(hazard));
        }
    }

    pub(super) fn record(&mut self, event: Event) {
        let steps = Some(self.tally().steps);
        self.journal.push(Entry { turn: self.turn, steps, at: self.position(), event });
    }
}
