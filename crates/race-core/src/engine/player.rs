//! Who plays.

use super::game::GameError;
use super::position::{MAX_PLAYERS, Pawn, Position};
use crate::board::Board;

/// The most characters in a player's name.
pub const MAX_NAME: usize = 40;

/// Who sits in a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub is_computer: bool,
}

/// A player, as the game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Player<'a> {
    seat: &'a Seat,
    pawn: Pawn,
    held: bool,
}

impl<'a> Player<'a> {
    pub(super) fn new(seat: &'a Seat, board: &Board, position: &Position, number: usize) -> Self {
        Self { seat, pawn: position.pawns()[number], held: position.is_held(board, number) }
    }

    /// The player's name.
    pub fn name(self) -> &'a str {
        &self.seat.name
    }

    #[doc(hidden)]
    pub fn is_computer(self) -> bool {
        self.seat.is_computer
    }

    /// The field that the pawn is on.
    pub fn position(self) -> u16 {
        self.pawn.field
    }

    /// How many turns the player has yet to miss.
    pub fn turns_to_miss(self) -> u8 {
        self.pawn.skip
    }

    /// Whether the pawn is alone on a `hold` field.
    pub fn is_held(self) -> bool {
        self.held
    }
}

/// Checks that these can be the players of one game.
pub fn check_names(names: &[String]) -> Result<(), GameError> {
    if !(1..=MAX_PLAYERS).contains(&names.len()) {
        return Err(GameError::PlayerCount);
    }
    for (seat, name) in names.iter().enumerate() {
        if name.trim().is_empty() || name.chars().count() > MAX_NAME {
            return Err(GameError::NameLength);
        }
        if names[..seat].iter().any(|earlier| earlier.to_lowercase() == name.to_lowercase()) {
            return Err(GameError::SameName(name.clone()));
        }
    }
    Ok(())
}
