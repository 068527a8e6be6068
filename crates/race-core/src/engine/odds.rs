//! Every way that a throw can go, with its probability.

use std::collections::BTreeMap;

use super::chances::each_chance;
use super::event::Event;
use super::position::{Pawn, Position, Turn};
use super::state::{Ending, Input, Need, State};
use super::strategy::{Strategy, USUAL_RIGHT};
use super::throw::Roll;
use crate::board::Board;
use crate::board::dice::Dice;
use crate::board::house_rules::Penalty;

/// One way that a throw, or a turn that is sat out, can go.
pub struct Branch<'a> {
    pub probability: f64,
    /// After it, and with the turn passed on if it ended.
    pub position: &'a Position,
    pub ending: Ending,
    pub events: &'a [Event],
}

impl Branch<'_> {
    /// For a pawn alone: where it is left, and what its next throw remembers.
    pub fn lone_pawn(&self) -> (Pawn, Turn) {
        let goes_on = self.ending == Ending::ThrowsAgain;
        (self.position.pawns()[0], if goes_on { self.position.turn } else { Turn::default() })
    }

    /// For a search of the ways to FINISH: the lone pawn's field and streak, unless its turn is
    /// undone. That never helps, so where the turn began can be forgotten, which saves many states.
    pub fn onward(&self) -> Option<(u16, Turn)> {
        let (pawn, turn) = self.lone_pawn();
        let is_undone =
            matches!(self.events, [_, Event::Penalized { penalty: Penalty::UndoTurn, .. }, ..]);
        (!is_undone).then_some((pawn.field, Turn { began_on: None, ..turn }))
    }
}

/// Lists the branches of throws on one board, by playing each through the engine.
pub struct Odds<'a> {
    board: &'a Board,
    /// Without one, every option is a branch, and probabilities mean nothing.
    strategy: Option<&'a Strategy>,
    from_start: Vec<(Dice, f64)>,
    from_elsewhere: Vec<(Dice, f64)>,
    /// Those of the branch being followed.
    events: Vec<Event>,
    /// The steps and events so far.
    work: usize,
    budget: usize,
}

impl<'a> Odds<'a> {
    /// The throws of a player who answers and chooses as the computer does.
    pub fn new(board: &'a Board, strategy: &'a Strategy) -> Self {
        Self { strategy: Some(strategy), ..Self::of_any_player(board) }
    }

    /// All that can happen, with every answer and every option.
    pub fn of_any_player(board: &'a Board) -> Self {
        let from_elsewhere = distinct_throws(board, false);
        let has_openings = !board.rules.openings.is_empty();
        let from_start =
            if has_openings { distinct_throws(board, true) } else { from_elsewhere.clone() };
        let (events, budget) = (Vec::new(), usize::MAX);
        Self { board, strategy: None, from_start, from_elsewhere, events, work: 0, budget }
    }

    /// The same, but giving up after about so many steps and events.
    pub fn within(self, budget: usize) -> Self {
        Self { budget, ..self }
    }

    pub fn work(&self) -> usize {
        self.work
    }

    /// Whether the budget has run out, so that branches are missing.
    pub fn has_given_up(&self) -> bool {
        self.work > self.budget
    }

    /// Shows `visit` each branch from a state to the end of its throw. They add up to 1.
    pub fn each_branch(&mut self, state: &State, mut visit: impl FnMut(Branch<'_>)) {
        self.branch(state, 1.0, &mut visit);
    }

    fn branch(&mut self, state: &State, so_far: f64, visit: &mut impl FnMut(Branch<'_>)) {
        let (board, strategy) = (self.board, self.strategy);
        match (state.need(), strategy) {
            (Need::Dice, _) => {
                let is_on_start = state.position().pawn().field == board.start();
                let mut index = 0;
                while let Some(&(dice, probability)) = self.throws(is_on_start).get(index) {
                    self.follow(state, Input::Dice(dice), so_far * probability, visit);
                    index += 1;
                }
            }
            (Need::Choice(_), Some(strategy)) => {
                let option = strategy.choose(state, &mut self.work);
                self.follow(state, Input::Choice(option), so_far, visit);
            }
            (Need::Choice(source), None) => {
                for option in 0..board.options_at(source).len() as u8 {
                    self.follow(state, Input::Choice(option), so_far, visit);
                }
            }
            (need @ (Need::Card(_) | Need::Answer(_)), _) => {
                let right = strategy.map_or(USUAL_RIGHT, Strategy::right);
                each_chance(board, need, right, |input, probability| {
                    self.follow(state, input, so_far * probability, visit);
                });
            }
            (Need::Pass, _) => self.follow(state, Input::Pass, so_far, visit),
            (Need::Nothing(_) | Need::Question | Need::Score(_), _) => {}
        }
    }

    #[inline]
    fn follow(
        &mut self,
        from: &State,
        input: Input,
        probability: f64,
        visit: &mut impl FnMut(Branch<'_>),
    ) {
        if self.has_given_up() {
            return;
        }
        let (mut state, earlier) = (from.clone(), self.events.len());
        let ending = state.step(self.board, input, |event| self.events.push(event));
        self.work += self.events.len();
        match ending {
            Some(ending) => {
                visit(Branch {
                    probability,
                    position: state.position(),
                    ending,
                    events: &self.events,
                });
            }
            None => self.branch(&state, probability, visit),
        }
        self.events.truncate(earlier);
    }

    fn throws(&self, is_on_start: bool) -> &[(Dice, f64)] {
        if is_on_start { &self.from_start } else { &self.from_elsewhere }
    }
}

/// One throw to stand for all that the rules cannot tell apart, with their joint probability.
fn distinct_throws(board: &Board, is_on_start: bool) -> Vec<(Dice, f64)> {
    let (mut kinds, all) = (BTreeMap::new(), Dice::all(&board.rules).len() as f64);
    for dice in Dice::all(&board.rules) {
        kinds.entry(Roll::of(dice, board, is_on_start)).or_insert((dice, 0)).1 += 1;
    }
    kinds.into_values().map(|(dice, ways)| (dice, f64::from(ways) / all)).collect()
}
