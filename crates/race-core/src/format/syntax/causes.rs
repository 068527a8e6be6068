//! Finds out why the parser refuses a span of a text.
//!
//! An error from `toml` is only a span and an English sentence. So the text is parsed once more
//! with `toml_parser`, whose errors tell what was expected and in what context.

use std::ops::Range;

use rustc_hash::FxHashMap;
use toml_parser::decoder::ScalarKind;
use toml_parser::lexer::{Token, TokenKind};
use toml_parser::parser::{Event, EventKind, RecursionGuard, ValidateWhitespace, parse_document};
use toml_parser::{Expected, ParseError, Raw, Source, Span};

/// How deeply `toml` lets brackets nest.
pub const MAX_DEPTH: u32 = 80;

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
    UnclosedQuote,
    /// The second `'` of `'It's'`, which ends the text too early.
    Apostrophe,
    Other,
}

pub(super) struct Causes {
    /// The cause of the first error at each span.
    by_span: FxHashMap<Range<usize>, Cause>,
    /// In the order of the text.
    keys: Vec<Range<usize>>,
    /// The lines whose quotes do not match, in order. That explains any error on them.
    misquoted: Vec<(Range<usize>, Cause)>,
}

impl Causes {
    pub fn of(text: &str) -> Self {
        let source = Source::new(text);
        let (mut events, mut errors) = (Vec::<Event>::new(), Vec::<ParseError>::new());
        let mut receiver = ValidateWhitespace::new(&mut events, source);
        let mut receiver = RecursionGuard::new(&mut receiver, MAX_DEPTH);
        let tokens = source.lex().into_vec();
        parse_document(&tokens, &mut receiver, &mut errors);

        let misquoted = misquoted_lines(text, &tokens);
        let mut causes = Self { by_span: FxHashMap::default(), keys: Vec::new(), misquoted };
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
        let next = self.misquoted.partition_point(|(line, _)| line.end <= span.start);
        if let Some((_, cause)) =
            self.misquoted.get(next).filter(|found| found.0.start <= span.start)
        {
            return *cause;
        }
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

fn misquoted_lines(text: &str, tokens: &[Token]) -> Vec<(Range<usize>, Cause)> {
    let misquoted = |line: &[Token]| {
        let ends_early = |pair: &[Token]| {
            (pair[0].kind(), pair[1].kind()) == (TokenKind::LiteralString, TokenKind::Atom)
        };
        let cause = if line.windows(2).any(ends_early) {
            Cause::Apostrophe
        } else {
            line.iter().find(|token| is_unclosed(text, token)).map(|_| Cause::UnclosedQuote)?
        };
        // An error at the very end of the text is still on the last line.
        let last = line.last()?;
        let end = last.span().end() + usize::from(last.kind() != TokenKind::Newline);
        Some((line[0].span().start()..end, cause))
    };
    let lines = tokens.split_inclusive(|token| token.kind() == TokenKind::Newline);
    lines.filter_map(misquoted).collect()
}

/// Whether a line ends inside a text in quotes.
pub(super) fn has_unclosed_quote(line: &str) -> bool {
    Source::new(line).lex().any(|token| is_unclosed(line, &token))
}

fn is_unclosed(text: &str, token: &Token) -> bool {
    let written = &text[range(token.span())];
    matches!(token.kind(), TokenKind::LiteralString | TokenKind::BasicString)
        && !written[1..].ends_with(&written[..1])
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
        // The parser puts an empty scalar in the place of a missing value.
        _ if event.span().is_empty() => Cause::MissingValue,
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
