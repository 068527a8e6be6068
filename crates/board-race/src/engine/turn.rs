//! Pawns, and what a turn allows them.

use crate::board::Board;

/// The most players in a game.
pub(crate) const MAX_PLAYERS: usize = 10;
/// Pawns can knock each other back for ever, so a game stops after this many throws.
pub(crate) const MAX_THROWS: usize = 100_000;

/// All that the rules know of a player. The default is on START.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pawn {
    pub field: u16,
    /// Turns to miss.
    pub skip: u8,
}

/// How a player spends a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    Misses,
    Waits,
    Throws,
}

/// Begins the turn of the player in `seat`, which uses up a turn to miss if there is one.
pub(crate) fn begin_turn(board: &Board, pawns: &mut [Pawn], seat: usize) -> Turn {
    if pawns[seat].skip > 0 {
        pawns[seat].skip -= 1;
        Turn::Misses
    } else if is_held(board, pawns, seat) {
        Turn::Waits
    } else {
        Turn::Throws
    }
}

/// Whether the pawn is alone on a `hold` field.
pub(crate) fn is_held(board: &Board, pawns: &[Pawn], seat: usize) -> bool {
    let field = pawns[seat].field;
    board.holds(field) && pawns.iter().filter(|pawn| pawn.field == field).count() == 1
}

/// The seats other than this one, in the order in which their turns come.
pub(crate) fn others(players: usize, seat: usize) -> impl Iterator<Item = usize> {
    (seat + 1..players).chain(0..seat)
}
