//! Finds games that can never end because the pawns get in each other's way.
//!
//! Several pawns have too many positions to try them all on a large board. A position that was not
//! tried counts as one from which the game can end, so whatever is reported is certain.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::problem::{Fault, FieldList, Problem};
use crate::board::Board;
use crate::board::effect::Effect;
use crate::board::place::Place;
use crate::board::schema::Key;
use crate::engine::odds::Odds;
use crate::engine::position::Position;
use crate::engine::state::{Ending, State};

/// Numbers of players, each with the events of the engine to spend on it.
const SEARCHES: [(usize, usize); 3] = [(2, 1_000_000), (3, 150_000), (4, 50_000)];

pub fn check(board: &Board) -> Option<Problem> {
    if !board.rules().involve_other_pawns() && !board.effects().any(Effect::involves_other_pawns) {
        return None;
    }
    SEARCHES.into_iter().find_map(|(players, budget)| {
        let fields = Graph::explore(board, players, budget).fields_of_endless_loop()?;
        let cause = fields.iter().rev().find(|&&number| board.field(number).is_some());
        let place = cause.map_or(Place::of_rule(Key::Collision), |&at| Place::of_field(at.into()));
        Some(Problem::new(place, Fault::Endless { players, fields: FieldList(fields) }))
    })
}

/// The positions that games can reach, by their numbers.
struct Graph {
    positions: Vec<Position>,
    /// For each position, those that a throw leads to.
    next: Vec<Vec<usize>>,
    /// For each position, whether a throw can end the game, or may do for all that is known.
    may_end: Vec<bool>,
}

impl Graph {
    /// Searches depth first, so that a loop is explored whole as soon as it is entered.
    fn explore(board: &Board, players: usize, budget: usize) -> Self {
        let opening = Position::opening(board, players);
        let mut graph = Self { positions: vec![opening], next: vec![vec![]], may_end: vec![true] };
        let mut numbers = FxHashMap::default();
        numbers.insert(opening.key(), 0);
        let mut odds = Odds::of_any_player(board).within(budget);
        let mut unexplored = vec![0];
        while let Some(from) = unexplored.pop().filter(|_| !odds.has_given_up()) {
            let mut ends = false;
            odds.each_branch(&State::new(board, graph.positions[from]), |branch| {
                if matches!(branch.ending, Ending::Wins | Ending::Draw) {
                    ends = true;
                    return;
                }
                let position = branch.position.rotated();
                let to = *numbers.entry(position.key()).or_insert_with(|| {
                    unexplored.push(graph.positions.len());
                    graph.add(position)
                });
                graph.next[from].push(to);
            });
            graph.may_end[from] = ends || odds.has_given_up();
        }
        graph
    }

    fn add(&mut self, position: Position) -> usize {
        self.positions.push(position);
        self.next.push(Vec::new());
        self.may_end.push(true);
        self.positions.len() - 1
    }

    /// Where the pawns stand in some set of positions that a game never leaves.
    fn fields_of_endless_loop(&self) -> Option<Vec<u16>> {
        let all = || 0..self.positions.len();
        let mut previous = vec![Vec::new(); self.positions.len()];
        for from in all() {
            self.next[from].iter().for_each(|&to| previous[to].push(from));
        }
        let can_end = reached(all().filter(|&at| self.may_end[at]).collect(), &previous);
        let mut stuck = all().rfind(|&at| !can_end[at])?;
        // The way into the loop is hopeless too, so go on until every move can be taken back.
        loop {
            let (ahead, behind) =
                (reached(vec![stuck], &self.next), reached(vec![stuck], &previous));
            let Some(further) = all().rfind(|&at| ahead[at] && !behind[at]) else {
                let pawns = all().filter(|&at| ahead[at]).flat_map(|at| self.positions[at].pawns());
                let fields: BTreeSet<_> = pawns.map(|pawn| pawn.field).collect();
                return Some(fields.into_iter().collect());
            };
            stuck = further;
        }
    }
}

/// For each position, whether the links lead to it from one of the first.
fn reached(mut first: Vec<usize>, links: &[Vec<usize>]) -> Vec<bool> {
    let mut is_reached = vec![false; links.len()];
    while let Some(at) = first.pop() {
        if !std::mem::replace(&mut is_reached[at], true) {
            first.extend(&links[at]);
        }
    }
    is_reached
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(finish: u16, collision: &str) -> Option<Fault> {
        let (gate, last) = (finish - 2, finish - 1);
        let board = Board::from_toml(&format!(
            "finish = {finish}\nrules = {{ overshoot = 'stay', collision = '{collision}' }}\n\
             fields.{gate} = {{ goto = {last}, skip = 1, stop = true }}\n\
             fields.{last} = {{ skip = 2, stop = true }}"
        ));
        check(&board.unwrap()).map(|problem| problem.fault)
    }

    #[test]
    fn pawns_that_swap_each_other_off_the_last_field_are_found_on_any_size_of_board() {
        for finish in [14, 100, 1_000] {
            let Some(Fault::Endless { players: 2, fields }) = found(finish, "swap") else {
                panic!("{finish}");
            };
            assert_eq!(fields.0.last(), Some(&(finish - 1)), "{fields}");
            assert!(fields.0.len() <= 8, "{fields}");
        }
        assert_eq!(found(14, "share"), None);
    }
}
