//! The luckiest game that a lone pawn can have.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use rustc_hash::FxHashMap;

use super::Obstacle;
use super::budget::Budget;
use crate::board::Board;
use crate::board::dice::Dice;
use crate::engine::event::Event;
use crate::engine::lone::LoneStates;
use crate::engine::odds::Odds;
use crate::engine::state::{Ending, State};
use crate::engine::strategy::Strategy;

/// A way from START to FINISH.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    pub turns: u32,
    pub hops: Vec<Hop>,
}

/// One throw of a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hop {
    /// `None` on a board without dice.
    pub dice: Option<Dice>,
    /// Whether it also takes the right card.
    pub draws: bool,
    pub to: u16,
}

/// Turns, then throws.
type Cost = (u32, u32);

/// The win in the fewest turns, and of those in the fewest throws, unless holds bar every way.
///
/// The options are those that the computer takes. This is Dijkstra's algorithm.
pub(super) fn quickest_win(
    board: &Board,
    strategy: &Strategy,
    budget: Budget,
) -> Result<Option<Route>, Obstacle> {
    let (mut odds, mut states) = (budget.limit(Odds::new(board, strategy)), LoneStates::new(board));
    let start = usize::from(board.start());
    // For each state: the cost of getting there, the state before it, and the throw between them.
    let mut best: FxHashMap<usize, (Cost, usize, Hop)> = FxHashMap::default();
    let mut frontier = BinaryHeap::from([Reverse(((0, 0), start))]);
    while let Some(Reverse(((turns, throws), state))) = frontier.pop() {
        if state == usize::from(board.finish()) {
            let way_back = successors(best.get(&state), |(_, before, _)| best.get(before));
            let mut hops: Vec<_> = way_back.map(|&(.., hop)| hop).collect();
            hops.reverse();
            return Ok(Some(Route { turns, hops }));
        }
        let position = states.position(state);
        odds.each_branch(&State::throwing(board, position), |branch| {
            let skip = u32::from(branch.lone_pawn().0.skip);
            let cost = match branch.ending {
                Ending::ThrowsAgain => (turns, throws + 1),
                Ending::TurnEnds | Ending::Wins => (turns + 1 + skip, throws + 1),
                Ending::Draw => return,
            };
            let Some((to, turn)) = branch.onward() else { return };
            let next = states.insert(to, turn);
            if next != start && best.get(&next).is_none_or(|&(known, ..)| cost < known) {
                best.insert(next, (cost, state, hop(branch.events, to)));
                frontier.push(Reverse((cost, next)));
            }
        });
        if odds.has_given_up() {
            return Err(Obstacle::TooSlow);
        }
    }
    Ok(None)
}

fn hop(events: &[Event], to: u16) -> Hop {
    let dice = if let [Event::Threw { dice, .. }, ..] = *events { Some(dice) } else { None };
    let draws = events.iter().any(|event| matches!(event, Event::Dealt { .. }));
    Hop { dice, draws, to }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::solver::best_strategy;
    use crate::{Game, Outcome};

    fn quickest(board: &Board) -> Option<Route> {
        quickest_win(board, &best_strategy(board, 75), Budget::UNLIMITED).unwrap()
    }

    #[test]
    fn the_seven_throws_of_snakes_and_ladders_win_a_real_game() {
        let board = Board::built_in("snakes-and-ladders").unwrap();
        let route = quickest(&board).unwrap();
        assert_eq!((route.turns, route.hops.len()), (7, 7));
        let mut game = Game::new(board, ["Ola"], 0).unwrap();
        for hop in route.hops {
            game.throw(hop.dice.unwrap().pips()).unwrap();
            assert_eq!(game.players()[0].position(), hop.to);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(0)));
    }

    #[test]
    fn it_takes_extra_throws_and_avoids_missed_turns_and_holds() {
        let route = |fields: &str| {
            let text = format!("finish = 4\nrules.sides = 2\nfields = {{ {fields} }}");
            let route = quickest(&Board::from_toml(&text).unwrap())?;
            Some((route.turns, route.hops.iter().map(|hop| hop.to).collect::<Vec<_>>()))
        };
        assert_eq!(route("1.again = true, 3.again = true"), Some((1, vec![1, 3, 4])));
        assert_eq!(route("2.skip = 2"), Some((3, vec![1, 3, 4])));
        assert_eq!(route("2.hold = true, 3.hold = true"), None);
    }
}
