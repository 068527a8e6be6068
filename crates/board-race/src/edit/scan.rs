//! Makes the outline of a text. It checks nothing: what is not TOML gets a meaningless outline.
//!
//! `toml_edit` would do this job, but it refuses a key given twice, rewrites line ends, and takes
//! too long for a large board to be read again after every key press.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::outline::{Form, Id, Node, Outline, ROOT, unquoted};

/// More brackets within brackets than the real parser accepts.
const DEEPEST: usize = 100;

impl Outline {
    pub fn of(text: String) -> Self {
        Self { text, ..Self::default() }.rescanned()
    }

    /// The outline of its text as that is now. It reuses the old one's memory, which saves time.
    pub fn rescanned(self) -> Self {
        let Self { text, mut nodes, mut fields, .. } = self;
        nodes.clear();
        fields.clear();
        let at = text.len() - text.trim_start_matches('\u{feff}').len();
        let outline = Self { nodes, ..Self::default() };
        let mut scanner = Scanner { text: &text, at, outline, ..Scanner::default() };
        scanner.document();
        let mut outline = scanner.outline;
        outline.text = text;
        for (number, id) in outline.numbered() {
            fields.entry(number).or_insert(id);
        }
        Self { fields, ..outline }
    }
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    outline: Outline,
    /// What a later key or heading may add to, by parent and name.
    open: FxHashMap<(Id, &'a str), Id>,
}

impl<'a> Scanner<'a> {
    fn document(&mut self) {
        let (at, form) = (self.at, Form::Section);
        let root =
            Node { parent: ROOT, form, start: at, key: 0..0, span: at..at, children: vec![] };
        self.outline.nodes.push(root);
        let mut section = ROOT;
        while let Some(byte) = self.next_token() {
            match byte {
                b'[' => section = self.heading(),
                _ => self.pair(section),
            }
        }
    }

    fn heading(&mut self) -> Id {
        let start = self.at;
        self.eat(b'[');
        let is_item = self.eat(b'[');
        let (parent, key) = self.keys(ROOT, Form::Implied, start);
        self.skip_while(|byte| byte == b']');

        let id = match self.open.get(&self.address(parent, &key)).copied() {
            _ if is_item => {
                let list = self.enter(parent, key, Form::Sections, start);
                self.push(list, 0..0, Form::Section, start)
            }
            Some(id) if self.outline.nodes[id].form == Form::Implied => {
                let node = &mut self.outline.nodes[id];
                (node.form, node.key, node.start) = (Form::Section, key, start);
                id
            }
            _ => {
                let address = self.address(parent, &key);
                let id = self.push(parent, key, Form::Section, start);
                self.open.insert(address, id);
                id
            }
        };
        self.outline.nodes[id].span = start..self.at;
        id
    }

    fn pair(&mut self, table: Id) {
        let start = self.at;
        let (parent, key) = self.keys(table, Form::Dotted, start);
        self.eat(b'=');
        self.next_token();
        self.value(parent, key, start);
    }

    /// Reads `a.b.c`, and gives the node of `b` and the key `c`.
    fn keys(&mut self, mut parent: Id, form: Form, start: usize) -> (Id, Range<usize>) {
        loop {
            self.skip_spaces();
            let key = self.word(|byte| matches!(byte, b'.' | b'=' | b']' | b' ' | b'\t'));
            self.skip_spaces();
            if !self.eat(b'.') {
                return (parent, key);
            }
            parent = self.enter(parent, key, form, start);
            let node = &self.outline.nodes[parent];
            if node.form == Form::Sections {
                parent = node.children.last().copied().unwrap_or(parent);
            }
        }
    }

    fn value(&mut self, parent: Id, key: Range<usize>, start: usize) {
        let (from, form) = match self.peek() {
            _ if self.depth == DEEPEST => (self.at, Form::Scalar),
            Some(b'[') => (self.at, Form::List),
            Some(b'{') => (self.at, Form::Braces),
            _ => (self.at, Form::Scalar),
        };
        let id = self.push(parent, key, form, start);
        if form == Form::Scalar {
            // A date may have a space in it.
            let word = self.word(|byte| matches!(byte, b',' | b']' | b'}' | b'#' | b'\n'));
            self.outline.nodes[id].span = from..from + self.text[word].trim_end().len();
            return;
        }
        self.at += 1;
        self.depth += 1;
        while let Some(byte) = self.next_token() {
            match byte {
                b',' => self.at += 1,
                b']' | b'}' => {
                    self.at += 1;
                    break;
                }
                _ if form == Form::List => self.value(id, 0..0, self.at),
                _ => self.pair(id),
            }
        }
        self.depth -= 1;
        self.outline.nodes[id].span = from..self.at;
    }

    /// A quoted string, or else everything up to a byte that `ends` it, and at least one character.
    fn word(&mut self, ends: impl Fn(u8) -> bool) -> Range<usize> {
        let start = self.at;
        match self.peek() {
            Some(quote @ (b'"' | b'\'')) => self.string(quote),
            _ => self.skip_while(|byte| !ends(byte)),
        }
        self.at = self.text.ceil_char_boundary(self.at.max(start + 1));
        start..self.at
    }

    fn string(&mut self, quote: u8) {
        let bytes = self.text.as_bytes();
        let is_long = bytes[self.at..].starts_with(&[quote; 3]);
        self.at += if is_long { 3 } else { 1 };
        while let Some(byte) = self.peek() {
            self.at += if byte == b'\\' && quote == b'"' { 2 } else { 1 };
            if byte == quote && !is_long {
                return;
            }
            if byte == quote && bytes[self.at..].starts_with(&[quote; 2]) {
                return self.skip_while(|byte| byte == quote);
            }
        }
    }

    /// The table that a key before a dot names, which is made if this is its first mention.
    fn enter(&mut self, parent: Id, key: Range<usize>, form: Form, start: usize) -> Id {
        let address = self.address(parent, &key);
        let fits = |id: &Id| form != Form::Sections || self.outline.nodes[*id].form == form;
        let known = self.open.get(&address).copied().filter(fits);
        let id = known.unwrap_or_else(|| self.push(parent, key.clone(), form, start));
        self.open.insert(address, id);
        self.outline.prefixes.push((id, key));
        id
    }

    fn address(&self, parent: Id, key: &Range<usize>) -> (Id, &'a str) {
        (parent, unquoted(&self.text[key.clone()]))
    }

    fn push(&mut self, parent: Id, key: Range<usize>, form: Form, start: usize) -> Id {
        let nodes = &mut self.outline.nodes;
        let id = nodes.len();
        nodes[parent].children.push(id);
        nodes.push(Node { parent, form, start, key, span: start..start, children: Vec::new() });
        id
    }

    /// Passes spaces, line breaks and comments.
    fn next_token(&mut self) -> Option<u8> {
        loop {
            self.skip_while(|byte| byte.is_ascii_whitespace());
            if self.peek()? != b'#' {
                return self.peek();
            }
            let start = self.at;
            self.skip_while(|byte| !matches!(byte, b'\r' | b'\n'));
            self.outline.comments.push(start..self.at);
        }
    }

    fn skip_spaces(&mut self) {
        self.skip_while(|byte| matches!(byte, b' ' | b'\t'));
    }

    fn skip_while(&mut self, passes: impl Fn(u8) -> bool) {
        while self.peek().is_some_and(&passes) {
            self.at += 1;
        }
    }

    fn eat(&mut self, wanted: u8) -> bool {
        let is_there = self.peek() == Some(wanted);
        self.at += usize::from(is_there);
        is_there
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }
}
