//! Builds the outline of a text with `toml_parser`, the parser that `toml` uses.
//!
//! The text is parsed in batches of lines. After a patch, the nodes of the batches in which it
//! changed at most numbers are copied rather than parsed again, so that a large board keeps up.
//!
//! Errors are ignored: a text that is not TOML gets a meaningless outline. `toml_edit` would not
//! do, because it refuses a key given twice, rewrites line ends, and parses only whole texts.

use std::cell::Cell;
use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};
use toml_parser::parser::{RecursionGuard, parse_document};

use super::builder::Builder;
use super::outline::{Batch, Id, Node, Outline};
use super::patch::{Patch, Replacement};
use race_core::format::syntax::MAX_DEPTH;

/// The tokens in a batch, but for the rest of its last line. Tests get many batches from few lines.
const BATCH_TOKENS: usize = if cfg!(test) { 4 } else { 512 };

/// A batch of the old outline that a patch has left as it was, but for its place and its numbers.
struct Kept<'a> {
    batch: Batch,
    /// The last replacement before it, and those within it.
    replacements: &'a [Replacement],
    /// Which of them [`Self::moved`] used last. The next position is never far from the last.
    cursor: Cell<usize>,
}

impl Kept<'_> {
    /// Where the edge of one of its tokens is now.
    fn moved(&self, position: usize) -> usize {
        let mut passed = self.cursor.get();
        while passed > 0 && self.replacements[passed].old.end > position {
            passed -= 1;
        }
        while self.replacements.get(passed + 1).is_some_and(|it| it.old.end <= position) {
            passed += 1;
        }
        self.cursor.set(passed);
        let last = &self.replacements[passed];
        position - last.old.end + last.new_end
    }

    fn start(&self) -> usize {
        self.moved(self.batch.span.start)
    }
}

impl Outline {
    pub fn of(text: String) -> Self {
        let mut outline = Self { text, ..Self::default() };
        outline.parse(Vec::new());
        outline
    }

    /// Changes the text, and gives the patch that changes it back.
    pub fn apply(&mut self, patch: Patch) -> Patch {
        let reverse = patch.apply(&mut self.text);
        let batches = std::mem::take(&mut self.batches);
        let replacements = reverse.replacements(&self.text);
        let kept = batches.into_iter().filter_map(|batch| self.keep(batch, &replacements));
        self.parse(kept.collect());
        reverse
    }

    fn keep<'a>(&self, batch: Batch, all: &'a [Replacement]) -> Option<Kept<'a>> {
        let first = all.partition_point(|it| it.old.end <= batch.span.start);
        let count = all[first..].partition_point(|it| it.old.start < batch.span.end);
        // With other numbers, two dotted keys may come to name the same table.
        let is_same = count == 0
            || (all[first..][..count].iter().all(|it| it.is_of_number)
                && self.prefixes_in(&batch.span).next().is_none());
        is_same.then(|| Kept {
            batch,
            replacements: &all[first - 1..first + count],
            cursor: Cell::new(0),
        })
    }

    fn parse(&mut self, kept: Vec<Kept<'_>>) {
        let mut builder = Builder::new(&self.text, self.nodes.len() + BATCH_TOKENS);
        let (mut kept, mut batches) = (kept.into_iter().peekable(), Vec::new());
        let (mut tokens, mut at) = (Vec::new(), 0);
        while at < self.text.len() {
            // A batch that now starts inside a bracket or a string has been passed over.
            while kept.next_if(|it| it.start() < at).is_some() {}
            let first_node = builder.nodes.len();
            let (end, can_be_copied) = match kept.next_if(|it| it.start() == at) {
                Some(kept) => (self.copy_batch(&kept, &mut builder), true),
                None => {
                    let limit = kept.peek().map_or(usize::MAX, |it| it.start() - at);
                    let length = lex_batch(&self.text[at..], limit, &mut tokens);
                    (builder.offset, builder.has_shared_tables) = (at, false);
                    let mut receiver = RecursionGuard::new(&mut builder, MAX_DEPTH);
                    parse_document(&tokens, &mut receiver, &mut ());
                    let end = length.map_or(self.text.len(), |length| at + length);
                    (end, length.is_some() && !builder.has_shared_tables)
                }
            };
            if can_be_copied {
                batches.push(Batch { span: at..end, nodes: first_node..builder.nodes.len() });
            }
            at = end;
        }
        let Builder { nodes, prefixes, comments, .. } = builder;
        (self.nodes, self.prefixes, self.comments, self.batches) =
            (nodes, prefixes, comments, batches);
        self.index();
    }

    /// Adds what a batch holds to a new outline. Gives its end there.
    fn copy_batch(&self, kept: &Kept<'_>, new: &mut Builder<'_>) -> usize {
        let (batch, first_node, section) = (&kept.batch, new.nodes.len(), new.section);
        let new_id =
            |id: usize| id.checked_sub(batch.nodes.start).map_or(section, |it| first_node + it);
        let moved = |position: usize| kept.moved(position);
        let moved_span = |span: &Range<usize>| moved(span.start)..moved(span.end);
        new.nodes.extend(self.nodes[batch.nodes.clone()].iter().map(|node| Node {
            parent: new_id(node.parent),
            form: node.form,
            start: moved(node.start),
            key: if node.key.is_empty() { 0..0 } else { moved_span(&node.key) },
            span: moved_span(&node.span),
        }));
        new.comments.extend(self.comments_in(&batch.span).map(moved_span));
        let prefixes = self.prefixes_in(&batch.span);
        new.prefixes.extend(prefixes.map(|(id, key)| (new_id(*id), moved_span(key))));
        moved(batch.span.end)
    }

    fn prefixes_in(&self, span: &Range<usize>) -> impl Iterator<Item = &(Id, Range<usize>)> {
        let first = self.prefixes.partition_point(|(_, key)| key.start < span.start);
        self.prefixes[first..].iter().take_while(|(_, key)| key.start < span.end)
    }
}

/// Takes tokens up to a line end outside all brackets, once there are enough of them or `limit`
/// bytes are passed. Gives their length in bytes, unless the text ends first.
fn lex_batch(text: &str, limit: usize, tokens: &mut Vec<Token>) -> Option<usize> {
    tokens.clear();
    let mut depth = 0_usize;
    for token in Source::new(text).lex() {
        match token.kind() {
            // Valid TOML parses the same without it, and sooner.
            TokenKind::Whitespace => continue,
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                depth = depth.saturating_sub(1);
            }
            _ => {}
        }
        tokens.push(token);
        let end = token.span().end();
        let is_enough = tokens.len() >= BATCH_TOKENS || end >= limit;
        if token.kind() == TokenKind::Newline && depth == 0 && is_enough {
            return Some(end);
        }
    }
    None
}
