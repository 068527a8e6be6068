//! Playing a game.

/// Plays a game for two that is not saved, until the player leaves it.
pub fn try_out(_: &mut termio::screen::Terminal, _: crate::Board, _: termio::lang::Messages) {}
