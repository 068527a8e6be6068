//! The enemies' part of a turn: wandering, hunting, and coming to a whistle.

use super::{Expedition, Phase};
use crate::rules::{Cell, Challenge, Direction, Event, Hazard, Paths, Position, Round, Test};

/// In `hunters`, an enemy hunts while it can reach the hero in this many steps.
pub const HUNTING_RANGE: u32 = 4;
/// In `peace`, a whistle lures the enemies that can reach the hero in this many steps.
pub const WHISTLE_RANGE: u32 = 5;

/// Hunters rest in every turn whose number is a multiple of this, so they can be outrun.
const REST_PERIOD: u32 = 3;
const AMBUSH_DAMAGE: i32 = 20;
const HIT_AND_RUN_DAMAGE: i32 = 15;

impl Expedition {
    /// The enemies that are hunting the hero, nearest first.
    pub fn hunters(&self) -> Vec<Position> {
        if self.plan.has(Challenge::Hunters) {
            self.enemies_within(HUNTING_RANGE).0
        } else {
            Vec::new()
        }
    }

    /// Whether the hero is hunted, and would not outlive a first blow and a missed round.
    pub fn risks_fatal_fight(&self) -> bool {
        self.health().get() <= AMBUSH_DAMAGE + Test::Fight(Round::First).damage()
            && !self.plan.has(Challenge::Peace)
            && !self.hunters().is_empty()
    }

    /// How many more times hunters act before they rest. At 0 the next move cannot be attacked.
    pub fn turns_before_rest(&self) -> u32 {
        REST_PERIOD - 1 - self.turn % REST_PERIOD
    }

    /// Whether a hunter will strike if the next move ends `at` this cell. It tells nothing that the
    /// screen does not, since enemies so near are heard.
    pub fn invites_attack(&self, at: Position) -> bool {
        let is_enemy = |&at: &Position| self.visibility(at).cell() == Some(Cell::Enemy);
        self.plan.has(Challenge::Hunters)
            && self.turns_before_rest() > 0
            && at.neighbours().iter().any(is_enemy)
    }

    /// Brings the enemies in earshot as near to the hero as they can get, and gives their cells.
    pub(super) fn whistle(&mut self) -> Vec<Position> {
        let (mut lured, paths) = self.enemies_within(WHISTLE_RANGE);
        for _ in 1..WHISTLE_RANGE {
            self.approach(&mut lured, &paths);
        }
        self.record(Event::Whistled { lured: lured.len() as u32 });
        lured
    }

    /// Hunters close in or attack, and all others wander, except those just `lured`.
    pub(super) fn move_enemies(&mut self, lured: &[Position]) {
        let mut busy = lured.to_vec();
        if self.plan.has(Challenge::Hunters) {
            let (mut hunters, paths) = self.enemies_within(HUNTING_RANGE);
            hunters.retain(|hunter| !lured.contains(hunter));
            if !self.turn.is_multiple_of(REST_PERIOD) {
                let hero = self.position();
                let attacker =
                    Direction::ALL.into_iter().find(|&side| hunters.contains(&hero.step(side)));
                self.approach(&mut hunters, &paths);
                if let Some(attacker) = attacker {
                    self.attack_from(attacker);
                }
            }
            busy.extend(hunters);
        }
        self.world.move_enemies(self.position(), &busy, &mut self.turn_random);
    }

    /// The enemies that can walk to the hero in `steps`, nearest first, and the paths to them.
    fn enemies_within(&self, steps: u32) -> (Vec<Position>, Paths) {
        let is_open = |at| matches!(self.world.cell(at), Cell::Empty | Cell::Enemy);
        let paths = Paths::search(self.position(), steps, is_open);
        let cells = paths.reached().map(|(at, _)| at);
        (cells.filter(|&at| self.world.cell(at) == Cell::Enemy).collect(), paths)
    }

    /// Moves each enemy one step along its path to the hero, if that cell is free.
    fn approach(&mut self, enemies: &mut [Position], paths: &Paths) {
        for enemy in enemies {
            let is_free =
                |&to: &Position| to != self.position() && self.world.cell(to) == Cell::Empty;
            if let Some(to) = paths.previous(*enemy).filter(is_free) {
                self.world.move_enemy(std::mem::replace(enemy, to), to);
            }
        }
    }

    fn attack_from(&mut self, enemy: Direction) {
        if self.plan.has(Challenge::Peace) {
            self.world.set(self.position().step(enemy), Cell::Empty);
            self.record(Event::HitAndRun { damage: HIT_AND_RUN_DAMAGE });
            self.hurt(HIT_AND_RUN_DAMAGE, Hazard::Fight);
        } else {
            self.phase = Phase::Fighting { enemy, round: Round::First, ambushed: true };
            self.record(Event::Ambushed { damage: AMBUSH_DAMAGE });
            self.hurt(AMBUSH_DAMAGE, Hazard::Fight);
        }
    }
}
