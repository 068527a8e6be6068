//! Words for a round, in which every team answers the same question.

use race_core::Score;
use race_core::engine::answers::{Asked, Given};
use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use super::text;

/// How far a team walks, for a child.
pub fn round_rule(m: Messages) -> String {
    tr!(m, "rule-rounds-walk")
}

/// `Owls: 3 of 4 right.`
pub fn team_score(name: &str, score: Score, m: Messages) -> String {
    match score {
        Score { of: 0, .. } => tr!(m, "score-absent", name = name),
        Score { right: 0, of: 1 } => tr!(m, "event-wrong", name = name),
        Score { of: 1, .. } => tr!(m, "event-right", name = name),
        Score { right, of } => tr!(m, "score-some", name = name, right = right, of = of),
    }
}

/// The option that was picked, or what was typed, on one line.
pub fn given_answer(asked: &Asked<'_>, given: &Given, m: Messages) -> Option<String> {
    match given {
        Given::Picked(option) => asked.options.get(*option).map(|(option, _)| text(option, m)),
        Given::Typed(typed) => Some(printable(typed.trim())),
        Given::Aloud | Given::Nothing => None,
    }
}
