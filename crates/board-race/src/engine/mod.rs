//! The rules, and a game played by them. Nothing here touches a terminal, a file or a clock, or
//! builds a sentence.
//!
//! [`state::State::step`] is the engine: it takes one input, and says what it needs next. Games,
//! saves, validation, analysis and simulation get every move from it.

mod chances;
pub(crate) mod event;
pub(crate) mod game;
pub(crate) mod lone;
pub(crate) mod luck;
mod movement;
pub(crate) mod odds;
pub(crate) mod pile;
pub(crate) mod player;
pub(crate) mod position;
pub(crate) mod solver;
pub(crate) mod state;
pub(crate) mod strategy;
mod throw;

#[cfg(test)]
mod tests;
