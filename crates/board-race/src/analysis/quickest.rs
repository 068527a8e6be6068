//! The luckiest game that a lone pawn can have.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::dice::Dice;
use crate::board::{Board, START};
use crate::engine::event::Event;
use crate::engine::odds::Odds;
use crate::engine::throw::Sequel;
use crate::engine::turn::Pawn;

/// A way from START to FINISH.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Route {
    pub turns: u32,
    pub hops: Vec<Hop>,
}

/// One throw of a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hop {
    pub from: u16,
    pub dice: Dice,
    /// Whether it also takes the right chance card.
    pub draws: bool,
    pub to: u16,
}

/// Turns, then throws.
type Cost = (u32, u32);

/// The win in the fewest turns, and of those in the fewest throws, unless holds bar every way.
pub(crate) fn quickest_win(board: &Board) -> Option<Route> {
    let mut odds = Odds::new(board);
    let mut best: Vec<Option<(Cost, Hop)>> = vec![None; usize::from(board.finish()) + 1];
    let mut frontier = BinaryHeap::from([Reverse(((0, 0), START))]);
    while let Some(Reverse(((turns, throws), from))) = frontier.pop() {
        if from == board.finish() {
            let hop_to = |field: u16| Some(best[usize::from(field)]?.1);
            let mut hops: Vec<Hop> =
                std::iter::successors(hop_to(from), |hop| hop_to(hop.from)).collect();
            hops.reverse();
            return Some(Route { turns, hops });
        }
        odds.each_branch(&[Pawn { field: from, skip: 0 }], 0, |branch| {
            let Pawn { field: to, skip } = branch.pawns[0];
            let cost = match branch.sequel {
                Sequel::ThrowsAgain => (turns, throws + 1),
                Sequel::TurnEnds | Sequel::Wins => (turns + 1 + u32::from(skip), throws + 1),
                Sequel::Draw => return,
            };
            let known = &mut best[usize::from(to)];
            if to != START
                && known.is_none_or(|(its_cost, _)| cost < its_cost)
                && let [Event::Threw { dice, .. }, ..] = *branch.events
            {
                let draws = branch.events.iter().any(|event| matches!(event, Event::Drew { .. }));
                *known = Some((cost, Hop { from, dice, draws, to }));
                frontier.push(Reverse((cost, to)));
            }
        });
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Outcome};

    #[test]
    fn the_seven_throws_of_snakes_and_ladders_win_a_real_game() {
        let board = Board::built_in("snakes-and-ladders").unwrap();
        let route = quickest_win(&board).unwrap();
        assert_eq!((route.turns, route.hops.len()), (7, 7));
        let mut game = Game::new(board, ["Ola"], 0).unwrap();
        for hop in route.hops {
            game.throw(hop.dice.pips()).unwrap();
            assert_eq!(game.players()[0].position(), hop.to);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won(0)));
    }

    #[test]
    fn it_takes_extra_throws_and_avoids_missed_turns_and_holds() {
        let route = |fields: &str| {
            let text = format!("finish = 4\nrules.sides = 2\nfields = {{ {fields} }}");
            let route = quickest_win(&Board::from_toml(&text).unwrap())?;
            Some((route.turns, route.hops.iter().map(|hop| hop.to).collect::<Vec<_>>()))
        };
        assert_eq!(route("1.again = true, 3.again = true"), Some((1, vec![1, 3, 4])));
        assert_eq!(route("2.skip = 2"), Some((3, vec![1, 3, 4])));
        assert_eq!(route("2.hold = true, 3.hold = true"), None);
    }
}
