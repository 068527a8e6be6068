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
mod pictures;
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

use race_core::board::picture::Image;
use termio::lang::Lang;

pub use self::doubt::{Cause, Doubt, Preview, Sample, Suggestion};
pub use self::entry::{Entry, LeftOut, Reason};
pub use self::layout::{Answers, Column, Layout, Role};
pub use self::options::{Answering, Dates, Options};
pub use self::pictures::{Illustration, Obstacle};
pub use self::pointer::Pointer;
pub use self::reading::{Error, Format, Origin, OtherFormat, Reading};
pub use self::table::{Hidden, MOST_CELLS, MOST_COLUMNS, MOST_ROWS};
pub use self::text::Delimiter;

/// The size of a workbook with its photos.
pub const FILE_MIB: u64 = 250;
/// The size of any other file, and of the text in a workbook once that is unpacked.
pub const TEXT_MIB: u64 = 10;
const TEXT_BYTES: usize = (TEXT_MIB as usize) << 20;

/// A file or a pasted text, which can be read with one set of options after another.
#[derive(Debug, Clone)]
pub struct List {
    content: Arc<Result<Content, Error>>,
    lang: Lang,
}

/// A workbook is unpacked only once, and its bytes are not kept, since its photos can be many.
#[derive(Debug)]
enum Content {
    Text(Vec<u8>),
    Sheets(Vec<workbook::Sheet>),
}

/// A list is equal only to its own clones.
impl PartialEq for List {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.content, &other.content)
    }
}

impl Eq for List {}

impl List {
    /// `lang` stands for the computer on which the file was made. It settles how numbers and dates
    /// are shown. It takes seconds if the file is a workbook with many photos.
    pub fn new(bytes: Vec<u8>, lang: Lang) -> Self {
        let limit_mib = if race_image::archive::is_zip(&bytes) { FILE_MIB } else { TEXT_MIB };
        let content = if bytes.len() as u64 > limit_mib << 20 {
            Err(Error::TooLarge(limit_mib))
        } else if let Some(sheets) = workbook::read(&bytes, lang) {
            sheets.map(Content::Sheets)
        } else {
            Ok(Content::Text(bytes))
        };
        Self { content: Arc::new(content), lang }
    }

    /// The images of its rows, on any sheet.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let rows = self.sheets().iter().flat_map(|sheet| &sheet.table.rows);
        rows.filter_map(|row| Some(&row.picture.as_ref()?.as_ref().ok()?.1.image))
    }

    /// The sheets that hold something. A text has none.
    pub fn sheet_names(&self) -> Vec<String> {
        let filled = self.sheets().iter().filter(|sheet| !sheet.table.rows.is_empty());
        filled.map(|sheet| sheet.name.clone()).collect()
    }

    fn sheets(&self) -> &[workbook::Sheet] {
        if let Ok(Content::Sheets(sheets)) = &*self.content { sheets } else { &[] }
    }

    /// The questions, if the file and the options together prove what they are.
    pub fn read(&self, options: &Options) -> Result<Reading, Error> {
        let content = self.content.as_ref().as_ref().map_err(Error::clone)?;
        let attempt = |options: &Options| match content {
            Content::Sheets(sheets) => workbook::questions(sheets, options),
            Content::Text(bytes) => text::questions(bytes, options, self.lang),
        };
        match attempt(options) {
            Ok(reading) => word_list::apply(reading, options),
            Err(Error::Doubt(doubt)) => Err(doubt.with_suggestions(&attempt)),
            Err(error) => Err(error),
        }
    }
}
