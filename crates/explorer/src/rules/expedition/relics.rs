//! What relics do on the map. `fight`, `enemies` and `sight` ask for the others by name.

use super::{Expedition, Hunger};
use crate::rules::{Cell, Direction, Event, Foe, Position, Relic};

/// The fullness that goes into the bait.
pub const BAIT_PRICE: i32 = 10;

impl Expedition {
    pub fn carries(&self, relic: Relic) -> bool {
        self.journey.as_ref().is_some_and(|journey| journey.relics.contains(&relic))
    }

    /// Whether it is carried, and has not been used since the last treasure.
    pub fn is_ready(&self, relic: Relic) -> bool {
        self.carries(relic) && self.journey.iter().all(|journey| !journey.spent.contains(&relic))
    }

    pub(super) fn spend(&mut self, relic: Relic) {
        if let Some(journey) = &mut self.journey {
            journey.spent.push(relic);
        }
        let amount =
            if relic == Relic::Bait { -self.hunger.change(-BAIT_PRICE) } else { relic.power() };
        self.note(relic, amount);
    }

    pub(super) fn note(&mut self, relic: Relic, amount: i32) {
        self.record(Event::RelicWorked { relic, amount });
    }

    pub(super) fn can_use(&self, tool: Relic) -> bool {
        self.is_ready(tool)
            && match tool {
                Relic::Sling | Relic::Bait => !self.targets(tool).is_empty(),
                _ => Relic::TOOLS.contains(&tool),
            }
    }

    pub(super) fn use_tool(&mut self, tool: Relic) {
        self.spend(tool);
        match tool {
            Relic::Spyglass => self.reveal(tool.power()),
            Relic::Hourglass => self.hold_still(tool.power()),
            Relic::Sling => {
                if let Some(&(at, foe)) = self.targets(tool).first() {
                    self.world.set(at, Cell::Empty);
                    self.gain_victory(foe, Event::DefeatedEnemy);
                }
            }
            Relic::Bait => {
                self.targets(tool).into_iter().for_each(|(at, _)| self.world.set(at, Cell::Empty));
            }
            _ => {}
        }
    }

    /// The enemies that the hero knows to be in the tool's range, nearest first.
    fn targets(&self, tool: Relic) -> Vec<(Position, Foe)> {
        let hero = self.position();
        let mut foes: Vec<_> =
            self.in_sight().filter_map(|(at, cell)| Some((at, cell.foe()?))).collect();
        foes.retain(|&(at, foe)| foe != Foe::Guardian && hero.is_within(tool.power(), at));
        foes.sort_by_key(|&(at, _)| hero.distance(at));
        foes
    }

    pub(super) fn is_still(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| journey.stillness.get() > 0)
    }

    pub(super) fn hold_still(&mut self, turns: i32) {
        if let Some(journey) = &mut self.journey {
            journey.stillness.change(turns);
        }
    }

    /// Whether the pick would break an obstacle there. The lair's walls are too hard.
    pub fn can_dig(&self, at: Position) -> bool {
        let lair = self.journey.as_ref().and_then(|journey| journey.lair);
        self.carries(Relic::Pick) && lair.is_none_or(|lair| !lair.is_within(1, at))
    }

    pub(super) fn dig(&mut self, at: Position) {
        let paid = -self.hunger.change(-Relic::Pick.power());
        self.enter(at);
        self.note(Relic::Pick, paid);
    }

    /// Whether a step that way would be a leap over an enemy, onto a cell that the hero knows.
    pub fn can_leap(&self, direction: Direction) -> bool {
        let over = self.position().step(direction);
        self.carries(Relic::Pole)
            && self.hunger.get() >= Relic::Pole.power()
            && self.world.cell(over).foe().is_some_and(|foe| foe != Foe::Guardian)
            && self.known(over.step(direction)).is_some()
            && self.world.cell(over.step(direction)).is_walkable()
    }

    /// The first half of a leap. It startles every enemy for this turn.
    pub(super) fn leap(&mut self, over: Position) {
        self.hunger.change(-Relic::Pole.power());
        self.note(Relic::Pole, Relic::Pole.power());
        self.hold_still(1);
        self.route.push(over);
    }

    /// Whether the boots make this turn's step free: it went on in a straight line.
    pub(super) fn is_in_stride(&self) -> bool {
        let cells = Relic::Boots.power() as usize + 2;
        let Some(line) = self.route.windows(cells).next_back() else { return false };
        let is_straight =
            |direction| line.windows(2).all(|ends| ends[0].step(direction) == ends[1]);
        self.carries(Relic::Boots) && Direction::ALL.into_iter().any(is_straight)
    }

    /// Eats a meal, and records the fullness gained. The kettle and the knapsack use what is left.
    pub(super) fn eat(&mut self, meal: i32, event: impl FnOnce(i32) -> Event) {
        let gain = self.hunger.change(meal);
        self.record(event(gain));
        if self.carries(Relic::Kettle) {
            let healed = self.health.change((meal - gain) / Relic::Kettle.power());
            if healed > 0 {
                self.note(Relic::Kettle, healed);
            }
        }
        if self.carries(Relic::Knapsack)
            && let Some(journey) = &mut self.journey
        {
            let room = Relic::Knapsack.power() - journey.provisions.get();
            journey.provisions.change(room.min(meal - gain));
        }
    }

    /// The knapsack tops the hero up.
    pub(super) fn snack(&mut self) {
        if self.carries(Relic::Knapsack)
            && let Some(journey) = &mut self.journey
        {
            let wanted = Hunger::MAX.get() / 2 - self.hunger.get();
            self.hunger.change(-journey.provisions.change(-wanted.max(0)));
        }
    }

    /// The feather burns up in place of a hero with no health left. Says whether it did.
    pub(super) fn revive(&mut self) -> bool {
        if !self.carries(Relic::Feather) {
            return false;
        }
        if let Some(journey) = &mut self.journey {
            journey.relics.retain(|&relic| relic != Relic::Feather);
        }
        self.health.change(Relic::Feather.power());
        self.note(Relic::Feather, Relic::Feather.power());
        true
    }
}
