//! The count of simulated games, which takes no more room as they grow in number.

use rustc_hash::FxHashMap;

use crate::analysis::figures::{Figures, PerGame, Turns};
use crate::engine::event::Outcome;
use crate::engine::position::MAX_PLAYERS;

/// A batch ends with its last game, or once so many are unfinished.
#[derive(Debug, Clone, Copy)]
pub(super) struct Quota {
    pub games: u64,
    pub unfinished: u64,
}

/// How one game went.
#[derive(Debug, Clone, Copy)]
pub(super) struct Played {
    pub outcome: Outcome,
    pub turns: u32,
    pub throws: u32,
    pub questions: u32,
    /// As a budget counts it. A move table counts none.
    pub work: usize,
}

#[derive(Default)]
pub(super) struct Tally {
    pub games: u64,
    pub unfinished: u64,
    wins: [u64; MAX_PLAYERS],
    draws: u64,
    /// In all finished games together.
    throws: u64,
    questions: u64,
    /// How many finished games took each number of turns.
    lengths: FxHashMap<u32, u64>,
    /// How often the games came to each place: a field, or a state of a table.
    pub places: Vec<u64>,
}

impl Tally {
    pub fn new(places: usize) -> Self {
        Self { places: vec![0; places], ..Self::default() }
    }

    pub fn record(&mut self, Played { outcome, turns, throws, questions, .. }: Played) {
        self.games += 1;
        match outcome {
            Outcome::Won(seat) => self.wins[seat] += 1,
            Outcome::Draw | Outcome::Tied => self.draws += 1,
            Outcome::Unfinished => return self.unfinished += 1,
        }
        *self.lengths.entry(turns).or_default() += 1;
        self.throws += u64::from(throws);
        self.questions += u64::from(questions);
    }

    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.draws += other.draws;
        self.throws += other.throws;
        self.questions += other.questions;
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        for (turns, games) in other.lengths {
            *self.lengths.entry(turns).or_default() += games;
        }
        self.places.resize(other.places.len(), 0);
        self.places.iter_mut().zip(other.places).for_each(|(sum, times)| *sum += times);
    }

    /// `visits` turns the times that a game comes to each place into its visits to each field.
    pub fn figures(self, players: usize, visits: impl FnOnce(Vec<f64>) -> Vec<f64>) -> Figures {
        let per_game = |count: &u64| *count as f64 / self.games as f64;
        let finished = (self.games - self.unfinished).max(1) as f64;
        let lengths = self.lengths.iter().map(|(&turns, &games)| (turns.into(), games as f64));
        Figures {
            win: self.wins[..players].iter().map(per_game).collect(),
            draw: per_game(&self.draws),
            turns: Turns::counted(lengths.collect()),
            per_game: PerGame {
                visits: visits(self.places.iter().map(per_game).collect()),
                throws: self.throws as f64 / finished,
                questions: self.questions as f64 / finished,
            },
            games: Some(self.games),
            unfinished: self.unfinished,
        }
    }
}
