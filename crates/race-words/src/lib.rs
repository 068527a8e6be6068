//! Whole sentences, in the player's language, for what the library reports as data.

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

mod board;
mod effect;
mod game;
pub mod import;
mod initials;
mod legend;
mod looks;
mod marks;
mod picture;
mod possible;
mod problem;
mod prompt;
mod quote;
mod round;
mod rules;
mod story;

use termio::lang::Catalog;

pub use board::*;
pub use effect::*;
pub use game::*;
pub use initials::initials;
pub use legend::*;
pub use looks::*;
pub use marks::{GOAL, Mark, Tone, card_sign, shape, sign};
pub use picture::*;
pub use problem::{not_a_board, problem};
pub use prompt::*;
pub use quote::Quote;
pub use round::*;
pub use rules::*;
pub use story::*;

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

/// Every sentence, in every language.
pub static CATALOG: Catalog = Catalog::new(termio::lang::embedded::<Locales>);
