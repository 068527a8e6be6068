//! Parses TOML as far as it goes, and turns the parser's complaints into problems.

use std::borrow::Cow;
use std::ops::Range;

use toml::de::{DeTable, Error};

use super::spelling;
use crate::board::place::Part;
use crate::validate::problem::{Fault, Problem, Slip};

/// The most bytes to parse again in search of further problems.
const PATIENCE: usize = 1 << 20;

/// Gives `read` what can be parsed of the text, and lists what cannot.
pub(super) fn parse<T>(text: &str, read: impl FnOnce(&DeTable<'_>) -> T) -> (T, Vec<Problem>) {
    // Millions of errors would take gigabytes to list, so a huge text is read up to its first.
    if text.len() > PATIENCE {
        return match DeTable::parse(text) {
            Ok(table) => (read(table.get_ref()), Vec::new()),
            Err(error) => {
                let fault = Fault::Syntax(Slip::Other(error.message().to_owned()));
                let first =
                    Problem { span: error.span(), ..Problem::new(Part::Top.whole(), fault) };
                (read(&DeTable::new()), vec![first])
            }
        };
    }
    let (mut mended, mut problems) = (Cow::Borrowed(text), Vec::new());
    loop {
        let (table, mut errors) = DeTable::parse_recoverable(&mended);
        errors.retain(|error| !is_miscased_switch(text, error));
        let unclosed = errors
            .iter()
            .filter(|error| !is_duplicate(error))
            .filter_map(|error| unclosed_line(&mended, error))
            .min_by_key(|line| line.start);
        let Some(line) = unclosed.filter(|_| problems.len() * text.len() < PATIENCE) else {
            problems.extend(errors.iter().map(|error| problem(text, error)));
            return (read(table.get_ref()), problems);
        };
        // An open brace swallows the rest of the file, so go again without its line.
        mended.to_mut().replace_range(line.clone(), &" ".repeat(line.len()));
        let fault = Fault::Syntax(Slip::Unclosed);
        problems.push(Problem { span: Some(line), ..Problem::new(Part::Top.whole(), fault) });
    }
}

/// The line that an error comes right after, if it leaves a brace open with no sign of going on.
fn unclosed_line(text: &str, error: &Error) -> Option<Range<usize>> {
    const LONGEST: usize = 2_000;
    let at = text.floor_char_boundary(error.span()?.start);
    let from = text.ceil_char_boundary(at.saturating_sub(LONGEST));
    let before = text[from..at].trim_end();
    let start = from + before.rfind('\n').map_or(0, |found| found + 1);
    let line = &text[start..from + before.len()];
    let is_whole = text[start + line.len()..]
        .chars()
        .find(|&c| c != ' ')
        .is_none_or(|c| matches!(c, '\r' | '\n'));
    let is_open =
        line.matches('{').count() > line.matches('}').count() && !line.ends_with(['{', '[', ',']);
    let quotes = line.matches('"').count() - line.matches("\\\"").count();
    let lacks_quote = line.contains('{') && quotes % 2 == 1;
    (is_whole && (is_open || lacks_quote)).then_some(start..start + line.len())
}

/// A no-break space outside quotes, at an error or before it, if its line starts not far back.
fn hard_space_before(text: &str, at: usize) -> Option<Range<usize>> {
    const SPACE: char = '\u{a0}';
    let from = text.ceil_char_boundary(at.saturating_sub(200));
    let near = &text[from..text.ceil_char_boundary(at + 1)];
    let start = near.rfind('\n').map(|found| found + 1).or((from == 0).then_some(0))?;
    let found = start + near[start..].find([SPACE, '"', '\'', '#'])?;
    near[found..].starts_with(SPACE).then(|| from + found..from + found + SPACE.len_utf8())
}

fn is_duplicate(error: &Error) -> bool {
    error.message().contains("duplicate key")
}

/// TOML wants `true` in lower case, but its parser reads `True` well enough to go on.
fn is_miscased_switch(text: &str, error: &Error) -> bool {
    let written = error.span().and_then(|span| text.get(span)).unwrap_or_default();
    let is_switch = ["true", "false"].iter().any(|word| written.eq_ignore_ascii_case(word));
    is_switch && error.message().starts_with("invalid boolean")
}

fn problem(text: &str, error: &Error) -> Problem {
    let span = error.span().unwrap_or_default();
    if let Some(space) = hard_space_before(text, span.start).filter(|_| !is_duplicate(error)) {
        let fault = Fault::Syntax(Slip::HardSpace);
        return Problem { span: Some(space), ..Problem::new(Part::Top.whole(), fault) };
    }
    let written = text.get(span.clone()).unwrap_or_default();
    let key = written.trim_matches(['"', '\'']);
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| error.message().contains(phrase));
    let (part, fault) = match spelling::number(key) {
        Some(number) if is_duplicate(error) => (Part::Field(number), Fault::FieldTwice(number)),
        None if is_duplicate(error) => (Part::Top, Fault::KeyTwice(key.to_owned())),
        _ if written.starts_with(['–', '—', '−']) => (Part::Top, Fault::Syntax(Slip::Dash)),
        _ if says(&["extra assignment between", "missing comma between key"]) => {
            (Part::Top, Fault::Syntax(Slip::Comma))
        }
        // It takes nothing at all for a poor string.
        _ if says(&["expected `=`"])
            || (written.is_empty() && says(&["invalid literal string"])) =>
        {
            (Part::Top, Fault::Syntax(Slip::Valueless))
        }
        // The parser guesses at a bare word by its first letter: `Forest` is a poor `false`.
        None if says(&["must be quoted", "invalid boolean", "invalid float"])
            && !written.is_empty() =>
        {
            (Part::Top, Fault::Syntax(Slip::Unquoted))
        }
        _ => (Part::Top, Fault::Syntax(Slip::Other(error.message().to_owned()))),
    };
    Problem { span: Some(span), ..Problem::new(part.whole(), fault) }
}
