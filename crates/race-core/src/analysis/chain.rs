//! A game as a Markov chain: every state that it can reach, and the chances between them.

use rustc_hash::FxHashMap;

use super::Obstacle;
use super::budget::{Budget, EVENT};
use super::figures::PerGame;
use super::matrix::{Link, Matrix};
use crate::board::Board;
use crate::board::effect::Effect;
use crate::engine::event::Event;
use crate::engine::odds::{Branch, Odds};
use crate::engine::position::{Key, Position};
use crate::engine::state::{Ending, Need, State};
use crate::engine::strategy::Strategy;

/// The state of a game that the last player in turn has won. No link leaves it.
pub(super) const WON: usize = 0;
/// The same for a draw.
pub(super) const DRAWN: usize = 1;
/// The state in which a game begins. Only the two above come before it.
pub(super) const OPENING: usize = 2;

const MAX_LINKS: usize = 50_000_000;
/// The work of finding the state that a branch leads to, and of storing and sorting its link.
const BRANCH: usize = 300;
/// So many numbers and their key are as large as a line of a processor's cache.
const FIELDS_PER_ENTRY: u16 = 8;

pub(super) struct Chain<'a> {
    board: &'a Board,
    strategy: &'a Strategy,
    /// For each state, with the player in turn in the first seat, which makes for fewer states.
    /// Those of `WON` and `DRAWN` mean nothing.
    positions: Vec<Position>,
    /// The moves that end a turn, be it a missed one or the last of the game.
    pub ending_turn: Matrix,
    /// The throws that earn another.
    pub within_turn: Matrix,
}

impl<'a> Chain<'a> {
    /// Follows every throw from the opening on, unless there prove to be over `most_states`.
    pub fn explore(
        board: &'a Board,
        strategy: &'a Strategy,
        players: usize,
        most_states: usize,
        budget: &mut Budget,
    ) -> Result<Self, Obstacle> {
        let mut odds = budget.limit(Odds::new(board, strategy));
        let mut states = States::new(Position::opening(board, players));
        let (mut ending_turn, mut within_turn) = (Matrix::new(), Matrix::new());
        let (mut ending, mut within) = (Vec::new(), Vec::new());

        let mut state = 0;
        while let Some(&position) = states.positions.get(state) {
            let work_before = odds.work();
            if state >= OPENING {
                odds.each_branch(&State::new(board, position), |branch| {
                    let (row, state) = match branch.ending {
                        Ending::ThrowsAgain => (&mut within, states.number(branch.position)),
                        Ending::TurnEnds => (&mut ending, states.number(branch.position)),
                        Ending::Wins => (&mut ending, WON as u32),
                        Ending::Draw => (&mut ending, DRAWN as u32),
                    };
                    row.push(Link { state, chance: branch.probability });
                });
            }
            // The throws are played a second time for the visits.
            let events = 2 * (odds.work() - work_before);
            budget.spend(EVENT * events + BRANCH * (ending.len() + within.len()))?;
            ending_turn.push_row(&mut ending);
            within_turn.push_row(&mut within);

            let links = ending_turn.count() + within_turn.count();
            if states.positions.len() - OPENING > most_states || links > MAX_LINKS {
                return Err(Obstacle::TooManyStates);
            }
            state += 1;
        }
        Ok(Self { board, strategy, positions: states.positions, ending_turn, within_turn })
    }

    /// The same with its states in the order of their pawns' fields. Neighbouring states then have
    /// neighbouring links, which a processor's cache needs, and most extra throws lead forward.
    pub fn sorted(mut self) -> Self {
        let fields = |&state: &u32| -> [u16; 4] {
            let pawns = self.positions[state as usize].pawns();
            std::array::from_fn(|seat| pawns.get(seat).map_or(0, |pawn| pawn.field))
        };
        let mut order: Vec<_> = (0..self.state_count() as u32).collect();
        order[OPENING + 1..].sort_by_cached_key(fields);
        let mut numbers = vec![0; order.len()];
        (0..).zip(&order).for_each(|(new, &old)| numbers[old as usize] = new);

        self.positions = order.iter().map(|&old| self.positions[old as usize]).collect();
        self.ending_turn = self.ending_turn.renumbered(&order, &numbers);
        self.within_turn = self.within_turn.renumbered(&order, &numbers);
        self
    }

    pub fn state_count(&self) -> usize {
        self.positions.len()
    }

    /// Whether the player in turn throws, and does not sit the turn out.
    pub fn throws(&self, state: usize) -> bool {
        state >= OPENING && State::new(self.board, self.positions[state]).need() != Need::Pass
    }

    /// The fewest turns in which a game can end, if it can, by breadth-first search.
    pub fn fewest_turns(&self) -> Option<u64> {
        let mut seen = vec![false; self.state_count()];
        let mut this_turn = vec![OPENING];
        let mut turn = 0;
        while !this_turn.is_empty() {
            let mut next_turn = Vec::new();
            while let Some(state) = this_turn.pop() {
                if state < OPENING {
                    return Some(turn);
                }
                if !std::mem::replace(&mut seen[state], true) {
                    let target = |link: &Link| link.state as usize;
                    this_turn.extend(self.within_turn.row(state).iter().map(target));
                    next_turn.extend(self.ending_turn.row(state).iter().map(target));
                }
            }
            (this_turn, turn) = (next_turn, turn + 1);
        }
        None
    }

    /// For a lone pawn's chain: whether it meets a rule or a field through which, in company,
    /// pawns would affect each other.
    pub fn pawns_interact(&self) -> bool {
        let mut acts = vec![false; usize::from(self.board.finish()) + 1];
        self.each_throw(|_, branch| {
            for event in branch.events {
                if let Event::Arrived { field, .. } = *event {
                    acts[usize::from(field)] = true;
                }
            }
        });
        let acting = self.board.fields().filter(|&(number, _)| acts[usize::from(number)]);
        self.board.rules().involve_other_pawns()
            || acting.filter_map(|(_, field)| field.effect()).any(Effect::involves_other_pawns)
    }

    /// What happens in a game that passes through each state so many times.
    pub fn per_game(&self, passes: &[f64]) -> PerGame {
        let visits = vec![0.0; usize::from(self.board.finish()) + 1];
        let mut sums = PerGame { visits, throws: 0.0, questions: 0.0 };
        self.each_throw(|state, branch| {
            let times = passes[state] * branch.probability;
            sums.throws += times;
            for event in branch.events {
                if let Some(field) = event.visited_field() {
                    sums.visits[usize::from(field)] += times;
                } else if let Event::Answered { .. } = event {
                    sums.questions += times;
                }
            }
        });
        sums
    }

    fn each_throw(&self, mut visit: impl FnMut(usize, Branch<'_>)) {
        let mut odds = Odds::new(self.board, self.strategy);
        for state in (0..self.state_count()).filter(|&state| self.throws(state)) {
            odds.each_branch(&State::new(self.board, self.positions[state]), |branch| {
                visit(state, branch);
            });
        }
    }
}

/// Numbers positions in the order in which they are met.
///
/// The throws from a state mostly differ only in where the thrower lands. Positions that have it on
/// neighbouring fields therefore share an entry, which saves most of the slow trips to memory.
struct States {
    positions: Vec<Position>,
    numbers: FxHashMap<Key, [u32; FIELDS_PER_ENTRY as usize]>,
}

impl States {
    fn new(opening: Position) -> Self {
        let mut states = Self { positions: vec![opening; OPENING], numbers: FxHashMap::default() };
        states.number(&opening);
        states
    }

    fn number(&mut self, position: &Position) -> u32 {
        let position = position.rotated();
        let mut shared = position;
        // Whoever has just ended a turn is now in the last seat.
        let field = &mut shared.pawn_at_mut(position.pawns().len() - 1).field;
        let place = usize::from(*field % FIELDS_PER_ENTRY);
        *field /= FIELDS_PER_ENTRY;

        let number = &mut self.numbers.entry(shared.key()).or_default()[place];
        // A new entry is all zeros, and no position has a number that low.
        if *number == 0 {
            *number = self.positions.len() as u32;
            self.positions.push(position);
        }
        *number
    }
}
