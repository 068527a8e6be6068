//! What a journey adds to an expedition: lands, relics, and the offers of both.

mod land;
mod relic;

use serde::{Deserialize, Serialize};

use super::random::{Random, Stream};
use super::{Bounded, Foe, Position, World};
pub use land::{Hardship, Land, Rank, Reward, Way};
pub use relic::Relic;

pub const LANDS: u32 = Land::STAGES.len() as u32;
/// The health for leaving all three relics.
pub const REST_HEALTH: i32 = 5;

type Room = Bounded<4, 5>;

/// Something that a journey can show a player for the first time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Discovery {
    Land(Land),
    Foe(Foe),
    Relic(Relic),
}

/// Its fields are part of the save format.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    /// Those entered so far. The hero is in the last.
    pub lands: Vec<Land>,
    pub relics: Vec<Relic>,
    /// How many relics the hero can carry.
    pub room: Room,
    /// The relics that have been used since the last treasure.
    pub spent: Vec<Relic>,
    /// Every relic that has been offered, for the help to explain.
    pub offered: Vec<Relic>,
    pub met: Vec<Foe>,
    /// The fullness kept in the knapsack.
    pub provisions: Bounded<0, 100>,
    /// For this many turns no enemy acts and the hero grows no hungrier.
    pub stillness: Bounded<0, 100>,
    /// Settled at the end of a turn, so that the screen can tell whether the next move is safe.
    pub is_cloaked: bool,
    /// The treasures that a chart or the raven has marked.
    pub(super) charted: Vec<Position>,
    /// Where the last treasure lies, once it is the only one.
    pub(super) lair: Option<Position>,
    /// The steps taken in the lands before this one.
    pub(super) earlier_steps: u32,
}

impl Journey {
    pub(super) fn begin(seed: u64) -> Self {
        let first = Random::part(seed, Stream::Ways, 0).pick(Land::STAGES[0]);
        Self {
            lands: first.into_iter().collect(),
            relics: Vec::new(),
            room: Room::MIN,
            spent: Vec::new(),
            offered: Vec::new(),
            met: Vec::new(),
            provisions: Bounded::MIN,
            stillness: Bounded::MIN,
            is_cloaked: false,
            charted: Vec::new(),
            lair: None,
            earlier_steps: 0,
        }
    }

    pub fn land(&self) -> Land {
        self.lands.last().copied().unwrap_or(Land::Meadows)
    }

    pub fn is_full(&self) -> bool {
        self.relics.len() >= self.room.get() as usize
    }

    /// The world of the present land.
    pub(super) fn world(&self, seed: u64, rank: Rank) -> World {
        let earlier = self.lands.len() - 1;
        let seed = Random::part(seed, Stream::Land, self.lands.len() as u32).seed();
        self.land().generate(seed, rank, earlier as i32)
    }

    /// Three relics that the hero does not carry. Nothing but the seed, the count of treasures and
    /// what is carried decides which.
    pub(super) fn offer(&self, seed: u64, treasures: u32) -> [Relic; 3] {
        let mut relics = Random::part(seed, Stream::Offers, treasures).shuffled(&Relic::ALL);
        relics.retain(|relic| !self.relics.contains(relic));
        std::array::from_fn(|index| relics[index])
    }

    /// Two lands that the hero has not been to, with different rewards.
    pub(super) fn ways(&self, seed: u64) -> [Way; 2] {
        let mut random = Random::part(seed, Stream::Ways, self.lands.len() as u32);
        let mut lands = random.shuffled(Land::STAGES[self.lands.len()]);
        lands.retain(|land| !self.lands.contains(land));
        let mut rewards = random.shuffled(&Reward::ALL);
        rewards.retain(|&reward| reward != Reward::Satchel || self.room < Room::MAX);
        std::array::from_fn(|index| Way { land: lands[index], reward: rewards[index] })
    }
}
