//! A lone pawn's mean number of turns, from one equation for each field.
//!
//! The equations are solved from FINISH down, so that each comes to speak only of lower fields and
//! START's of none. Nothing is subtracted, which keeps a mean of trillions as precise as any other.

use std::collections::BinaryHeap;
use std::mem::take;

use crate::board::{Board, START};
use crate::engine::odds::Odds;
use crate::engine::throw::Sequel;
use crate::engine::turn::Pawn;

/// The additions to make before giving up, which take about a tenth of a second.
const BUDGET: usize = 100_000_000;
/// How many additions an event of the engine, or a term that is sorted and kept, counts for.
const COSTLY: usize = 16;

/// The turns that a lone pawn needs to reach FINISH, on average, missed ones included.
///
/// A `hold` field lets the pawn go at once: in company the wait depends on the others, and alone
/// it would end the game early and make a board seem short. `None` means that the board is too
/// tangled for a quick answer, or that the answer is past the range of `f64`.
pub(crate) fn expected_turns(board: &Board) -> Option<f64> {
    let finish = usize::from(board.finish());
    let mut odds = Odds::new(board);
    let mut solved = vec![Equation::default(); finish];
    let mut terms = Terms { chances: vec![0.0; finish], fields: BinaryHeap::new() };
    let mut work = 0;

    for field in (START..board.finish()).rev() {
        let mut equation = Equation::default();
        odds.each_branch(&[Pawn { field, skip: 0 }], 0, |branch| {
            let (pawn, chance) = (branch.pawns[0], branch.probability);
            if branch.sequel != Sequel::ThrowsAgain {
                equation.turns += chance * f64::from(1 + pawn.skip);
            }
            match branch.sequel {
                Sequel::Wins => equation.wins += chance,
                _ => terms.add(pawn.field, chance),
            }
            work += COSTLY * branch.events.len();
        });
        while let Some((other, chance)) = terms.take_highest() {
            if other > field {
                let known = &solved[usize::from(other)];
                equation.turns += chance * known.turns;
                equation.wins += chance * known.wins;
                known.falls.iter().for_each(|&(lower, fall)| terms.add(lower, chance * fall));
                work += known.falls.len();
            } else if other < field {
                equation.falls.push((other, chance));
            }
            work += COSTLY;
        }
        if work > BUDGET {
            return None;
        }
        solved[usize::from(field)] = equation.without_returns();
    }
    Some(solved[usize::from(START)].turns).filter(|turns| turns.is_finite())
}

/// What becomes of a pawn on some field, until it wins or rests on a lower one.
#[derive(Debug, Clone, Default)]
struct Equation {
    /// How long that takes.
    turns: f64,
    /// The chance that it wins.
    wins: f64,
    /// The lower fields, each with its chance.
    falls: Vec<(u16, f64)>,
}

impl Equation {
    /// Accounts for the missing chance, which is that of coming back and starting over.
    fn without_returns(mut self) -> Self {
        let leaves = self.wins + self.falls.iter().map(|&(_, chance)| chance).sum::<f64>();
        self.turns /= leaves;
        self.wins /= leaves;
        self.falls.iter_mut().for_each(|(_, chance)| *chance /= leaves);
        self
    }
}

/// The fields that the equation in hand speaks of.
struct Terms {
    /// For every field.
    chances: Vec<f64>,
    /// Those whose chance is not zero.
    fields: BinaryHeap<u16>,
}

impl Terms {
    fn add(&mut self, field: u16, chance: f64) {
        let sum = &mut self.chances[usize::from(field)];
        if *sum == 0.0 && chance > 0.0 {
            self.fields.push(field);
        }
        // A trap that no pawn can reach has NaN for its chances, which `max` turns into zero.
        *sum += chance.max(0.0);
    }

    fn take_highest(&mut self) -> Option<(u16, f64)> {
        let field = self.fields.pop()?;
        Some((field, take(&mut self.chances[usize::from(field)])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turns(text: &str) -> Option<f64> {
        expected_turns(&Board::from_toml(text).unwrap())
    }

    #[track_caller]
    fn assert_close(found: Option<f64>, expected: f64) {
        assert!((found.unwrap() / expected - 1.0).abs() < 1e-10, "{found:?} is not {expected}");
    }

    /// Only a run of twos gets through, one for each two fields.
    fn gauntlet(twos: u16) -> String {
        let pits = (0..twos).map(|pit| format!("{} = {{ goto = 0 }}\n", 2 * pit + 1));
        format!("finish = {}\nrules.sides = 2\n[fields]\n{}", 2 * twos, pits.collect::<String>())
    }

    #[test]
    fn snakes_and_ladders_takes_as_long_as_published() {
        assert_close(expected_turns(&Board::built_in("snakes-and-ladders").unwrap()), 39.225122308);
    }

    #[test]
    fn missed_turns_count_but_extra_throws_and_holds_do_not() {
        let with = |field| turns(&format!("finish = 2\nrules.sides = 2\nfields.1 = {{ {field} }}"));
        assert_close(with("skip = 3"), 3.0);
        assert_close(with("again = true"), 1.0);
        assert_close(with("hold = true"), 1.5);
    }

    #[test]
    fn an_astronomical_mean_is_as_precise_as_any() {
        // The mean wait for n heads in a row is 2^(n+1) - 2.
        assert_close(turns(&gauntlet(60)), 2f64.powi(61) - 2.0);
        assert_eq!(turns(&gauntlet(2_000)), None);
    }

    #[test]
    fn the_largest_plain_board_has_an_answer() {
        // Wald's identity, with a mean overshoot of 5/3.
        assert_close(turns("finish = 10000"), (10_000.0 + 5.0 / 3.0) / 3.5);
        assert!(turns("finish = 10000\nrules = { dice = 3, sides = 20 }").is_some());
    }
}
