//! What `analyze` and `simulate` print, and what the commands that quote figures share.

mod assumptions;
mod heat_map;
mod histogram;
mod json;
mod layout;
mod progress;
mod prose;

use clap::builder::RangedU64ValueParser;
use termio::lang::Messages;

use crate::engine::position::MAX_PLAYERS;
use crate::system::random_seed;
use crate::terminal::stdout;
use crate::{Board, Figures};
pub use assumptions::Assumptions;
pub use layout::{Align, number, paragraph, table};
pub use progress::with_progress_bar;

/// Figures, with where they came from.
pub struct Report<'a> {
    pub board: &'a Board,
    pub figures: Figures,
    pub method: Method,
    pub assumptions: Assumptions,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Exact,
    /// With a fallback reason if exact figures were asked for.
    Simulation {
        seed: u64,
        fallback: Option<FallbackReason>,
    },
}

/// Why exact figures are out of reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FallbackReason {
    TooManyStates,
    TooLong,
    ShuffledDeck,
}

impl Report<'_> {
    pub fn print(&self, as_json: bool, messages: Messages) -> anyhow::Result<()> {
        match as_json {
            true => stdout::print_json(&json::Document::of(self)),
            false => stdout::print(&prose::report(self, messages)),
        }
    }
}

/// Reads `--players`.
pub fn player_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_PLAYERS as u64)
}

/// A fresh seed that is easy to type again, and that no reader of JSON will round.
pub fn short_seed() -> u64 {
    random_seed() % 1_000_000_000
}
