//! Follows all games at once, turn by turn, until next to none is open.

use super::MAX_TURNS;
use super::distribution::{Distribution, Ended};
use crate::analysis::budget::Budget;
use crate::analysis::chain::Chain;
use crate::analysis::figures::NEGLIGIBLE;
use crate::analysis::{Obstacle, Progress};

/// How the games go in which `copies` of a chain take turns, until one of them ends.
///
/// That is one copy for pawns that affect each other, and otherwise one for each pawn.
pub(super) struct Race {
    /// For each turn of the game.
    pub endings: Vec<Ended>,
    /// How often a game comes to each state, on average.
    pub passes: Vec<f64>,
}

impl Race {
    /// Runs the race a period of so many turns of each copy at a time, unless it takes too long.
    pub fn run(
        chain: &Chain<'_>,
        copies: i32,
        period: usize,
        budget: Budget,
        progress: Progress<'_>,
    ) -> Result<Self, Obstacle> {
        let mut distribution = Distribution::new(chain, budget);
        let mut race = Self { endings: Vec::new(), passes: vec![0.0; chain.state_count()] };
        // The game is open while every copy is.
        let mut open: f64 = 1.0;
        // Once the decay is steady: the last period, and the factor by which each later one shrinks.
        let mut pattern: Option<(Self, f64)> = None;
        let mut scale = 1.0;
        while open > NEGLIGIBLE {
            if race.endings.len() >= MAX_TURNS {
                return Err(Obstacle::TooLong);
            }
            if let Some((last_period, ratio)) = &pattern {
                (scale, open) = (scale * ratio, open * ratio);
                race.extend(last_period, scale);
                continue;
            }
            let earlier = distribution.snapshot();
            let last_period = Self::period(&mut distribution, copies, period)?;
            race.extend(&last_period, 1.0);
            open = distribution.open().powi(copies);
            pattern =
                distribution.steady_decay(&earlier).map(|decay| (last_period, decay.powi(copies)));
            let by_turns = race.endings.len() as f64 / MAX_TURNS as f64;
            progress((open.ln() / NEGLIGIBLE.ln()).max(by_turns).min(1.0));
        }
        Ok(race)
    }

    fn period(
        distribution: &mut Distribution<'_>,
        copies: i32,
        turns: usize,
    ) -> Result<Self, Obstacle> {
        let mut period =
            Self { endings: Vec::new(), passes: vec![0.0; distribution.passes().len()] };
        let mut open = distribution.open();
        for _ in 0..turns {
            let ending = distribution.take_turn()?;
            let still_open = (open - ending.won - ending.drawn).max(0.0);
            let mut turns_taken = 0.0;
            for copy in 0..copies {
                // Those before this copy have had one turn more than those after it.
                let others_open = still_open.powi(copy) * open.powi(copies - 1 - copy);
                period.endings.push(ending.times(others_open));
                turns_taken += others_open;
            }
            add(&mut period.passes, distribution.passes(), turns_taken);
            open = still_open;
        }
        Ok(period)
    }

    fn extend(&mut self, period: &Self, scale: f64) {
        self.endings.extend(period.endings.iter().map(|ending| ending.times(scale)));
        add(&mut self.passes, &period.passes, scale);
    }
}

fn add(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
