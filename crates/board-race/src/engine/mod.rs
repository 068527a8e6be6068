//! The board and the game. Nothing here touches a terminal, a file or a clock, or builds a sentence.

pub(crate) mod event;
pub(crate) mod game;
pub(crate) mod luck;
pub(crate) mod odds;
pub(crate) mod player;
pub(crate) mod throw;
pub(crate) mod turn;

#[cfg(test)]
mod tests;
