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

#[doc(inline)]
pub use race_core::{
    Action, AnalysisError, Board, BoardError, Card, Choice, Collision, Colors, Damage, Dice,
    DiceMode, Draw, Effect, Event, Field, Figures, Game, GameError, HouseRules, Movement, Outcome,
    Overshoot, Penalty, Player, Problem, ProblemKind, Question, Reprieve, Response, Rival,
    SaveError, Score, Source, Text, Turns, Waiting, Walk,
};
