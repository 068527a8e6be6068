//! What validating and measuring tell of a board. Both can be slow, so the front end runs them.

use std::sync::Arc;

use race_core::analysis::figures::Pace;
use race_core::analysis::{expected_minutes, expected_turns};
use race_core::board::deck::Deck;
use race_core::engine::strategy::USUAL_RIGHT;
use race_core::format::Reading;
use race_core::validate::Verdict;
use race_core::{Board, Problem};

/// What is known of one revision of the board. It stays on screen until the next one is ready.
#[derive(Debug, Clone, Default)]
pub struct Review {
    /// The document's revision, which is 0 until the first review.
    pub revision: u64,
    pub board: Option<Board>,
    /// The decks are known even if the board has errors, to tell those with questions from others.
    pub decks: Arc<[Arc<Deck>]>,
    /// The errors come first.
    pub problems: Vec<Problem>,
}

impl Review {
    pub fn of(reading: Reading<'_>, revision: u64) -> Self {
        let decks = Deck::all_in(&reading.draft);
        let Verdict { board, mut problems } = reading.validate();
        problems.sort_by_key(|problem| !problem.is_error());
        Self { revision, board, decks, problems }
    }

    pub fn problem_at(&self, field: u16) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.place.field() == Some(field.into()))
    }
}

/// How long a game is expected to take.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Length {
    /// The board has errors, or has not been measured yet.
    #[default]
    Unknown,
    /// The turns of a lone pawn, and the minutes for so many players if they can be told.
    Known { turns: f64, minutes: Option<f64>, players: usize },
    /// The board is too complex for a quick answer.
    TooComplex,
}

impl Length {
    pub fn of(board: Option<&Board>, players: usize) -> Self {
        let Some(board) = board else { return Self::Unknown };
        let Some(turns) = expected_turns(board) else { return Self::TooComplex };
        Self::Known { turns, minutes: minutes(board, players), players }
    }
}

/// The minutes of a game, as both editors show and tune them, and as the lists of boards give them.
pub fn minutes(board: &Board, players: usize) -> Option<f64> {
    expected_minutes(board, players, USUAL_RIGHT, Pace::default())
}
