//! How the computer plays: how often it answers right, and which option it takes.

use super::chances::each_chance;
use super::lone::LoneStates;
use super::position::Turn;
use super::state::{Ending, Input, Need, State};
use crate::board::Board;
use crate::board::house_rules::Collision;

/// The percent of questions that the computer answers right, unless told.
pub const USUAL_RIGHT: u8 = 75;
/// Means that differ by less than this share are equal.
pub(super) const TOLERANCE: f64 = 1e-12;
/// The most steps of the engine to spend on weighing one option.
const STEPS_PER_OPTION: usize = 50_000;
/// One of those steps takes as long as this many events of a throw that is simply played.
const STEP: usize = 4;

/// Takes the option that leaves a lone pawn the fewest turns on average. The solver makes one.
#[derive(Debug, Clone)]
pub struct Strategy {
    /// The board without collisions, since other pawns count only for a `swap`.
    board: Board,
    /// The percent of answers that are right, from 1 to 100.
    right: u8,
    pub(super) states: LoneStates,
    /// For each of `states`, the mean number of turns to FINISH, the present one included.
    pub(super) turns_left: Vec<f64>,
}

impl Strategy {
    /// A strategy that goes by the distance to FINISH alone.
    pub(super) fn by_distance(board: &Board, right: u8, states: LoneStates) -> Self {
        let distance = |state| f64::from(board.finish() - states.position(state).pawn().field);
        let turns_left = (0..states.count()).map(distance).collect();
        let mut board = board.clone();
        board.rules.collision = Collision::Share;
        Self { board, right, states, turns_left }
    }

    pub fn right(&self) -> u8 {
        self.right
    }

    /// The option to take in a state that waits for a choice: of equals, the first.
    ///
    /// This is an expectimax search to the end of the throw. It adds to `work`, in events.
    pub fn choose(&self, state: &State, work: &mut usize) -> u8 {
        let Need::Choice(source) = state.need() else { return 0 };
        let mut best = (0, f64::INFINITY);
        for option in 0..self.board.options_at(source).len() as u8 {
            let mut steps = 0;
            let turns = self.turns_after(state, Input::Choice(option), &mut steps);
            *work += STEP * steps;
            if turns < best.1 * (1.0 - TOLERANCE) {
                best = (option, turns);
            }
        }
        best.0
    }

    /// The turns that the pawn in play has left after an input, if it goes on at its best.
    fn turns_after(&self, before: &State, input: Input, steps: &mut usize) -> f64 {
        let mut state = before.clone();
        let ending = state.step(&self.board, input, |_| ());
        *steps += 1;
        let pawn = state.position().pawns()[before.position().seat()];
        let turns_from = |turn| self.turns_left[self.states.nearest(pawn.field, turn)];
        let turn_ends = || 1.0 + f64::from(pawn.skip) + turns_from(Turn::default());
        match (ending, state.need()) {
            (Some(Ending::Wins), _) => 1.0,
            (Some(Ending::ThrowsAgain), _) => turns_from(state.position().turn),
            (Some(Ending::TurnEnds | Ending::Draw), _) => turn_ends(),
            (None, _) if *steps > STEPS_PER_OPTION => turn_ends(),
            (None, Need::Choice(source)) => (0..self.board.options_at(source).len() as u8)
                .map(|option| self.turns_after(&state, Input::Choice(option), steps))
                .fold(f64::INFINITY, f64::min),
            (None, need) => {
                let mut mean = 0.0;
                each_chance(&self.board, need, self.right, |input, probability| {
                    mean += probability * self.turns_after(&state, input, steps);
                });
                mean
            }
        }
    }
}
