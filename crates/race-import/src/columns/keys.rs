//! Proof by a key: a column that says which option is right.

use std::collections::BTreeSet;

use super::{Body, Name, is_nearly_all};
use crate::pointer::{as_number, is_letter, is_letter_or_digit};
use crate::table::Row;
use crate::{Answers, Cause, Column, Layout, Pointer};

/// More columns than this are not the options of one question.
const MOST_OPTIONS: usize = 10;

/// For each row with a key and options, the options that the key points at.
pub(super) struct Targets(Vec<Option<Vec<usize>>>);

impl Targets {
    pub fn of(body: &Body, options: &[Column], key: Column, pointer: Pointer) -> Self {
        Self(
            keyed_rows(body, options, key)
                .map(|(key, texts)| pointer.follow(key, &texts))
                .collect(),
        )
    }

    fn found(&self) -> usize {
        self.0.iter().flatten().count()
    }

    pub fn are_most_found(&self) -> bool {
        2 * self.found() > self.0.len()
    }

    pub fn are_nearly_all_found(&self) -> bool {
        self.found() > 0 && is_nearly_all(self.found(), self.0.len())
    }

    pub fn are_all_found(&self) -> bool {
        self.found() > 0 && self.found() == self.0.len()
    }

    /// Whether the two point at different options in some row.
    pub fn contradict(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|pair| matches!(pair, (Some(a), Some(b)) if a != b))
    }

    /// Whether only the other finds an option in some row.
    fn misses_some_of(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, other)| own.is_none() && other.is_some())
    }

    pub fn indices(&self) -> BTreeSet<usize> {
        self.0.iter().flatten().flatten().copied().collect()
    }
}

/// The key and the options of each row that has both.
pub(super) fn keyed_rows<'a>(
    body: &'a Body,
    options: &'a [Column],
    key: Column,
) -> impl Iterator<Item = (&'a str, Vec<&'a str>)> + Clone {
    body.full_rows().filter_map(move |row: &Row| {
        let key = row.text(key)?;
        let texts: Vec<_> = options.iter().map(|&column| row.text(column).unwrap_or("")).collect();
        texts.iter().any(|text| !text.is_empty()).then_some((key, texts))
    })
}

/// How a column that is known to be the key points at the options.
pub(super) fn pointer(body: &Body, options: &[Column], key: Column) -> Result<Pointer, Cause> {
    let rows = keyed_rows(body, options, key);
    if rows.clone().next().is_none() {
        return Ok(Pointer::Text);
    }
    let targets = |pointer| Targets::of(body, options, key, pointer);
    let is_template = is_site_template(body);
    let is_possible = |pointer: &Pointer| match pointer {
        Pointer::Number | Pointer::Letter if is_template => true,
        _ if is_template && targets(Pointer::Number).are_nearly_all_found() => false,
        // A 0 rules out counting from 1, and the last option's number rules out counting from 0.
        Pointer::Number => !targets(Pointer::NumberFromZero).indices().contains(&0),
        Pointer::NumberFromZero => !targets(*pointer).misses_some_of(&targets(Pointer::Number)),
        // Options that are only ever like the key may be its misspellings.
        Pointer::Text => {
            2 * rows.clone().filter(|(key, texts)| texts.contains(key)).count()
                > rows.clone().count()
        }
        Pointer::Letter => true,
    };
    let all = Pointer::ALL.into_iter().map(|pointer| (pointer, targets(pointer)));
    let fitting: Vec<_> = all
        .filter(|(pointer, targets)| targets.are_nearly_all_found() && is_possible(pointer))
        .collect();
    match &fitting[..] {
        [(pointer, first), rest @ ..] if !rest.iter().any(|(_, other)| first.contradict(other)) => {
            Ok(*pointer)
        }
        _ => Err(Cause::UnclearKey(key)),
    }
}

/// The templates of Kahoot, Blooket and Quizizz count from 1.
fn is_site_template(body: &Body) -> bool {
    let is_time = |text: &str| {
        ["time limit (sec", "time in seconds"]
            .iter()
            .any(|time| text.to_lowercase().starts_with(time))
    };
    body.header.as_ref().is_some_and(|header| header.texts().any(is_time))
}

/// The column that most likely holds the questions.
pub(super) fn likely_question(body: &Body) -> Column {
    let columns = || body.columns.iter().copied();
    let named = body.named(&[Name::Question, Name::Task]).into_iter();
    let is_id = |column| body.is_numbering(column) || body.name(column) == Some(Name::Other);
    let mut likely = named.chain(columns().filter(|&column| body.asks(column))).chain(columns());
    likely.find(|&column| !is_id(column)).or(columns().next()).unwrap_or(Column(0))
}

/// The columns that would be the options if this one were the key: those that are named so, or
/// those between the question and the key, or else those after both.
pub(super) fn options_for(body: &Body, question: Column, key: Column) -> Vec<Column> {
    let named = body.headed(&[Name::Option, Name::Label]);
    if named.len() > 1 {
        return named.into_iter().filter(|&column| column != key).collect();
    }
    let is_open =
        |column: &Column| matches!(body.name(*column), None | Some(Name::Noun | Name::Answer));
    let after = body.columns.iter().copied().filter(|&column| column > question).filter(is_open);
    let (between, behind): (Vec<_>, Vec<_>) =
        after.filter(|&column| column != key).partition(|&column| column < key);
    // The keys of JSON are sorted, so its "answers" stand before its "question".
    let answers = body.headed(&[Name::Answer]).into_iter().filter(|&column| column != key);
    let options = [between, behind].into_iter().find(|columns| !columns.is_empty());
    let options = options.unwrap_or_else(|| answers.collect());
    if options.len() > MOST_OPTIONS { Vec::new() } else { options }
}

/// Finds the one column that repeats an option, or has the letter of one, in every row. A number
/// proves nothing unless the user says so, for it may be points.
pub(super) fn prove(body: &Body, told: Option<Pointer>) -> Result<Layout, Cause> {
    let question = likely_question(body);
    let pointers = told.map_or(vec![Pointer::Letter, Pointer::Text], |pointer| vec![pointer]);
    let has_named_options = body.headed(&[Name::Option, Name::Label, Name::Answer]).len() > 1;
    let mut proved = Vec::new();
    let mut cause = None;
    for &key in body.columns.iter().filter(|&&key| key != question && !body.is_numbering(key)) {
        let options = options_for(body, question, key);
        if options.len() < 2 || options.contains(&question) || body.name(key) == Some(Name::Other) {
            continue;
        }
        for &pointer in &pointers {
            let targets = Targets::of(body, &options, key, pointer);
            // Unless both ends are pointed at, the first or last could be a category or a remark.
            let ends = [0, options.len() - 1];
            let ends = if pointer == Pointer::Text { &ends[..] } else { &ends[1..] };
            let are_options_known = has_named_options
                || told.is_some()
                || ends.iter().all(|end| targets.indices().contains(end));
            let are_letters = options.iter().any(|&column| body.mostly(column, is_letter));
            let is_every_row =
                targets.are_all_found() && targets.0.len() == body.full_rows().count();
            if is_every_row && are_options_known && !(are_letters && told.is_none()) {
                proved.push(Answers::Chosen { options: options.clone(), correct: key, pointer });
            } else if targets.are_nearly_all_found() {
                cause = Some(Cause::UnclearKey(key));
            }
        }
        let is_digit = |text: &str| is_letter_or_digit(text) && !is_letter(text);
        if !are_numbers(body, &options)
            && body.texts(key).skip(1).all(is_digit)
            && body.mostly(key, is_digit)
        {
            cause = Some(Cause::MayBePoints(key));
        }
    }
    match (proved.pop(), proved.is_empty()) {
        (Some(answers), true) => Ok(Layout::new(question, answers)),
        _ => Err(cause.unwrap_or_else(|| without_key(body, question))),
    }
}

pub(super) fn are_numbers(body: &Body, columns: &[Column]) -> bool {
    columns.iter().all(|&column| body.mostly(column, |text| as_number(text).is_some()))
}

fn without_key(body: &Body, question: Column) -> Cause {
    let after: Vec<_> = body.columns.iter().copied().filter(|&column| column > question).collect();
    if let Some(&column) = after.iter().find(|&&column| body.mostly(column, super::lists_options)) {
        return Cause::OptionsInOneCell(column);
    }
    match after.windows(2).position(|pair| pair[0].0 + 1 < pair[1].0) {
        Some(gap) => Cause::UnknownColumns(after[gap + 1..].to_vec()),
        None if after.len() > 1 && body.asks(question) => Cause::NoKey,
        None if body.headed(&[Name::Option, Name::Label]).len() > 1 => Cause::NoKey,
        None => Cause::UnknownColumns(body.columns.clone()),
    }
}
