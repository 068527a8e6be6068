//! Points, counted in tenths so that they are exact.

use serde::{Deserialize, Serialize};

use super::{Outcome, Plan};

/// What earns points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub treasures: u32,
    pub enemies: u32,
    pub steps: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    tenths: u64,
}

impl Tally {
    /// The points for treasures, enemies and steps, in that order.
    pub fn parts(self) -> [Score; 3] {
        [(self.treasures, 1000), (self.enemies, 500), (self.steps, 2)]
            .map(|(count, tenths_each)| Score { tenths: u64::from(count) * tenths_each })
    }

    pub fn score(self) -> Score {
        Score { tenths: self.parts().iter().map(|part| part.tenths).sum() }
    }
}

impl Score {
    /// A journey earns 100 for a treasure. A win adds 1000 for each rank, and half a point for each
    /// turn under 2000. Its enemies and steps earn nothing.
    pub fn of(plan: &Plan, tally: Tally, turns: u32, outcome: Option<Outcome>) -> Self {
        let Some(rank) = plan.rank else { return tally.score() };
        let bonus = 10_000 * rank.get() as u64 + 5 * u64::from(2000_u32.saturating_sub(turns));
        let bonus = if outcome == Some(Outcome::Won) { bonus } else { 0 };
        Self { tenths: 1000 * u64::from(tally.treasures) + bonus }
    }

    pub fn points(self) -> f64 {
        self.tenths as f64 / 10.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_is_exact_to_the_tenth() {
        let tally = Tally { treasures: 5, enemies: 3, steps: 203 };
        assert_eq!(tally.parts().map(Score::points), [500.0, 150.0, 40.6]);
        assert_eq!(tally.score().points(), 690.6);
        assert_eq!(Tally { treasures: 0, enemies: 0, steps: 3 }.score().points(), 0.6);
    }
}
