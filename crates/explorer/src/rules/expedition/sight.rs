//! What the hero sees and remembers.

use serde::{Deserialize, Serialize};

use super::{Expedition, HUNTING_RANGE};
use crate::rules::grid::Grid;
use crate::rules::weather::{FARTHEST_SIGHT, USUAL_SIGHT};
use crate::rules::{Bounded, Cell, Challenge, Gait, Position, Relic, Sky};

/// For how many turns a cell is remembered in the `fog` challenge.
pub const FOG_MEMORY: u32 = 40;

/// What the player knows of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Visible(Cell),
    /// Never an enemy, since those move.
    Remembered(Cell),
    Unknown,
}

/// The square that was in sight in one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct View {
    turn: u32,
    at: Position,
    sight: Bounded<1, 10>,
}

impl Expedition {
    /// How many cells the hero sees each way.
    pub fn sight(&self) -> i32 {
        match self.weather {
            _ if self.carries(Relic::Lantern) => Relic::Lantern.power(),
            Some(weather) => weather.sky.sight(),
            None => self.usual_sight(),
        }
    }

    /// The sight without weather.
    pub fn usual_sight(&self) -> i32 {
        if self.has(Challenge::Fog) { Sky::Fog.sight() } else { USUAL_SIGHT }
    }

    /// The only way to read the world during play, so neither a screen nor a bot knows more than
    /// the hero.
    pub fn visibility(&self, at: Position) -> Visibility {
        match self.world.cell(at) {
            cell if self.position().is_within(FARTHEST_SIGHT, at)
                && self.position().is_within(self.sight(), at) =>
            {
                Visibility::Visible(cell)
            }
            Cell::Enemy(foe) if self.hears(at, self.gait(foe)) => {
                Visibility::Visible(Cell::Enemy(foe))
            }
            _ if self.seen.get(at) != Some(true) => Visibility::Unknown,
            Cell::Enemy(_) => Visibility::Remembered(Cell::Empty),
            cell => Visibility::Remembered(cell),
        }
    }

    /// The cell, if the hero sees or remembers it.
    pub fn known(&self, at: Position) -> Option<Cell> {
        match self.visibility(at) {
            Visibility::Visible(cell) | Visibility::Remembered(cell) => Some(cell),
            Visibility::Unknown => None,
        }
    }

    /// Every cell that is visible now, in reading order.
    pub fn in_sight(&self) -> impl Iterator<Item = (Position, Cell)> {
        let around = self.position().square(FARTHEST_SIGHT.max(HUNTING_RANGE as i32));
        around.filter_map(|at| match self.visibility(at) {
            Visibility::Visible(cell) => Some((at, cell)),
            Visibility::Remembered(_) | Visibility::Unknown => None,
        })
    }

    /// Every position that has been seen and is not forgotten.
    pub fn explored(&self) -> impl Iterator<Item = Position> {
        self.seen.find(true)
    }

    /// The known cells of one kind, in reading order.
    pub fn find_known(&self, kind: Cell) -> impl Iterator<Item = Position> {
        self.explored().filter(move |&at| self.known(at) == Some(kind))
    }

    /// An enemy near enough to hunt, or to strike after the next step, is shown even out of sight.
    fn hears(&self, enemy: Position, gait: Gait) -> bool {
        let range = if gait == Gait::Lurks { 2 } else { HUNTING_RANGE };
        gait.strikes() && self.position().distance(enemy) <= range
    }

    /// Brings what the hero knows up to date, after anything has changed.
    pub(super) fn look_around(&mut self) {
        let is_cloaked = self.carries(Relic::Cloak) && self.hunger.get() > Relic::Cloak.power();
        if let Some(journey) = &mut self.journey {
            journey.is_cloaked = is_cloaked;
        }
        self.reveal(self.sight());
        let smell = if self.carries(Relic::Piglet) { Relic::Piglet.power() } else { 0 };
        let food = self.position().square(smell).filter(|&at| self.world.cell(at) == Cell::Food);
        let marked =
            self.journey.iter().flat_map(|journey| journey.charted.iter().chain(&journey.lair));
        for at in food.chain(marked.copied()) {
            self.seen.set(at, true);
        }
        if self.outcome().is_none() {
            self.meet_foes();
        }
    }

    pub(super) fn reveal(&mut self, radius: i32) {
        let sight = Bounded::clamped(radius);
        let now = View { turn: self.turn, at: self.position(), sight };
        let mut views = std::slice::from_ref(&now);
        if self.has(Challenge::Fog) {
            self.recent_views.retain(|view| self.turn.abs_diff(view.turn) <= FOG_MEMORY);
            self.recent_views.push(now);
            (self.seen, views) = (Grid::filled(false), &self.recent_views);
        }
        for at in views.iter().flat_map(|view| view.at.square(view.sight.get())) {
            self.seen.set(at, true);
        }
    }
}
