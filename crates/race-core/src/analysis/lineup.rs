//! Who sits in each seat of the games that are studied.

use rand::Rng;

use crate::board::Board;
use crate::engine::luck;
use crate::engine::round::Score;
use crate::engine::solver::best_strategy;
use crate::engine::strategy::Strategy;

/// How a seat answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Skill {
    /// The percent of its answers that are right, from 1 to 100.
    pub right: u8,
    /// How many answers it gives to a round's question.
    pub pupils: u8,
}

impl Skill {
    /// So many seats that each give one answer, and know as much as the others.
    pub fn alike(players: usize, right: u8) -> Vec<Self> {
        vec![Self { right, pupils: 1 }; players]
    }

    pub(super) fn score(self, generator: &mut impl Rng) -> Score {
        let right = (0..self.pupils).filter(|_| luck::knows(generator, self.right)).count();
        Score { right: right as u16, of: self.pupils.into() }
    }
}

/// At least one seat, each with the way to play that is best for its skill.
#[derive(Debug, Clone)]
pub struct Lineup {
    pub skills: Vec<Skill>,
    /// One for each percent among the skills, with that of the first seat first.
    strategies: Vec<Strategy>,
}

impl Lineup {
    pub(super) fn new(board: &Board, skills: &[Skill]) -> Self {
        let mut strategies: Vec<Strategy> = Vec::new();
        for skill in skills {
            let is_known = strategies.iter().any(|strategy| strategy.right() == skill.right);
            if strategies.is_empty() || (board.asks() && !is_known) {
                strategies.push(best_strategy(board, skill.right));
            }
        }
        Self { skills: skills.to_vec(), strategies }
    }

    pub(super) fn players(&self) -> usize {
        self.skills.len()
    }

    /// Whether the seats differ in how they play on this board.
    pub fn is_unequal(&self) -> bool {
        self.strategies.len() > 1
    }

    pub fn strategy(&self, seat: usize) -> &Strategy {
        let is_its = |strategy: &&Strategy| strategy.right() == self.skills[seat].right;
        self.strategies.iter().find(is_its).unwrap_or(&self.strategies[0])
    }
}
