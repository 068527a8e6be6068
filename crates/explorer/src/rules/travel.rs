//! Running, exploring, and walking to a place. A travel is a series of ordinary turns,
//! chosen from what the hero has seen. It never bumps or starts a fight.

use std::collections::HashSet;

use super::{
    Action, Cell, Direction, Event, Expedition, Hunger, LOW_HEALTH, LOW_HUNGER, Paths, Position,
    best_view,
};

/// How many steps more than twice the distance a walk to a place may take.
const DETOUR: u32 = 20;
/// With more fullness than this, exploring does not stop for food.
const PECKISH: i32 = 70;

#[derive(Debug)]
pub struct Travel {
    /// The remaining steps, in reverse order.
    steps: Vec<Direction>,
    aim: Aim,
}

/// What a travel does when its steps run out, or meet an obstacle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// It stops.
    None,
    /// It finds more land to uncover.
    Explore,
    /// It looks for another way there.
    Place(Position),
}

/// Why a travel has ended, or cannot begin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// No cell of this kind is remembered.
    NoneKnown(Cell),
    /// Such a cell is remembered, but no path to it is known.
    NoPath(Cell),
    /// No way to the chosen cell, or to new land, is known.
    NoWay,
    /// The next step would be into this.
    Blocked(Cell),
    /// The next step would end beside an enemy that would strike.
    Threatened,
    /// This has come into sight.
    Sighted(Cell),
    Hunted,
    /// Hunger has turned low, or run out.
    Hungry,
    /// The hero has arrived, or something has happened that the journal or the status shows.
    Event,
}

impl Travel {
    pub fn run(direction: Direction) -> Self {
        Self { steps: vec![direction; 2 * super::EDGE as usize + 1], aim: Aim::None }
    }

    /// Uncovers land until something turns up.
    pub fn explore() -> Self {
        Self { steps: Vec::new(), aim: Aim::Explore }
    }

    /// To any cell. Land that has not been seen is taken to be open until it proves otherwise.
    pub fn to(place: Position) -> Self {
        Self { steps: Vec::new(), aim: Aim::Place(place) }
    }

    /// To the nearest remembered cell of this kind. If enemies bar every path, up to the first.
    pub fn to_nearest(kind: Cell, expedition: &Expedition) -> Result<Self, Stop> {
        let known = |at| expedition.known(at);
        let search = |through_enemies: bool| {
            let is_open =
                |cell: Cell| cell.is_walkable() || (through_enemies && cell.foe().is_some());
            Paths::search(expedition.position(), u32::MAX, |at| known(at).is_some_and(is_open))
        };
        let direct = search(true);
        let nearest = direct.reached().map(|(at, _)| at).find(|&at| known(at) == Some(kind));
        let path = nearest.and_then(|target| search(false).to(target).or(direct.to(target)));
        // Relics tell of things beyond the land that has been seen.
        let told = expedition.journey().and_then(|_| {
            let bearing = expedition.bearing().filter(|_| kind == Cell::Treasure);
            let places = expedition.find_known(kind).chain(bearing);
            let hero = expedition.position();
            let closest = places.min_by_key(|&at| hero.distance(at))?;
            // A wall can make the closest a longer walk than another.
            let is_open = |at| known(at).is_none_or(Cell::is_walkable);
            let hopeful = Paths::search(hero, 2 * hero.distance(closest) + DETOUR, is_open);
            let is_goal = |&at: &Position| known(at) == Some(kind) || bearing == Some(at);
            let soonest = hopeful.reached().map(|(at, _)| at).find(is_goal);
            Some(soonest.unwrap_or(closest))
        });
        if let Some(place) = told.filter(|&place| direct.to(place).is_none()) {
            return Ok(Self::to(place));
        }
        match path {
            Some(steps) => Ok(Self { steps: steps.into_iter().rev().collect(), aim: Aim::None }),
            None if expedition.find_known(kind).next().is_some() => Err(Stop::NoPath(kind)),
            None => Err(Stop::NoneKnown(kind)),
        }
    }

    /// Plays the next turn, if it is safe. An error ends the travel, before or after that turn.
    pub fn advance(&mut self, expedition: &mut Expedition) -> Result<(), Stop> {
        let direction = self.next_step(expedition)?;
        let wants_food = self.aim != Aim::Explore || expedition.hunger().get() <= PECKISH;
        let before = Snapshot::of(expedition, wants_food);
        self.steps.pop();
        expedition.act(Action::Move(direction));
        before.compare(expedition)?;
        self.next_step(expedition).map(drop)
    }

    /// Finds new steps where the aim asks for them.
    fn find_steps(&mut self, expedition: &Expedition) -> Result<(), Stop> {
        let (hero, known) = (expedition.position(), |at| expedition.known(at));

        let is_clear =
            |direction: &Direction| known(hero.step(*direction)).is_some_and(Cell::is_walkable);
        let steps = match self.aim {
            Aim::None => return Ok(()),
            Aim::Place(place) if place == hero => return Err(Stop::Event),
            _ if self.steps.last().is_some_and(is_clear) => return Ok(()),
            Aim::Place(place) => {
                let limit = 2 * hero.distance(place) + DETOUR;
                let round =
                    Paths::search(hero, limit, |at| known(at).is_none_or(Cell::is_walkable));
                let through = || Paths::search(hero, limit, |at| known(at) != Some(Cell::Obstacle));
                round.to(place).or_else(|| through().to(place))
            }
            Aim::Explore => {
                let to_view = |paths: Paths| paths.to(best_view(expedition, &paths)?);
                // Food is left for when it is needed, unless it lies in the only way.
                // If enemies bar every way, it leads up to the first.
                let openings: [fn(Cell) -> bool; 3] = [
                    |cell| cell == Cell::Empty,
                    Cell::is_walkable,
                    |cell| cell.is_walkable() || cell.foe().is_some(),
                ];
                openings.into_iter().find_map(|is_open| {
                    to_view(Paths::search(hero, u32::MAX, |at| known(at).is_some_and(is_open)))
                })
            }
        };
        self.steps = steps.ok_or(Stop::NoWay)?.into_iter().rev().collect();
        Ok(())
    }

    fn next_step(&mut self, expedition: &Expedition) -> Result<Direction, Stop> {
        self.find_steps(expedition)?;
        let &direction = self.steps.last().ok_or(Stop::Event)?;
        let to = expedition.position().step(direction);
        // The cells beside the hero are always in sight.
        match expedition.known(to) {
            Some(cell @ (Cell::Obstacle | Cell::Enemy(_) | Cell::Void)) => Err(Stop::Blocked(cell)),
            _ if expedition.invites_attack(to) => Err(Stop::Threatened),
            _ => Ok(direction),
        }
    }
}

/// What the player knew before a step, to tell what is new after it.
struct Snapshot {
    wants_food: bool,
    entries: usize,
    hunger: Hunger,
    health: i32,
    explored: HashSet<Position>,
    in_sight: Vec<(Position, Cell)>,
}

impl Snapshot {
    fn of(expedition: &Expedition, wants_food: bool) -> Self {
        let around = expedition.position().square(super::weather::FARTHEST_SIGHT + 1);
        Self {
            wants_food,
            entries: expedition.journal().len(),
            hunger: expedition.hunger(),
            health: expedition.health().get(),
            explored: around.filter(|&at| expedition.known(at).is_some()).collect(),
            in_sight: expedition.in_sight().collect(),
        }
    }

    fn compare(&self, now: &Expedition) -> Result<(), Stop> {
        let hunger_fell_to = |level| self.hunger.get() > level && now.hunger().get() <= level;
        // Starving hurts in every turn, so it stops a travel only when death is near.
        let is_dying = now.health().get() < self.health && now.health().get() <= LOW_HEALTH;
        let mut events = now.journal()[self.entries..].iter().map(|entry| entry.event);
        let has_event = events.any(|event| !matches!(event, Event::Starved { .. }));
        if !now.hunters().is_empty() {
            Err(Stop::Hunted)
        } else if let Some(cell) = self.newly_sighted(now) {
            Err(Stop::Sighted(cell))
        } else if hunger_fell_to(LOW_HUNGER) || hunger_fell_to(0) {
            Err(Stop::Hungry)
        } else if has_event || is_dying || now.outcome().is_some() {
            Err(Stop::Event)
        } else {
            Ok(())
        }
    }

    fn newly_sighted(&self, now: &Expedition) -> Option<Cell> {
        let saw_near = |kind, at: Position, steps| {
            self.in_sight.iter().any(|&(then, cell)| cell == kind && then.distance(at) <= steps)
        };
        let is_new = |at, cell| match cell {
            Cell::Food if !self.wants_food => false,
            Cell::Food | Cell::Treasure => !self.explored.contains(&at),
            // A journey's lands teem with harmless enemies. The first of a kind is an event.
            Cell::Enemy(foe) if now.journey().is_some() && !now.gait(foe).strikes() => false,
            // An enemy within a step of a known one is not new, and nor is more of the edge.
            Cell::Enemy(_) => !saw_near(cell, at, 1),
            Cell::Void => !saw_near(cell, at, u32::MAX),
            Cell::Empty | Cell::Obstacle => false,
        };
        let urgency = |&cell: &Cell| match cell {
            Cell::Treasure => 0,
            Cell::Enemy(_) => 1,
            Cell::Food => 2,
            _ => 3,
        };
        now.in_sight()
            .filter(|&(at, cell)| is_new(at, cell))
            .map(|(_, cell)| cell)
            .min_by_key(urgency)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::samples::expedition;
    use crate::rules::{Challenge, Plan};

    fn finish(mut travel: Travel, expedition: &mut Expedition) -> (Stop, (i32, i32)) {
        loop {
            if let Err(stop) = travel.advance(expedition) {
                return (stop, expedition.position().into());
            }
        }
    }

    fn walk_to(kind: Cell, expedition: &mut Expedition) -> (Stop, (i32, i32)) {
        finish(Travel::to_nearest(kind, expedition).unwrap(), expedition)
    }

    fn run_east(expedition: &mut Expedition) -> (Stop, (i32, i32)) {
        finish(Travel::run(Direction::East), expedition)
    }

    #[test]
    fn a_run_stops_before_an_obstacle_and_cannot_bump_it() {
        let mut game = expedition(&["@....X"], &[]);
        for _ in 0..2 {
            assert_eq!(run_east(&mut game), (Stop::Blocked(Cell::Obstacle), (4, 0)));
        }
        assert_eq!((game.turn(), game.health().get()), (4, 100));
    }

    #[test]
    fn a_run_stops_once_for_each_new_thing() {
        let mut game = expedition(&["....J.T.X", "@.......X!X", ".........X"], &[]);
        assert_eq!(run_east(&mut game), (Stop::Sighted(Cell::Food), (2, 0)));
        assert_eq!(run_east(&mut game), (Stop::Sighted(Cell::Treasure), (4, 0)));
        let mut game = expedition(&["....X", "...X!X", "....X", "@.......X"], &[]);
        game.act(Action::Move(Direction::North));
        assert_eq!(run_east(&mut game), (Stop::Sighted(Cell::ENEMY), (2, 1)));
    }

    #[test]
    fn a_run_stops_when_hunger_turns_low_and_when_it_runs_out() {
        let mut game = expedition(&["@"], &[]);
        let mut levels = Vec::new();
        while game.hunger() > Hunger::MIN {
            if run_east(&mut game).0 == Stop::Hungry {
                levels.push(game.hunger().get());
            }
        }
        assert!(matches!(levels[..], [26..=30, 0]), "{levels:?}");
    }

    #[test]
    fn exploring_names_the_enemy_that_bars_the_only_way() {
        let mut game = expedition(&["XXX", "X@!", "XXX"], &[]);
        assert_eq!(finish(Travel::explore(), &mut game), (Stop::Blocked(Cell::ENEMY), (0, 0)));
    }

    #[test]
    fn a_hunted_hero_runs_one_step_at_a_time() {
        let mut game = expedition(&["!.@"], &[Challenge::Hunters]);
        assert_eq!(run_east(&mut game), (Stop::Hunted, (1, 0)));
    }

    #[test]
    fn a_starving_hero_never_runs_to_death() {
        let mut game = expedition(&["@"], &[]);
        while game.outcome().is_none() {
            let (health, turn) = (game.health().get(), game.turn());
            run_east(&mut game);
            if health <= LOW_HEALTH {
                assert_eq!(game.turn(), turn + 1);
            }
        }
    }

    #[test]
    fn a_walk_opens_a_guards_door_only_while_hunters_rest() {
        let mut game = expedition(&["...XXX", "@.J!TX", "...XXX"], &[Challenge::Hunters]);

        assert_eq!(walk_to(Cell::Food, &mut game), (Stop::Threatened, (1, 0)));
        assert_eq!(walk_to(Cell::Food, &mut game), (Stop::Threatened, (1, 0)));
        game.act(Action::Wait);
        assert_eq!(walk_to(Cell::Food, &mut game), (Stop::Hunted, (2, 0)));
        assert_eq!((game.test(), game.health().get()), (None, 100));
    }

    #[test]
    fn a_walk_goes_round_obstacles_to_the_nearest_by_steps() {
        let mut game = expedition(&["..X", ".@XJ", "..X", "J"], &[]);
        assert_eq!(walk_to(Cell::Food, &mut game), (Stop::Event, (-1, -2)));
        assert_eq!(game.turn(), 3);
    }

    #[test]
    fn exploring_goes_on_until_something_turns_up() {
        let mut game = expedition(&["XXXXXXXXXX", "X@......TX", "XXXXXXXXXX"], &[]);
        assert_eq!(finish(Travel::explore(), &mut game), (Stop::Sighted(Cell::Treasure), (5, 0)));
        let mut walled_in = expedition(&[".X", "X@X", ".X"], &[]);
        assert_eq!(finish(Travel::explore(), &mut walled_in), (Stop::NoWay, (0, 0)));
    }

    #[test]
    fn a_walk_to_an_unseen_cell_goes_round_what_it_meets() {
        let mut game = expedition(&["....X", "@...X", "....X"], &[]);
        while finish(Travel::to(Position::new(6, 0)), &mut game).1 != (6, 0) {}
        assert_eq!((game.turn(), game.tally().steps), (10, 10));
    }

    #[test]
    fn a_walk_uses_only_what_was_seen() {
        let game = expedition(&["XX", ".X", "@XTJ", ".X", "XX"], &[]);
        let stop = |kind| Travel::to_nearest(kind, &game).unwrap_err();
        assert_eq!(stop(Cell::Food), Stop::NoneKnown(Cell::Food));
        assert_eq!(stop(Cell::Treasure), Stop::NoPath(Cell::Treasure));
    }

    #[test]
    fn a_walk_to_a_guarded_treasure_ends_at_the_guard() {
        let mut game = expedition(&[".XXX", "@!TX", ".XXX"], &[]);
        assert_eq!(walk_to(Cell::Treasure, &mut game), (Stop::Blocked(Cell::ENEMY), (0, 0)));
    }

    #[test]
    fn no_travel_in_a_real_world_bumps_or_starts_a_test() {
        let mixes: [&[Challenge]; 2] = [&[], &[Challenge::Hunters]];
        for (seed, challenges) in (0..8).zip(mixes.into_iter().cycle()) {
            let start = Position::new(97, 0);
            let plan = Plan { seed, start, ..expedition(&["@"], challenges).plan().clone() };
            let mut game = Expedition::begin(plan, 0);
            for direction in Direction::ALL.into_iter().cycle().take(40) {
                let walk = Travel::to_nearest(Cell::Treasure, &game)
                    .or_else(|_| Travel::to_nearest(Cell::Food, &game));
                for travel in walk.into_iter().chain([Travel::run(direction)]) {
                    finish(travel, &mut game);
                }
            }
            assert!(game.turn() > 0 && game.turn() == game.tally().steps, "seed {seed}");
            assert_eq!(game.test(), None, "seed {seed}");
        }
    }
}
