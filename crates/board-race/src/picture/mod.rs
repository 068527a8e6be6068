//! A board on paper: A4 pages of SVG with the track, its legend and its cards.

#![allow(dead_code, unused_imports, reason = "the PDF and the browser page are not here yet")]

mod drawing;
mod marks;
mod paper;
mod question;
mod signs;
mod track;

use anyhow::bail;
use kurbo::Rect;
use termio::lang::Messages;
use termio::tr;

use crate::Board;

pub use drawing::Icon;
pub use paper::pages::signature;
pub use track::{Track, usual_columns};

/// The highest FINISH of a board that fits on a page.
pub const MAX_FIELDS: u16 = 200;

/// The part of a page below its heading, in millimetres, with margins that any printer can keep.
const BODY: Rect = Rect::new(10.0, 28.0, 200.0, 287.0);

/// The text of each page's file, with the board on the first.
pub fn pages(board: &Board, messages: Messages) -> anyhow::Result<Vec<String>> {
    if board.finish() > MAX_FIELDS {
        bail!(tr!(messages, "print-too-large", fields = board.finish(), limit = MAX_FIELDS));
    }
    Ok(paper::pages::compose(board, messages))
}
