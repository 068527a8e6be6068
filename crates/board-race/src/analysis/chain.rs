//! A game as a Markov chain: every state that it can reach, and the chances between them.

use rustc_hash::FxHashMap;

use super::links::{Link, Links};
use super::visited_field;
use crate::board::Board;
use crate::engine::event::Event;
use crate::engine::odds::{Branch, Odds};
use crate::engine::throw::Sequel;
use crate::engine::turn::{MAX_PLAYERS, Pawn, Turn, begin_turn};

/// The state of a game that the last player in turn has won. No link leaves it.
pub(super) const WON: usize = 0;
/// The same for a draw.
pub(super) const DRAWN: usize = 1;
/// The state in which a game begins. Only the two above come before it.
pub(super) const OPENING: usize = 2;

const MAX_LINKS: usize = 50_000_000;

/// The pawns, from that of the player in turn on. Leaving the seat out makes for fewer states.
type Position = [Pawn; MAX_PLAYERS];

pub(super) struct Chain<'a> {
    board: &'a Board,
    players: usize,
    /// For each state; those of `WON` and `DRAWN` mean nothing.
    positions: Vec<Position>,
    /// The moves that end a turn, be it a missed one or the last of the game.
    pub ending_turn: Links,
    /// The throws that earn another.
    pub within_turn: Links,
}

impl<'a> Chain<'a> {
    /// Follows every throw from the opening on, unless there prove to be over `most_states`.
    pub fn explore(board: &'a Board, players: usize, most_states: usize) -> Option<Self> {
        let mut odds = Odds::new(board);
        let mut states = States::new();
        let (mut ending_turn, mut within_turn) = (Links::new(), Links::new());
        let (mut ending, mut within) = (Vec::new(), Vec::new());

        let mut state = 0;
        while let Some(mut position) = states.positions.get(state).copied() {
            let pawns = &mut position[..players];
            if state < OPENING {
                // The game is over.
            } else if begin_turn(board, pawns, 0) == Turn::Throws {
                odds.each_branch(pawns, 0, |Branch { probability, pawns, sequel, .. }| {
                    let (row, state) = match sequel {
                        Sequel::ThrowsAgain => (&mut within, states.number(pawns, 0)),
                        Sequel::TurnEnds => (&mut ending, states.number(pawns, 1)),
                        Sequel::Wins => (&mut ending, WON as u32),
                        Sequel::Draw => (&mut ending, DRAWN as u32),
                    };
                    row.push(Link { state, chance: probability });
                });
            } else {
                ending.push(Link { state: states.number(pawns, 1), chance: 1.0 });
            }
            ending_turn.push_row(&mut ending);
            within_turn.push_row(&mut within);

            let links = ending_turn.count() + within_turn.count();
            if states.positions.len() - OPENING > most_states || links > MAX_LINKS {
                return None;
            }
            state += 1;
        }
        Some(Self { board, players, positions: states.positions, ending_turn, within_turn })
    }

    pub fn state_count(&self) -> usize {
        self.positions.len()
    }

    /// Where the pawn of the player in turn stands.
    pub fn field(&self, state: usize) -> u16 {
        self.positions[state][0].field
    }

    /// Whether the player in turn throws, and does not sit the turn out.
    pub fn throws(&self, state: usize) -> bool {
        let mut position = self.positions[state];
        state >= OPENING && begin_turn(self.board, &mut position[..self.players], 0) == Turn::Throws
    }

    /// The fewest turns in which a game can end, if it can.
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

    /// For a lone pawn's chain: whether it meets a `hold` or a `swap`, where company would matter.
    pub fn misses_company(&self) -> bool {
        let is_lonely = |event| matches!(event, Event::Caught { .. } | Event::FoundNoRival { .. });
        let mut found = false;
        self.each_branch(|_, branch| found |= branch.events.iter().copied().any(is_lonely));
        found
    }

    /// The visits to each field in a game that passes through each state so many times.
    pub fn visits(&self, passes: &[f64]) -> Vec<f64> {
        let mut visits = vec![0.0; usize::from(self.board.finish()) + 1];
        self.each_branch(|state, branch| {
            for field in branch.events.iter().copied().filter_map(visited_field) {
                visits[field] += passes[state] * branch.probability;
            }
        });
        visits
    }

    fn each_branch(&self, mut visit: impl FnMut(usize, Branch<'_>)) {
        let mut odds = Odds::new(self.board);
        for state in (0..self.state_count()).filter(|&state| self.throws(state)) {
            let pawns = &self.positions[state][..self.players];
            odds.each_branch(pawns, 0, |branch| visit(state, branch));
        }
    }
}

/// Numbers positions in the order in which they are met.
struct States {
    positions: Vec<Position>,
    /// By a number for each pawn, which is much quicker to hash and compare than the pawn.
    numbers: FxHashMap<[u32; MAX_PLAYERS], u32>,
}

impl States {
    fn new() -> Self {
        let numbers = FxHashMap::from_iter([([0; MAX_PLAYERS], OPENING as u32)]);
        Self { positions: vec![Position::default(); OPENING + 1], numbers }
    }

    /// The state with these pawns, once the turn has moved on by so many seats.
    fn number(&mut self, pawns: &[Pawn], seats: usize) -> u32 {
        let mut position = Position::default();
        let in_order = pawns[seats..].iter().chain(&pawns[..seats]);
        position.iter_mut().zip(in_order).for_each(|(place, pawn)| *place = *pawn);
        let key = position.map(|pawn| u32::from(pawn.field) << u8::BITS | u32::from(pawn.skip));
        *self.numbers.entry(key).or_insert_with(|| {
            self.positions.push(position);
            self.positions.len() as u32 - 1
        })
    }
}
