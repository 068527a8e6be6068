//! What the user is asked when a file does not prove its meaning.

use std::cmp::Reverse;
use std::collections::HashSet;

use encoding_rs::Encoding;

use crate::pictures::PICTURE_SIGN;
use crate::table::{Row, Table};
use crate::{Column, Entry, Error, Layout, Options, Origin, Reading, Reason};

const MOST_SUGGESTIONS: usize = 5;
/// A candidate can raise a doubt of its own, whose candidates are tried too.
const MOST_ATTEMPTS: usize = 16;
const PREVIEW_ROWS: usize = 20;

/// The question for the user. The answer is a set of [`Options`] to read the list with again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    pub cause: Cause,
    pub preview: Preview,
    /// Where the preview is from, if roles for its columns could settle the doubt.
    pub origin: Option<Origin>,
    /// The likeliest first. There may be none, and none may be right.
    pub suggestions: Vec<Suggestion>,
    /// Options that have yet to be tried, to become suggestions.
    pub(crate) candidates: Vec<Options>,
}

/// What the file leaves open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    /// The text stops being in this encoding at this line, from 1.
    Encoding {
        encoding: &'static Encoding,
        line: usize,
    },
    /// Another sheet could be the one that is meant.
    SeveralSheets,
    /// The lines may be tasks, or questions and answers.
    TasksOrPairs,
    /// This row may be headings, or a question.
    MayBeHeader(u32),
    /// This line has one cell, and may belong to its neighbour.
    BrokenLine(u32),
    /// Nothing says what these columns hold.
    UnknownColumns(Vec<Column>),
    /// Nothing says which option is right.
    NoKey,
    /// The ticks may mark right answers, or things that are done.
    MayBeChecklist,
    /// The numbers in this column may be points, or those of the right options.
    MayBePoints(Column),
    /// This column names the right option in a way that can be taken in several ways, or in none.
    UnclearKey(Column),
    /// `key` points at other answers than the heading of `answer` says are right.
    Contradiction {
        key: Column,
        answer: Column,
    },
    OptionsInOneCell(Column),
    RowForEachOption,
    /// Most rows do not fit the columns.
    FewRowsFit,
    /// The spreadsheet has made dates of what may be fractions, first in this row.
    Dates(u32),
    /// This row has what may be HTML.
    Markup(u32),
}

/// The first rows of a table.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Preview {
    pub columns: Vec<Column>,
    /// Each row's number, and its text in each of the columns.
    pub rows: Vec<(u32, Vec<String>)>,
}

/// One way to read the list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suggestion {
    /// Those that were given, and those that settle the doubt.
    pub options: Options,
    pub sample: Sample,
}

/// What a suggestion makes of one row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sample {
    Entry {
        entry: Box<Entry>,
        origin: Origin,
        header_row: Option<u32>,
        layout: Option<Layout>,
    },
    /// A line in another encoding. What the list means is still to be proved.
    Line(String),
}

impl Preview {
    /// It has all the rows if the user has to mark each one.
    pub(crate) fn of(table: &Table, first_row: u32, options: &Options) -> Self {
        let most = if options.marks.is_some() { usize::MAX } else { PREVIEW_ROWS };
        let rows = table.rows.iter().filter(|row| row.number >= first_row).take(most);
        let mut columns = table.columns();
        columns.extend(table.rows.iter().filter_map(Row::picture_column));
        columns.sort_unstable();
        columns.dedup();
        let texts = |row: &Row| {
            let sign = |column| (row.picture_column() == Some(column)).then_some(PICTURE_SIGN);
            let text = |&column: &Column| row.text(column).or(sign(column)).unwrap_or_default();
            columns.iter().map(text).map(str::to_owned).collect()
        };
        Self { rows: rows.map(|row| (row.number, texts(row))).collect(), columns }
    }
}

impl Doubt {
    pub(crate) fn new(cause: Cause, preview: Preview, candidates: Vec<Options>) -> Box<Self> {
        Box::new(Self { cause, preview, origin: None, suggestions: Vec::new(), candidates })
    }

    /// Reads the list by each candidate, so that a suggestion shows just what its options will give.
    pub(crate) fn with_suggestions(
        mut self: Box<Self>,
        attempt: &dyn Fn(&Options) -> Result<Reading, Error>,
    ) -> Error {
        let mut untried: Vec<_> = self.candidates.drain(..).rev().collect();
        let mut found: Vec<(Options, Reading)> = Vec::new();
        for _ in 0..MOST_ATTEMPTS {
            let Some(options) = untried.pop().filter(|_| found.len() < MOST_SUGGESTIONS) else {
                break;
            };
            match attempt(&options) {
                Ok(reading) if found.iter().all(|(_, other)| other.entries != reading.entries) => {
                    found.push((options, reading));
                }
                Err(Error::Doubt(mut next)) => {
                    // Both answers about the header would double every suggestion.
                    if matches!(next.cause, Cause::MayBeHeader(_)) {
                        next.candidates.truncate(1);
                    }
                    untried.extend(next.candidates.into_iter().rev());
                }
                // No answer from the user would help with these two.
                Err(error @ Error::TooManyQuestions(_))
                    if found.is_empty() && self.cause != Cause::TasksOrPairs =>
                {
                    return error;
                }
                Err(Error::NoQuestions(rows))
                    if !rows.is_empty()
                        && rows.iter().all(|row| matches!(row.reason, Reason::Picture(_))) =>
                {
                    return Error::NoQuestions(rows);
                }
                _ => {}
            }
        }
        let row = telling_row(&found);
        self.suggestions.extend(found.into_iter().map(|(options, reading)| {
            let entry = row.and_then(|row| in_row(&reading, row)).unwrap_or(&reading.entries[0]);
            let entry = Box::new(entry.clone());
            let Reading { origin, header_row, layout, .. } = reading;
            Suggestion { options, sample: Sample::Entry { entry, origin, header_row, layout } }
        }));
        Error::Doubt(self)
    }
}

fn in_row(reading: &Reading, row: u32) -> Option<&Entry> {
    let index = reading.entries.binary_search_by_key(&row, |entry| entry.row).ok()?;
    Some(&reading.entries[index])
}

/// The row on which the readings differ most. With none, each is shown by its own first row.
fn telling_row(found: &[(Options, Reading)]) -> Option<u32> {
    let difference = |row: u32| {
        let entries = found.iter().map(|(_, reading)| in_row(reading, row));
        let entries: HashSet<_> = entries.collect::<Option<_>>()?;
        let answers: HashSet<_> = entries.iter().map(|entry| &entry.answer).collect();
        (entries.len() > 1).then_some((answers.len(), entries.len(), Reverse(row)))
    };
    let rows = found.first()?.1.entries.iter().filter_map(|entry| difference(entry.row));
    rows.max().map(|(.., Reverse(row))| row)
}
