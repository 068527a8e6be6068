//! What some choices make of a list: its questions, or what the user has to settle first.

use race_core::board::limits;
use race_import::{Answering, Cause, Doubt, Entry, Error, List, Options, OtherFormat};
use race_import::{Reading, Sample, Suggestion};
use race_words::import::{self as words, doubt};
use serde::Serialize;
use termio::lang::Messages;
use termio::tr;

use super::Choices;
use super::sheet::ListSheet;
use super::swapped;
use crate::view::ImageView;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListReview"))]
pub struct Review {
    pub(super) choices: Choices,
    /// The names of a workbook's sheets.
    pub(super) sheets: Vec<String>,
    pub(super) sheet: Option<ListSheet>,
    pub(super) outcome: Outcome,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListOutcome"))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Outcome {
    Read(Box<Questions>),
    Doubt { cause: String, is_encoding: bool, offers: Vec<Offer>, advice: Option<String> },
    Problem { text: String },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListQuestions"))]
#[serde(rename_all = "camelCase")]
pub struct Questions {
    count: String,
    /// How the list was read.
    method: String,
    /// A heading and a line for each row, or nothing.
    pub(super) left_out: Vec<String>,
    /// What a workbook hides.
    hidden: Vec<String>,
    pub(super) questions: Vec<Asked>,
    /// Whether some questions came without options, as those of a word list do.
    has_pairs: bool,
    /// The choices that ask a word list the other way round.
    pub(super) swapped: Option<Choices>,
    /// Those of the first question and of its answer.
    languages: [Option<String>; 2],
}

/// A question as it will be asked.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListQuestion"))]
#[serde(rename_all = "camelCase")]
pub struct Asked {
    row: u32,
    pub(super) ask: String,
    image: Option<ImageView>,
    /// The options, or the answer alone. A task has none.
    pub(super) answers: Vec<String>,
    /// An index into them.
    pub(super) right: usize,
    is_shuffled: bool,
    is_typed: bool,
    also_right: Vec<String>,
    explanation: Option<String>,
}

/// A likely way to read the list, with what it makes of one row.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListOffer"))]
pub struct Offer {
    pub(super) choices: Choices,
    method: String,
    question: Option<Asked>,
    /// Without a question, the offer is an encoding, and this is a line in it.
    line: String,
}

impl Review {
    /// `name` is that of the list's file.
    pub fn new(list: &List, name: &str, choices: Choices, m: Messages) -> Self {
        let options = choices.options();
        let read = list.read(&options);
        let sheet = ListSheet::of(&read, &choices).or_else(|| {
            // The sheet has to stay in sight while its roles are only half given.
            read.as_ref().err().and(choices.roles.as_ref())?;
            let plain = Options {
                roles: None,
                pointer: None,
                marks: None,
                is_both_ways: false,
                ..options.clone()
            };
            ListSheet::of(&list.read(&plain), &choices)
        });
        let outcome = match read {
            Ok(reading) => Outcome::Read(Box::new(Questions::new(&reading, &options, m))),
            Err(Error::Doubt(doubt)) => Outcome::of_doubt(&doubt, &choices, m),
            Err(error) => Outcome::Problem { text: problem(&error, name, m) },
        };
        Self { choices, sheets: list.sheet_names(), sheet, outcome }
    }

    /// Why a new list is of no use, whatever the user might say about it.
    pub fn refusal(list: &List, name: &str, m: Messages) -> Option<String> {
        match list.read(&Options::default()).err()? {
            Error::Doubt(_) => None,
            Error::NoQuestions(_) | Error::TooManyQuestions(_) if list.sheet_names().len() > 1 => {
                None
            }
            error => Some(problem(&error, name, m)),
        }
    }
}

impl Outcome {
    fn of_doubt(doubt: &Doubt, choices: &Choices, m: Messages) -> Self {
        let is_unmarked = choices.needs_marks() && doubt.cause == Cause::NoKey;
        let cause =
            if is_unmarked { tr!(m, "lesson-mark") } else { doubt::open_point(&doubt.cause, m) };
        let mut letters = cause.chars();
        let initial = letters.next().into_iter().flat_map(char::to_uppercase);
        let offer = |suggestion: &Suggestion| Offer {
            choices: suggestion.options.clone().into(),
            method: doubt::method(suggestion, m),
            question: match &suggestion.sample {
                Sample::Entry { entry, .. } => Some(Asked::new(entry, m)),
                Sample::Line(_) => None,
            },
            line: doubt::sample(suggestion, m),
        };
        Self::Doubt {
            cause: initial.chain(letters).collect(),
            is_encoding: matches!(doubt.cause, Cause::Encoding { .. }),
            offers: doubt.suggestions.iter().map(offer).collect(),
            // The columns of a table can be told on the sheet, so its file needs no mending.
            advice: doubt::advice(doubt, m).filter(|_| doubt.preview.columns.len() == 1),
        }
    }
}

impl Questions {
    fn new(reading: &Reading, options: &Options, m: Messages) -> Self {
        let is_pair = |entry: &Entry| entry.answer.is_some() && entry.wrong_answers.is_empty();
        let (first, hidden) = (&reading.entries[0], words::hidden(reading, m));
        let method = words::method(reading, m).into_iter().filter(|line| !hidden.contains(line));
        let left_out = words::left_out(&reading.left_out, m);
        Self {
            count: words::count(reading, m),
            method: method.collect::<Vec<_>>().join(" "),
            left_out: left_out.iter().map(|line| line.trim().to_owned()).collect(),
            hidden,
            questions: reading.entries.iter().map(|entry| Asked::new(entry, m)).collect(),
            has_pairs: options.answering == Answering::MultipleChoice
                || reading.entries.iter().any(is_pair),
            swapped: swapped(reading, options).map(|swapped| {
                Options { has_header: Some(reading.header_row.is_some()), ..swapped }.into()
            }),
            languages: [first.ask_language.clone(), first.answer_language.clone()],
        }
    }
}

impl Asked {
    fn new(entry: &Entry, m: Messages) -> Self {
        let mut answers = entry.wrong_answers.clone();
        let right = entry.answer_position.map_or(0, |position| usize::from(position) - 1);
        answers.splice(right..right, entry.answer.clone());
        Self {
            row: entry.row,
            ask: entry.ask.clone(),
            image: (entry.picture.as_ref())
                .map(|own| ImageView::new(&own.picture(), Some(own.image.small()), m)),
            is_shuffled: answers.len() > 1 && entry.answer_position.is_none(),
            answers,
            right,
            is_typed: entry.typed,
            also_right: entry.also_right.clone(),
            explanation: entry.explanation.clone(),
        }
    }
}

/// Why a list gives no questions, in words that name no flag.
pub(super) fn problem(error: &Error, name: &str, m: Messages) -> String {
    match error {
        Error::ImpossibleColumns => tr!(m, "lesson-roles"),
        Error::NoQuestions(rows) if rows.is_empty() => tr!(m, "lesson-no-questions"),
        Error::NoQuestions(rows) => {
            let rows = words::left_out(rows, m).into_iter().skip(1).take(words::SHORT_LIST);
            [tr!(m, "lesson-no-row-fits")].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
        }
        Error::TooManyQuestions(count) => {
            tr!(m, "lesson-too-many", count = *count, limit = limits::DECK_CARDS)
        }
        Error::OtherFormat(OtherFormat::Document(format)) => {
            tr!(m, "lesson-document", file = name, format = *format)
        }
        error => tr!(m, "lesson-unread", reason = words::refusal(error, name, m)),
    }
}
