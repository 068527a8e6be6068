//! A board on paper, as the print screen lists it.

use race_core::Board;
use race_draw::Print;
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;
use termio::tr;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PrintView {
    name: String,
    /// It changes whenever the pages may have.
    edition: u32,
    pupils: PrintedPart,
    teacher: PrintedPart,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PrintedPart {
    /// `3 pages`
    count: String,
    /// The width and the height of each page.
    pages: Vec<[f64; 2]>,
}

impl PrintView {
    /// `parts` are the pupils' pages and the teacher's.
    pub fn new(board: &Board, parts: &[Print; 2], edition: u32, messages: Messages) -> Self {
        let [pupils, teacher] = parts.each_ref().map(|print| PrintedPart {
            count: tr!(messages, "printing-pages", count = print.page_count()),
            pages: print.page_sizes(),
        });
        Self { name: words::board_name(board, messages), edition, pupils, teacher }
    }
}
