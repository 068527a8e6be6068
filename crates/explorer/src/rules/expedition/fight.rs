//! Fights and the void: how each round is signalled, and what its answer leads to.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::{Expedition, Phase};
use crate::rules::reaction::Trick;
use crate::rules::{
    Answer, Assist, Attack, Cell, Challenge, Direction, Event, Foe, Hardship, Hazard, Reaction,
    Relic, Round, Test,
};

const WAIT_MILLIS: RangeInclusive<i32> = 1000..=3000;
/// A signal that is hard to guess can have a shorter wait, which keeps a chase quick.
const SHORT_WAIT_MILLIS: RangeInclusive<i32> = 500..=1500;
/// From a feint, or from the answer to the first of two signals, until the next signal.
const GAP_MILLIS: RangeInclusive<i32> = 400..=1100;
const FEINT_PERCENT: i32 = 65;
/// What a journey allows for reading a direction, and for turning it round.
const NAMED_BONUS: Duration = Duration::from_millis(100);
const MIRRORED_BONUS: Duration = Duration::from_millis(250);
/// The time to read how an unfamiliar enemy fights.
const READING: Duration = Duration::from_millis(2500);
/// What blows cost more for each land left behind, and in the ranks that have harder ones.
const LATER_BLOW: i32 = 10;
const HARDER_BLOW: i32 = 15;
/// The fullness that a beaten fox gives back.
pub const FOX_MEAL: i32 = 25;

impl Expedition {
    /// The enemy that is being fought.
    pub fn opponent(&self) -> Option<Foe> {
        let Phase::Fighting { enemy, .. } = self.phase else { return None };
        self.world.cell(self.position().step(enemy)).foe()
    }

    /// How the signal of the test that is due will be given, but for false starts.
    pub fn attack(&self) -> Attack {
        match (self.opponent(), self.test()) {
            (Some(_), _) if self.has(Challenge::Hunters) => Attack::Named,
            (Some(Foe::Guardian), Some(Test::Fight(round))) => Foe::Guardian.attack(round),
            _ if self.carries(Relic::Monocle) => Attack::Plain,
            (Some(foe), Some(Test::Fight(round))) => foe.attack(round),
            _ => Attack::Plain,
        }
    }

    /// The round that ends the present fight.
    pub fn last_round(&self) -> Round {
        let has_begun_it = matches!(self.phase, Phase::Fighting { ambushed: false, .. });
        if has_begun_it && self.carries(Relic::Spear) && self.opponent() != Some(Foe::Guardian) {
            Round::Second
        } else {
            Round::Third
        }
    }

    /// What missing the test costs.
    pub fn damage(&self, test: Test) -> i32 {
        let monocle = if self.carries(Relic::Monocle) { Relic::Monocle.power() } else { 0 };
        test.damage() + if test == Test::Void { 0 } else { self.extra_damage() + monocle }
    }

    /// What a journey adds to every blow.
    pub(super) fn extra_damage(&self) -> i32 {
        let rank = if self.plan.suffers(Hardship::HarderBlows) { HARDER_BLOW } else { 0 };
        LATER_BLOW * self.earlier_lands() as i32 + rank
    }

    /// The time for the test, before any is added for a direction.
    pub fn limit(&self, test: Test) -> Duration {
        let limit = test.limit(self.plan.assist);
        if self.plan.suffers(Hardship::QuickerSignals) { limit * 17 / 20 } else { limit }
    }

    /// A fresh attempt at the test that is due, with a new random wait.
    pub fn attempt(&mut self, now: Instant) -> Option<Reaction> {
        let (test, attack) = (self.test()?, self.attack());
        let is_named = matches!(attack, Attack::Named | Attack::Mirrored);
        // Naming a direction is what keeps a guess from paying.
        let is_cued = is_named || (self.has_false_start && self.plan.assist == Assist::MIN);
        let is_short = is_named || attack == Attack::Feint;
        let wait = self.random_time(if is_short { SHORT_WAIT_MILLIS } else { WAIT_MILLIS });
        let cue = if is_cued { self.wait_random.pick(&Direction::ALL) } else { None };
        let trick = match attack {
            Attack::Plain | Attack::Named => None,
            Attack::Mirrored => Some(Trick::Mirror),
            Attack::Feint if !self.wait_random.percent(FEINT_PERCENT) => None,
            Attack::Feint => Some(Trick::Feint(self.random_time(GAP_MILLIS))),
            Attack::Double => Some(Trick::Double(self.random_time(GAP_MILLIS))),
        };
        let bonus = match attack {
            Attack::Named if self.journey.is_some() => NAMED_BONUS,
            Attack::Mirrored => MIRRORED_BONUS,
            _ => Duration::ZERO,
        };
        let limit = self.limit(test) + bonus * self.plan.assist.get() as u32;
        let reaction = Reaction::begin(limit, wait, cue, now).with_trick(trick);
        Some(if self.is_unfamiliar() { reaction.ready_at(now + READING) } else { reaction })
    }

    /// Whether the player needs time to read how this round goes.
    pub fn is_unfamiliar(&self) -> bool {
        let Some(foe) = self.opponent().filter(|_| self.attack() != Attack::Plain) else {
            return false;
        };
        let fights = self.journal.iter().filter(|entry| entry.event == Event::Faced { foe });
        foe == Foe::Guardian
            || (self.test() == Some(Test::Fight(Round::First)) && fights.count() == 1)
    }

    fn random_time(&mut self, millis: RangeInclusive<i32>) -> Duration {
        Duration::from_millis(self.wait_random.between(millis) as u64)
    }

    /// Counts a key pressed before the signal. It costs no health.
    pub fn count_false_start(&mut self) {
        self.false_starts = self.false_starts.saturating_add(1);
        self.has_false_start = true;
    }

    pub(super) fn begin_fight(&mut self, enemy: Direction, ambushed: bool) {
        self.phase = Phase::Fighting { enemy, round: Round::First, ambushed };
        match self.opponent() {
            Some(foe) if self.journey.is_some() => self.record(Event::Faced { foe }),
            _ if ambushed => {}
            _ => self.record(Event::MetEnemy),
        }
    }

    /// Settles the test that is due. Unless another round follows, the turn then goes on.
    pub fn answer(&mut self, answer: Answer) {
        let Some(test) = self.test() else { return };
        let (foe, last_round, damage) = (self.opponent(), self.last_round(), self.damage(test));
        let phase = std::mem::replace(&mut self.phase, Phase::Exploring);
        let is_roped = !answer.is_passed() && self.is_ready(Relic::Rope);
        match answer {
            Answer::InTime(taken) => {
                self.record(Event::InTime { test, millis: taken.as_millis() as u32 });
            }
            _ if is_roped => self.spend(Relic::Rope),
            Answer::TooSlow => self.record(Event::TooSlow { test, damage }),
            Answer::WrongKey => self.record(Event::WrongKey { test, damage }),
            Answer::Fooled => self.record(Event::Fooled { test, damage }),
        }
        if !answer.is_passed() && !is_roped {
            self.hurt(damage, if test == Test::Void { Hazard::Void } else { Hazard::Fight });
        }
        if let (Phase::Fighting { enemy, round, ambushed }, Some(foe), None) =
            (phase, foe, self.outcome())
        {
            match round.next().filter(|_| answer.is_passed() && round < last_round) {
                Some(round) => self.phase = Phase::Fighting { enemy, round, ambushed },
                None if is_roped => self.hold_still(1),
                None if foe == Foe::Guardian && !answer.is_passed() => {
                    self.record(Event::ThrownBack);
                }
                None => self.defeat(foe, enemy, ambushed, answer.is_passed()),
            }
        }
        self.has_false_start &= self.test().is_some();
        // An ambush is the last thing in its turn, so nothing of that turn is left.
        if matches!(phase, Phase::Fighting { ambushed: true, .. }) {
            self.look_around();
        } else {
            self.finish_turn(&[], false);
        }
    }

    /// A hero who attacked takes the enemy's cell; one who was ambushed stays.
    fn defeat(&mut self, foe: Foe, side: Direction, ambushed: bool, is_flawless: bool) {
        let at = self.position().step(side);
        if ambushed {
            self.world.set(at, Cell::Empty);
        } else {
            self.enter(at);
        }
        self.gain_victory(foe, if is_flawless { Event::DefeatedEnemy } else { Event::DroveOff });
        if is_flawless && self.carries(Relic::Fang) {
            let healed = self.health.change(Relic::Fang.power());
            self.note(Relic::Fang, healed);
        }
    }

    pub(super) fn gain_victory(&mut self, foe: Foe, event: Event) {
        self.enemies = self.enemies.saturating_add(1);
        self.record(event);
        if foe == Foe::Fox {
            self.eat(FOX_MEAL, |gain| Event::RobbedFox { gain });
        }
        if self.carries(Relic::Knife) {
            let relic = Relic::Knife;
            self.eat(relic.power(), |amount| Event::RelicWorked { relic, amount });
        }
        if self.carries(Relic::Raven) && self.chart(Relic::Raven.power()) {
            self.note(Relic::Raven, Relic::Raven.power());
        }
    }
}
