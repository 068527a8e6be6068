//! The rules, and a game played by them. Nothing here touches a terminal, a file or a clock, or
//! builds a sentence.
//!
//! [`state::State::step`] is the engine: it takes one input, and says what it needs next. Games,
//! saves, validation, analysis and simulation get every move from it.

pub mod answers;
mod chances;
pub mod event;
pub mod game;
pub mod lone;
pub mod luck;
mod movement;
pub mod odds;
pub mod pile;
pub mod player;
pub mod position;
pub mod round;
pub mod solver;
pub mod state;
pub mod strategy;
mod throw;

#[cfg(test)]
mod tests;
