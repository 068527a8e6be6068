//! Turns the events of `toml_parser` into the nodes of an outline.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;
use toml_parser::decoder::Encoding;
use toml_parser::parser::EventReceiver;
use toml_parser::{ErrorSink, Span};

use super::outline::{Form, Id, Node, ROOT};
use race_core::format::syntax::decoded;

#[derive(Default)]
pub struct Builder<'a> {
    text: &'a str,
    pub nodes: Vec<Node>,
    pub prefixes: Vec<(Id, Range<usize>)>,
    pub comments: Vec<Range<usize>>,
    /// Where in the text the lexer began, which the spans of events are counted from.
    pub offset: usize,
    /// Set by a heading, and by a dotted key outside brackets: these share tables with other lines.
    pub has_shared_tables: bool,
    /// The section of the last heading.
    pub section: Id,
    /// The lists and braces that are open, the innermost last.
    brackets: Vec<Id>,
    /// The pair or heading that is being read.
    entry: Option<Entry>,
    /// The tables that a later dotted key or heading may add to, by parent and name.
    tables: FxHashMap<(Id, Cow<'a, str>), Id>,
    /// The last item of each list that `[[headings]]` make.
    last_items: FxHashMap<Id, Id>,
}

struct Entry {
    start: usize,
    /// The table that the keys before the last dot lead to.
    parent: Id,
    key: Range<usize>,
    /// The form of a table that is first named before one of its dots.
    prefix_form: Form,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, capacity: usize) -> Self {
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        let mut nodes = Vec::with_capacity(capacity);
        nodes.push(Node::new(ROOT, Form::Section, 0..0, start));
        Self { text, nodes, ..Self::default() }
    }

    fn locate(&self, span: Span) -> Range<usize> {
        span.start() + self.offset..span.end() + self.offset
    }

    fn innermost(&self) -> Id {
        self.brackets.last().copied().unwrap_or(self.section)
    }

    fn push(&mut self, parent: Id, form: Form, key: Range<usize>, start: usize) -> Id {
        self.nodes.push(Node::new(parent, form, key, start));
        self.nodes.len() - 1
    }

    fn address(&self, entry: &Entry) -> (Id, Cow<'a, str>) {
        (entry.parent, decoded(&self.text[entry.key.clone()]))
    }

    /// The table or list that the entry's key names. It is made if this is its first mention.
    fn enter(&mut self, entry: &Entry, form: Form) -> Id {
        let address = self.address(entry);
        let fits = |id: &Id| form != Form::Sections || self.nodes[*id].form == form;
        let id = self.tables.get(&address).copied().filter(fits).unwrap_or_else(|| {
            let id = self.push(entry.parent, form, entry.key.clone(), entry.start);
            self.tables.insert(address, id);
            id
        });
        self.prefixes.push((id, entry.key.clone()));
        id
    }

    fn open_heading(&mut self, span: Range<usize>) {
        let start = span.start;
        self.has_shared_tables = true;
        self.entry = Some(Entry { start, parent: ROOT, key: 0..0, prefix_form: Form::Implied });
    }

    fn start_section(&mut self, id: Id, closing: Range<usize>) {
        self.nodes[id].span = self.nodes[id].start..closing.end;
        self.section = id;
    }

    /// Adds the value of the pair that is being read, or else an item of the innermost list.
    fn value(&mut self, form: Form, span: Range<usize>) -> Id {
        let id = match self.entry.take() {
            Some(entry) => self.push(entry.parent, form, entry.key, entry.start),
            None => self.push(self.innermost(), form, 0..0, span.start),
        };
        self.nodes[id].span = span;
        id
    }

    fn open_bracket(&mut self, form: Form, span: Range<usize>) -> bool {
        let id = self.value(form, span);
        self.brackets.push(id);
        true
    }

    fn close_bracket(&mut self, span: Range<usize>) {
        if let Some(id) = self.brackets.pop() {
            self.nodes[id].span.end = span.end;
        }
    }
}

impl EventReceiver for Builder<'_> {
    fn std_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        self.open_heading(span);
    }

    fn std_table_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        let Some(entry) = self.entry.take() else { return };
        let address = self.address(&entry);
        let id = match self.tables.get(&address) {
            Some(&id) if self.nodes[id].form == Form::Implied => {
                self.nodes[id] = Node::new(entry.parent, Form::Section, entry.key, entry.start);
                id
            }
            _ => self.push(entry.parent, Form::Section, entry.key, entry.start),
        };
        self.tables.insert(address, id);
        self.start_section(id, span);
    }

    fn array_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        self.open_heading(span);
    }

    fn array_table_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        let Some(entry) = self.entry.take() else { return };
        let list = self.enter(&entry, Form::Sections);
        let item = self.push(list, Form::Section, 0..0, entry.start);
        self.last_items.insert(list, item);
        self.start_section(item, span);
    }

    fn inline_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        let span = self.locate(span);
        self.open_bracket(Form::Braces, span)
    }

    fn inline_table_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        self.close_bracket(span);
    }

    fn array_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        let span = self.locate(span);
        self.open_bracket(Form::List, span)
    }

    fn array_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        self.close_bracket(span);
    }

    fn simple_key(&mut self, span: Span, _: Option<Encoding>, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        let (start, parent) = (span.start, self.innermost());
        let pair = Entry { start, parent, key: 0..0, prefix_form: Form::Dotted };
        self.entry.get_or_insert(pair).key = start..span.end;
    }

    fn key_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        let Some(entry) = self.entry.take() else { return };
        self.has_shared_tables |= self.brackets.is_empty();
        let id = self.enter(&entry, entry.prefix_form);
        let parent = self.last_items.get(&id).copied().unwrap_or(id);
        self.entry = Some(Entry { parent, ..entry });
    }

    fn scalar(&mut self, span: Span, _: Option<Encoding>, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        self.value(Form::Scalar, span);
    }

    fn comment(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let span = self.locate(span);
        self.comments.push(span);
    }
}
