//! Parses TOML as far as it goes, and turns the parser's complaints into problems.

use std::borrow::Cow;
use std::ops::Range;

use toml::de::{DeTable, Error};

use super::spelling;
use crate::check::place::Part;
use crate::check::problem::{Fault, Problem};

/// What could be read of the text, and what could not.
pub(super) fn parse(text: &str) -> (DeTable<'_>, Vec<Problem>) {
    let (table, errors) = DeTable::parse_recoverable(text);
    let real = errors.iter().filter(|error| miscased_switch(text, error).is_none());
    (table.into_inner(), real.map(|error| problem(text, error)).collect())
}

/// The text with `True` and `FALSE` in the lower case that a strict TOML parser needs.
pub(crate) fn with_plain_switches(text: &str) -> Cow<'_, str> {
    let mut plain = Cow::Borrowed(text);
    for error in DeTable::parse_recoverable(text).1 {
        if let Some(span) = miscased_switch(text, &error) {
            plain.to_mut()[span].make_ascii_lowercase();
        }
    }
    plain
}

/// TOML wants `true` in lower case, but its parser reads `True` well enough to go on.
fn miscased_switch(text: &str, error: &Error) -> Option<Range<usize>> {
    let written = text.get(error.span()?)?;
    let is_switch = ["true", "false"].iter().any(|word| written.eq_ignore_ascii_case(word));
    error.span().filter(|_| is_switch && error.message().starts_with("invalid boolean"))
}

fn problem(text: &str, error: &Error) -> Problem {
    let span = error.span().unwrap_or_default();
    let key = text.get(span.clone()).unwrap_or_default().trim_matches(['"', '\'']);
    let (part, fault) = match spelling::number(key) {
        _ if !error.message().starts_with("duplicate key") => {
            (Part::Top, Fault::Syntax(error.message().to_owned()))
        }
        Some(number) => (Part::Field(number), Fault::FieldTwice(number)),
        None => (Part::Top, Fault::KeyTwice(key.to_owned())),
    };
    Problem { span: Some(span), ..Problem::new(part.whole(), fault) }
}
