//! Where every key, value and comment of a TOML text is, and how each table is written.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use race_core::board::deck::is_same_deck;
use race_core::board::place::{Place, Step};
use race_core::board::schema::Key;
use race_core::board::spelling;
use race_core::format::syntax::decoded;

/// A node's place in [`Outline::nodes`].
pub type Id = usize;

pub const ROOT: Id = 0;

/// The ways in which TOML can write a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A number, a string, or anything else without parts.
    Scalar,
    /// `[1, 2]`
    List,
    /// `{ goto = 3 }`
    Braces,
    /// The lines under `[fields.4]`, under one `[[fields.4.chance]]`, or above every heading.
    Section,
    /// The `4` of `4.goto = 3`.
    Dotted,
    /// The `fields` of `[fields.4]`, if it has no heading of its own.
    Implied,
    /// The list that `[[fields.4.chance]]` headings make.
    Sections,
}

impl Form {
    /// Whether it stands after `=` or in a list, in one piece.
    pub fn is_inline(self) -> bool {
        matches!(self, Self::Scalar | Self::List | Self::Braces)
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::List | Self::Sections)
    }

    pub fn is_table(self) -> bool {
        self != Self::Scalar && !self.is_list()
    }

    pub fn is_headed(self) -> bool {
        matches!(self, Self::Section | Self::Implied | Self::Sections)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Node {
    pub parent: Id,
    pub form: Form,
    /// Where its entry starts: at the first key of `a.b = 1`, at a heading, or at a list's item.
    pub start: usize,
    /// Empty for an item of a list.
    pub key: Range<usize>,
    /// An inline value, or a section's heading.
    pub span: Range<usize>,
}

impl Node {
    pub fn new(parent: Id, form: Form, key: Range<usize>, start: usize) -> Self {
        Self { parent, form, start, key, span: start..start }
    }
}

/// Whole lines whose nodes depend on no others: pairs with plain keys, under one heading.
#[derive(Debug)]
pub struct Batch {
    pub span: Range<usize>,
    pub nodes: Range<Id>,
}

/// A text, and the tree of what it says.
#[derive(Debug, Default)]
pub struct Outline {
    pub text: String,
    pub nodes: Vec<Node>,
    /// The keys before a dot, each with the node that it names once more.
    pub prefixes: Vec<(Id, Range<usize>)>,
    pub comments: Vec<Range<usize>>,
    /// The first node with each field number.
    pub fields: FxHashMap<i64, Id>,
    /// In the order of the text.
    pub(super) batches: Vec<Batch>,
    /// The children of all nodes, in compressed sparse rows (CSR): those of node `id` are
    /// `child_ids[child_starts[id]..child_starts[id + 1]]`.
    pub(super) child_ids: Vec<u32>,
    pub(super) child_starts: Vec<u32>,
}

impl Outline {
    /// Works out the children of each node, by a counting sort, and the node of each field.
    pub(super) fn index(&mut self) {
        let Self { nodes, child_ids, child_starts, .. } = self;
        child_starts.clear();
        child_starts.resize(nodes.len() + 1, 0);
        for node in &nodes[1..] {
            child_starts[node.parent] += 1;
        }
        for id in 1..child_starts.len() {
            child_starts[id] += child_starts[id - 1];
        }
        child_ids.resize(nodes.len() - 1, 0);
        for (id, node) in nodes.iter().enumerate().skip(1).rev() {
            child_starts[node.parent] -= 1;
            child_ids[child_starts[node.parent] as usize] = id as u32;
        }

        let mut fields = std::mem::take(&mut self.fields);
        fields.clear();
        for (number, id) in self.numbered() {
            fields.entry(number).or_insert(id);
        }
        self.fields = fields;
    }

    pub fn source(&self, span: &Range<usize>) -> &str {
        &self.text[span.clone()]
    }

    pub fn name(&self, id: Id) -> Cow<'_, str> {
        decoded(self.source(&self.nodes[id].key))
    }

    /// A key that is given twice is two children.
    pub fn children(&self, id: Id) -> impl DoubleEndedIterator<Item = Id> + ExactSizeIterator {
        let row = self.child_starts[id] as usize..self.child_starts[id + 1] as usize;
        self.child_ids[row].iter().map(|&child| child as Id)
    }

    /// The children that spell the key: more than one only in a faulty file.
    pub fn named(&self, id: Id, key: Key) -> impl Iterator<Item = Id> {
        self.children(id).filter(move |&child| spelling::spells_key(&self.name(child), key))
    }

    pub fn spelt(&self, id: Id, word: &str) -> impl Iterator<Item = Id> {
        self.children(id).filter(move |&child| spelling::spells(&self.name(child), word))
    }

    /// Every field with its number, those given twice too.
    pub fn numbered(&self) -> impl Iterator<Item = (i64, Id)> {
        let entries = self.named(ROOT, Key::Fields).flat_map(|table| self.children(table));
        entries.filter_map(|id| Some((spelling::number(&self.name(id))?, id)))
    }

    pub fn child(&self, id: Id, step: &Step) -> Option<Id> {
        match *step {
            Step::Key(key) => self.named(id, key).next(),
            Step::Field(number) => self.fields.get(&number).copied(),
            Step::Deck(ref name) => {
                self.children(id).find(|&it| is_same_deck(&self.name(it), name))
            }
            Step::Item(_) if !self.nodes[id].form.is_list() => None,
            Step::Item(index) => self.children(id).nth(index),
        }
    }

    pub fn find(&self, place: &Place) -> Option<Id> {
        place.steps().iter().try_fold(ROOT, |id, step| self.child(id, step))
    }

    /// The whole number that a node is, however it is spelt.
    pub fn number(&self, id: Id) -> Option<i64> {
        let node = Some(&self.nodes[id]).filter(|node| node.form == Form::Scalar)?;
        let written = self.source(&node.span);
        let in_another_notation = || written.parse::<toml::Value>().ok()?.as_integer();
        spelling::number(&decoded(written)).or_else(in_another_notation)
    }

    /// The pairs and headings that a node is written as.
    pub fn entries(&self, id: Id) -> Vec<Id> {
        let form = self.nodes[id].form;
        let mut entries: Vec<_> =
            (form.is_inline() || form == Form::Section).then_some(id).into_iter().collect();
        if !form.is_inline() {
            entries.extend(self.children(id).flat_map(|child| self.entries(child)));
        }
        entries
    }

    /// The section, braces or list in which the children of a node are written.
    pub fn container(&self, mut id: Id) -> Id {
        while self.nodes[id].form == Form::Dotted {
            id = self.nodes[id].parent;
        }
        id
    }

    /// The dotted key that leads from an ancestor down to a node.
    pub fn dotted_key(&self, ancestor: Id, id: Id) -> String {
        let upwards = std::iter::successors(Some(id), |&id| Some(self.nodes[id].parent));
        let keys =
            upwards.take_while(|&id| id != ancestor).map(|id| self.source(&self.nodes[id].key));
        let mut keys: Vec<&str> = keys.filter(|key| !key.is_empty()).collect();
        keys.reverse();
        keys.join(".")
    }

    pub fn comments_in(&self, span: &Range<usize>) -> impl Iterator<Item = &Range<usize>> {
        let first = self.comments.partition_point(|comment| comment.start < span.start);
        self.comments[first..].iter().take_while(|comment| comment.start < span.end)
    }

    pub fn without_comments(&self, span: &Range<usize>) -> String {
        let (mut bare, mut from) = (String::new(), span.start);
        for comment in self.comments_in(span) {
            bare += self.text[from..comment.start].trim_end();
            from = comment.end;
        }
        bare + &self.text[from..span.end]
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |found| found + 1)
    }

    /// Where the line's break begins.
    pub fn line_end(&self, at: usize) -> usize {
        self.text[at..].find(['\r', '\n']).map_or(self.text.len(), |found| at + found)
    }

    /// The spaces before a position, if nothing else is there on its line.
    pub fn indent(&self, at: usize) -> Option<&str> {
        Some(&self.text[self.line_start(at)..at]).filter(|before| before.trim().is_empty())
    }

    /// The line break that the text uses.
    pub fn newline(&self) -> &'static str {
        if self.text[self.line_end(0)..].starts_with('\r') { "\r\n" } else { "\n" }
    }
}

/// What stands between the quotes, as it is written.
pub fn unquoted(written: &str) -> &str {
    let inside = |quote: &str| written.strip_prefix(quote)?.strip_suffix(quote);
    ["\"\"\"", "'''", "\"", "'"].into_iter().find_map(inside).unwrap_or(written)
}
