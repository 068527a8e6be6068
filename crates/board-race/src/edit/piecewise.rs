//! Reads a board one field at a time, because the editor reads it again after every change, and
//! the parser needs some forty times the memory of whatever text it is given.

use std::ops::Range;

use super::outline::{Form, Outline};
use crate::board::place::Place;
use crate::format::{Reading, read_value};

impl<'a> Reading<'a> {
    /// The same as [`Reading::of`], in less memory unless something cannot be read.
    pub fn piecewise(text: &'a str) -> Self {
        Self::of_valid_pieces(text).unwrap_or_else(|| Self::of(text))
    }

    fn of_valid_pieces(text: &'a str) -> Option<Self> {
        let pieces = fields_in_braces(text);
        let mut skeleton = text.as_bytes().to_vec();
        for (_, span) in &pieces {
            skeleton.get_mut(span.start + 1..span.end - 1)?.fill(b' ');
        }
        let Reading { mut draft, problems, .. } = Reading::of(str::from_utf8(&skeleton).ok()?);
        problems.is_empty().then_some(())?;

        for (number, span) in pieces {
            let (node, is_whole) =
                read_value(&text[span.clone()], &Place::of_field(number), span.start);
            *draft.field_mut(number)? = node.filter(|_| is_whole)?.value;
        }
        Some(Self { text, draft, problems })
    }
}

fn fields_in_braces(text: &str) -> Vec<(i64, Range<usize>)> {
    let outline = Outline::of(text.to_owned());
    let fields = outline.numbered().map(|(number, id)| (number, &outline.nodes[id]));
    let braced = fields.filter(|(_, node)| node.form == Form::Braces);
    braced.map(|(number, node)| (number, node.span.clone())).collect()
}
