//! What an analysis or a simulation finds.

use std::fmt;
use std::ops::RangeInclusive;

/// A share of the games that is taken for none.
pub(super) const NEGLIGIBLE: f64 = 1e-12;
/// The standard deviations to either side of its mean that hold 95% of a normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// Who wins on a board and how long it takes, from [`Board::analyze`](crate::Board::analyze) or
/// [`Board::simulate`](crate::Board::simulate).
///
/// Chances run from 0 to 1. An interval is a 95% confidence interval; around an exact figure it
/// holds that figure alone.
#[derive(Debug, Clone, PartialEq)]
pub struct Figures {
    pub(super) win: Vec<f64>,
    pub(super) draw: f64,
    pub(super) turns: Option<Turns>,
    pub(super) per_game: PerGame,
    pub(super) games: Option<u64>,
    pub(super) unfinished: u64,
}

/// How often things happen in a game, on average.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct PerGame {
    pub visits: Vec<f64>,
    /// These two count the finished games alone.
    pub throws: f64,
    pub questions: f64,
}

/// The seconds that a throw is assumed to take, and those that a question adds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pace {
    pub throw: f64,
    pub question: f64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { throw: 10.0, question: 30.0 }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", self.throw, self.question)
    }
}

impl Figures {
    /// The chance to win, for each seat.
    pub fn win(&self) -> &[f64] {
        &self.win
    }

    /// The chance that every pawn ends up alone on a `hold` field.
    pub fn draw(&self) -> f64 {
        self.draw
    }

    /// The interval around a chance that [`win`](Self::win) or [`draw`](Self::draw) gave.
    pub fn interval(&self, chance: f64) -> RangeInclusive<f64> {
        // Wilson's, which stays sound for chances near 0 and 1.
        let pull = self.games.map_or(0.0, |games| Z * Z / games as f64);
        let middle = (chance + pull / 2.0) / (1.0 + pull);
        let reach = (pull * (chance * (1.0 - chance) + pull / 4.0)).sqrt() / (1.0 + pull);
        (middle - reach).min(chance).max(0.0)..=(middle + reach).max(chance).min(1.0)
    }

    /// The length of the games that ended, unless a simulation saw none end.
    pub fn turns(&self) -> Option<&Turns> {
        self.turns.as_ref()
    }

    /// For each field number from 0 to FINISH, how many times in a game, on average, a throw brings
    /// the thrower's pawn there, whether or not the field then sends it on.
    pub fn visits(&self) -> &[f64] {
        &self.per_game.visits
    }

    /// The mean throws of a finished game, unless none finished.
    #[doc(hidden)]
    pub fn throws(&self) -> Option<f64> {
        self.turns.as_ref().map(|_| self.per_game.throws)
    }

    /// The same for its questions and tasks.
    #[doc(hidden)]
    pub fn questions(&self) -> Option<f64> {
        self.turns.as_ref().map(|_| self.per_game.questions)
    }

    /// The same for its minutes.
    #[doc(hidden)]
    pub fn minutes(&self, pace: Pace) -> Option<f64> {
        Some((self.throws()? * pace.throw + self.questions()? * pace.question) / 60.0)
    }

    /// How many games were simulated, or `None` if the figures are exact.
    pub fn games(&self) -> Option<u64> {
        self.games
    }

    /// How many of the simulated games were stopped after 100,000 throws.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }
}

/// The length of a game, in the turns of all players together, missed and held ones too.
#[derive(Debug, Clone, PartialEq)]
pub struct Turns {
    min: u64,
    /// Never empty. The lengths rise, and the shares add up to 1.
    shares: Vec<(u64, f64)>,
    /// How many games were measured, which is infinite for exact figures.
    sample: f64,
}

impl Turns {
    /// From the chance of each length from 1 on. That of `min` may have been too small to hold.
    pub(super) fn exact(min: u64, chances: Vec<f64>) -> Option<Self> {
        Some(Self { min, sample: f64::INFINITY, ..Self::counted((1..).zip(chances).collect())? })
    }

    /// From the number of games of each length.
    pub(super) fn counted(mut shares: Vec<(u64, f64)>) -> Option<Self> {
        shares.retain(|&(_, games)| games > 0.0);
        shares.sort_by_key(|&(turns, _)| turns);
        let sample = shares.iter().map(|&(_, games)| games).sum();
        shares.iter_mut().for_each(|(_, games)| *games /= sample);
        Some(Self { min: shares.first()?.0, shares, sample })
    }

    /// The lengths that games have, from the shortest up, each with its share of them.
    pub fn shares(&self) -> impl Iterator<Item = (u64, f64)> {
        self.shares.iter().copied()
    }

    /// The shortest game there can be or, in a simulation, the shortest there was.
    pub fn min(&self) -> u64 {
        self.min
    }

    /// The average.
    pub fn mean(&self) -> f64 {
        self.shares().map(|(turns, share)| turns as f64 * share).sum()
    }

    /// The interval around the [`mean`](Self::mean). One game alone gives it no upper end.
    pub fn mean_interval(&self) -> RangeInclusive<f64> {
        let mean = self.mean();
        let variance: f64 =
            self.shares().map(|(turns, share)| (turns as f64 - mean).powi(2) * share).sum();
        let reach = if self.sample > 1.0 {
            Z * (variance / (self.sample - 1.0)).sqrt()
        } else {
            f64::INFINITY
        };
        (mean - reach).max(1.0).min(mean)..=mean + reach
    }

    /// The commonest length, or the shortest of several.
    pub fn mode(&self) -> u64 {
        let most = self.shares().map(|(_, share)| share).fold(0.0, f64::max);
        let commonest = self.shares().find(|&(_, share)| share >= most - NEGLIGIBLE);
        commonest.map_or(self.min, |(turns, _)| turns)
    }

    /// The fewest turns by which this share of the games is over: 0.5 gives the median.
    pub fn quantile(&self, share: f64) -> u64 {
        let (mut length, mut over) = (self.min, 0.0);
        for (turns, ending) in self.shares() {
            if over >= share - NEGLIGIBLE {
                break;
            }
            (length, over) = (turns, over + ending);
        }
        length
    }

    /// The interval around a [`quantile`](Self::quantile), in whole turns. Too few games give it
    /// no upper end.
    pub fn quantile_interval(&self, share: f64) -> RangeInclusive<f64> {
        let reach = Z * ((share * (1.0 - share)).max(0.0) / self.sample).sqrt();
        let end = |share: f64| match share {
            ..0.0 => 1.0,
            ..=1.0 => self.quantile(share) as f64,
            _ => f64::INFINITY,
        };
        end(share - reach)..=end(share + reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_go_to_the_shorter_game() {
        let turns =
            Turns::counted(vec![(9, 2.0), (3, 1.0), (5, 2.0), (4, 0.0), (20, 1.0)]).unwrap();
        assert_eq!((turns.min(), turns.mode(), turns.quantile(0.5)), (3, 5, 5));
        assert_eq!([0.0, 0.51, 1.0, 2.0].map(|share| turns.quantile(share)), [3, 9, 20, 20]);
    }

    #[test]
    fn intervals_are_the_textbook_ones() {
        let figures = |games| Figures {
            win: Vec::new(),
            draw: 0.0,
            turns: None,
            per_game: PerGame::default(),
            games,
            unfinished: 0,
        };
        assert_eq!(format!("{:.4?}", figures(Some(100)).interval(0.5)), "0.4038..=0.5962");
        assert_eq!(format!("{:.4?}", figures(Some(10)).interval(0.0)), "0.0000..=0.2775");
        assert_eq!(figures(None).interval(0.3), 0.3..=0.3);

        // The standard deviation of this sample is 1.00504, and its square root of n is 10.
        let turns = Turns::counted(vec![(9, 50.0), (11, 50.0)]).unwrap();
        assert_eq!(format!("{:.3?}", turns.mean_interval()), "9.803..=10.197");
        assert_eq!(turns.quantile_interval(0.5), 9.0..=11.0);

        // All of ten games are shorter than the 95th percentile three times in five.
        let few = Turns::counted(vec![(9, 5.0), (11, 5.0)]).unwrap();
        assert_eq!(few.quantile_interval(0.95), 11.0..=f64::INFINITY);
    }
}
