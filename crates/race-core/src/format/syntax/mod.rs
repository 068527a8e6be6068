//! Parses TOML as far as it goes, and turns the parser's errors into problems.

mod causes;
mod characters;

use std::borrow::Cow;
use std::ops::Range;

use toml::de::{DeTable, Error};
use toml_parser::Source;

use crate::board::place::Place;
use crate::board::spelling;
use crate::validate::problem::{Fault, Foreign, Problem, SyntaxError};
pub use causes::MAX_DEPTH;
use causes::{Cause, Causes};
pub(super) use characters::control_escapes;

/// The most bytes to parse again in search of further problems.
const MAX_REPARSED_BYTES: usize = 1 << 20;

/// Gives `read` what can be parsed of the text, and lists what cannot.
pub(super) fn parse<T>(text: &str, read: impl FnOnce(&DeTable<'_>) -> T) -> (T, Vec<Problem>) {
    if text.len() > MAX_REPARSED_BYTES {
        return parse_huge(text, read);
    }
    let (mut remaining, mut problems) = (Cow::Borrowed(text), Vec::new());
    loop {
        let (table, errors) = DeTable::parse_recoverable(&remaining);
        if let Some(foreign) = errors.first().and_then(|_| Foreign::of_text(text)) {
            let problem = syntax_problem(SyntaxError::Foreign(foreign), None);
            return (read(&DeTable::new()), vec![problem]);
        }
        let errors = with_causes(&remaining, errors);
        let unclosed = errors
            .iter()
            .filter(|(_, cause)| *cause != Cause::DuplicateKey)
            .filter_map(|(error, _)| unclosed_line(&remaining, error))
            .min_by_key(|line| line.start);
        let Some(line) = unclosed.filter(|_| problems.len() * text.len() < MAX_REPARSED_BYTES)
        else {
            problems.extend(errors.iter().map(|(error, cause)| problem(text, error, *cause)));
            return (read(table.get_ref()), problems);
        };
        // An open brace takes in the rest of the file, so parse again without its line.
        remaining.to_mut().replace_range(line.clone(), &" ".repeat(line.len()));
        let curly = characters::to_blame(text, line.end)
            .filter(|found| matches!(found.0, SyntaxError::CurlyQuote(_)));
        let (error, span) = curly.unwrap_or((SyntaxError::Unclosed, line));
        problems.push(syntax_problem(error, Some(span)));
    }
}

/// Millions of errors would take gigabytes to list, so a huge text is read up to its first.
fn parse_huge<T>(text: &str, read: impl FnOnce(&DeTable<'_>) -> T) -> (T, Vec<Problem>) {
    let text = characters::with_lower_case_booleans(text);
    let first = match DeTable::parse(&text) {
        Ok(table) => return (read(table.get_ref()), Vec::new()),
        Err(error) => match Foreign::of_text(&text) {
            Some(foreign) => syntax_problem(SyntaxError::Foreign(foreign), None),
            None => problem(&text, &error, Cause::Other),
        },
    };
    (read(&DeTable::new()), vec![first])
}

/// The errors that matter, each with its cause. `True` is not TOML, but it is read all the same.
fn with_causes(text: &str, errors: Vec<Error>) -> Vec<(Error, Cause)> {
    if errors.is_empty() {
        return Vec::new();
    }
    let causes = Causes::of(text);
    let with_cause = |error: Error| {
        let cause = error.span().map_or(Cause::Other, |span| causes.at(&span));
        (cause != Cause::MiscasedBoolean).then_some((error, cause))
    };
    errors.into_iter().filter_map(with_cause).collect()
}

/// The line that an error comes right after, if it leaves a brace open with no sign of going on.
fn unclosed_line(text: &str, error: &Error) -> Option<Range<usize>> {
    const MAX_LINE_BYTES: usize = 2_000;
    let at = text.floor_char_boundary(error.span()?.start);
    let from = text.ceil_char_boundary(at.saturating_sub(MAX_LINE_BYTES));
    let before = text[from..at].trim_end();
    let start = from + before.rfind('\n').map_or(0, |found| found + 1);
    let line = &text[start..from + before.len()];
    let is_whole = text[start + line.len()..]
        .chars()
        .find(|&c| c != ' ')
        .is_none_or(|c| matches!(c, '\r' | '\n'));
    let is_open =
        line.matches('{').count() > line.matches('}').count() && !line.ends_with(['{', '[', ',']);
    let lacks_quote = line.contains('{') && causes::has_unclosed_quote(line);
    (is_whole && (is_open || lacks_quote)).then_some(start..start + line.len())
}

fn problem(text: &str, error: &Error, cause: Cause) -> Problem {
    let span = error.span().unwrap_or_default();
    let written = text.get(span.clone()).unwrap_or_default();
    if cause == Cause::DuplicateKey {
        let key = decoded(written).into_owned();
        let (place, fault) = match spelling::number(&key) {
            Some(number) => (Place::of_field(number), Fault::FieldTwice(number)),
            None => (Place::TOP, Fault::KeyTwice(key)),
        };
        return Problem { span: Some(span), ..Problem::new(place, fault) };
    }
    if let Some((error, span)) = characters::to_blame(text, span.start) {
        return syntax_problem(error, Some(span));
    }
    let kind = match cause {
        _ if written.starts_with(['–', '—', '−']) => SyntaxError::Dash,
        Cause::UnclosedQuote => SyntaxError::Unclosed,
        Cause::Apostrophe => SyntaxError::Apostrophe,
        Cause::MissingComma => SyntaxError::Comma,
        Cause::MissingValue => SyntaxError::Valueless,
        Cause::BareWord if spelling::number(written).is_none() => SyntaxError::Unquoted,
        _ => SyntaxError::Other(error.message().to_owned()),
    };
    syntax_problem(kind, Some(span))
}

fn syntax_problem(kind: SyntaxError, span: Option<Range<usize>>) -> Problem {
    Problem { span, ..Problem::new(Place::TOP, Fault::Syntax(kind)) }
}

/// What a key or a string says, without its quotes and escapes. Anything else stays as it is.
fn decoded(written: &str) -> Cow<'_, str> {
    if !written.starts_with(['"', '\'']) {
        return Cow::Borrowed(written);
    }
    let (source, mut text) = (Source::new(written), Cow::Borrowed(""));
    if let Some(raw) = source.lex().next().and_then(|token| source.get(token)) {
        let _string = raw.decode_scalar(&mut text, &mut ());
    }
    text
}
