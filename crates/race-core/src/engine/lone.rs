//! The positions from which a pawn throws when it has the board to itself.

use rustc_hash::FxHashMap;

use super::position::{Position, Turn};
use crate::board::Board;

/// Numbers a lone pawn's positions. One with nothing to remember has the number of its field, and
/// those within a streak follow FINISH in the order in which they are met.
#[derive(Debug, Clone)]
pub struct LoneStates {
    fields: usize,
    in_streak: Vec<(u16, Turn)>,
    numbers: FxHashMap<(u16, Turn), usize>,
}

impl LoneStates {
    pub fn new(board: &Board) -> Self {
        let fields = usize::from(board.finish()) + 1;
        Self { fields, in_streak: Vec::new(), numbers: FxHashMap::default() }
    }

    pub fn count(&self) -> usize {
        self.fields + self.in_streak.len()
    }

    /// The number of a position, which is given one if it is new.
    pub fn insert(&mut self, field: u16, turn: Turn) -> usize {
        if turn == Turn::default() {
            return field.into();
        }
        *self.numbers.entry((field, turn)).or_insert_with(|| {
            self.in_streak.push((field, turn));
            self.fields + self.in_streak.len() - 1
        })
    }

    /// The number of a position or, if it has none, that of its field.
    pub fn nearest(&self, field: u16, turn: Turn) -> usize {
        let in_streak = (turn != Turn::default()).then(|| self.numbers.get(&(field, turn)));
        in_streak.flatten().copied().unwrap_or(field.into())
    }

    pub fn position(&self, number: usize) -> Position {
        let in_streak = number.checked_sub(self.fields).map(|index| self.in_streak[index]);
        let (field, turn) = in_streak.unwrap_or((number as u16, Turn::default()));
        Position::alone(field, turn)
    }
}
