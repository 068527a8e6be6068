//! Reads a list of questions from the bytes of a spreadsheet or a text file.
//!
//! [`text`] and [`workbook`] make tables of the bytes, [`columns`] finds the layouts that fit a
//! table, and [`rows`] reads the questions by one. If two layouts give different questions, the
//! caller has to choose: a wrong answer must never be taught as right.

mod columns;
mod labels;
mod layout;
mod options;
mod pointer;
mod rows;
mod script;
mod table;
mod text;
mod workbook;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use encoding_rs::Encoding;
use termio::lang::Lang;

pub use self::columns::Doubt;
pub use self::layout::{Answers, Column, Layout, Role};
pub use self::pointer::Pointer;
pub use self::rows::{Entry, LeftOut, Reason};
use self::table::Table;
pub use self::table::{MOST_CELLS, MOST_COLUMNS, MOST_ROWS};
pub use self::text::Delimiter;
use race_core::board::draft::Draft;
use race_core::board::limits;

/// The size of a file, both as it is and unpacked.
pub const FILE_MIB: u64 = 10;
const FILE_BYTES: usize = (FILE_MIB as usize) << 20;

/// What the caller knows about a file. Whatever is `None` is worked out.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// A sheet's name, or its number from 1.
    pub sheet: Option<String>,
    pub encoding: Option<&'static Encoding>,
    pub delimiter: Option<Delimiter>,
    pub has_header: Option<bool>,
    /// What each column holds, from A on.
    pub roles: Option<Vec<Role>>,
    pub pointer: Option<Pointer>,
}

/// The questions of a file, and how they were found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub origin: Origin,
    /// The number of the row that names the columns.
    pub header_row: Option<u32>,
    pub layout: Layout,
    /// What the user has to be asked to check.
    pub doubt: Option<Doubt>,
    /// The columns that hold something, and were not taken.
    pub passed_over: Vec<Column>,
    /// From 1 to [`limits::DECK_CARDS`], each of which makes a sound card.
    pub entries: Vec<Entry>,
    pub left_out: Vec<LeftOut>,
}

/// Where a table came from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Text { encoding: &'static Encoding, delimiter: Delimiter },
    Sheet { name: String, others: Vec<String> },
}

/// Why a file gave no questions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    /// Two or more readings that differ, the likeliest first.
    Ambiguous(Vec<Reading>),
    /// With the rows that were left out, if it has any.
    NoQuestions(Vec<LeftOut>),
    TooManyQuestions(usize),
    /// Past [`FILE_MIB`].
    TooLarge,
    TooLargeUnpacked,
    /// Past [`MOST_ROWS`], [`MOST_COLUMNS`] or [`MOST_CELLS`].
    TooManyCells,
    /// Neither a spreadsheet nor a plain text, such as a PDF or a web page.
    OtherFormat,
    Damaged,
    Password,
    /// The line, from 1, where the text stops being in the encoding that it has to be in.
    Encoding {
        encoding: &'static Encoding,
        line: usize,
    },
    /// [`Options::sheet`] is none of these.
    UnknownSheet(Vec<String>),
    /// [`Options::roles`] do not make a question, or [`Options::pointer`] has no column to read.
    ImpossibleColumns,
}

impl Reading {
    /// The questions as the cards of a deck.
    pub fn cards(&self) -> Vec<Draft> {
        self.entries.iter().map(Entry::to_draft).collect()
    }
}

/// Reads the questions in a file.
///
/// `lang` stands for the computer on which it was made: it settles how numbers and dates are
/// shown.
pub fn read(bytes: &[u8], options: &Options, lang: Lang) -> Result<Reading, Error> {
    if bytes.len() > FILE_BYTES {
        return Err(Error::TooLarge);
    }
    let Some(sheets) = workbook::read(bytes, lang).transpose()? else {
        let (table, origin) = text::read(bytes, options)?;
        return read_table(&table, &origin, options);
    };
    let names: Vec<_> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let read_sheet = |index: usize| {
        let mut others = names.clone();
        let origin = Origin::Sheet { name: others.remove(index), others };
        read_table(&sheets[index].table, &origin, options)
    };
    match &options.sheet {
        Some(asked) => match find_sheet(asked, &names) {
            Some(index) => read_sheet(index),
            None => Err(Error::UnknownSheet(names.clone())),
        },
        None => first_with_questions((0..names.len()).map(read_sheet)),
    }
}

fn find_sheet(asked: &str, names: &[String]) -> Option<usize> {
    let named = names.iter().position(|name| name.trim().to_lowercase() == asked.to_lowercase());
    named.or_else(|| asked.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < names.len()))
}

/// Any lines of text can be read as tasks, so a cover or a page of instructions has to give way
/// to a later sheet that is more plainly a list of questions.
fn first_with_questions(
    sheets: impl Iterator<Item = Result<Reading, Error>>,
) -> Result<Reading, Error> {
    let mut fallback = Err(Error::NoQuestions(Vec::new()));
    for sheet in sheets {
        match &sheet {
            Ok(reading) if is_plainly_questions(reading) => return sheet,
            Ok(_) | Err(Error::NoQuestions(_) | Error::ImpossibleColumns) => {
                let is_first = fallback == Err(Error::NoQuestions(Vec::new()));
                if is_first || (fallback.is_err() && sheet.is_ok()) {
                    fallback = sheet;
                }
            }
            Err(_) => return sheet,
        }
    }
    fallback
}

fn is_plainly_questions(Reading { header_row, layout, entries, left_out, .. }: &Reading) -> bool {
    const LONGER_THAN_A_COVER: usize = 5;
    let asking = entries.iter().filter(|entry| entry.ask.contains('?')).count();
    let is_long = entries.len() >= LONGER_THAN_A_COVER.max(2 * left_out.len());
    header_row.is_some()
        || 2 * asking > entries.len()
        || (layout.answers != Answers::None && is_long)
}

fn read_table(table: &Table, origin: &Origin, options: &Options) -> Result<Reading, Error> {
    let found = columns::find(table, options)?;
    let mut readings: Vec<Reading> = Vec::new();
    let mut all_left_out = Vec::new();
    for (layout, doubt) in &found.layouts {
        let (entries, left_out) = rows::read(&found.body, layout);
        if entries.len() > limits::DECK_CARDS {
            return Err(Error::TooManyQuestions(entries.len()));
        } else if entries.is_empty() {
            all_left_out = left_out;
        } else if readings.iter().all(|reading| reading.entries != entries) {
            let is_passed_over = |column: &Column| layout.role(*column) == Role::Skip;
            readings.push(Reading {
                origin: origin.clone(),
                header_row: found.header_row,
                layout: layout.clone(),
                doubt: *doubt,
                passed_over: found.body.columns().into_iter().filter(is_passed_over).collect(),
                entries,
                left_out,
            });
        }
    }
    match readings.len() {
        0 => Err(Error::NoQuestions(all_left_out)),
        1 => Ok(readings.remove(0)),
        _ => Err(Error::Ambiguous(readings)),
    }
}

/// For each of several readings, what it makes of the row on which they differ most.
pub fn telling_entries(readings: &[Reading]) -> Vec<&Entry> {
    fn in_row(reading: &Reading, row: u32) -> Option<&Entry> {
        let index = reading.entries.binary_search_by_key(&row, |entry| entry.row).ok()?;
        Some(&reading.entries[index])
    }
    let rows = readings.iter().take(1).flat_map(|first| &first.entries).map(|entry| entry.row);
    let shared = rows.filter_map(|row| readings.iter().map(|it| in_row(it, row)).collect());
    let answers =
        |entries: &Vec<&Entry>| entries.iter().map(|it| &it.answer).collect::<BTreeSet<_>>().len();
    let differs = |entries: &Vec<&Entry>| entries.windows(2).any(|pair| pair[0] != pair[1]);
    let telling = shared.min_by_key(|entries| Reverse((answers(entries), differs(entries))));
    telling.unwrap_or_else(|| readings.iter().map(|reading| &reading.entries[0]).collect())
}
