//! The fast path for a game with too many states for a move table: most throws concern one pawn
//! alone, so they are looked up, and only the others go through the engine.

use crate::board::Board;
use crate::board::dice::Dice;
use crate::board::effect::Effect;
use crate::engine::event::Event;
use crate::engine::position::{Pawn, Position, Turn};
use crate::engine::state::{Ending, Input, State};

/// A larger table would take longer to fill and to count in than it saves.
const MAX_ENTRIES: usize = 1 << 16;

/// What the engine makes of each throw from each field, for a pawn that meets no other.
#[derive(Default)]
pub(super) struct SoloTable {
    /// Every way that the dice can fall, all equally likely.
    pub dice: Vec<Dice>,
    /// A row for each field, with a column for each of `dice`. `None` needs the engine.
    results: Vec<Option<(Pawn, Ending)>>,
    /// The fields that each of those throws visits.
    visits: Vec<Vec<u16>>,
    /// Whether it matters that a pawn comes to rest on another.
    has_collisions: bool,
}

impl SoloTable {
    /// The table of a board. It is empty if it would be too large, or if a throw does not follow
    /// from its field and its dice alone.
    pub fn of(board: &Board) -> Self {
        let rules = board.rules();
        let dice = Vec::from_iter(Dice::all(rules));
        let size = (usize::from(board.finish()) + 1) * dice.len();
        if size > MAX_ENTRIES || rules.throw.is_some() || rules.remember_throws() {
            return Self::default();
        }
        let throws = (0..=board.finish()).flat_map(|field| dice.iter().map(move |&it| (field, it)));
        let (results, visits) = throws.map(|(field, dice)| play_alone(board, field, dice)).unzip();
        Self { dice, results, visits, has_collisions: rules.involve_other_pawns() }
    }

    pub fn size(&self) -> usize {
        self.results.len()
    }

    /// The index and the result of a throw by the pawn in turn, unless it needs the engine.
    #[inline]
    pub fn look_up(&self, position: &Position, column: usize) -> Option<(usize, Pawn, Ending)> {
        let index = usize::from(position.pawn().field) * self.dice.len() + column;
        let (pawn, ending) = self.results[index]?;
        let collides = self.has_collisions && position.pawns_on(pawn.field) > 0;
        (!collides).then_some((index, pawn, ending))
    }

    /// Adds the visits of throws that were each looked up so many `times`.
    pub fn add_visits(&self, times: &[f64], visits: &mut [f64]) {
        for (fields, times) in self.visits.iter().zip(times) {
            fields.iter().for_each(|&field| visits[usize::from(field)] += times);
        }
    }
}

fn play_alone(board: &Board, field: u16, dice: Dice) -> (Option<(Pawn, Ending)>, Vec<u16>) {
    let mut state = State::throwing(board, Position::alone(field, Turn::default()));
    let (mut visits, mut is_solo) = (Vec::new(), !board.holds(field));
    let ending = state.step(board, Input::Dice(dice), |event| {
        visits.extend(event.visited_field());
        if let Event::Arrived { field, .. } = event {
            is_solo &= !board.effect(field).is_some_and(Effect::involves_other_pawns);
        }
    });
    (ending.filter(|_| is_solo).map(|ending| (state.position().pawn(), ending)), visits)
}
