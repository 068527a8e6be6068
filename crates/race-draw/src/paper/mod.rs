//! A board on paper: its track, legend, spinners, cards and answers.

mod answers;
mod cards;
mod flow;
mod instructions;
mod legend;
mod list;
mod pages;
mod photos;
mod pile;
mod secrets;
mod sheets;
mod spinner;
mod typesetter;

use std::collections::BTreeSet;

use anyhow::bail;
use kurbo::Size;
use memchr::memmem;
use race_core::{Board, Card, Source, Text};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use crate::drawing::{FontSource, Han, MAX_UNFOUND, Page, Paragraph, pdf, svg, with_fonts};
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

/// Whose pages are printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Whole,
    /// The track, the rules, the spinners and the cards.
    Pupils,
    /// The questions to read out and the answers. A board may have no such page.
    Teacher,
}

/// What is printed, and on what.
#[derive(Debug, Clone, Copy, Default)]
pub struct Layout {
    pub paper: Paper,
    pub sheets: Sheets,
    pub part: Part,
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
    /// It fails if the board is too long, or if no font has one of its letters.
    pub fn new(
        board: &Board,
        layout: Layout,
        fonts: impl FontSource + 'static,
        messages: Messages,
    ) -> anyhow::Result<Self> {
        if board.finish() > MAX_FIELDS {
            bail!(tr!(messages, "print-too-large", fields = board.finish(), limit = MAX_FIELDS));
        }
        let compose = || pages::compose(board, layout, messages.isolating());
        Ok(Self {
            pages: without_boxes(with_fonts(fonts, usual_han(board), compose), messages)?,
            title: words::board_name(board, messages),
            language: messages.lang().code(),
            creator: pdf::CREATOR,
        })
    }

    /// Lists on A4, each under its heading, such as the results of a game.
    pub fn of_lists(
        title: &str,
        lists: &[(String, Vec<ListEntry>)],
        fonts: impl FontSource + 'static,
        messages: Messages,
    ) -> anyhow::Result<Self> {
        let compose = || pages::of_lists(title, lists, messages);
        Ok(Self {
            pages: without_boxes(with_fonts(fonts, None, compose), messages)?,
            title: title.replace(termio::direction::is_mark, ""),
            language: messages.lang().code(),
            creator: "board-race",
        })
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The width and the height of each page, in millimetres.
    pub fn page_sizes(&self) -> Vec<[f64; 2]> {
        self.pages.iter().map(|page| [page.size.width, page.size.height]).collect()
    }

    /// One page, counted from 0, to show on a screen.
    pub fn page_svg(&self, index: usize) -> Option<String> {
        Some(svg::page(self.pages.get(index)?, &self.title, self.language))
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
}

/// The cards that a teacher reads out. A board without rounds has none.
fn round_cards(board: &Board) -> &[Card] {
    if board.has_rounds() { board.cards_at(Source::THROW) } else { &[] }
}

/// An author's text as a paragraph, unless it is missing or blank.
fn prose(text: Option<&Text>, messages: Messages) -> Vec<Paragraph> {
    words::given_multiline(text, messages).into_iter().map(Paragraph::plain).collect()
}

/// The forms of Han of the first question that names a language with them.
fn usual_han(board: &Board) -> Option<Han> {
    let on_cards = board.decks.iter().flat_map(|deck| &deck.cards).filter_map(Card::question);
    let languages = on_cards.flat_map(|asked| [asked.ask_language(), asked.answer_language()]);
    languages.flatten().find_map(Han::of_language)
}

/// The pages, unless one of them has an empty box in place of a letter.
fn without_boxes(
    (pages, unfound): (Vec<Page>, BTreeSet<char>),
    messages: Messages,
) -> anyhow::Result<Vec<Page>> {
    let boxes: BTreeSet<_> =
        pages.iter().flat_map(|page| page.drawing.missing_characters()).collect();
    if boxes.is_empty() {
        return Ok(pages);
    }
    // Once the search is given up, there are also boxes for letters that it would have found.
    let missing = if unfound.len() >= MAX_UNFOUND { unfound } else { boxes };
    // The terminal has no font for them either, so they are also given by number.
    let named = missing.iter().map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
    let letters = named.take(MAX_UNFOUND).collect::<Vec<_>>().join(", ");
    let advice = tr!(messages, "print-get-fonts", system = std::env::consts::OS);
    bail!(tr!(messages, "print-no-font", letters = letters, count = missing.len(), advice = advice))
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
