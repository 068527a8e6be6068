//! The relics, and the numbers in their rules.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relic {
    Compass,
    Spyglass,
    Lantern,
    Piglet,
    Raven,
    Pick,
    Pole,
    Boots,
    Cloak,
    Hourglass,
    Bait,
    Rope,
    Sling,
    Spear,
    Shield,
    Monocle,
    Knife,
    Fang,
    Knapsack,
    Kettle,
    Feather,
}

impl Relic {
    #[rustfmt::skip]
    pub const ALL: [Self; 21] = [
        Self::Compass, Self::Spyglass, Self::Lantern, Self::Piglet, Self::Raven, Self::Pick,
        Self::Pole, Self::Boots, Self::Cloak, Self::Hourglass, Self::Bait, Self::Rope, Self::Sling,
        Self::Spear, Self::Shield, Self::Monocle, Self::Knife, Self::Fang, Self::Knapsack,
        Self::Kettle, Self::Feather,
    ];

    /// Those that the hero uses on purpose, which takes a turn.
    pub const TOOLS: [Self; 4] = [Self::Spyglass, Self::Sling, Self::Bait, Self::Hourglass];

    /// The pairs in which one relic feeds the other, or makes up for its price.
    const PAIRS: [[Self; 2]; 12] = [
        [Self::Compass, Self::Shield],
        [Self::Compass, Self::Cloak],
        [Self::Cloak, Self::Knapsack],
        [Self::Cloak, Self::Boots],
        [Self::Knife, Self::Kettle],
        [Self::Knife, Self::Sling],
        [Self::Raven, Self::Sling],
        [Self::Fang, Self::Spear],
        [Self::Fang, Self::Monocle],
        [Self::Monocle, Self::Rope],
        [Self::Piglet, Self::Kettle],
        [Self::Pick, Self::Spyglass],
    ];

    /// The one number in its rule: a range in cells, a price, a gain, or a count of turns.
    pub fn power(self) -> i32 {
        match self {
            Self::Compass => 10,
            Self::Spyglass => 7,
            Self::Lantern => 3,
            Self::Piglet => 6,
            Self::Raven => 14,
            Self::Pick => 6,
            Self::Pole => 5,
            Self::Boots => 2,
            Self::Cloak => 55,
            Self::Hourglass => 10,
            Self::Bait => 4,
            Self::Sling => 3,
            Self::Spear => 2,
            Self::Monocle => 10,
            Self::Knife => 30,
            Self::Fang => 5,
            Self::Knapsack => 60,
            Self::Kettle => 6,
            Self::Feather => 60,
            Self::Rope | Self::Shield => 1,
        }
    }

    pub fn goes_with(self, other: Self) -> bool {
        Self::PAIRS.contains(&[self, other]) || Self::PAIRS.contains(&[other, self])
    }
}
