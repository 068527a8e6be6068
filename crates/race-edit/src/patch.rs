//! Changes to a text, and the history that takes them back.

use std::collections::VecDeque;
use std::ops::Range;

/// The oldest changes are forgotten once the history takes more bytes than this.
const HISTORY_BYTES: usize = 4 << 20;

/// Replacements in one text, all given by their places before any is made.
#[derive(Debug, Default)]
pub struct Patch {
    /// Each a range of the text, and the range of `pieces` that takes its place. Renumbering makes
    /// thousands, so they are kept small.
    splices: Vec<(Range<u32>, Range<u32>)>,
    pieces: String,
}

impl Patch {
    pub fn replace(&mut self, span: Range<usize>, piece: &str) {
        let start = self.pieces.len();
        self.pieces += piece;
        let narrow = |range: Range<usize>| range.start as u32..range.end as u32;
        self.splices.push((narrow(span), narrow(start..self.pieces.len())));
    }

    pub fn insert(&mut self, at: usize, piece: &str) {
        self.replace(at..at, piece);
    }

    pub fn is_empty(&self) -> bool {
        self.splices.is_empty()
    }

    /// Changes the text, and gives the patch that changes it back.
    pub fn apply(mut self, text: &mut String) -> Self {
        self.splices.sort_by_key(|(span, _)| (span.start, span.end));
        self.splices.dedup_by(|(span, _), (earlier, _)| span == earlier && span.start < span.end);
        let mut changed = String::with_capacity(text.len() + self.pieces.len());
        let mut reverse =
            Self { splices: Vec::with_capacity(self.splices.len()), ..Self::default() };
        let mut done = 0;
        for (span, piece) in self.splices {
            let [span, piece] = [span, piece].map(|it| it.start as usize..it.end as usize);
            // Two neighbours that are cut out may both claim the comma between them.
            let span = span.start.max(done)..span.end.max(done);
            changed += &text[done..span.start];
            done = span.end;
            reverse.replace(changed.len()..changed.len() + piece.len(), &text[span]);
            changed += &self.pieces[piece];
        }
        *text = changed + &text[done..];
        reverse
    }

    /// For a patch that [`apply`](Self::apply) gave, and the text that it made: what was replaced,
    /// in order. The first is an empty one at the start.
    pub fn replacements(&self, text: &str) -> Vec<Replacement> {
        let is_number =
            |it: &str| !it.is_empty() && it.bytes().all(|it| matches!(it, b'0'..=b'9' | b'-'));
        let mut all = vec![Replacement { old: 0..0, new_end: 0, is_of_number: false }];
        for (new, removed) in &self.splices {
            let [new, removed] = [new, removed].map(|it| it.start as usize..it.end as usize);
            let before = &all[all.len() - 1];
            let start = before.old.end + new.start - before.new_end;
            all.push(Replacement {
                old: start..start + removed.len(),
                new_end: new.end,
                is_of_number: is_number(&text[new]) && is_number(&self.pieces[removed]),
            });
        }
        all
    }

    fn bytes(&self) -> usize {
        size_of_val(self.splices.as_slice()) + self.pieces.len()
    }
}

/// A stretch of an old text that a patch has replaced.
#[derive(Debug)]
pub struct Replacement {
    pub old: Range<usize>,
    /// Where its replacement ends in the new text.
    pub new_end: usize,
    /// Whether one number took the place of another, which changes no token but that one.
    pub is_of_number: bool,
}

/// What takes back one edit: its reverse patches, in the order in which they were made.
#[derive(Debug, Default)]
pub struct UndoStep {
    pub patches: Vec<Patch>,
    /// The field that the edit was about.
    pub field: Option<i64>,
}

impl UndoStep {
    fn bytes(&self) -> usize {
        self.patches.iter().map(Patch::bytes).sum()
    }
}

#[derive(Debug, Default)]
pub struct History {
    pub undo: VecDeque<UndoStep>,
    pub redo: VecDeque<UndoStep>,
    /// Whether any edit has been dropped to save memory.
    pub is_truncated: bool,
}

impl History {
    pub fn record(&mut self, undo_step: UndoStep) {
        self.redo.clear();
        let mut bytes = undo_step.bytes() + self.undo.iter().map(UndoStep::bytes).sum::<usize>();
        while bytes > HISTORY_BYTES
            && let Some(oldest) = self.undo.pop_front()
        {
            bytes -= oldest.bytes();
            self.is_truncated = true;
        }
        self.undo.push_back(undo_step);
    }
}
