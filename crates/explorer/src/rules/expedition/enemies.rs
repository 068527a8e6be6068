//! The enemies' part of a turn: each moves by its gait, and some strike.

use super::Expedition;
use super::sight::Visibility;
use crate::rules::{
    Cell, Challenge, Direction, Event, Foe, Gait, Hazard, Paths, Position, Relic, Round, Test,
};

/// An enemy hunts while it can reach the hero in this many steps.
pub const HUNTING_RANGE: u32 = 4;
/// In `peace`, a whistle lures the enemies that can reach the hero in this many steps.
pub const WHISTLE_RANGE: u32 = 5;

/// Hunters rest in every turn whose number is a multiple of this, so they can be outrun.
const REST_PERIOD: u32 = 3;
const AMBUSH_DAMAGE: i32 = 20;
const HIT_AND_RUN_DAMAGE: i32 = 15;
/// In a journey, enemies farther away than this stay where they are.
const AWAKE_RADIUS: i32 = 10;
/// How many steps a fox goes for food, and a shade glides at once.
const FOX_RANGE: u32 = 3;
const GLIDE: u32 = 2;

impl Expedition {
    /// How that kind of enemy moves now. A challenge or a relic can change it.
    pub fn gait(&self, foe: Foe) -> Gait {
        let is_cloaked = self.journey.as_ref().is_some_and(|journey| journey.is_cloaked);
        match foe.gait() {
            _ if self.is_still() => Gait::Stands,
            Gait::Glides if self.carries(Relic::Lantern) => Gait::Stands,
            Gait::Lurks | Gait::Glides if is_cloaked => Gait::Stands,
            Gait::Wanders | Gait::Hunts if is_cloaked => Gait::Wanders,
            Gait::Wanders | Gait::Steals
                if !is_cloaked
                    && (self.has(Challenge::Hunters) || self.carries(Relic::Compass)) =>
            {
                Gait::Hunts
            }
            gait => gait,
        }
    }

    fn gait_at(&self, at: Position) -> Option<Gait> {
        self.world.cell(at).foe().map(|foe| self.gait(foe))
    }

    /// The enemies within `radius` cells that have this gait, in reading order.
    fn near_with(&self, gait: Gait, radius: i32) -> Vec<Position> {
        self.position().square(radius).filter(|&at| self.gait_at(at) == Some(gait)).collect()
    }

    /// The enemies that are after the hero.
    pub fn hunters(&self) -> Vec<Position> {
        let mut hunters = self.pack().map_or_else(Vec::new, |(hunters, _)| hunters);
        hunters.extend(self.shades());
        hunters
    }

    /// The hunters that go on foot, nearest first, and the paths to them.
    fn pack(&self) -> Option<(Vec<Position>, Paths)> {
        self.near_with(Gait::Hunts, HUNTING_RANGE as i32).first()?;
        let (mut hunters, paths) = self.enemies_within(HUNTING_RANGE);
        hunters.retain(|&at| self.gait_at(at) == Some(Gait::Hunts));
        Some((hunters, paths))
    }

    fn shades(&self) -> Vec<Position> {
        let mut shades = self.near_with(Gait::Glides, HUNTING_RANGE as i32);
        shades.retain(|&at| self.position().distance(at) <= HUNTING_RANGE);
        shades
    }

    /// What an enemy's first strike costs.
    pub fn ambush_damage(&self) -> i32 {
        if self.carries(Relic::Shield) { 0 } else { AMBUSH_DAMAGE + self.extra_damage() }
    }

    /// Whether the hero is hunted, and would not outlive a first blow and a missed round.
    pub fn risks_fatal_fight(&self) -> bool {
        self.health().get() <= self.ambush_damage() + self.damage(Test::Fight(Round::First))
            && !self.has(Challenge::Peace)
            && !self.hunters().is_empty()
    }

    /// How many more times hunters act before they rest. At 0 the next move cannot be attacked.
    pub fn turns_before_rest(&self) -> u32 {
        REST_PERIOD - 1 - self.turn % REST_PERIOD
    }

    /// Whether a hunter will strike if the next move ends `at` this cell. It tells nothing that the
    /// screen does not, since enemies so near are heard.
    pub fn invites_attack(&self, at: Position) -> bool {
        let strikes = |&at: &Position| {
            let foe = self.known(at).and_then(Cell::foe);
            foe.is_some_and(|foe| self.gait(foe).strikes())
        };
        // The offer of relics ends that turn before any enemy moves.
        let is_offer = self.journey.is_some() && self.known(at) == Some(Cell::Treasure);
        !is_offer && self.turns_before_rest() > 0 && at.neighbours().iter().any(strikes)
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

    /// Moves every enemy by its gait, except those just `lured`. One that was beside the hero may
    /// strike.
    pub(super) fn move_enemies(&mut self, lured: &[Position]) {
        let hero = self.position();
        let is_rest = self.turn.is_multiple_of(REST_PERIOD);
        let attacker = Direction::ALL.into_iter().find(|&side| {
            let at = hero.step(side);
            !is_rest && !lured.contains(&at) && self.gait_at(at).is_some_and(Gait::strikes)
        });
        let mut busy = lured.to_vec();
        if let Some((mut hunters, paths)) = self.pack() {
            hunters.retain(|hunter| !lured.contains(hunter));
            if !is_rest {
                self.approach(&mut hunters, &paths);
            }
            busy.extend(hunters);
        }
        if is_rest {
            self.shades().into_iter().for_each(|shade| self.glide(shade));
        } else {
            for fox in self.near_with(Gait::Steals, self.sight().max(2)) {
                if !busy.contains(&fox) {
                    busy.extend(self.steal(fox));
                }
            }
        }
        if let Some(attacker) = attacker {
            self.attack_from(attacker);
        }
        // They are listed first, so that one that moves to a later cell is not moved twice.
        let mut idle: Vec<Position> = match self.journey {
            Some(_) => hero.square(AWAKE_RADIUS).filter(|&at| self.gait_at(at).is_some()).collect(),
            None => self.world.find(Cell::ENEMY).collect(),
        };
        idle.retain(|at| {
            !busy.contains(at)
                && matches!(self.gait_at(*at), Some(Gait::Wanders | Gait::Hunts | Gait::Steals))
        });
        self.world.wander(idle, hero, &mut self.turn_random);
    }

    /// Moves a shade as near to the hero as it can get, over whatever lies between.
    fn glide(&mut self, shade: Position) {
        let hero = self.position();
        let is_free = |&to: &Position| {
            to != hero && shade.distance(to) <= GLIDE && self.world.cell(to) == Cell::Empty
        };
        let nearest =
            shade.square(GLIDE as i32).filter(is_free).min_by_key(|&to| hero.distance(to));
        if let Some(to) = nearest.filter(|&to| hero.distance(to) < hero.distance(shade)) {
            self.world.move_enemy(shade, to);
        }
    }

    /// Moves a fox one step towards food, if any is near, and gives its new cell.
    fn steal(&mut self, fox: Position) -> Option<Position> {
        let hero = self.position();
        // Food that is only remembered is left alone, or the map would show a theft out of sight.
        let is_open = |at| {
            at != hero
                && matches!(self.world.cell(at), Cell::Empty | Cell::Food)
                && self.visibility(at) != Visibility::Remembered(Cell::Food)
        };
        let paths = Paths::search(fox, FOX_RANGE, is_open);
        let (food, _) = paths.reached().find(|&(at, _)| self.world.cell(at) == Cell::Food)?;
        let to = fox.step(*paths.to(food)?.first()?);
        if to == food && self.known(food).is_some() {
            self.record(Event::FoodStolen);
        }
        self.world.move_enemy(fox, to);
        Some(to)
    }

    /// The enemies that can walk to the hero in `steps`, nearest first, and the paths to them.
    fn enemies_within(&self, steps: u32) -> (Vec<Position>, Paths) {
        let is_open = |at| matches!(self.world.cell(at), Cell::Empty | Cell::Enemy(_));
        let paths = Paths::search(self.position(), steps, is_open);
        let cells = paths.reached().map(|(at, _)| at);
        (cells.filter(|&at| self.world.cell(at).foe().is_some()).collect(), paths)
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
        let is_peace = self.has(Challenge::Peace);
        let damage = if is_peace { HIT_AND_RUN_DAMAGE } else { self.ambush_damage() };
        if self.carries(Relic::Shield) {
            self.note(Relic::Shield, 0);
        } else {
            self.record(if is_peace {
                Event::HitAndRun { damage }
            } else {
                Event::Ambushed { damage }
            });
            self.hurt(damage, Hazard::Fight);
        }
        if is_peace {
            self.world.set(self.position().step(enemy), Cell::Empty);
        } else if self.outcome().is_none() {
            self.begin_fight(enemy, true);
        }
    }
}
