//! Whole sentences, in the player's language, for what the library reports as data.

mod board;
mod game;
mod legend;
mod problem;

pub use board::*;
pub use game::*;
pub use legend::{hanging, legend, legend_in_play};
pub use problem::problem;
