//! Dice race games: boards written in TOML, and the rules to play them by.
//!
//! ```
//! use board_race::{Board, Game, Outcome};
//!
//! let board = Board::from_toml(
//!     r#"
//!     finish = 20
//!
//!     [fields]
//!     4 = { goto = 14, label = "Ladder" }
//!     9 = { skip = 1 }
//!     "#,
//! )?;
//! let mut game = Game::new(board, ["Ola", "Jan"], 7)?;
//!
//! game.throw(&[4])?; // A real die.
//! assert_eq!(game.players()[0].position(), 14);
//!
//! while game.outcome().is_none() {
//!     game.roll()?; // The computer's.
//! }
//! assert!(matches!(game.outcome(), Some(Outcome::Won(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Board::analyze`] works out exactly how long a game takes and who wins it, and
//! [`Board::simulate`] estimates the same by playing.
//!
//! The default `cli` feature is the `board-race` program. For the library alone, set
//! `default-features = false`.

#![cfg_attr(
    not(feature = "cli"),
    expect(dead_code, unused_imports, reason = "some private parts serve the program alone")
)]

mod analysis;
mod board;
mod engine;
mod format;
mod validate;

#[cfg(feature = "headless")]
mod edit;
#[cfg(feature = "headless")]
mod generate;
#[cfg(feature = "headless")]
mod import;
#[cfg(feature = "headless")]
mod picture;
#[cfg(feature = "headless")]
mod words;

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod line;
#[cfg(feature = "cli")]
mod storage;
#[cfg(feature = "cli")]
mod system;
#[cfg(feature = "cli")]
mod table;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod tui;
#[cfg(feature = "cli")]
mod web;

#[cfg(test)]
mod testing;

pub use analysis::AnalysisError;
pub use analysis::figures::{Figures, Turns};
pub use board::Board;
pub use board::action::{Action, Movement, Rival};
pub use board::color::Colors;
pub use board::deck::Card;
pub use board::dice::Dice;
pub use board::effect::{Choice, Draw, Effect};
pub use board::field::Field;
pub use board::house_rules::{Collision, HouseRules, Overshoot, Penalty};
pub use board::question::Question;
pub use board::source::Source;
pub use board::text::Text;
pub use engine::event::{Event, Outcome, Reprieve, Walk};
pub use engine::game::waiting::{Response, Waiting};
pub use engine::game::{DiceMode, Game, GameError};
pub use engine::player::Player;
pub use format::save::{Damage, SaveError};
pub use validate::problem::{BoardError, Problem, ProblemKind};

/// The program's entry point, which is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use commands::run as __run_program;
