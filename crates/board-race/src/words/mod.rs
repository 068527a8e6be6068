//! Whole sentences, in the player's language, for what the library reports as data.

mod board;
mod game;
mod initials;
mod legend;
mod marks;
mod problem;

use termio::lang::Catalog;

pub use board::*;
pub use game::*;
pub use initials::initials;
pub use legend::{legend, legend_in_play};
pub use marks::{GOAL, Mark, Tone, sign};
pub use problem::problem;

/// Every sentence, in both languages.
pub static CATALOG: Catalog =
    Catalog::new(include_str!("../../locales/en.ftl"), include_str!("../../locales/pl.ftl"));
