//! Builds the outline of a text from the events of `toml_parser`, the parser that `toml` uses.
//!
//! Errors are ignored: a text that is not TOML gets a meaningless outline. `toml_edit` would not
//! do, because it refuses a key given twice, rewrites line ends, and is too slow to read a large
//! board again after every key press.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;
use toml_parser::decoder::Encoding;
use toml_parser::lexer::TokenKind;
use toml_parser::parser::{EventReceiver, RecursionGuard, parse_document};
use toml_parser::{ErrorSink, Source, Span};

use super::outline::{Form, Id, Node, Outline, ROOT, decoded};
use crate::format::syntax::MAX_DEPTH;

/// The parser is given about this many tokens at a time: all at once they would take megabytes.
const BATCH_TOKENS: usize = 512;

impl Outline {
    pub fn of(text: String) -> Self {
        let mut outline = Self { text, ..Self::default() };
        outline.reparse();
        outline
    }

    /// Brings the outline up to date with its text, in the memory that it already has.
    pub fn reparse(&mut self) {
        let Self { text, nodes, prefixes, comments, .. } = self;
        nodes.clear();
        prefixes.clear();
        comments.clear();
        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        nodes.push(Node::new(ROOT, Form::Section, 0..0, start));

        let state = State::default();
        send_events(text, &mut Builder { text, nodes, prefixes, comments, state });
        self.index();
    }
}

/// Parses the text in batches, each of which ends with a line that leaves no bracket open.
fn send_events(text: &str, receiver: &mut dyn EventReceiver) {
    let mut receiver = RecursionGuard::new(receiver, MAX_DEPTH);
    let (mut batch, mut depth) = (Vec::new(), 0_usize);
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
        batch.push(token);
        if token.kind() == TokenKind::Newline && depth == 0 && batch.len() >= BATCH_TOKENS {
            parse_document(&batch, &mut receiver, &mut ());
            batch.clear();
        }
    }
    parse_document(&batch, &mut receiver, &mut ());
}

struct Builder<'a> {
    text: &'a str,
    nodes: &'a mut Vec<Node>,
    prefixes: &'a mut Vec<(Id, Range<usize>)>,
    comments: &'a mut Vec<Range<usize>>,
    state: State<'a>,
}

#[derive(Default)]
struct State<'a> {
    /// The section of the last heading.
    section: Id,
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
        let id = self.state.tables.get(&address).copied().filter(fits).unwrap_or_else(|| {
            let id = self.push(entry.parent, form, entry.key.clone(), entry.start);
            self.state.tables.insert(address, id);
            id
        });
        self.prefixes.push((id, entry.key.clone()));
        id
    }

    fn open_heading(&mut self, span: Span) {
        let start = span.start();
        self.state.entry =
            Some(Entry { start, parent: ROOT, key: 0..0, prefix_form: Form::Implied });
    }

    fn start_section(&mut self, id: Id, closing: Span) {
        self.nodes[id].span = self.nodes[id].start..closing.end();
        self.state.section = id;
    }

    /// Adds the value of the pair that is being read, or else an item of the innermost list.
    fn value(&mut self, form: Form, span: Span) -> Id {
        let id = match self.state.entry.take() {
            Some(entry) => self.push(entry.parent, form, entry.key, entry.start),
            None => self.push(self.state.innermost(), form, 0..0, span.start()),
        };
        self.nodes[id].span = span.start()..span.end();
        id
    }

    fn open_bracket(&mut self, form: Form, span: Span) -> bool {
        let id = self.value(form, span);
        self.state.brackets.push(id);
        true
    }

    fn close_bracket(&mut self, span: Span) {
        if let Some(id) = self.state.brackets.pop() {
            self.nodes[id].span.end = span.end();
        }
    }
}

impl State<'_> {
    fn innermost(&self) -> Id {
        self.brackets.last().copied().unwrap_or(self.section)
    }
}

impl EventReceiver for Builder<'_> {
    fn std_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.open_heading(span);
    }

    fn std_table_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let Some(entry) = self.state.entry.take() else { return };
        let address = self.address(&entry);
        let id = match self.state.tables.get(&address) {
            Some(&id) if self.nodes[id].form == Form::Implied => {
                self.nodes[id] = Node::new(entry.parent, Form::Section, entry.key, entry.start);
                id
            }
            _ => self.push(entry.parent, Form::Section, entry.key, entry.start),
        };
        self.state.tables.insert(address, id);
        self.start_section(id, span);
    }

    fn array_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.open_heading(span);
    }

    fn array_table_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        let Some(entry) = self.state.entry.take() else { return };
        let list = self.enter(&entry, Form::Sections);
        let item = self.push(list, Form::Section, 0..0, entry.start);
        self.state.last_items.insert(list, item);
        self.start_section(item, span);
    }

    fn inline_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.open_bracket(Form::Braces, span)
    }

    fn inline_table_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.close_bracket(span);
    }

    fn array_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.open_bracket(Form::List, span)
    }

    fn array_close(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.close_bracket(span);
    }

    fn simple_key(&mut self, span: Span, _: Option<Encoding>, _: &mut dyn ErrorSink) {
        let (start, parent) = (span.start(), self.state.innermost());
        let pair = Entry { start, parent, key: 0..0, prefix_form: Form::Dotted };
        self.state.entry.get_or_insert(pair).key = start..span.end();
    }

    fn key_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        let Some(entry) = self.state.entry.take() else { return };
        let id = self.enter(&entry, entry.prefix_form);
        let parent = self.state.last_items.get(&id).copied().unwrap_or(id);
        self.state.entry = Some(Entry { parent, ..entry });
    }

    fn scalar(&mut self, span: Span, _: Option<Encoding>, _: &mut dyn ErrorSink) {
        self.value(Form::Scalar, span);
    }

    fn comment(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.comments.push(span.start()..span.end());
    }
}
