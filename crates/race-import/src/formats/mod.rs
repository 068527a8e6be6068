//! Text formats that mark their answers.

mod gift;
mod json;
mod lettered;
mod markdown;

use termio::lang::Lang;

use crate::{Error, Format, Options, Origin, Reading};

/// `None` if the text is in none of these formats.
pub(crate) fn read(text: &str, options: &Options, lang: Lang) -> Option<Result<Reading, Error>> {
    if let Some(outcome) = json::read(text, options) {
        return Some(outcome);
    } else if options.roles.is_some() {
        return None;
    }
    let (format, items) = (markdown::read(text).map(|items| (Format::Markdown, Ok(items))))
        .or_else(|| Some((Format::Gift, Ok(gift::read(text, lang)?))))
        .or_else(|| Some((Format::Lettered, lettered::read(text)?)))?;
    Some(items.and_then(|items| Reading::of(items, Origin::Format(format))))
}
