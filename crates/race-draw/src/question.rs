//! A question as it is printed, with nothing to give its answer away.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use termio::lang::Messages;

use super::drawing::Line;
use race_core::Question;
use race_words as words;

/// What is asked, in bold, then any answers to choose from.
pub fn paragraphs(question: &Question, messages: Messages) -> Vec<Line> {
    let ask = Line::bold(words::text(question.ask(), messages));
    [vec![ask], choices(question, messages)].concat()
}

/// The right answer, after its letter if it has one. A task has none.
pub fn answer(question: &Question, messages: Messages) -> Option<String> {
    let answer = words::text(question.answer()?, messages);
    let chosen = choices(question, messages).into_iter().find(|choice| choice.plain == answer);
    Some(chosen.map_or(answer, |Line { bold, plain }| format!("{bold} {plain}")))
}

/// The answers with their letters. Sorting by a hash shuffles them alike wherever they are printed.
fn choices(question: &Question, messages: Messages) -> Vec<Line> {
    if question.wrong_answers.is_empty() {
        return Vec::new();
    }
    let ask = words::text(question.ask(), messages);
    let answers = question.answer.iter().chain(&question.wrong_answers);
    let mut answers: Vec<_> = answers.map(|answer| words::text(answer, messages)).collect();
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    answers.sort_by_key(|answer| hasher.hash_one((answer, &ask)));
    ('a'..).zip(answers).map(|(letter, answer)| Line::new(format!("{letter})"), answer)).collect()
}
