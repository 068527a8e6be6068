//! What the hero sees and remembers.

use serde::{Deserialize, Serialize};

use super::{Expedition, HUNTING_RANGE};
use crate::rules::grid::Grid;
use crate::rules::weather::{FARTHEST_SIGHT, USUAL_SIGHT};
use crate::rules::{Bounded, Cell, Challenge, Position, Sky};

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

impl Visibility {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Visible(cell) | Self::Remembered(cell) => Some(cell),
            Self::Unknown => None,
        }
    }
}

/// The square that was in sight in one turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct View {
    turn: u32,
    at: Position,
    sight: Bounded<1, FARTHEST_SIGHT>,
}

impl Expedition {
    /// How many cells the hero sees each way.
    pub fn sight(&self) -> i32 {
        self.weather.map_or(self.usual_sight(), |weather| weather.sky.sight())
    }

    /// The sight without weather.
    pub fn usual_sight(&self) -> i32 {
        if self.plan.has(Challenge::Fog) { Sky::Fog.sight() } else { USUAL_SIGHT }
    }

    /// The only way to read the world during play, so neither a screen nor a bot knows more than
    /// the hero.
    pub fn visibility(&self, at: Position) -> Visibility {
        match self.world.cell(at) {
            cell if self.position().is_within(self.sight(), at) => Visibility::Visible(cell),
            Cell::Enemy if self.hears(at) => Visibility::Visible(Cell::Enemy),
            _ if self.seen.get(at) != Some(true) => Visibility::Unknown,
            Cell::Enemy => Visibility::Remembered(Cell::Empty),
            cell => Visibility::Remembered(cell),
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

    /// In `hunters`, an enemy near enough to hunt is shown even when it is out of sight.
    fn hears(&self, enemy: Position) -> bool {
        self.plan.has(Challenge::Hunters) && self.position().distance(enemy) <= HUNTING_RANGE
    }

    pub(super) fn mark_seen(&mut self) {
        let sight = Bounded::clamped(self.sight());
        let now = View { turn: self.turn, at: self.position(), sight };
        let mut views = std::slice::from_ref(&now);
        if self.plan.has(Challenge::Fog) {
            self.recent_views.retain(|view| self.turn.abs_diff(view.turn) <= FOG_MEMORY);
            self.recent_views.push(now);
            (self.seen, views) = (Grid::filled(false), &self.recent_views);
        }
        for at in views.iter().flat_map(|view| view.at.square(view.sight.get())) {
            self.seen.set(at, true);
        }
    }
}
