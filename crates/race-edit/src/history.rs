//! What undo and redo need to know.

use std::collections::VecDeque;
use std::ops::Range;

/// The oldest changes are forgotten once the history takes more bytes than this.
const HISTORY_BYTES: usize = 16 << 20;

/// What turns the text back into another: one stretch of it, and what stood there.
#[derive(Debug, Clone)]
pub struct Reversal {
    span: Range<usize>,
    replaced: String,
    /// The field that the edit was about.
    pub field: Option<i64>,
}

impl Reversal {
    /// What turns `new` back into `old`.
    pub fn between(old: &str, new: &str, field: Option<i64>) -> Self {
        let same = |(one, other): &(u8, u8)| one == other;
        let start = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(same).count());
        let (old, new) = (&old[start..], &new[start..]);
        let tail = old.bytes().rev().zip(new.bytes().rev()).take_while(same).count();
        let replaced = &old[..old.ceil_char_boundary(old.len() - tail)];
        let end = start + new.len() - (old.len() - replaced.len());
        Self { span: start..end, replaced: replaced.to_owned(), field }
    }

    /// Changes the text back, and gives what would change it again.
    pub fn apply(self, text: &mut String) -> Self {
        let replaced = text[self.span.clone()].to_owned();
        text.replace_range(self.span.clone(), &self.replaced);
        Self { span: self.span.start..self.span.start + self.replaced.len(), replaced, ..self }
    }
}

#[derive(Debug, Clone, Default)]
pub struct History {
    pub undo: VecDeque<Reversal>,
    pub redo: Vec<Reversal>,
    /// Whether any edit has been dropped to save memory.
    pub is_truncated: bool,
}

impl History {
    /// Makes one step of the last two, which have led to this text.
    pub fn join_last(&mut self, text: &str) {
        let Some(first) = self.undo.len().checked_sub(2) else { return };
        let (mut old, mut field) = (text.to_owned(), None);
        for step in self.undo.drain(first..).rev() {
            field = step.apply(&mut old).field;
        }
        self.undo.push_back(Reversal::between(&old, text, field));
    }

    pub fn record(&mut self, reversal: Reversal) {
        self.redo.clear();
        self.undo.push_back(reversal);
        while self.undo.iter().map(|step| step.replaced.len()).sum::<usize>() > HISTORY_BYTES {
            self.undo.pop_front();
            self.is_truncated = true;
        }
    }
}
