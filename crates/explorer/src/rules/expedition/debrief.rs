//! What the player may learn once the expedition is over: the whole world, par, and what was missed.

use super::turn::{HUNGER_PER_TURN, MEAL};
use super::{Expedition, Hunger};
use crate::rules::{Cell, Event, Outcome, Position, World, par_route};

#[derive(Debug, Clone)]
pub struct Debrief {
    pub outcome: Outcome,
    /// As it was at the start, without its enemies.
    pub world: World,
    /// Every position of the par route, the start first. Empty in a journey, and in a world
    /// that cannot be won.
    pub par_route: Vec<Position>,
    /// The treasures left within [`Self::RADIUS`] of the route.
    pub missed: Vec<Position>,
    /// For each entry of the journal in the last land, the steps taken by then.
    pub entry_steps: Vec<usize>,
}

impl Debrief {
    /// How many cells each way count as being near the route.
    pub const RADIUS: i32 = 7;

    /// Whether a hero with an average appetite and average meals would starve on the par route.
    pub fn par_starves(&self) -> bool {
        let full = 2 * Hunger::MAX.get();
        let mut doubled_fullness = full;
        (1..self.par_route.len()).any(|step| {
            let at = self.par_route[step];
            if self.world.cell(at) == Cell::Food && !self.par_route[..step].contains(&at) {
                doubled_fullness = (doubled_fullness + MEAL.start() + MEAL.end()).min(full);
            }
            doubled_fullness -= HUNGER_PER_TURN.start() + HUNGER_PER_TURN.end();
            doubled_fullness <= 0
        })
    }

    pub fn par(&self) -> Option<u32> {
        self.par_route.len().checked_sub(1).map(|steps| steps as u32)
    }
}

impl Expedition {
    /// `None` until the expedition is over.
    pub fn debrief(&self) -> Option<Debrief> {
        let outcome = self.outcome()?;
        let world = self.world_at_start();
        let start = self.plan.start;
        let par = if self.plan.is_journey() { None } else { par_route(&world, start) };
        let par_route = par.map_or_else(Vec::new, |steps| start.walk(&steps).collect());
        let is_near =
            |&at: &Position| self.route().any(|visited| visited.is_within(Debrief::RADIUS, at));
        let missed = self.world.find(Cell::Treasure).filter(is_near).collect();
        Some(Debrief { outcome, world, par_route, missed, entry_steps: self.entry_steps() })
    }

    fn world_at_start(&self) -> World {
        let mut world = World::from_fn(|at| match self.world.cell(at) {
            Cell::Enemy(_) => Cell::Empty,
            cell => cell,
        });
        for entry in self.journal_here() {
            match entry.event {
                Event::Ate { .. } => world.set(entry.at, Cell::Food),
                Event::FoundTreasure { .. } => world.set(entry.at, Cell::Treasure),
                _ => {}
            }
        }
        world
    }

    /// An entry of format 1 has no count of steps, and is put at the next visit to its cell.
    fn entry_steps(&self) -> Vec<usize> {
        let mut step = 0;
        let mut steps = Vec::new();
        for entry in self.journal_here() {
            let next_visit =
                || step + self.route().skip(step).position(|at| at == entry.at).unwrap_or(0);
            step =
                entry.steps.map_or_else(next_visit, |steps| self.route.len().min(steps as usize));
            steps.push(step);
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Action, Direction, samples};

    #[test]
    fn a_debrief_is_given_only_at_the_end_and_knows_the_world_as_it_was() {
        let rows = ["T......T@.JTTTTT", "", "", "", "", "", "", "........T", "........T"];
        let mut expedition = samples::expedition(&rows, &[]);
        for _ in 0..7 {
            assert!(expedition.debrief().is_none());
            expedition.act(Action::Move(Direction::East));
        }
        let debrief = expedition.debrief().unwrap();
        assert_eq!(debrief.world, samples::world(&rows));
        assert_eq!((debrief.outcome, debrief.par()), (Outcome::Won, Some(7)));
        assert_eq!(debrief.missed, [Position::new(-1, 0), Position::new(0, -7)]);
        assert_eq!(debrief.entry_steps, [2, 3, 4, 5, 6, 7]);

        expedition.journal.iter_mut().for_each(|entry| entry.steps = None);
        assert_eq!(expedition.entry_steps(), [2, 3, 4, 5, 6, 7]);
    }
}
