//! The labels that people put before options, as in `a) Paris`. The game gives the options
//! letters of its own.

use std::collections::BTreeSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Labels {
    /// `a)`, `(B)`, `c.` or `4)`
    Plain,
    /// `A.`, which may as well begin the name "A. Mickiewicz".
    LikeInitials,
}

impl Labels {
    /// The kind that a question's options have, if each has one and none is left out.
    pub fn of<'a>(options: impl Iterator<Item = &'a str>) -> Option<Self> {
        let options: BTreeSet<_> = options.collect();
        let labels: Vec<_> = options.into_iter().map(split).collect::<Option<_>>()?;
        let indices: BTreeSet<_> = labels.iter().map(|&(index, ..)| index).collect();
        let are_in_order = labels.len() > 1 && indices.into_iter().eq(0..labels.len());
        are_in_order.then(|| labels[0].1)
    }
}

pub(super) fn label_index(option: &str) -> Option<usize> {
    split(option).map(|(index, ..)| index)
}

pub(super) fn without_label(option: &str) -> &str {
    split(option).map_or(option, |(.., text)| text)
}

/// The label's index from 0, its kind, and the text after it.
fn split(option: &str) -> Option<(usize, Labels, &str)> {
    // `(a)(b + c)` is a product.
    let option = option.strip_prefix('(').filter(|it| it.get(1..3) == Some(") ")).unwrap_or(option);
    let (index, kind) = match *option.as_bytes() {
        [letter @ b'a'..=b'h', b')', _, ..] | [letter @ b'a'..=b'h', b'.', b' ', ..] => {
            (letter - b'a', Labels::Plain)
        }
        [letter @ b'A'..=b'H', b')', _, ..] => (letter - b'A', Labels::Plain),
        [letter @ b'A'..=b'H', b'.', b' ', ..] => (letter - b'A', Labels::LikeInitials),
        [digit @ b'1'..=b'8', b')', b' ', ..] => (digit - b'1', Labels::Plain),
        _ => return None,
    };
    Some((index.into(), kind, option[2..].trim_start()))
}
