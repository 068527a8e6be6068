//! Finds out why the parser refuses a span of a text.
//!
//! An error from `toml` is only a span and an English sentence. So the text is parsed once more
//! with `toml_parser`, whose errors tell what was expected and in what context.

use std::ops::Range;

use rustc_hash::FxHashMap;
use toml_parser::decoder::{Encoding, ScalarKind};
use toml_parser::parser::{Event, EventKind, RecursionGuard, ValidateWhitespace, parse_document};
use toml_parser::{Expected, ParseError, Raw, Source, Span};

/// How deeply `toml` lets brackets nest.
pub(crate) const MAX_DEPTH: u32 = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    DuplicateKey,
    /// Between two pairs in braces.
    MissingComma,
    /// A key without `=`, or without anything after it.
    MissingValue,
    /// Text without quotes.
    BareWord,
    /// `True` or `FALSE`.
    MiscasedBoolean,
    Other,
}

pub(super) struct Causes {
    /// The cause of the first error at each span.
    by_span: FxHashMap<Range<usize>, Cause>,
    /// In the order of the text.
    keys: Vec<Range<usize>>,
}

impl Causes {
    pub fn of(text: &str) -> Self {
        let source = Source::new(text);
        let (mut events, mut errors) = (Vec::<Event>::new(), Vec::<ParseError>::new());
        let mut receiver = ValidateWhitespace::new(&mut events, source);
        let mut receiver = RecursionGuard::new(&mut receiver, MAX_DEPTH);
        parse_document(&source.lex().into_vec(), &mut receiver, &mut errors);

        let mut causes = Self { by_span: FxHashMap::default(), keys: Vec::new() };
        for error in errors {
            causes.record(&error, grammar_cause(text, &error));
        }
        for event in events {
            let Some(raw) = source.get(event) else { continue };
            let mut errors = Vec::<ParseError>::new();
            match event.kind() {
                EventKind::SimpleKey => {
                    causes.keys.push(range(event.span()));
                    raw.decode_key(&mut (), &mut errors);
                    errors.iter().for_each(|error| causes.record(error, Cause::Other));
                }
                EventKind::Scalar => {
                    let kind = raw.decode_scalar(&mut (), &mut errors);
                    for error in errors {
                        causes.record(&error, scalar_cause(event, raw, kind, &error));
                    }
                }
                _ => {}
            }
        }
        causes
    }

    /// A well-formed key can be refused only because it is already taken.
    pub fn at(&self, span: &Range<usize>) -> Cause {
        let is_key = || {
            self.keys
                .binary_search_by_key(&(span.start, span.end), |key| (key.start, key.end))
                .is_ok()
        };
        match self.by_span.get(span) {
            Some(&cause) => cause,
            None if is_key() => Cause::DuplicateKey,
            None => Cause::Other,
        }
    }

    fn record(&mut self, error: &ParseError, cause: Cause) {
        if let Some(span) = error.unexpected() {
            self.by_span.entry(range(span)).or_insert(cause);
        }
    }
}

/// A well-formed key without its quotes and escapes.
pub(super) fn decode_key(written: &str) -> String {
    let (source, mut key) = (Source::new(written), String::new());
    if let Some(raw) = source.lex().next().and_then(|token| source.get(token)) {
        raw.decode_key(&mut key, &mut ());
    }
    key
}

fn grammar_cause(text: &str, error: &ParseError) -> Cause {
    let is_in_braces = error.context().and_then(|span| text.get(range(span))) == Some("{");
    let next = error.unexpected().and_then(|span| text.get(span.start()..)?.chars().next());
    match (error.expected().unwrap_or_default(), next) {
        ([Expected::Literal("=")], _) => Cause::MissingValue,
        (_, Some('{' | '[' | ']')) => Cause::Other,
        ([Expected::Literal(",")], _) if is_in_braces => Cause::MissingComma,
        // In `{ goto = 3 skip = 1 }` the value is taken to be `3 skip`, and a second `=` follows.
        (_, Some('=')) if is_in_braces => Cause::MissingComma,
        _ => Cause::Other,
    }
}

fn scalar_cause(event: Event, raw: Raw<'_>, kind: ScalarKind, error: &ParseError) -> Cause {
    let span = error.unexpected().unwrap_or_default();
    let reaches_end = !span.is_empty() && span.end() == event.span().end();
    let spells = |value: bool| raw.as_str().eq_ignore_ascii_case(&value.to_string());
    match (event.encoding(), kind) {
        // The parser puts an empty literal string in the place of a missing value.
        (Some(Encoding::LiteralString), _) if span.is_empty() => Cause::MissingValue,
        (None, ScalarKind::Boolean(value)) if spells(value) => Cause::MiscasedBoolean,
        // It guesses a bare word's kind by the first letter: `Forest` is a misspelt `false`.
        (None, ScalarKind::Boolean(_) | ScalarKind::Float) if reaches_end => Cause::BareWord,
        (None, ScalarKind::String) if reaches_end && span == event.span() => Cause::BareWord,
        _ => Cause::Other,
    }
}

fn range(span: Span) -> Range<usize> {
    span.start()..span.end()
}
