//! `--right` and `--pace`: what figures assume about the players.

use termio::arguments::{Reason, whole_number};
use termio::tr;

use race_core::analysis::figures::Pace;
use race_core::engine::strategy::USUAL_RIGHT;
use race_words::CATALOG;

/// The longest that a throw or a question can be said to take.
const MAX_SECONDS: f64 = 3_600.0;

#[derive(Debug, Clone, Copy, PartialEq, clap::Args)]
pub struct Assumptions {
    /// The percent of questions that are answered right, from 1 to 100
    #[arg(long, value_name = "PERCENT", default_value_t = USUAL_RIGHT)]
    #[arg(value_parser = whole_number(1..=100_u8))]
    pub right: u8,
    /// The seconds that a throw takes, and those that a question adds
    #[arg(long, value_name = "THROW,QUESTION", default_value_t, value_parser = pace)]
    pub pace: Pace,
}

impl Default for Assumptions {
    fn default() -> Self {
        Self { right: USUAL_RIGHT, pace: Pace::default() }
    }
}

pub(super) fn pace(written: &str) -> Result<Pace, Reason> {
    let seconds = |part: &str| {
        part.trim().parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds))
    };
    let both =
        written.split_once(',').and_then(|(throw, question)| seconds(throw).zip(seconds(question)));
    both.map(|(throw, question)| Pace { throw, question }).ok_or_else(|| {
        let usual = Pace::default().to_string();
        Reason::new(&CATALOG, |m| tr!(m, "value-pace", most = MAX_SECONDS, usual = &*usual))
    })
}
