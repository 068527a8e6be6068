//! Smooth noise that divides the land into clusters and wastelands.

use crate::rules::chance::Chance;
use crate::rules::{EDGE, Position};

/// The richness at the heart of a cluster. A wasteland has 0.
const FULL: i32 = 1000;
/// Cells between two random heights.
const SPACING: i32 = 14;
const HEIGHTS_A_SIDE: i32 = 2 * EDGE / SPACING + 2;

pub struct Richness {
    heights: Vec<i32>,
}

impl Richness {
    pub fn new(chance: &mut Chance) -> Self {
        // The same heights in another order, so that no world is poorer than the next.
        let last = HEIGHTS_A_SIDE * HEIGHTS_A_SIDE - 1;
        let mut heights: Vec<i32> = (0..=last).map(|index| index * FULL / last).collect();
        for index in 1..=last {
            heights.swap(index as usize, chance.between(0..=index) as usize);
        }
        Self { heights }
    }

    /// From 0 to `FULL`, for a position in the world.
    pub fn at(&self, at: Position) -> i32 {
        let (x, y) = (at.x + EDGE, at.y + EDGE);
        let height = |east, north| {
            self.heights[((y / SPACING + north) * HEIGHTS_A_SIDE + x / SPACING + east) as usize]
        };
        let part = |coordinate| ease(coordinate % SPACING * FULL / SPACING);
        let along = |north| blend(height(0, north), height(1, north), part(x));
        // Blending crowds the values around the middle; easing pushes them apart again.
        ease(ease(ease(blend(along(0), along(1), part(y)))))
    }
}

/// How many cells in 10,000 hold a thing, at the two ends of richness.
#[derive(Clone, Copy)]
pub struct Density {
    pub wasteland: i32,
    pub cluster: i32,
}

impl Density {
    pub fn at(self, richness: i32) -> i32 {
        blend(self.wasteland, self.cluster, richness)
    }

    /// A number that falls below a density as often as that density says.
    pub fn roll(chance: &mut Chance) -> i32 {
        chance.between(0..=9999)
    }
}

fn blend(from: i32, to: i32, part: i32) -> i32 {
    from + (to - from) * part / FULL
}

/// The S-shaped curve 3t² − 2t³.
fn ease(part: i32) -> i32 {
    part * part * (3 * FULL - 2 * part) / (FULL * FULL)
}
