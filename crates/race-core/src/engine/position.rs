//! Where the pawns stand, and whose turn it is.

use crate::board::{Board, limits};

/// The most players in a game.
pub const MAX_PLAYERS: usize = 10;
/// Pawns can knock each other back for ever, so a game stops after this many throws.
pub const MAX_THROWS: usize = 100_000;

/// All that the rules know of a player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pawn {
    pub field: u16,
    /// Turns to miss.
    pub skip: u8,
}

impl Pawn {
    /// Spends a turn without a throw.
    pub fn sit_out(&mut self) {
        self.skip = self.skip.saturating_sub(1);
    }
}

/// What the `streak` rule remembers of the turn so far. Without that rule it stays the default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Lucky throws in a row.
    pub lucky: u8,
    /// Where the turn began, from its second throw on, if the penalty returns there.
    pub began_on: Option<u16>,
}

/// Between two throws, this is the whole state of the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pawns: [Pawn; MAX_PLAYERS],
    players: u8,
    seat: u8,
    pub turn: Turn,
}

impl Position {
    /// Every pawn on START, and the first seat in turn.
    pub fn opening(board: &Board, players: usize) -> Self {
        let mut position = Self::alone(board.start(), Turn::default());
        position.players = players as u8;
        position.pawns_mut().fill(Pawn { field: board.start(), skip: 0 });
        position
    }

    /// One pawn with the board to itself.
    pub fn alone(field: u16, turn: Turn) -> Self {
        let mut pawns = [Pawn::default(); MAX_PLAYERS];
        pawns[0].field = field;
        Self { pawns, players: 1, seat: 0, turn }
    }

    pub fn pawns(&self) -> &[Pawn] {
        &self.pawns[..self.players.into()]
    }

    pub fn pawns_mut(&mut self) -> &mut [Pawn] {
        &mut self.pawns[..self.players.into()]
    }

    /// Who is in turn.
    pub fn seat(&self) -> usize {
        self.seat.into()
    }

    /// The pawn of the player in turn.
    pub fn pawn(&self) -> Pawn {
        self.pawns[self.seat()]
    }

    pub fn pawn_mut(&mut self) -> &mut Pawn {
        self.pawn_at_mut(self.seat())
    }

    #[inline]
    pub fn pawn_at_mut(&mut self, seat: usize) -> &mut Pawn {
        &mut self.pawns[seat]
    }

    /// Whether a seat's turn is missed, or its pawn held.
    #[inline]
    pub fn sits_out(&self, board: &Board, seat: usize) -> bool {
        self.pawns[seat].skip > 0 || self.is_held(board, seat)
    }

    /// The other seats, in the order in which their turns come.
    pub fn others(&self) -> impl Iterator<Item = usize> + use<> {
        (self.seat() + 1..self.players.into()).chain(0..self.seat())
    }

    /// Whether the pawn has reached FINISH, and so left the board.
    pub fn has_finished(&self, board: &Board, seat: usize) -> bool {
        self.pawns[seat].field == board.finish()
    }

    /// The seats whose pawns are still on the board.
    pub fn racing(&self, board: &Board) -> impl Iterator<Item = usize> {
        (0..self.players.into()).filter(|&seat| !self.has_finished(board, seat))
    }

    /// Whether the pawn is alone on a `hold` field.
    pub fn is_held(&self, board: &Board, seat: usize) -> bool {
        let field = self.pawns[seat].field;
        board.holds(field) && self.pawns_on(field) == 1
    }

    pub fn pawns_on(&self, field: u16) -> usize {
        self.pawns().iter().filter(|pawn| pawn.field == field).count()
    }

    /// Whether every pawn on the board is held, so that none will move again.
    pub fn is_deadlocked(&self, board: &Board) -> bool {
        self.racing(board).all(|seat| self.is_held(board, seat))
    }

    /// The next seat, and after the last the first. Until a pawn has finished, that is whose turn follows.
    #[inline]
    pub fn seat_after(&self, seat: usize) -> usize {
        if seat + 1 == usize::from(self.players) { 0 } else { seat + 1 }
    }

    /// Gives the turn to the next pawn on the board.
    pub(super) fn pass_turn(&mut self, board: &Board) {
        for _ in 0..self.players {
            self.give_turn_to(self.seat_after(self.seat()));
            if !self.has_finished(board, self.seat()) {
                return;
            }
        }
    }

    /// Begins a seat's turn.
    pub fn give_turn_to(&mut self, seat: usize) {
        (self.seat, self.turn) = (seat as u8, Turn::default());
    }

    /// The same position with the seats counted from the player in turn.
    pub fn rotated(&self) -> Self {
        let mut rotated = Self { seat: 0, ..*self };
        for (place, seat) in (0..).zip([self.seat()].into_iter().chain(self.others())) {
            rotated.pawns[place] = self.pawns[seat];
        }
        rotated
    }

    pub fn key(&self) -> Key {
        // Every field is named, so that a new one cannot be left out.
        let Self { pawns, players, seat, turn: Turn { lucky, began_on } } = *self;
        let pack = |Pawn { field, skip }: Pawn| u128::from(field) << 8 | u128::from(skip);
        let five = |pawns: &[Pawn]| pawns.iter().fold(0, |all, &pawn| all << 22 | pack(pawn));
        let [turn, began_on] =
            [u16::from_be_bytes([players << 4 | seat, lucky]), began_on.unwrap_or(u16::MAX)];
        Key(
            five(&pawns[..5]) << 16 | u128::from(turn),
            five(&pawns[5..]) << 16 | u128::from(began_on),
        )
    }
}

/// All of a [`Position`] in two numbers, which are much quicker to hash and compare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub struct Key(u128, u128);

// A half of a key has 22 bits for each of five pawns.
const _: () = assert!(MAX_PLAYERS == 10 && limits::FINISH < 1 << 14);
