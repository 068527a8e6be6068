//! The editor's forms. Each is built from the document whenever it is needed, so none goes stale.

mod board;
mod field;
mod files;
mod form;
mod problems;

use termio::lang::Messages;

use super::page::Page;
use super::review::Review;
use crate::edit::Document;
pub use field::field_name;
pub use files::ask_for_name;
pub use form::{Form, Row, Subject};
pub use problems::sign;

pub fn build(
    page: &Page,
    document: &Document,
    review: &Review,
    file_name: &str,
    m: Messages,
) -> Form {
    match page {
        Page::Field(number) => field::field(document, *number, m),
        Page::Effects(part) => field::effects(document, *part, m),
        Page::Deck(number) => field::deck(document, *number, m),
        Page::Card(number, index) => field::card(document, *number, *index, m),
        Page::Board => board::board(document, m),
        Page::Overshoot => board::overshoot(document, m),
        Page::Collision => board::collision(document, m),
        Page::Openings => board::openings(document, m),
        Page::Opening(index) => board::opening(document, *index, m),
        Page::Problems => problems::list(document, review, m),
        Page::Problem(problem) => problems::repairs(document, problem, m),
        Page::Leaving => files::leaving(file_name, m),
        Page::Overwrite(target) => files::overwrite(target, m),
        Page::SaveFailed(cause) => files::save_failed(cause, m),
        Page::Warning(warning) => files::warning(warning, m),
    }
}
