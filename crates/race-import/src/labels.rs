//! What people put before and after questions and options: `3.`, `a)` and a star at the right one.

use std::collections::BTreeSet;

use crate::columns::{Name, heading};

pub(crate) const TICKS: [char; 3] = ['✓', '✔', '✅'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Labels {
    /// `a)`, `(B)`, `c.` or `4)`
    Plain,
    /// `A.`, which may as well begin the name "A. Mickiewicz".
    LikeInitials,
}

/// An option that begins with a label.
pub(crate) struct Labelled<'a> {
    /// From 0.
    pub index: usize,
    pub kind: Labels,
    pub text: &'a str,
}

impl Labels {
    /// The kind that a question's options have, if each has one and none is left out.
    pub fn of<'a>(options: impl Iterator<Item = &'a str>) -> Option<Self> {
        let options: BTreeSet<_> = options.collect();
        let labels: Vec<_> = options.into_iter().map(split).collect::<Option<_>>()?;
        let indices: BTreeSet<_> = labels.iter().map(|label| label.index).collect();
        let are_in_order = labels.len() > 1 && indices.into_iter().eq(0..labels.len());
        are_in_order.then(|| labels[0].kind)
    }
}

pub(crate) fn without_label(option: &str) -> &str {
    split(option).map_or(option, |label| label.text)
}

pub(crate) fn split(option: &str) -> Option<Labelled<'_>> {
    // `(a)(b + c)` is a product.
    let bracketed = option.strip_prefix('(').filter(|rest| rest.get(1..3) == Some(") "));
    let option = bracketed.unwrap_or(option);
    let (index, kind) = match *option.as_bytes() {
        [letter @ b'a'..=b'z', b')', _, ..] | [letter @ b'a'..=b'z', b'.', b' ' | b'\t', ..] => {
            (letter - b'a', Labels::Plain)
        }
        [letter @ b'A'..=b'Z', b')', _, ..] => (letter - b'A', Labels::Plain),
        [letter @ b'A'..=b'Z', b'.', b' ' | b'\t', ..] => (letter - b'A', Labels::LikeInitials),
        [digit @ b'1'..=b'8', b')', b' ', ..] => (digit - b'1', Labels::Plain),
        _ => return None,
    };
    Some(Labelled { index: index.into(), kind, text: option[2..].trim_start() })
}

/// An option without the `*`, the tick or the "(correct)" that marks it as right, if it has one.
pub(crate) fn without_right_mark(option: &str) -> Option<&str> {
    let remarked = || {
        let (text, remark) = option.strip_suffix(')')?.rsplit_once('(')?;
        (heading(remark)?.name == Name::Correct).then_some(text)
    };
    let is_mark = |c: char| c == '*' || TICKS.contains(&c);
    let text = option.strip_prefix(is_mark).or_else(|| option.strip_suffix(is_mark));
    let text = text.or_else(remarked)?.trim();
    // More stars are a part of the text, as in `**p` or `*bold*`.
    (!text.is_empty() && !text.starts_with('*') && !text.ends_with('*')).then_some(text)
}

/// The number and the rest of a line that begins with `3.`, `3)`, `Q3:` or `Question 3`.
pub(crate) fn split_number(line: &str) -> Option<(u32, &str)> {
    let (word, rest) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
    let names_question = |name| matches!(name, Name::Question | Name::Task);
    if !word.is_empty() && !heading(word).is_some_and(|word| names_question(word.name)) {
        return None;
    }
    let (digits, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let text = match rest.strip_prefix(['.', ')']) {
        Some(text) => text,
        None if word.is_empty() => return None,
        None if rest.is_empty() => rest,
        None => rest.strip_prefix(':')?,
    };
    // `2.5` is a number in the question.
    (!text.starts_with(|c: char| c.is_ascii_digit())).then_some((digits.parse().ok()?, text.trim()))
}

pub(crate) fn without_number(line: &str) -> &str {
    split_number(line).map_or(line, |(_, text)| text)
}
