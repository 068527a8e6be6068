//! Reads a list of questions from the bytes of a spreadsheet or a text file.
//!
//! A file is read only as far as it proves its own meaning. Otherwise the result is a [`Doubt`],
//! which a front end puts to the user: a wrong answer must never be taught as right.
//!
//! `workbook` and `text` make tables of the bytes, `columns` looks for proof of what a table's
//! columns hold, and `rows` reads it. The text `formats` mark their answers and need no table.
//! Either way gives items, of which `entry` makes questions that are fit for cards.
//!
//! ```
//! use race_import::{Error, List, Options};
//! use termio::lang::Lang;
//!
//! let list = List::new(b"Red?,sky,rose,leaf".to_vec(), Lang::ENGLISH);
//! let Err(Error::Doubt(doubt)) = list.read(&Options::default()) else { panic!() };
//! let reading = list.read(&doubt.suggestions[0].options).unwrap();
//! assert_eq!(reading.entries[0].answer.as_deref(), Some("sky"));
//! ```

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

mod columns;
mod doubt;
mod entry;
mod formats;
mod html;
mod labels;
mod layout;
mod options;
mod pointer;
mod reading;
mod rows;
mod script;
mod table;
mod text;
mod word_list;
mod workbook;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use termio::lang::Lang;

pub use self::doubt::{Cause, Doubt, Preview, Sample, Suggestion};
pub use self::entry::{Entry, LeftOut, Reason};
pub use self::layout::{Answers, Column, Layout, Role};
pub use self::options::{Answering, Dates, Options};
pub use self::pointer::Pointer;
pub use self::reading::{Error, Format, Origin, OtherFormat, Reading};
pub use self::table::{Hidden, MOST_CELLS, MOST_COLUMNS, MOST_ROWS};
pub use self::text::Delimiter;

/// The size of a file, both as it is and unpacked.
pub const FILE_MIB: u64 = 10;
const FILE_BYTES: usize = (FILE_MIB as usize) << 20;

/// A file or a pasted text, which can be read with one set of options after another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct List {
    bytes: Arc<Vec<u8>>,
    lang: Lang,
}

impl List {
    /// `lang` stands for the computer on which the file was made. It settles how numbers and dates
    /// are shown.
    pub fn new(bytes: Vec<u8>, lang: Lang) -> Self {
        Self { bytes: Arc::new(bytes), lang }
    }

    /// The sheets that hold something. A text has none.
    pub fn sheet_names(&self) -> Vec<String> {
        let sheets =
            workbook::read(&self.bytes, self.lang).and_then(Result::ok).unwrap_or_default();
        sheets
            .into_iter()
            .filter(|sheet| !sheet.table.rows.is_empty())
            .map(|sheet| sheet.name)
            .collect()
    }

    /// The questions, if the file and the options together prove what they are.
    pub fn read(&self, options: &Options) -> Result<Reading, Error> {
        if self.bytes.len() > FILE_BYTES {
            return Err(Error::TooLarge);
        }
        let sheets = workbook::read(&self.bytes, self.lang).transpose()?;
        let attempt = |options: &Options| match &sheets {
            Some(sheets) => workbook::questions(sheets, options),
            None => text::questions(&self.bytes, options, self.lang),
        };
        match attempt(options) {
            Ok(reading) => word_list::apply(reading, options),
            Err(Error::Doubt(doubt)) => Err(doubt.with_suggestions(&attempt)),
            Err(error) => Err(error),
        }
    }
}
