//! What a prompt can ask for: a number, some numbers, a text or a file's name.

use std::ops::RangeInclusive;

use super::slot::Slot;
use crate::board::text::Text;

#[derive(Debug, Clone)]
pub struct Question {
    pub title: String,
    pub about: String,
    pub expects: AnswerKind,
}

#[derive(Debug, Clone)]
pub enum AnswerKind {
    Number {
        now: Option<i64>,
        allowed: RangeInclusive<i64>,
        slot: Slot,
    },
    /// Exactly `count` numbers if that is given, or else any number of them.
    Numbers {
        now: Vec<i64>,
        allowed: RangeInclusive<i64>,
        count: Option<usize>,
        slot: Slot,
    },
    Text {
        now: Option<Text>,
        slot: Slot,
    },
    FileName,
}
