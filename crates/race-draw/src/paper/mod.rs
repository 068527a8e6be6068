//! A board on paper: its track, legend, spinners, cards and answers.

mod answers;
mod cards;
mod flow;
mod instructions;
mod legend;
mod list;
mod pages;
mod pile;
mod secrets;
mod sheets;
mod spinner;
mod typesetter;

use std::collections::BTreeSet;

use anyhow::bail;
use kurbo::Size;
use memchr::memmem;
use race_core::Board;
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use crate::drawing::{Page, pdf, svg};
pub use list::ListEntry;

/// The highest FINISH of a board that fits on a page.
pub const MAX_FIELDS: u16 = 200;

/// A size of paper.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    A3,
    Letter,
}

impl Paper {
    /// In millimetres, with the long side vertical.
    fn size(self) -> Size {
        match self {
            Self::A4 => Size::new(210.0, 297.0),
            Self::A3 => Size::new(297.0, 420.0),
            Self::Letter => Size::new(215.9, 279.4),
        }
    }

    /// How much larger the type, the cards and the margins are than on A4.
    fn zoom(self) -> f64 {
        match self {
            Self::A4 | Self::Letter => 1.0,
            Self::A3 => 1.2,
        }
    }
}

/// How many sheets the track is spread over.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Sheets {
    #[default]
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
}

/// What a board is printed on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Layout {
    pub paper: Paper,
    pub sheets: Sheets,
}

/// Every page of a board, with the track first.
pub struct Print {
    pages: Vec<Page>,
    title: String,
    language: &'static str,
    /// It tells the print of a board, which a later one may replace, from any other PDF.
    creator: &'static str,
}

impl Print {
    pub fn new(board: &Board, layout: Layout, messages: Messages) -> anyhow::Result<Self> {
        if board.finish() > MAX_FIELDS {
            bail!(tr!(messages, "print-too-large", fields = board.finish(), limit = MAX_FIELDS));
        }
        Ok(Self {
            pages: pages::compose(board, layout, messages),
            title: words::board_name(board, messages),
            language: messages.lang().code(),
            creator: pdf::CREATOR,
        })
    }

    /// Lists on A4, each under its heading, such as the results of a game.
    pub fn of_lists(title: String, lists: &[(String, Vec<ListEntry>)], messages: Messages) -> Self {
        let pages = pages::of_lists(&title, lists, messages);
        Self { pages, title, language: messages.lang().code(), creator: "board-race" }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The text of each page's file.
    pub fn to_svg(&self) -> Vec<String> {
        let file = |(page, number)| {
            let content = signature(number) + &svg::page(page, &self.title, self.language);
            let seal = seal(content.as_bytes());
            content + &seal
        };
        self.pages.iter().zip(1..).map(file).collect()
    }

    pub fn to_pdf(&self) -> anyhow::Result<Vec<u8>> {
        pdf::document(&self.pages, &self.title, self.language, self.creator)
    }

    /// The characters that the built-in font lacks, each once.
    pub fn missing_characters(&self) -> Vec<char> {
        let all = self.pages.iter().flat_map(|page| page.drawing.missing_characters());
        all.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// Whether a file is the page with this number from an SVG print, and has not been changed since.
/// A drawing program writes another opening, and a text editor spoils the checksum.
pub fn is_own_svg(file: &[u8], page: usize) -> bool {
    // The pages of 1.1.0 have no checksum.
    let is_intact = memmem::rfind(file, SEAL.as_bytes())
        .is_none_or(|at| file[at..] == *seal(&file[..at]).as_bytes());
    file.starts_with(signature(page).as_bytes()) && is_intact
}

const SEAL: &str = "<!-- Checksum: ";

fn seal(content: &[u8]) -> String {
    format!("{SEAL}{:08x} -->\n", miniz_oxide::mz_adler32_oxide(1, content))
}

/// Every release has begun its pages so.
fn signature(page: usize) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- Printed by board-race: page {page} -->\n"
    )
}
