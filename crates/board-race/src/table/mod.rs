//! A game being played.

pub mod session;
pub mod setup;
