//! Boards, the rules that play them, their files, and their analysis.
//!
//! The items at this root are the API that `board-race` re-exports. The modules, and members that
//! are hidden from the documentation, serve the other `race-*` crates and may change in any release.

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod analysis;
pub mod board;
pub mod engine;
pub mod format;
pub mod validate;

#[cfg(any(test, feature = "testing"))]
pub mod testing;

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
pub use engine::round::Score;
pub use format::save::{Damage, SaveError};
pub use validate::problem::{BoardError, Problem, ProblemKind};
