//! What `analyze` and `simulate` print, and what the commands that quote figures share.

mod assumptions;
mod json;
mod progress;

use clap::builder::TypedValueParser;
use termio::arguments::whole_number;
use termio::lang::Messages;
use termio::random::fresh_seed;

use crate::analysis::figures::Pace;
use crate::analysis::study::Study;
use crate::engine::position::MAX_PLAYERS;
use crate::terminal::report::report;
use crate::terminal::stdout;
pub use assumptions::Assumptions;
pub use progress::with_progress_bar;

pub fn print(
    study: &Study<'_>,
    pace: Pace,
    as_json: bool,
    messages: Messages,
) -> anyhow::Result<()> {
    match as_json {
        true => stdout::print_json(&json::Document::of(study, pace)),
        false => stdout::print(&report(study, pace, messages)),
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
