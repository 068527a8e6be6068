//! A careful player of journeys. It knows what the screen shows, and uses its relics.

use std::time::Duration;

use explorer::rules::{
    Action, Cell, Challenge, Choice, Direction, Expedition, Foe, Journey, Land, Paths, Phase,
    Position, Relic, Reward, Way, best_view,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::bot::{HUNGRY, NEARBY_STEPS, SLIGHTLY_HUNGRY, evade, lure};
use crate::reflexes;

/// The time that a person is taken to need: for a step, for one with an enemy or a treasure in
/// sight, and for reading an offer. Fights are timed as they are played.
const STEP: Duration = Duration::from_millis(500);
const CAREFUL_STEP: Duration = Duration::from_millis(1500);
const CHOICE: Duration = Duration::from_secs(15);
/// It plans no longer walks than these, over known land and to a treasure.
const HORIZON: u32 = 18;
const FAR_HORIZON: u32 = 40;
/// A journey that takes longer is given up, and counts as lost.
const MOST_TURNS: u32 = 3000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Taste {
    Careful,
    Random,
}

#[derive(Clone)]
pub struct Traveller {
    pub taste: Taste,
    /// A relic that it never drops.
    pub keepsake: Option<Relic>,
    pub time: Duration,
    random: Pcg32,
    /// The remaining actions of a lure, in reverse order.
    planned: Vec<Action>,
    /// Where it last stood before this cell.
    came_from: Position,
    /// The treasure that it is going for. In fog, it remembers that when the map does not.
    goal: Option<Position>,
}

impl Traveller {
    pub fn new(taste: Taste, seed: u64) -> Self {
        Self {
            taste,
            keepsake: None,
            time: Duration::ZERO,
            random: Pcg32::seed_from_u64(seed),
            planned: Vec::new(),
            came_from: Position::default(),
            goal: None,
        }
    }

    /// Plays to the end, or until it is told to stop.
    pub fn play(&mut self, expedition: &mut Expedition, stops: impl Fn(&Expedition) -> bool) {
        while let Some(journey) = expedition.journey().filter(|_| !stops(expedition)) {
            match expedition.phase() {
                Phase::Over(_) => return,
                _ if expedition.turn() > MOST_TURNS => return,
                Phase::Offered(relics) => {
                    expedition.choose(self.pick_relic(relics, journey));
                    self.time += CHOICE;
                }
                Phase::Crossroads(ways) => {
                    expedition.choose(Choice::Enter(self.pick_way(ways, expedition)));
                    (self.time, self.goal) = (self.time + CHOICE, None);
                }
                Phase::Fighting { .. } | Phase::Falling => {
                    self.time += reflexes::react(expedition, &mut self.random);
                }
                Phase::Exploring => {
                    let is_striking = |cell: Cell| cell == Cell::Treasure || cell.foe().is_some();
                    let is_careful = expedition.in_sight().any(|(_, cell)| is_striking(cell));
                    self.time += if is_careful { CAREFUL_STEP } else { STEP };
                    let action =
                        Some(self.decide(expedition)).filter(|&action| expedition.allows(action));
                    self.came_from = expedition.position();
                    expedition.act(action.unwrap_or(Action::Wait));
                }
            }
        }
    }

    /// The relic to drop for another, if there is no room.
    pub fn spare(&mut self, journey: &Journey) -> Option<Relic> {
        let mut spares = journey.relics.clone();
        spares.retain(|&relic| journey.is_full() && Some(relic) != self.keepsake);
        match self.taste {
            Taste::Careful => spares.into_iter().min_by_key(|&relic| worth(relic, journey)),
            Taste::Random => spares.choose(&mut self.random).copied(),
        }
    }

    fn pick_relic(&mut self, mut relics: [Relic; 3], journey: &Journey) -> Choice {
        let dropped = self.spare(journey);
        if self.taste == Taste::Random {
            return Choice::Take { relic: relics[self.random.random_range(0..3)], dropped };
        }
        relics.sort_by_key(|&relic| -worth(relic, journey));
        match dropped {
            Some(old) if worth(old, journey) >= worth(relics[0], journey) => Choice::Rest,
            _ => Choice::Take { relic: relics[0], dropped },
        }
    }

    fn pick_way(&mut self, mut ways: [Way; 2], expedition: &Expedition) -> Way {
        if self.taste == Taste::Random {
            return ways[self.random.random_range(0..2)];
        }
        let has =
            |relics: &[Relic]| i32::from(relics.iter().any(|&relic| expedition.carries(relic)));
        ways.sort_by_key(|way| {
            let land = match way.land {
                Land::Forest => 1 + 3 * has(&[Relic::Cloak, Relic::Monocle]),
                Land::Marsh => 3 + 3 * has(&[Relic::Lantern]),
                Land::Desert => 3 * has(&[Relic::Piglet, Relic::Knife, Relic::Boots]),
                Land::Ruins => 2 + 3 * has(&[Relic::Cloak, Relic::Monocle]),
                Land::Sanctuary => -2 + 3 * has(&[Relic::Pick, Relic::Pole]),
                Land::Meadows | Land::Orchards => 0,
            };
            let reward = match way.reward {
                Reward::Spring => (150 - expedition.health().get()).min(40) / 10,
                Reward::Satchel | Reward::Chart => 2,
            };
            -(land + reward)
        });
        ways[0]
    }

    fn decide(&mut self, expedition: &Expedition) -> Action {
        if let Some(action) = self.planned.pop().filter(|&action| expedition.allows(action)) {
            return action;
        }
        self.planned.clear();
        let hero = expedition.position();
        let is_walkable = |at| expedition.known(at).is_some_and(Cell::is_walkable);
        let peaceful = Paths::search(hero, HORIZON, is_walkable);
        let errand = self.errand(expedition, &peaceful);
        let is_lost = self.goal.is_none() && errand.is_none();
        if is_lost && expedition.allows(Action::Use(Relic::Spyglass)) {
            return Action::Use(Relic::Spyglass);
        }
        let Some((target, direction)) = errand.or_else(|| self.explore(expedition, &peaceful))
        else {
            return Action::Wait;
        };
        let step = Action::Move(direction);
        let action = if expedition.allows(step) { evade(expedition, step, target) } else { step };
        if let Some(tool) = tool(expedition, action) {
            return Action::Use(tool);
        }
        if !expedition.allows(action) {
            self.planned = lure(expedition, &peaceful, target);
            return self.planned.pop().unwrap_or(Action::Wait);
        }
        action
    }

    /// A treasure, food or prey that is worth going to, and the first step there.
    fn errand(
        &mut self,
        expedition: &Expedition,
        peaceful: &Paths,
    ) -> Option<(Position, Direction)> {
        let (hero, hunger) = (expedition.position(), expedition.hunger().get());
        let nearest = |cell, radius| {
            let places = hero.square(radius).filter(|&at| expedition.known(at) == Some(cell));
            places.min_by_key(|&at| hero.distance(at))
        };
        self.goal =
            self.goal.filter(|&at| expedition.known(at).is_none_or(|cell| cell == Cell::Treasure));
        self.goal = self.goal.or_else(|| nearest(Cell::Treasure, 8)).or(expedition.bearing());

        let is_food = |&(at, _): &(Position, u32)| expedition.known(at) == Some(Cell::Food);
        let hoards = expedition.carries(Relic::Kettle) || expedition.carries(Relic::Knapsack);
        let reach = match hunger {
            ..HUNGRY => self.goal.map_or(HORIZON, |goal| hero.distance(goal).max(NEARBY_STEPS)),
            _ if hunger < SLIGHTLY_HUNGRY || hoards => NEARBY_STEPS,
            _ => 0,
        };
        // The piglet smells food beyond the land that is known.
        let hopeful = expedition.carries(Relic::Piglet).then(|| {
            Paths::search(hero, reach, |at| expedition.known(at).is_none_or(Cell::is_walkable))
        });
        let paths = hopeful.as_ref().unwrap_or(peaceful);
        let food = paths.reached().take_while(|&(_, steps)| steps <= reach).find(is_food);
        if let Some((food, _)) = food {
            return Some((food, paths.to(food)?[0]));
        }
        let target = self.prey(expedition).or(self.goal)?;
        Some((target, way_to(target, expedition, peaceful)?))
    }

    /// An enemy in sight that its relics make worth a fight.
    fn prey(&self, expedition: &Expedition) -> Option<Position> {
        let is_worth = |foe| {
            let is_easy = foe == Foe::Wanderer || expedition.carries(Relic::Monocle);
            let is_edible = foe == Foe::Fox || expedition.carries(Relic::Knife);
            (is_edible && expedition.hunger().get() < HUNGRY)
                || (is_easy && expedition.carries(Relic::Fang) && expedition.health().get() < 140)
                || (is_easy && expedition.carries(Relic::Raven) && self.goal.is_none())
        };
        let can_fight = !expedition.has(Challenge::Peace) && !expedition.carries(Relic::Pole);
        let foes =
            expedition.in_sight().filter(|(_, cell)| can_fight && cell.foe().is_some_and(is_worth));
        foes.map(|(at, _)| at).min_by_key(|&at| expedition.position().distance(at))
    }

    fn explore(&self, expedition: &Expedition, peaceful: &Paths) -> Option<(Position, Direction)> {
        let hero = expedition.position();
        let onward = self.came_from.direction_to(hero);
        let keeps_stride = |&side: &Direction| {
            let unseen = (0..=expedition.sight()).fold(hero, |at, _| at.step(side));
            expedition.carries(Relic::Boots)
                && expedition.known(hero.step(side)).is_some_and(Cell::is_walkable)
                && expedition.known(unseen).is_none()
        };
        if let Some(side) = onward.filter(keeps_stride) {
            return Some((hero.step(side), side));
        }
        let to_view = |paths: &Paths| {
            let view = best_view(expedition, paths)?;
            Some((view, paths.to(view)?[0]))
        };
        let is_open = |at| expedition.known(at).is_some_and(|cell| cell != Cell::Obstacle);
        to_view(peaceful).or_else(|| to_view(&Paths::search(hero, u32::MAX, is_open)))
    }
}

/// The first step: round the enemies if it can be, else through a wall with the pick, else through
/// whatever stands in the way.
fn way_to(target: Position, expedition: &Expedition, peaceful: &Paths) -> Option<Direction> {
    let hero = expedition.position();
    let limit = FAR_HORIZON.min(hero.distance(target) + 14);
    let search = |is_open: &dyn Fn(Position, Cell) -> bool| {
        let is_open =
            |at| at == target || expedition.known(at).is_none_or(|cell| is_open(at, cell));
        Paths::search(hero, limit, is_open).to(target)
    };
    let digs = hero.distance(target) <= 3 && expedition.can_dig(target);
    let steps = peaceful
        .to(target)
        .or_else(|| digs.then(|| search(&|_, cell| cell.foe().is_none()))?)
        .or_else(|| search(&|_, cell| cell != Cell::Obstacle))?;
    steps.first().copied()
}

/// The tool that would do better than this action, if one is ready.
fn tool(expedition: &Expedition, action: Action) -> Option<Relic> {
    let hero = expedition.position();
    let is_hard_fight = match action {
        Action::Move(side) => {
            let foe = expedition.known(hero.step(side)).and_then(Cell::foe);
            foe.is_some_and(|foe| foe != Foe::Guardian)
                && !expedition.can_leap(side)
                && (foe != Some(Foe::Wanderer)
                    || !expedition.allows(action)
                    || expedition.carries(Relic::Raven))
        }
        _ => false,
    };
    let wishes = [
        (Relic::Sling, is_hard_fight),
        (Relic::Bait, is_hard_fight),
        (Relic::Hourglass, expedition.hunger().get() < 15),
    ];
    let mut wanted = wishes.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(tool, _)| tool);
    wanted.find(|&tool| expedition.allows(Action::Use(tool)))
}

/// How much it likes a relic, beside those that it carries.
fn worth(relic: Relic, journey: &Journey) -> i32 {
    let alone = match relic {
        Relic::Boots | Relic::Knife => 10,
        Relic::Cloak | Relic::Hourglass | Relic::Monocle | Relic::Fang => 8,
        Relic::Rope | Relic::Kettle | Relic::Feather => 7,
        Relic::Raven | Relic::Lantern | Relic::Shield | Relic::Knapsack | Relic::Piglet => 6,
        Relic::Pole | Relic::Spear | Relic::Spyglass | Relic::Sling | Relic::Pick | Relic::Bait => {
            4
        }
        Relic::Compass => 2,
    };
    alone + journey.relics.iter().filter(|other| other.goes_with(relic)).count() as i32
}
