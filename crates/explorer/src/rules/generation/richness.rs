//! Value noise that divides the land into clusters and wastelands.

use crate::rules::random::Random;
use crate::rules::{EDGE, Position};

/// The richness at the heart of a cluster. A wasteland has 0.
const FULL: i32 = 1000;
/// The distance, in cells, between the points that get a random height.
const SPACING: i32 = 14;
const HEIGHTS_PER_SIDE: i32 = 2 * EDGE / SPACING + 2;

pub struct Richness {
    heights: Vec<i32>,
}

impl Richness {
    pub fn new(random: &mut Random) -> Self {
        // A Fisher-Yates shuffle of fixed heights, so that all worlds are equally rich.
        let last = HEIGHTS_PER_SIDE * HEIGHTS_PER_SIDE - 1;
        let mut heights: Vec<i32> = (0..=last).map(|index| index * FULL / last).collect();
        for index in 1..=last {
            heights.swap(index as usize, random.between(0..=index) as usize);
        }
        Self { heights }
    }

    /// From 0 to `FULL`, for a position in the world.
    pub fn at(&self, at: Position) -> i32 {
        let (x, y) = (at.x + EDGE, at.y + EDGE);
        let height = |east, north| {
            self.heights[((y / SPACING + north) * HEIGHTS_PER_SIDE + x / SPACING + east) as usize]
        };
        let part = |coordinate| smoothstep(coordinate % SPACING * FULL / SPACING);
        let along = |north| lerp(height(0, north), height(1, north), part(x));
        // Interpolation gathers values near the middle; repeated smoothstep spreads them again.
        smoothstep(smoothstep(smoothstep(lerp(along(0), along(1), part(y)))))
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
        lerp(self.wasteland, self.cluster, richness)
    }

    /// A random number to compare with a density. A cell holds the thing if the number is lower.
    pub fn roll(random: &mut Random) -> i32 {
        random.between(0..=9999)
    }
}

fn lerp(from: i32, to: i32, part: i32) -> i32 {
    from + (to - from) * part / FULL
}

/// The S-shaped curve 3t² − 2t³.
fn smoothstep(part: i32) -> i32 {
    part * part * (3 * FULL - 2 * part) / (FULL * FULL)
}
