//! The lands of a journey, the rewards for entering them, and the ranks.

use serde::{Deserialize, Serialize};

use crate::rules::generation::thin_food;
use crate::rules::random::{Random, Stream};
use crate::rules::{Bounded, Cell, Challenge, Foe, Position, World, generate};

/// No enemy begins this near the hero.
const SAFE_RADIUS: i32 = 5;
/// In 10,000 open cells: the enemies beyond the usual, and what each later land and a rank add.
const ENEMIES: i32 = 200;
const LATER_ENEMIES: i32 = 200;
const RANK_ENEMIES: i32 = 160;
/// Likewise, the food that they take away.
const LATER_FOOD: i32 = 120;
const RANK_FOOD: i32 = 120;
/// A standard world has about this many open cells for each one of food.
const CELLS_PER_FOOD: i32 = 25;

pub type Rank = Bounded<1, 5>;

/// What a rank adds to those below it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hardship {
    MoreEnemies = 2,
    LessFood,
    HarderBlows,
    QuickerSignals,
}

impl Hardship {
    pub const ALL: [Self; 4] =
        [Self::MoreEnemies, Self::LessFood, Self::HarderBlows, Self::QuickerSignals];
}

impl Rank {
    pub fn has(self, hardship: Hardship) -> bool {
        self.get() >= hardship as i32
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Land {
    Meadows,
    Orchards,
    Forest,
    Marsh,
    Desert,
    Sanctuary,
    Ruins,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    /// Health.
    Spring,
    /// Room for one more relic.
    Satchel,
    /// The nearest treasures are marked.
    Chart,
}

impl Reward {
    pub const ALL: [Self; 3] = [Self::Spring, Self::Satchel, Self::Chart];
    pub const SPRING_HEALTH: i32 = 40;
    pub const CHARTED_TREASURES: usize = 2;
}

/// One of the two ways on from a land.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub land: Land,
    pub reward: Reward,
}

impl Land {
    /// The lands that can come first, second and third. The guardian cannot live in peace.
    pub(crate) const STAGES: [&[Self]; 3] = [
        &[Self::Meadows, Self::Orchards],
        &[Self::Forest, Self::Marsh, Self::Desert, Self::Sanctuary],
        &[Self::Forest, Self::Marsh, Self::Desert, Self::Ruins],
    ];

    /// The challenge whose rules hold there.
    pub fn challenge(self) -> Option<Challenge> {
        match self {
            Self::Marsh => Some(Challenge::Fog),
            Self::Desert => Some(Challenge::Famine),
            Self::Sanctuary => Some(Challenge::Peace),
            Self::Meadows | Self::Orchards | Self::Forest | Self::Ruins => None,
        }
    }

    /// A kind is listed as often as it should turn up.
    pub fn foes(self) -> &'static [Foe] {
        use Foe::{Fox, Shade, Snake, Wanderer, Wolf};
        match self {
            Self::Meadows => &[Wanderer, Wanderer, Fox, Wolf],
            Self::Orchards => &[Wanderer, Fox, Fox, Snake],
            Self::Forest => &[Wolf, Wolf, Wolf, Fox],
            Self::Marsh => &[Shade, Shade, Snake, Wanderer],
            Self::Desert => &[Snake, Snake, Wanderer],
            Self::Sanctuary => &[Wanderer, Wanderer, Fox],
            Self::Ruins => &[Shade, Shade, Wolf, Wolf, Snake],
        }
    }

    /// How many open cells in 10,000 get food, and how many a treasure, beyond the usual.
    fn bounty(self) -> (i32, i32) {
        match self {
            Self::Meadows => (160, 8),
            Self::Orchards => (240, 8),
            Self::Desert | Self::Sanctuary => (160, 0),
            Self::Forest => (240, 0),
            Self::Marsh => (240, 12),
            Self::Ruins => (120, 16),
        }
    }

    /// A standard world, with this land's enemies and food. It is harsher for each of the
    /// `earlier` lands.
    pub(crate) fn generate(self, seed: u64, rank: Rank, earlier: i32) -> World {
        let start = Position::default();
        let mut world = generate(seed, start);
        let mut random = Random::new(seed, Stream::Land);
        let (food, treasure) = self.bounty();
        let food =
            food - LATER_FOOD * earlier - if rank.has(Hardship::LessFood) { RANK_FOOD } else { 0 };
        let enemies = ENEMIES
            + LATER_ENEMIES * earlier
            + if rank.has(Hardship::MoreEnemies) { RANK_ENEMIES } else { 0 };
        for at in Position::all() {
            let roll = random.between(0..=9999);
            let is_near = at.is_within(SAFE_RADIUS, start);
            let cell = match world.cell(at) {
                Cell::Food if roll < -CELLS_PER_FOOD * food => Cell::Empty,
                Cell::Empty if roll < food => Cell::Food,
                Cell::Empty if roll < food.max(0) + treasure && !is_near => Cell::Treasure,
                Cell::Empty if roll >= 10_000 - enemies => Cell::ENEMY,
                cell => cell,
            };
            world.set(
                at,
                match cell {
                    Cell::Enemy(_) if is_near => Cell::Empty,
                    Cell::Enemy(_) => random.pick(self.foes()).map_or(cell, Cell::Enemy),
                    _ => cell,
                },
            );
        }
        if self.challenge() == Some(Challenge::Famine) {
            thin_food(&mut world, seed);
        }
        world.set(start, Cell::Empty);
        world
    }
}
