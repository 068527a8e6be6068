//! A question as it is printed, with nothing to give its answer away.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use race_core::Question;
use race_words as words;
use termio::direction;
use termio::lang::Messages;

use crate::drawing::{Paragraph, RIGHT_TO_LEFT};

/// What is asked, in bold, then any options after their letters.
pub fn paragraphs(question: &Question, messages: Messages) -> Vec<Paragraph> {
    let ask = Paragraph::bold(words::multiline(question.ask(), messages))
        .in_language(question.ask_language());
    let options = options(question, messages).into_iter().map(|(option, _)| option);
    [ask].into_iter().chain(options).collect()
}

/// The right answer, after its letter or before its other spellings. A task has none.
pub fn answer(question: &Question, messages: Messages) -> Option<String> {
    match options(question, messages).into_iter().find(|&(_, is_right)| is_right) {
        Some((option, _)) => Some(option.text()),
        None => {
            let spellings = [question.answer()?].into_iter().chain(question.also_right());
            Some(
                spellings
                    .map(|text| words::multiline(text, messages))
                    .collect::<Vec<_>>()
                    .join(" / "),
            )
        }
    }
}

/// Sorting by a hash shuffles them alike wherever they are printed, and in every language.
fn options(question: &Question, messages: Messages) -> Vec<(Paragraph, bool)> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let identity = (question.ask().get("en"), question.answer().map(|answer| answer.get("en")));
    let options = question.options(|count| {
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by_key(|&number| hasher.hash_one((identity, number)));
        order
    });
    // The options stand on the side on which their question begins.
    let is_mirrored = direction::is_right_to_left(&words::multiline(question.ask(), messages));
    let line = |(letter, (option, is_right))| {
        let option = words::multiline(option, messages);
        let paragraph = if is_mirrored {
            Paragraph::new(format!("{RIGHT_TO_LEFT}{letter})"), direction::isolate(&option))
        } else {
            Paragraph::new(format!("{letter})"), option)
        };
        (paragraph.in_language(question.answer_language()), is_right)
    };
    ('A'..).zip(options).map(line).collect()
}
