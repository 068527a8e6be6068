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
    /// Whether no pawn ever sits a turn out or collides with another.
    is_plain: bool,
}

#[derive(Debug, Clone, Copy)]
struct Entry {
    /// If the field at which the throw ends is free.
    alone: Move,
    /// If other pawns stand there.
    colliding: Move,
    /// Whether that field is a `hold`, so that the throw could end the game in a draw.
    is_caught: bool,
}

impl Entry {
    /// Moves any pawns that are in the way, and gives the move that the thrower then makes.
    #[inline]
    fn push_aside(&self, position: &mut Position, taken: &mut Occupancy) -> &Move {
        let mut made = &self.alone;
        for other in
            position.pawns_mut().iter_mut().filter(|pawn| pawn.field == self.alone.pawn.field)
        {
            taken.shift(other.field, self.colliding.others);
            (other.field, made) = (self.colliding.others, &self.colliding);
        }
        made
    }
}

/// How many pawns stand on the fields whose numbers have each low byte: a counting Bloom filter,
/// which spares most throws a search for pawns in their way.
struct Occupancy([u8; 256]);

impl Occupancy {
    fn of(position: &Position) -> Self {
        let mut counts = [0; 256];
        position.pawns().iter().for_each(|pawn| counts[usize::from(pawn.field as u8)] += 1);
        Self(counts)
    }

    /// `false` may be wrong.
    fn is_free(&self, field: u16) -> bool {
        self.0[usize::from(field as u8)] == 0
    }

    fn shift(&mut self, from: u16, to: u16) {
        self.0[usize::from(from as u8)] -= 1;
        self.0[usize::from(to as u8)] += 1;
    }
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
        let dice: Vec<_> = Dice::all(rules).collect();
        let size = (usize::from(board.finish()) + 1) * dice.len();
        if size > MAX_ENTRIES
            || rules.throw.is_some()
            || board.has_rounds()
            || rules.remember_throws()
        {
            return Self::default();
        }
        let throws =
            dice.iter().flat_map(|&throw| (0..=board.finish()).map(move |field| (field, throw)));
        let found = throws.map(|(field, dice)| entry(board, field, dice).unzip());
        let (entries, visits) =
            found.map(|(entry, visits)| (entry, visits.unwrap_or_default())).unzip();
        let waits = |effect: &Effect| {
            matches!(effect, Effect::Hold)
                || effect.actions().into_iter().any(|action| action.skip > 0)
        };
        let is_plain = !rules.involve_other_pawns() && !board.effects().any(waits);
        Self { dice, entries, visits, is_plain }
    }

    pub fn size(&self) -> usize {
        self.entries.len()
    }

    /// Looks up one throw after another, and counts each in `times` and in `game`.
    ///
    /// It gives the first dice that need the engine, or `None` if the game runs out of throws.
    pub fn play(
        &self,
        board: &Board,
        position: &mut Position,
        generator: &mut Pcg64Mcg,
        times: &mut [u64],
        game: &mut Played,
    ) -> Option<Dice> {
        let play = if self.is_plain { Self::hot_loop::<true> } else { Self::hot_loop::<false> };
        play(self, board, position, generator, times, game)
    }

    /// It works on copies, which can stay in registers.
    #[inline(never)]
    fn hot_loop<const IS_PLAIN: bool>(
        &self,
        board: &Board,
        position: &mut Position,
        generator: &mut Pcg64Mcg,
        times: &mut [u64],
        game: &mut Played,
    ) -> Option<Dice> {
        let mut dice = generator.clone();
        let (mut seat, mut turns, mut throws) = (position.seat(), game.turns, game.throws);
        let (entries, fields) = (&self.entries[..], usize::from(board.finish()) + 1);
        let (times, rows) = (&mut times[..entries.len()], self.dice.len() as u32);
        let mut taken = Occupancy::of(position);
        let needs_engine = 'game: loop {
            while !IS_PLAIN && position.sits_out(board, seat) {
                position.pawn_at_mut(seat).sit_out();
                (seat, turns) = (position.seat_after(seat), turns + 1);
            }
            loop {
                if throws as usize == MAX_THROWS {
                    break 'game None;
                }
                let row = luck::below(&mut dice, rows) as usize;
                let index = row * fields + usize::from(position.pawn_at_mut(seat).field);
                let cannot_draw = |entry: &&Entry| {
                    IS_PLAIN || !entry.is_caught || !is_near_deadlock(board, position)
                };
                let Some(entry) = entries[index].as_ref().filter(cannot_draw) else {
                    break 'game Some(self.dice[row]);
                };
                times[index] += 1;
                throws += 1;
                let made = if IS_PLAIN || taken.is_free(entry.alone.pawn.field) {
                    &entry.alone
                } else {
                    entry.push_aside(position, &mut taken)
                };
                let from = std::mem::replace(position.pawn_at_mut(seat), made.pawn).field;
                if !IS_PLAIN {
                    taken.shift(from, made.pawn.field);
                }
                if !made.throws_again {
                    break;
                }
            }
            (seat, turns) = (position.seat_after(seat), turns + 1);
        };
        position.give_turn_to(seat);
        game.work += LOOK_UP * (turns - game.turns).max(throws - game.throws) as usize;
        (game.turns, game.throws, *generator) = (turns, throws, dice);
        needs_engine
    }

    /// Adds the visits of throws that were each looked up so many `times`.
    pub fn add_visits(&self, times: &[f64], visits: &mut [f64]) {
        for (fields, times) in self.visits.iter().zip(times) {
            fields.iter().for_each(|&field| visits[usize::from(field)] += times);
        }
    }
}

/// Whether at most one pawn is not on a `hold` field.
fn is_near_deadlock(board: &Board, position: &Position) -> bool {
    position.pawns().iter().filter(|pawn| !board.holds(pawn.field)).count() <= 1
}

/// The entry of a throw, and the fields that it visits.
fn entry(board: &Board, field: u16, dice: Dice) -> Option<(Entry, Vec<u16>)> {
    // A pawn on FINISH has left the board, and is in nobody's way.
    let (alone, visits) = record(board, [field, board.finish()], dice)?;
    let (colliding, its_visits) = record(board, [field, alone.pawn.field], dice)?;
    let is_caught = board.holds(alone.pawn.field);
    (visits == its_visits).then_some((Entry { alone, colliding, is_caught }, visits))
}

/// Plays a throw by the first of two pawns, unless it waits, wins, or meets a field that acts on
/// other pawns.
fn record(board: &Board, fields: [u16; 2], dice: Dice) -> Option<(Move, Vec<u16>)> {
    let mut position = Position::opening(board, 2);
    position.pawns_mut().copy_from_slice(&fields.map(|field| Pawn { field, skip: 0 }));
    let mut state = State::throwing(board, position);
    let (mut visits, mut is_solo) = (Vec::new(), true);
    let ending = state.step(board, Input::Dice(dice), |event| {
        visits.extend(event.visited_field());
        if let Event::Arrived { field, .. } = event {
            is_solo &= board.holds(field)
                || !board.effect(field).is_some_and(Effect::involves_other_pawns);
        }
    });
    let throws_again = match ending.filter(|_| is_solo)? {
        Ending::ThrowsAgain => true,
        // In company, a pawn that is caught only ends its turn.
        Ending::TurnEnds | Ending::Draw => false,
        Ending::Wins => return None,
    };
    let [pawn, other] = [0, 1].map(|seat| state.position().pawns()[seat]);
    Some((Move { pawn, throws_again, others: other.field }, visits))
}
