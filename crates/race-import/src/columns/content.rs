//! Tells columns that have no names apart by what they hold.

use super::Finder;
use super::pointers::Fit;
use super::profile::Profile;
use crate::layout::{Answers, Column};

/// How many columns after the question are searched for one that points at an option.
const WIDEST_QUIZ: usize = 10;

/// The columns that could hold the questions. Numbers that do not count 1, 2, 3 are asked, as years
/// are. If they rise, or sentences follow, they may as well be ids.
pub(super) fn questions(columns: &[&Profile]) -> Vec<Column> {
    let Some(first) = question(columns) else { return Vec::new() };
    let rest: Vec<_> = columns.iter().copied().filter(|it| it.column >= first).collect();
    let second = match rest[..] {
        [id, next, _, ..]
            if id.is_numbers && !next.is_numbers && (id.is_rising || next.is_sentences) =>
        {
            question(&rest[1..])
        }
        _ => None,
    };
    [first].into_iter().chain(second).collect()
}

/// The column of questions: one that asks, or else the first after any numbering and category.
fn question(columns: &[&Profile]) -> Option<Column> {
    let fullest = columns.iter().map(|it| it.filled).max()?;
    // A title or a note in the margin makes a column of its own.
    let is_main = |it: &&&Profile| it.is_sentences || it.is_asking || 4 * it.filled > fullest;
    let columns: Vec<_> = columns.iter().filter(is_main).collect();
    let most = columns.iter().filter(|it| !it.is_numbering).map(|it| it.filled).max().unwrap_or(0);
    let columns: Vec<_> = columns.into_iter().filter(|it| 2 * it.filled > most).collect();
    let is_preface = |index: usize| match columns[index..] {
        // "1, one" is a question and its answer.
        [first, last] => first.is_numbering && last.is_sentences,
        [first, next, ..] => {
            let is_id = first.is_numbering && !next.is_numbers;
            is_id || (first.is_repetitive() && !first.is_numbers && next.is_varied())
        }
        _ => false,
    };
    let asking = columns.iter().position(|it| it.is_asking);
    let index = asking.or_else(|| (0..columns.len()).find(|&index| !is_preface(index)))?;
    Some(columns[index].column)
}

/// The columns that could hold answers: those after the question's, or else those before it.
pub(super) fn beside<'a>(question: Column, columns: &[&'a Profile]) -> Vec<&'a Profile> {
    let (before, after): (Vec<&Profile>, _) = columns.iter().partition(|it| it.column < question);
    let is_answer = |it: &&Profile| !it.is_numbering && !it.is_repetitive();
    if after.is_empty() { before.into_iter().filter(is_answer).collect() } else { after }
}

/// The first column, and those of the others that are of its kind: not times, categories or links.
pub(super) fn without_notes(columns: &[&Profile]) -> Vec<Column> {
    let Some((first, others)) = columns.split_first() else { return Vec::new() };
    let others = others.iter().filter(|it| !is_note(it, first));
    [first].into_iter().chain(others).map(|it| it.column).collect()
}

fn is_note(column: &Profile, answers: &Profile) -> bool {
    let repeats_alone = column.is_repetitive() && answers.is_varied();
    column.is_links || repeats_alone || (column.is_numbers && !answers.is_numbers)
}

impl Finder<'_> {
    pub(super) fn by_content(&self, question: Column, unnamed: &[&Profile]) -> Vec<Answers> {
        let questions = self.body.texts(question).count();
        let mut columns = beside(question, unnamed);
        // Remarks beside a few tasks do not make the others questions that lack an answer.
        let remarks = columns.iter().take_while(|it| 4 * it.filled < questions).count();
        columns.drain(..remarks);
        // A tick under "True" or "False" is not the answer's text.
        if columns.len() > 1 && columns.iter().all(|it| it.is_ticks) {
            return Vec::new();
        }
        // "a) Paris, b) Rome" are options, though each could point at another.
        let lettered =
            columns.iter().zip('a'..).take_while(|(it, letter)| it.letter == Some(*letter));
        let options: Vec<_> = lettered.map(|(it, _)| it.column).collect();
        if options.len() > 1 {
            return self.without_named_key(&options, &columns[options.len()..]);
        }

        let before = unnamed.iter().filter(|it| it.column < question && !it.is_numbering);
        let mut keys = self.keys(&columns, before.copied());
        let best = keys.iter().map(|key| key.fit).max();
        keys.retain(|key| Some(key.fit) == best);
        // Beside a column that varies, one that is always 1 gives the points.
        if keys.iter().any(|key| !key.correct.is_constant()) {
            keys.retain(|key| !key.correct.is_constant());
        }
        let mut answers: Vec<_> = keys
            .iter()
            .flat_map(|key| {
                let chosen = self.chosen(&key.options, key.correct.column).into_iter();
                // With no header, a last column that is not among the options is one more wrong answer.
                chosen.filter(|it| self.options.pointer.is_some() || self.is_among_options(it))
            })
            .collect();
        if best.is_none_or(|fit| fit == Fit::Doubtful) {
            answers.extend(given(&columns));
        }
        answers
    }

    /// Each column that could point at options: after them, or just before them.
    fn keys<'a>(
        &self,
        columns: &[&'a Profile],
        before_question: impl Iterator<Item = &'a Profile>,
    ) -> Vec<Candidate<'a>> {
        let columns = &columns[..columns.len().min(WIDEST_QUIZ)];
        let mut spans: Vec<_> =
            (2..columns.len()).map(|key| (columns[key], &columns[..key])).collect();
        spans.extend(columns.split_first().map(|(key, options)| (*key, options)));
        spans.extend(before_question.take(2).map(|key| (key, columns)));
        let mut found = Vec::new();
        for (correct, span) in spans {
            let is_last = columns.last().is_some_and(|it| it.column == correct.column);
            for options in option_runs(span) {
                let fit = self.unnamed_fit(&options, correct.column, is_last);
                if let Some(fit) = fit.filter(|_| options.len() > 1)
                    && !found
                        .iter()
                        .any(|it: &Candidate<'_>| it.has_same_start(correct, &options, fit))
                {
                    found.push(Candidate { correct, options, fit });
                }
            }
        }
        found
    }
}

struct Candidate<'a> {
    correct: &'a Profile,
    options: Vec<Column>,
    fit: Fit,
}

impl Candidate<'_> {
    /// Whether a longer run of options would add nothing but notes to this one.
    fn has_same_start(&self, correct: &Profile, options: &[Column], fit: Fit) -> bool {
        self.correct.column == correct.column && self.options[0] == options[0] && self.fit >= fit
    }
}

/// The runs of these columns that could be the options, the shorter first. Notes at the end may be
/// options after all ("none of these"), and a category at the start would shift every number.
fn option_runs(columns: &[&Profile]) -> Vec<Vec<Column>> {
    let has_category =
        matches!(columns, [first, next, ..] if first.is_repetitive() && next.is_varied());
    let starts = (0..=usize::from(has_category)).rev().filter_map(|start| columns.get(start..));
    let runs = starts.flat_map(|run| {
        let is_trailing_note =
            |it: &&&Profile| it.is_links || (it.is_repetitive() && is_note(it, run[0]));
        let notes = run.iter().skip(1).rev().take_while(is_trailing_note).count();
        [&run[..run.len() - notes], run]
    });
    runs.map(|run| run.iter().map(|it| it.column).collect()).collect()
}

/// Question, answer, wrong answers. A first column that repeats may be a category, or yes and no.
fn given(columns: &[&Profile]) -> Vec<Answers> {
    let from = |columns: &[&Profile]| match without_notes(columns).split_first() {
        Some((&answer, wrong)) => Answers::Given { answer, wrong: wrong.to_vec() },
        None => Answers::None,
    };
    match columns {
        [first, next, ..]
            if first.is_repetitive() && next.is_varied() && next.filled * 2 > first.filled =>
        {
            vec![from(columns), from(&columns[1..])]
        }
        _ => vec![from(columns)],
    }
}
