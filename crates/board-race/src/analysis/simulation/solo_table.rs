//! The fast path for a game with too many states for a move table: most throws concern one pawn
//! and whoever it lands on, so they are looked up, and only the others go through the engine.

use rand_pcg::Pcg64Mcg;

use super::tally::Played;
use crate::board::Board;
use crate::board::dice::Dice;
use crate::board::effect::Effect;
use crate::engine::event::Event;
use crate::engine::luck;
use crate::engine::position::{MAX_THROWS, Pawn, Position};
use crate::engine::state::{Ending, Input, State};

/// A larger table would take longer to fill and to count in than it saves.
const MAX_ENTRIES: usize = 1 << 16;
/// The work of a turn or a throw that needs no engine.
const LOOK_UP: usize = 10;

/// What the engine makes of each throw from each field.
#[derive(Default)]
pub(super) struct SoloTable {
    /// Every way that the dice can fall, all equally likely.
    dice: Vec<Dice>,
    /// A row for each of `dice`, with a column for each field. `None` needs the engine.
    entries: Vec<Option<Entry>>,
    /// The fields that each of those throws visits.
    visits: Vec<Vec<u16>>,
    /// Whether it matters that a pawn comes to rest on another.
    has_collisions: bool,
}

#[derive(Debug, Clone, Copy)]
struct Entry {
    /// If the field at which the throw ends is free.
    alone: Move,
    /// If other pawns stand there.
    colliding: Move,
}

/// What a throw leaves behind.
#[derive(Debug, Clone, Copy)]
struct Move {
    pawn: Pawn,
    throws_again: bool,
    /// Where any pawns in its way end up.
    others: u16,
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
        let throws = dice.iter().flat_map(|&it| (0..=board.finish()).map(move |field| (field, it)));
        let found = throws.map(|(field, dice)| entry(board, field, dice).unzip());
        let (entries, visits) = found.map(|(it, visits)| (it, visits.unwrap_or_default())).unzip();
        Self { dice, entries, visits, has_collisions: rules.involve_other_pawns() }
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// The hot loop. Looks up one throw after another, and counts each in `times` and in `game`.
    ///
    /// It gives the first dice that need the engine, or `None` if the game runs out of throws.
    #[inline]
    pub fn play(
        &self,
        board: &Board,
        position: &mut Position,
        generator: &mut Pcg64Mcg,
        times: &mut [u64],
        game: &mut Played,
    ) -> Option<Dice> {
        // These are kept in registers, where the next turn need not wait for a store.
        let (mut seat, mut turns, mut throws) = (position.seat(), game.turns, game.throws);
        let fields = usize::from(board.finish()) + 1;
        let dice = loop {
            if throws as usize == MAX_THROWS {
                break None;
            }
            if position.sits_out(board, seat) {
                position.pawns_mut()[seat].sit_out();
            } else {
                let row = luck::below(generator, self.dice.len() as u32) as usize;
                let index = row * fields + usize::from(position.pawns()[seat].field);
                let Some(entry) = &self.entries[index] else { break Some(self.dice[row]) };
                times[index] += 1;
                throws += 1;
                if self.apply(entry, position.pawns_mut(), seat).throws_again {
                    continue;
                }
            }
            (seat, turns) = (position.next_seat(board, seat), turns + 1);
        };
        position.give_turn_to(seat);
        game.work += LOOK_UP * (turns - game.turns).max(throws - game.throws) as usize;
        (game.turns, game.throws) = (turns, throws);
        dice
    }

    #[inline]
    fn apply(&self, Entry { alone, colliding }: &Entry, pawns: &mut [Pawn], seat: usize) -> Move {
        let (target, mut made) = (alone.pawn.field, alone);
        if self.has_collisions {
            for other in pawns.iter_mut().filter(|pawn| pawn.field == target) {
                (other.field, made) = (colliding.others, colliding);
            }
        }
        pawns[seat] = made.pawn;
        *made
    }

    /// Adds the visits of throws that were each looked up so many `times`.
    pub fn add_visits(&self, times: &[f64], visits: &mut [f64]) {
        for (fields, times) in self.visits.iter().zip(times) {
            fields.iter().for_each(|&field| visits[usize::from(field)] += times);
        }
    }
}

/// The entry of a throw, and the fields that it visits.
fn entry(board: &Board, field: u16, dice: Dice) -> Option<(Entry, Vec<u16>)> {
    // A pawn on FINISH has left the board, and is in nobody's way.
    let (alone, visits) = record(board, [field, board.finish()], dice)?;
    let (colliding, its_visits) = record(board, [field, alone.pawn.field], dice)?;
    (visits == its_visits).then_some((Entry { alone, colliding }, visits))
}

/// Plays a throw by the first of two pawns, unless it waits, ends the game, or meets a field that
/// involves other pawns.
fn record(board: &Board, fields: [u16; 2], dice: Dice) -> Option<(Move, Vec<u16>)> {
    let mut position = Position::opening(board, 2);
    position.pawns_mut().copy_from_slice(&fields.map(|field| Pawn { field, skip: 0 }));
    let mut state = State::throwing(board, position);
    let (mut visits, mut is_solo) = (Vec::new(), !board.holds(fields[0]));
    let ending = state.step(board, Input::Dice(dice), |event| {
        visits.extend(event.visited_field());
        if let Event::Arrived { field, .. } = event {
            is_solo &= !board.effect(field).is_some_and(Effect::involves_other_pawns);
        }
    });
    let throws_again = match ending.filter(|_| is_solo)? {
        Ending::ThrowsAgain => true,
        Ending::TurnEnds => false,
        Ending::Wins | Ending::Draw => return None,
    };
    let [pawn, other] = [0, 1].map(|seat| state.position().pawns()[seat]);
    Some((Move { pawn, throws_again, others: other.field }, visits))
}
