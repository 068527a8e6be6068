//! A value on its way into the text, or copied out of it.

use super::outline::{Id, Outline};
use race_core::board::draft::{Draft, Value};
use race_core::format::write;

/// A value as TOML. A table keeps its pairs apart, to be written in braces or under a heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Snippet {
    Plain(String),
    Table(Vec<(String, String)>),
}

impl Snippet {
    pub fn of(value: &Value) -> Self {
        match value {
            Value::Table(table) => Self::Table(Fragment::of(table).0),
            _ => Self::Plain(write::inline(value)),
        }
    }

    /// A list with a line for each item.
    pub fn lines(items: impl IntoIterator<Item = Self>, newline: &str) -> Self {
        let line = |item: Self| format!("    {},{newline}", item.inline());
        Self::Plain(format!("[{newline}{}]", items.into_iter().map(line).collect::<String>()))
    }

    pub fn list(items: impl IntoIterator<Item = impl ToString>) -> Self {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        Self::Plain(format!("[{}]", items.join(", ")))
    }

    pub fn table(pairs: impl IntoIterator<Item = (impl ToString, Self)>) -> Self {
        let written = pairs.into_iter().map(|(key, value)| (key.to_string(), value.inline()));
        Self::Table(written.collect())
    }

    /// As it is written after `=`.
    pub fn inline(&self) -> String {
        match self {
            Self::Plain(written) => written.clone(),
            Self::Table(pairs) if pairs.is_empty() => "{}".to_owned(),
            Self::Table(_) => format!("{{ {} }}", self.pairs().join(", ")),
        }
    }

    /// A table's `key = value` pairs.
    pub fn pairs(&self) -> Vec<String> {
        let Self::Table(pairs) = self else { return Vec::new() };
        pairs.iter().map(|(key, value)| format!("{key} = {value}")).collect()
    }
}

/// A copy of a table, such as a field or a card, with every key that it has.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Fragment(pub(super) Vec<(String, String)>);

impl Fragment {
    pub fn of(table: &Draft) -> Self {
        Self(
            table
                .entries()
                .map(|(key, node)| (key.to_string(), write::inline(&node.value)))
                .collect(),
        )
    }
}

impl Outline {
    /// All that a node holds, whether or not the board format knows it.
    pub fn snippet(&self, id: Id) -> Snippet {
        if !self.nodes[id].form.is_table() {
            return Snippet::Plain(self.inline(id));
        }
        let pair = |child: Id| (self.source(&self.nodes[child].key).to_owned(), self.inline(child));
        Snippet::Table(self.children(id).map(pair).collect())
    }

    /// A node as it is, or would be, written after `=`. Its comments stay where they are.
    pub fn inline(&self, id: Id) -> String {
        let node = &self.nodes[id];
        match node.form {
            form if form.is_inline() => self.without_comments(&node.span),
            form if form.is_table() => self.snippet(id).inline(),
            _ => Snippet::list(self.children(id).map(|item| self.inline(item))).inline(),
        }
    }
}
