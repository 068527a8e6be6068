//! The likeliest ways to read a table that proves nothing, for the user to choose from.

use super::keys::{Targets, are_numbers, likely_question, options_for};
use super::{Body, Name, lists_options};
use crate::pointer::is_letter_or_digit;
use crate::{Answers, Cause, Column, Layout, Options, Pointer};

pub(super) fn candidates(body: &Body, cause: &Cause, given: &Options) -> Vec<Options> {
    match (cause, &given.roles) {
        (Cause::MayBeHeader(_), _) => [true, false]
            .map(|has_one| Options { has_header: Some(has_one), ..given.clone() })
            .into(),
        (_, Some(_)) => {
            Pointer::ALL.map(|pointer| Options { pointer: Some(pointer), ..given.clone() }).into()
        }
        (Cause::RowForEachOption, None) if body.columns.len() > 2 => Vec::new(),
        (_, None) => {
            let fits =
                |layout: &Layout| given.pointer.is_none() || layout.pointer() == given.pointer;
            layouts(body, cause)
                .into_iter()
                .filter(fits)
                .map(|layout| layout.as_options(given))
                .collect()
        }
    }
}

fn layouts(body: &Body, cause: &Cause) -> Vec<Layout> {
    let question = likely_question(body);
    let mut all = chosen(body, question);
    let keys: Vec<_> = all
        .iter()
        .filter_map(|answers| match answers {
            // A small number before other numbers may as well be the answer itself.
            Answers::Chosen { options, correct, .. }
                if *correct < options[0] && are_numbers(body, options) =>
            {
                None
            }
            Answers::Chosen { correct, pointer, .. } if *pointer != Pointer::Text => Some(*correct),
            _ => None,
        })
        .collect();
    let is_answer = |&column: &Column| {
        let is_remark =
            matches!(body.name(column), Some(Name::Other | Name::Explanation | Name::Picture));
        let is_key = *cause == Cause::MayBePoints(column)
            || (keys.contains(&column) && body.name(column) != Some(Name::Answer));
        column != question && !is_remark && !is_key && !body.mostly(column, lists_options)
    };
    let mut others: Vec<_> = body.columns.iter().copied().filter(is_answer).collect();
    // What stands before the question is mostly its number or its category.
    if others.iter().any(|&column| column > question) {
        others.retain(|&column| column > question);
    }
    // An empty column may part two tables.
    let end = others.windows(2).position(|pair| !body.columns.contains(&Column(pair[0].0 + 1)));
    others.truncate(end.map_or(others.len(), |end| end + 1));

    let given = |answer: Column, with_wrong: bool| {
        let wrong = others.iter().copied().filter(|&column| with_wrong && column != answer);
        Answers::Given { answer, wrong: wrong.collect() }
    };
    let named =
        body.named(&[Name::Correct, Name::Answer]).into_iter().find(|key| others.contains(key));
    // The letter of an option is no answer without the options.
    let has_lists = body.columns.iter().any(|&column| body.mostly(column, lists_options));
    let is_lone_key = |&key: &Column| has_lists && body.texts(key).any(is_letter_or_digit);
    if let Some(first) = named.or(others.first().copied()).filter(|key| !is_lone_key(key)) {
        let last = others.last().filter(|_| named.is_none() && all.is_empty());
        let last = last.map(|&last| given(last, true));
        all.extend(
            [Some(given(first, true)), last, Some(given(first, false))].into_iter().flatten(),
        );
    }
    // In a word list, "correct" may head a count of right answers.
    let translation = others.iter().find(|&&column| body.name(column) == Some(Name::Language));
    all.splice(..0, translation.map(|&column| given(column, false)));
    let explanation = body.named(&[Name::Explanation]).first().copied();
    let mut layouts: Vec<_> = all
        .into_iter()
        .map(|answers| Layout { explanation, ..Layout::new(question, answers) })
        .collect();
    layouts.dedup();
    if let (&[other], false) = (&others[..], body.asks(question)) {
        layouts.push(Layout::new(other, Answers::Given { answer: question, wrong: Vec::new() }));
    }
    if body.columns.len() <= 2 && !body.rows.iter().any(|row| row.is_overlong) {
        layouts.push(Layout::new(question, Answers::None));
    }
    layouts
}

/// Each way in which some column points at an option in nearly all rows. Most rows are enough
/// for a column that is headed as the key.
fn chosen(body: &Body, question: Column) -> Vec<Answers> {
    let mut all = Vec::new();
    for &correct in
        body.columns.iter().rev().filter(|&&key| key != question && !body.is_numbering(key))
    {
        let options = options_for(body, question, correct);
        let is_headed = body.name(correct) == Some(Name::Correct);
        for pointer in Pointer::ALL.into_iter().filter(|_| options.len() > 1) {
            let targets = Targets::of(body, &options, correct, pointer);
            if targets.are_nearly_all_found() || (is_headed && targets.are_most_found()) {
                all.push(Answers::Chosen { options: options.clone(), correct, pointer });
            }
        }
    }
    all
}
