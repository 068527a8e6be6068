//! The questions of a file, or why there are none.

use encoding_rs::Encoding;
use race_core::board::draft::Draft;
use race_core::board::limits;
use race_core::board::picture::Album;

use crate::entry::{self, Item};
use crate::{Column, Delimiter, Doubt, Entry, Hidden, Layout, LeftOut, Preview};

/// The questions of a file, and how they were found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub origin: Origin,
    /// The number of the row that names the columns.
    pub header_row: Option<u32>,
    /// `None` for a format that has no columns.
    pub layout: Option<Layout>,
    /// The columns that hold something, and were not taken.
    pub passed_over: Vec<Column>,
    pub hidden: Hidden,
    /// It is empty for a format that has no columns.
    pub preview: Preview,
    /// From 1 to [`limits::DECK_CARDS`], each of which makes a sound card.
    pub entries: Vec<Entry>,
    pub left_out: Vec<LeftOut>,
}

/// What kind of file was read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Text { encoding: &'static Encoding, delimiter: Delimiter },
    Sheet { name: String, others: Vec<String> },
    Format(Format),
}

/// A text format that marks its answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Aiken, and tests as people type them.
    Lettered,
    Gift,
    Markdown,
    Json,
}

/// A format that is not read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OtherFormat {
    /// By its usual name, such as `PDF`. Its text can be pasted.
    Document(&'static str),
    MoodleXml,
    AnkiPackage,
    /// JSON that is broken, or is no plain list of questions.
    Json,
    Unknown,
}

/// Why a file gave no questions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Error {
    /// The user has to say how to read it.
    Doubt(Box<Doubt>),
    /// With the rows that were left out, if it has any.
    NoQuestions(Vec<LeftOut>),
    TooManyQuestions(usize),
    /// Past so many MiB.
    TooLarge(u64),
    TooLargeUnpacked,
    /// Past the most rows, columns or cells.
    TooManyCells,
    TooManyPictures,
    OtherFormat(OtherFormat),
    Damaged,
    Password,
    /// The sheet in the options is none of these.
    UnknownSheet(Vec<String>),
    /// The roles in the options make no question, or their pointer has no column to read.
    ImpossibleColumns,
}

impl Reading {
    pub(crate) fn of(items: Vec<Item>, origin: Origin) -> Result<Self, Error> {
        let (entries, left_out) = entry::finish(items);
        if entries.is_empty() {
            return Err(Error::NoQuestions(left_out));
        } else if entries.len() > limits::DECK_CARDS {
            return Err(Error::TooManyQuestions(entries.len()));
        }
        let (header_row, layout, passed_over, hidden, preview) = Default::default();
        Ok(Self { origin, header_row, layout, passed_over, hidden, preview, entries, left_out })
    }

    /// The images that the [`cards`](Self::cards) name, to be stored beside their board.
    pub fn images(&self) -> Album {
        self.entries
            .iter()
            .filter_map(|entry| Some(entry.picture.as_ref()?.image.clone()))
            .collect()
    }

    /// The questions as the cards of a deck.
    pub fn cards(&self) -> Vec<Draft> {
        self.entries.iter().map(Entry::to_draft).collect()
    }
}
