//! Takes a board's text to `toml_edit` and back.
//!
//! `toml_edit` refuses two things that a board may have: a key that is given twice, and a value such
//! as `True`. Each is disguised before parsing, and loses its disguise when the tree is written.

use std::collections::HashMap;
use std::ops::Range;

use race_core::format::syntax::MAX_DEPTH;
use race_core::validate::problem::{Fault, Problem};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

/// Follows a repeated key, with a number and `_` after it. It is valid in a key without quotes.
const REPEATED: &str = "_-_repeated_-_";
/// These make a string of a value that is not valid TOML.
const VALUE_START: &str = "'\u{fdd0}\u{fdd1}";
const VALUE_END: &str = "\u{fdd1}\u{fdd0}'";

/// A parsed text, whose spans are still known.
pub struct Parsed {
    pub tree: toml_edit::Document<String>,
    /// What was inserted at each position of the text to disguise something, in order.
    insertions: Vec<(usize, String)>,
}

impl Parsed {
    /// `problems` are those that reading the text has found.
    pub fn of(text: &str, problems: &[Problem]) -> Option<Self> {
        if let Ok(tree) = toml_edit::Document::parse(text.to_owned()) {
            return Some(Self { tree, insertions: Vec::new() });
        }
        let mut insertions = repeated_keys(text, problems);
        for span in invalid_values(text) {
            insertions.extend([(span.start, VALUE_START.into()), (span.end, VALUE_END.into())]);
        }
        insertions.sort();
        insertions.dedup_by_key(|(at, _)| *at);
        let tree = toml_edit::Document::parse(with_insertions(text, &insertions)).ok()?;
        Some(Self { tree, insertions })
    }

    /// Where a position of the text is in the spans of the tree.
    pub fn position(&self, in_text: usize) -> usize {
        let before = self.insertions.iter().take_while(|(at, _)| *at < in_text);
        in_text + before.map(|(_, inserted)| inserted.len()).sum::<usize>()
    }
}

fn repeated_keys(text: &str, problems: &[Problem]) -> Vec<(usize, String)> {
    let is_repeat =
        |problem: &&Problem| matches!(problem.fault, Fault::KeyTwice(_) | Fault::FieldTwice(_));
    let disguise = |span: Range<usize>| {
        let closing_quote = usize::from(text[span.clone()].ends_with(['"', '\'']));
        (span.end - closing_quote, repeated("", span.start))
    };
    let spans = problems.iter().filter(is_repeat).filter_map(|problem| problem.span.clone());
    spans.map(disguise).collect()
}

fn invalid_values(text: &str) -> Vec<Range<usize>> {
    let (tokens, mut events) = (Source::new(text).lex().into_vec(), Vec::<Event>::new());
    parse_document(&tokens, &mut RecursionGuard::new(&mut events, MAX_DEPTH), &mut ());
    let is_bare = |event: &&Event| event.kind() == EventKind::Scalar && event.encoding().is_none();
    let spans = events.iter().filter(is_bare).map(|event| event.span().start()..event.span().end());
    spans.filter(|span| text[span.clone()].parse::<toml_edit::Value>().is_err()).collect()
}

fn with_insertions(text: &str, insertions: &[(usize, String)]) -> String {
    let (mut changed, mut done) = (String::new(), 0);
    for (at, inserted) in insertions {
        changed.extend([&text[done..*at], inserted]);
        done = *at;
    }
    changed + &text[done..]
}

/// A key that is written as `name`, and that differs from it for `toml_edit`.
pub fn repeated(name: &str, number: usize) -> String {
    format!("{name}{REPEATED}{number}_")
}

/// The name of a key of the tree, as it stands in the file.
pub fn name(key: &str) -> &str {
    // This is asked of every field, and few keys end as a repeated one does.
    let parts = key.ends_with('_').then(|| key.split_once(REPEATED));
    parts.flatten().map_or(key, |(name, _)| name)
}

/// Some TOML from the tree, as it stands in the file.
pub fn undisguised(toml: &str) -> String {
    let mut parts = toml.split(REPEATED);
    let first = parts.next();
    let others = parts.map(|part| part.split_once('_').map_or(part, |(_, rest)| rest));
    let plain: String = first.into_iter().chain(others).collect();
    plain.replace(VALUE_START, "").replace(VALUE_END, "")
}

/// What `toml_edit` has written, with the comments and the line ends of the `old` text.
pub fn restored(written: &str, old: &str) -> String {
    let mut text = with_lost_comments(&undisguised(written), old);
    if !old.is_empty() && !old.ends_with('\n') {
        text.truncate(text.trim_end_matches(['\r', '\n']).len());
    }
    with_line_ends_of(old, text)
}

/// A text with the kind of line ends that another has.
pub fn with_line_ends_of(old: &str, text: String) -> String {
    let uses_crlf = old.split_once('\n').is_some_and(|(line, _)| line.ends_with('\r'));
    if uses_crlf { text.replace("\r\n", "\n").replace('\n', "\r\n") } else { text }
}

/// `toml_edit` drops comments with their values. They go back above the first line that changed.
fn with_lost_comments(new: &str, old: &str) -> String {
    let mut surplus: HashMap<&str, isize> = HashMap::new();
    comments(new).for_each(|comment| *surplus.entry(comment).or_default() += 1);
    let mut is_lost = |comment| {
        let count = surplus.entry(comment).or_default();
        *count -= 1;
        *count < 0
    };
    let lost: String = comments(old)
        .filter(|&comment| is_lost(comment))
        .flat_map(|comment| [comment, "\n"])
        .collect();
    if lost.is_empty() {
        return new.to_owned();
    }
    // Only comments are compared by their text, since an edit can change numbers anywhere.
    let same = tokens(new).zip(tokens(old)).take_while(|((kind, span), (old_kind, old_span))| {
        kind == old_kind
            && (*kind != TokenKind::Comment || new[span.clone()] == old[old_span.clone()])
    });
    let line_ends = same.filter(|((kind, _), _)| *kind == TokenKind::Newline);
    with_insertions(new, &[(line_ends.last().map_or(0, |((_, span), _)| span.end), lost)])
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|(kind, _)| *kind == TokenKind::Comment).map(|(_, span)| &text[span])
}

fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, Range<usize>)> {
    Source::new(text).lex().map(|token| (token.kind(), token.span().start()..token.span().end()))
}
