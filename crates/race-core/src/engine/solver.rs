//! A lone pawn's mean number of turns, and the choices that make it smallest.
//!
//! There is one linear equation for each position, and Gaussian elimination solves them from the
//! last down. Nothing is subtracted, as in the GTH algorithm, which keeps a mean of trillions as
//! precise as any other. The best choices are found by Howard's policy iteration.
//!
//! Decks are always full here, and a `hold` field lets the pawn go at once: in company the wait
//! depends on the others, and alone it would end the game early and make a board seem short.

use std::collections::BinaryHeap;
use std::mem::take;

use super::lone::LoneStates;
use super::odds::Odds;
use super::state::{Ending, State};
use super::strategy::{Strategy, TOLERANCE};
use crate::board::Board;

/// The additions to spend on solving the equations once, which take about a tenth of a second.
const BUDGET: usize = 100_000_000;
/// The same for all rounds of policy iteration together.
const STRATEGY_BUDGET: usize = 4 * BUDGET;
const MOST_ROUNDS: usize = 100;
/// How many additions an event of the engine, or a term that is sorted and kept, counts for.
const COSTLY: usize = 16;

/// A chance in every throw that the game is called off, and the turns that this counts for.
#[derive(Debug, Clone, Copy, Default)]
struct Forfeit {
    chance: f64,
    turns: f64,
}

/// Keeps every mean finite while the choices are still poor. It also costs each throw 10⁻⁷ turns,
/// so that an endless round of extra throws, which takes no turns, is never among the best.
const RARE_FORFEIT: Forfeit = Forfeit { chance: 1e-19, turns: 1e12 };

/// How to play a board when so many percent of the answers are `right`.
///
/// On a board too complex for the budget, it is the best that was found by then.
pub fn best_strategy(board: &Board, right: u8) -> Strategy {
    let mut strategy = Strategy::by_distance(board, right, lone_states(board));
    if !board.has_choices() {
        return strategy;
    }
    let mut budget = STRATEGY_BUDGET;
    for _ in 0..MOST_ROUNDS {
        let Some(turns_left) = solve(board, &strategy, RARE_FORFEIT, &mut budget) else { break };
        let mut pairs = turns_left.iter().zip(&strategy.turns_left);
        let is_settled = pairs.all(|(new, old)| (new - old).abs() <= TOLERANCE * new);
        strategy.turns_left = turns_left;
        if is_settled {
            break;
        }
    }
    by_turns_alone(board, &strategy, &mut budget).unwrap_or(strategy)
}

/// The strategy without the cost of throws, so that ties go to the first option. `None` if that
/// makes it worse, as it does where the first option is an endless round of extra throws.
fn by_turns_alone(board: &Board, best: &Strategy, budget: &mut usize) -> Option<Strategy> {
    let mut plain = best.clone();
    plain.turns_left = solve(board, best, Forfeit { turns: 0.0, ..RARE_FORFEIT }, budget)?;
    let outcome = solve(board, &plain, RARE_FORFEIT, budget)?;
    outcome.iter().zip(&best.turns_left).all(|(its, best)| *its <= best * 1.001).then_some(plain)
}

/// The turns that a lone pawn needs to reach FINISH, on average, missed ones included.
///
/// `None` means that the board is too complex for a quick answer, or that the answer is past the
/// range of `f64`.
pub fn mean_turns(board: &Board, strategy: &Strategy) -> Option<f64> {
    let turns_left = solve(board, strategy, Forfeit::default(), &mut { BUDGET })?;
    // In rounds, a team that gives one answer throws only when that is right.
    let turns_a_throw = if board.has_rounds() { 100.0 / f64::from(strategy.right()) } else { 1.0 };
    Some(turns_a_throw * turns_left[usize::from(board.start())]).filter(|turns| turns.is_finite())
}

/// Every field, and every position within a streak, or as many of those as the budget finds.
fn lone_states(board: &Board) -> LoneStates {
    let mut states = LoneStates::new(board);
    let mut odds = Odds::of_any_player(board).within(BUDGET / COSTLY / 2);
    let mut number = usize::from(board.start());
    while board.rules.remember_throws() && number < states.count() && !odds.has_given_up() {
        if number != usize::from(board.finish()) {
            odds.each_branch(&State::throwing(board, states.position(number)), |branch| {
                let (pawn, turn) = branch.lone_pawn();
                states.insert(pawn.field, turn);
            });
        }
        number += 1;
    }
    states
}

/// The mean turns from each of a strategy's states, unless that takes more than the `budget`.
fn solve(
    board: &Board,
    strategy: &Strategy,
    forfeit: Forfeit,
    budget: &mut usize,
) -> Option<Vec<f64>> {
    let (states, finish) = (&strategy.states, usize::from(board.finish()));
    let unknowns = || (board.start().into()..states.count()).filter(|&state| state != finish);
    let mut odds = Odds::new(board, strategy).within(*budget / COSTLY);
    let mut solved = vec![Equation::default(); states.count()];
    let mut terms = Terms { chances: vec![0.0; states.count()], states: BinaryHeap::new() };

    for state in unknowns().rev() {
        let (ends, turns) = (forfeit.chance, forfeit.chance * forfeit.turns);
        let mut equation = Equation { turns, ends, lower: Vec::new() };
        let work_before = odds.work();
        odds.each_branch(&State::throwing(board, states.position(state)), |branch| {
            let ((pawn, turn), chance) = (branch.lone_pawn(), branch.probability);
            if branch.ending != Ending::ThrowsAgain {
                equation.turns += chance * f64::from(1 + pawn.skip);
            }
            match branch.ending {
                Ending::Wins => equation.ends += chance,
                _ => terms.add(states.nearest(pawn.field, turn), chance),
            }
        });
        let work =
            COSTLY * (odds.work() - work_before) + equation.eliminate(state, &mut terms, &solved);
        *budget = budget.checked_sub(work)?;
        solved[state] = equation;
    }

    // Back-substitution: each equation now speaks only of lower states.
    let mut turns_left = vec![0.0; states.count()];
    for state in unknowns() {
        let Equation { turns, lower, .. } = &solved[state];
        turns_left[state] =
            turns + lower.iter().map(|&(to, chance)| chance * turns_left[to as usize]).sum::<f64>();
    }
    Some(turns_left)
}

/// What becomes of a pawn in some state, until its game ends or it comes to a lower state.
#[derive(Debug, Clone, Default)]
struct Equation {
    /// How long that takes.
    turns: f64,
    /// The chance that the game ends.
    ends: f64,
    /// The lower states, each with its chance.
    lower: Vec<(u32, f64)>,
}

impl Equation {
    /// Takes in the `terms` of the equation of a `state`, with all higher states substituted.
    /// Gives the work that it took.
    fn eliminate(&mut self, state: usize, terms: &mut Terms, solved: &[Self]) -> usize {
        let mut work = 0;
        while let Some((other, chance)) = terms.take_highest() {
            if other > state {
                let known = &solved[other];
                self.turns += chance * known.turns;
                self.ends += chance * known.ends;
                known.lower.iter().for_each(|&(to, share)| terms.add(to as usize, chance * share));
                work += known.lower.len();
            } else if other < state {
                self.lower.push((other as u32, chance));
            }
            work += COSTLY;
        }
        // The chance that is missing is that of coming back to the state and starting over.
        let leaves = self.ends + self.lower.iter().map(|&(_, chance)| chance).sum::<f64>();
        self.turns /= leaves;
        self.ends /= leaves;
        self.lower.iter_mut().for_each(|(_, chance)| *chance /= leaves);
        work
    }
}

/// The states that the equation in hand speaks of: a sparse accumulator.
struct Terms {
    /// For every state.
    chances: Vec<f64>,
    /// Those whose chance is not zero.
    states: BinaryHeap<u32>,
}

impl Terms {
    fn add(&mut self, state: usize, chance: f64) {
        let sum = &mut self.chances[state];
        if *sum == 0.0 && chance > 0.0 {
            self.states.push(state as u32);
        }
        // A trap that no pawn can reach has NaN for its chances, which `max` turns into zero.
        *sum += chance.max(0.0);
    }

    fn take_highest(&mut self) -> Option<(usize, f64)> {
        let state = self.states.pop()? as usize;
        Some((state, take(&mut self.chances[state])))
    }
}
