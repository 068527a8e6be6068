//! Text formats that mark their answers.

mod gift;
mod json;
mod lettered;
mod markdown;

use termio::lang::Lang;

use crate::{Cause, Column, Doubt, Error, Format, Options, Origin, Preview, Reading};

/// `None` if the text is in none of these formats.
pub(crate) fn read(text: &str, options: &Options, lang: Lang) -> Option<Result<Reading, Error>> {
    if let Some(outcome) = json::read(text, options) {
        return Some(outcome);
    } else if options.roles.is_some() {
        return None;
    }
    let (format, items) = (markdown::read(text).map(|items| (Format::Markdown, items)))
        .or_else(|| Some((Format::Gift, Ok(gift::read(text, lang)?))))
        .or_else(|| Some((Format::Lettered, lettered::read(text)?)))?;
    Some(items.and_then(|items| Reading::of(items, Origin::Format(format))))
}

/// The doubt about a text that has options, and no proof of which are right.
fn doubt(cause: Cause, text: &str) -> Error {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let rows = lines.take(20).map(|(number, line)| (number, vec![line.to_owned()]));
    let preview = Preview { columns: vec![Column(0)], rows: rows.collect() };
    Error::Doubt(Doubt::new(cause, preview, Vec::new()))
}
