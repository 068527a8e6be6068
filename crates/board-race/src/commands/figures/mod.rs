//! What `analyze` and `simulate` print, and what the commands that quote figures share.

mod assumptions;
mod json;
mod progress;
mod seats;

use clap::builder::TypedValueParser;
use termio::arguments::whole_number;
use termio::lang::Messages;
use termio::random::fresh_seed;

use crate::terminal::report::report;
use crate::terminal::stdout;
pub use assumptions::Assumptions;
pub use progress::with_progress_bar;
use race_core::analysis::figures::Pace;
use race_core::analysis::study::Study;
use race_core::engine::position::MAX_PLAYERS;
pub use seats::Seats;

pub fn print(
    study: &Study<'_>,
    pace: Pace,
    as_json: bool,
    messages: Messages,
) -> anyhow::Result<()> {
    if as_json {
        stdout::print_json(&json::Document::of(study, pace))
    } else {
        stdout::print(&report(study, pace, messages))
    }
}

/// Reads `--players`.
pub fn player_count() -> impl TypedValueParser<Value = usize> {
    whole_number(1..=MAX_PLAYERS)
}

/// A fresh seed that is easy to type again, and that no reader of JSON will round.
pub fn short_seed() -> u64 {
    fresh_seed() % 1_000_000_000
}
