//! Follows all games at once, turn by turn, until next to none is open.

use super::MAX_TURNS;
use super::flow::{Ending, Flow};
use crate::analysis::Progress;
use crate::analysis::chain::Chain;
use crate::analysis::figures::NEGLIGIBLE;

/// How the games go in which `copies` of a chain take turns, until one of them ends.
///
/// That is one copy for pawns that affect each other, and otherwise one for each pawn.
pub(super) struct Race {
    /// For each turn of the game.
    pub endings: Vec<Ending>,
    /// How often a game comes to each state, on average.
    pub passes: Vec<f64>,
}

impl Race {
    /// Runs the race a lap of so many turns of each copy at a time, unless it takes too long.
    pub fn run(chain: &Chain<'_>, copies: i32, lap: usize, progress: Progress<'_>) -> Option<Self> {
        let mut flow = Flow::new(chain);
        let mut race = Self { endings: Vec::new(), passes: vec![0.0; chain.state_count()] };
        // The game is open while every copy is.
        let mut open: f64 = 1.0;
        // Once each lap is the one before on a smaller scale: that lap, and the scale.
        let mut pattern: Option<(Self, f64)> = None;
        let mut scale = 1.0;
        while open > NEGLIGIBLE {
            if race.endings.len() >= MAX_TURNS {
                return None;
            }
            if let Some((last_lap, ratio)) = &pattern {
                (scale, open) = (scale * ratio, open * ratio);
                race.extend(last_lap, scale);
                continue;
            }
            let earlier = flow.snapshot();
            let last_lap = Self::lap(&mut flow, copies, lap)?;
            race.extend(&last_lap, 1.0);
            open = flow.open().powi(copies);
            pattern = flow.steady_decay(&earlier).map(|decay| (last_lap, decay.powi(copies)));
            let by_turns = race.endings.len() as f64 / MAX_TURNS as f64;
            progress((open.ln() / NEGLIGIBLE.ln()).max(by_turns).min(1.0));
        }
        Some(race)
    }

    fn lap(flow: &mut Flow<'_>, copies: i32, turns: usize) -> Option<Self> {
        let mut lap = Self { endings: Vec::new(), passes: vec![0.0; flow.passes().len()] };
        let mut open = flow.open();
        for _ in 0..turns {
            let ending = flow.take_turn()?;
            let still_open = (open - ending.won - ending.drawn).max(0.0);
            let mut turns_taken = 0.0;
            for copy in 0..copies {
                // Those before this copy have had one turn more than those after it.
                let others_open = still_open.powi(copy) * open.powi(copies - 1 - copy);
                lap.endings.push(ending.times(others_open));
                turns_taken += others_open;
            }
            add(&mut lap.passes, flow.passes(), turns_taken);
            open = still_open;
        }
        Some(lap)
    }

    fn extend(&mut self, lap: &Self, scale: f64) {
        self.endings.extend(lap.endings.iter().map(|ending| ending.times(scale)));
        add(&mut self.passes, &lap.passes, scale);
    }
}

fn add(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
