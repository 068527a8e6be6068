//! Whole sentences, in the player's language, for what the library reports as data.

mod board;
mod legend;
mod problem;

pub use board::*;
pub use legend::legend;
pub use problem::problem;
