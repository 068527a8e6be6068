//! Words for a round, in which every team answers the same question.

use race_core::engine::answers::{Asked, Given};
use race_core::{Game, Score};
use termio::lang::Messages;
use termio::text::printable;
use termio::tr;

use super::{after_colon, answer_letter, given_multiline, multiline, text};

/// How far a team walks, for a child.
pub fn round_rule(m: Messages) -> String {
    tr!(m, "rule-rounds-walk")
}

/// `Owls: 3 of 4 right.`
pub(super) fn team_score(name: &str, score: Score, m: Messages) -> String {
    match score {
        Score { of: 0, .. } => tr!(m, "score-absent", name = name),
        Score { right: 0, of: 1 } => tr!(m, "score-wrong", name = name),
        Score { of: 1, .. } => tr!(m, "score-right", name = name),
        Score { right, of } => tr!(m, "score-some", name = name, right = right, of = of),
    }
}

/// The option that was picked, or what was typed, on one line.
pub fn given_answer(asked: &Asked<'_>, given: &Given, m: Messages) -> Option<String> {
    match given {
        Given::Picked(option) => asked.options.get(*option).map(|(option, _)| text(option, m)),
        Given::Typed(typed) => Some(printable(typed.trim())).filter(|typed| !typed.is_empty()),
        Given::Aloud | Given::Nothing => None,
    }
}

/// `18 of 24 (75%)`
pub fn share_right(right: u32, of: u32, m: Messages) -> String {
    let count = tr!(m, "results-of", right = right, of = of);
    match (200 * u64::from(right) + u64::from(of)).checked_div(2 * u64::from(of)) {
        Some(percent) => format!("{count} ({percent}%)"),
        None => count,
    }
}

/// What is shown once a round's question is closed: the right answer, its explanation, how many
/// chose each option, and how each team did, after its number.
pub fn round_verdict(game: &Game, m: Messages) -> Vec<String> {
    let Some(round) = game.round().filter(|round| round.is_closed) else { return Vec::new() };
    let letter = round.options.iter().position(|&(_, is_right)| is_right).map(answer_letter);
    let answer = round.question.answer().map(|answer| {
        let letter = letter.map(|letter| format!("{letter}) ")).unwrap_or_default();
        tr!(m, "answer-is", answer = after_colon(&(letter + &multiline(answer, m))))
    });
    let count = |option| format!("{}\u{a0}–\u{a0}{}", answer_letter(option), round.picks(option));
    let counts = (0..round.options.len()).map(count).reduce(|all, next| all + ", " + &next);
    let counts = counts.map(|counts| tr!(m, "round-chosen", counts = counts));
    let players = game.players();
    let team = |(seat, &Score { right, of }): (usize, &Score)| {
        let own = round.answers.iter().find(|answer| answer.seat == seat);
        let given = own.and_then(|answer| given_answer(&round, &answer.given, m));
        let typed = given.filter(|_| of == 1 && round.question.is_typed());
        let result = match (right, of) {
            (_, 0) => return None,
            (0, 1) => "✗".to_owned(),
            (1, 1) => "✓".to_owned(),
            _ => format!("{right}/{of}"),
        };
        let typed = typed.map(|typed| format!(" {typed}")).unwrap_or_default();
        Some(format!(
            "({})\u{a0}{}\u{a0}{result}{typed}",
            seat + 1,
            printable(players[seat].name())
        ))
    };
    let teams =
        round.scores.iter().enumerate().filter_map(team).reduce(|all, next| all + "  " + &next);
    let explanation = given_multiline(round.question.explanation(), m);
    [answer, explanation, counts, teams].into_iter().flatten().collect()
}
