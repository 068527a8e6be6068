//! The best figures that can be had: exact ones if they are within reach, and else simulated ones.

use super::budget::Budget;
use super::figures::Figures;
use super::lineup::{Lineup, Skill};
use super::quickest::{Route, quickest_win};
use super::{AnalysisError, Obstacle, Progress, check_players, exact, simulation};
use crate::board::Board;

/// When it has to simulate, an analysis still gives the same answer every time.
const SEED: u64 = 1;
const MOST_GAMES: u64 = 100_000;

/// How long each part of an analysis may take.
#[derive(Debug, Clone, Copy)]
pub struct Effort {
    exact: Budget,
    /// For the games that are played if exact figures cannot be had.
    games: Budget,
    fewest_games: u64,
    quickest_win: Budget,
}

impl Effort {
    /// A fraction of a second, for figures that follow every edit.
    pub const GLANCE: Self = Self {
        exact: Budget::millions(150),
        games: Budget::millions(300),
        fewest_games: 1,
        quickest_win: Budget::millions(10),
    };
    /// About two seconds in all, for a person who waits.
    pub const QUICK: Self = Self {
        exact: Budget::millions(2_000),
        games: Budget::millions(1_000),
        fewest_games: 1,
        quickest_win: Budget::millions(100),
    };
    /// As long as exact figures need.
    pub const FULL: Self = Self {
        exact: Budget::UNLIMITED,
        games: Budget::millions(4_000),
        fewest_games: 1_000,
        quickest_win: Budget::UNLIMITED,
    };
}

/// Where figures came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Exact,
    /// With what stood in the way, if exact figures were asked for.
    Simulation {
        seed: u64,
        fallback: Option<Obstacle>,
    },
}

/// A board's figures, and how they were found.
pub struct Study<'a> {
    pub board: &'a Board,
    pub lineup: Lineup,
    pub figures: Figures,
    pub method: Method,
    effort: Effort,
}

impl<'a> Study<'a> {
    /// Exact figures if the effort is enough for them, and else simulated ones.
    pub fn analyze(
        board: &'a Board,
        skills: &[Skill],
        effort: Effort,
        progress: Progress<'_>,
    ) -> Result<Self, AnalysisError> {
        check_players(skills.len())?;
        let lineup = Lineup::new(board, skills);
        let (figures, method) = match exact::analyze(board, &lineup, effort.exact, progress) {
            Ok(figures) => (figures, Method::Exact),
            Err(obstacle) => {
                let games = effort.games.affords(simulation::work_per_game(board, &lineup));
                let games = round_down(games).clamp(effort.fewest_games, MOST_GAMES);
                let figures = simulation::play(board, &lineup, games, SEED, progress);
                (figures, Method::Simulation { seed: SEED, fallback: Some(obstacle) })
            }
        };
        Ok(Self { board, lineup, figures, method, effort })
    }

    /// The figures of so many games.
    pub fn simulate(
        board: &'a Board,
        skills: &[Skill],
        games: u64,
        seed: u64,
        progress: Progress<'_>,
    ) -> Result<Self, AnalysisError> {
        check_players(skills.len())?;
        if games == 0 {
            return Err(AnalysisError::NoGames);
        }
        let lineup = Lineup::new(board, skills);
        let figures = simulation::play(board, &lineup, games, seed, progress);
        let method = Method::Simulation { seed, fallback: None };
        Ok(Self { board, lineup, figures, method, effort: Effort::FULL })
    }

    /// A lone pawn's luckiest game, unless holds bar every way.
    pub fn quickest_win(&self) -> Result<Option<Route>, Obstacle> {
        quickest_win(self.board, self.lineup.strategy(0), self.effort.quickest_win)
    }
}

/// To one significant digit.
fn round_down(count: u64) -> u64 {
    count - count % 10_u64.pow(count.max(1).ilog10())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_exact_figures_give_way_to_as_many_games_as_there_is_time_for() {
        let (goose, little) = (Board::built_in("goose").unwrap(), Budget::millions(5));
        let hurried = Effort { exact: little, games: little, ..Effort::QUICK };
        let study =
            |effort| Study::analyze(&goose, &Skill::alike(2, 75), effort, &mut |_| {}).unwrap();
        let (exact, played) = (study(Effort::QUICK), study(hurried));
        assert_eq!(exact.method, Method::Exact);
        assert_eq!(
            played.method,
            Method::Simulation { seed: 1, fallback: Some(Obstacle::TooSlow) }
        );
        assert!((1_000..MOST_GAMES).contains(&played.figures.games().unwrap()));
        assert!((played.figures.draw() - exact.figures.draw()).abs() < 0.05);
    }

    #[test]
    fn a_count_of_games_is_a_round_number() {
        assert_eq!([0, 7, 10, 99, 48_213].map(round_down), [0, 7, 10, 90, 40_000]);
    }
}
