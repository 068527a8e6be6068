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

mod analysis;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod format;
mod rules;
#[cfg(test)]
mod testing;

pub use analysis::AnalysisError;
pub use analysis::figures::{Figures, Turns};
pub use check::problem::{BoardError, Problem};
pub use format::save::{Damage, SaveError};
pub use rules::board::Board;
pub use rules::dice::Dice;
pub use rules::event::{Event, Outcome, Reprieve, Walk};
pub use rules::field::{Action, Card, Effect, Field, Movement, Rival};
pub use rules::game::{DiceMode, Game, GameError};
pub use rules::house_rules::{Collision, HouseRules, Overshoot};
pub use rules::player::Player;
pub use rules::text::Text;

/// The program's entry point, which is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as __run_program;
