//! A value on its way into the text, or copied out of it.

use toml_writer::{ToTomlValue, TomlStringBuilder};

use super::outline::{Id, Outline};

/// A value as TOML. A table keeps its pairs apart, to be written in braces or under a heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Plain(String),
    Table(Vec<(String, String)>),
}

impl Value {
    pub fn plain(value: impl ToString) -> Self {
        Self::Plain(value.to_string())
    }

    pub fn string(text: &str) -> Self {
        Self::Plain(TomlStringBuilder::new(text).as_basic().to_toml_value())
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

impl Outline {
    /// All that a node holds, whether or not the board format knows it.
    pub fn value(&self, id: Id) -> Value {
        if !self.nodes[id].form.is_table() {
            return Value::Plain(self.inline(id));
        }
        let pair = |child: Id| (self.source(&self.nodes[child].key).to_owned(), self.inline(child));
        Value::Table(self.children(id).map(pair).collect())
    }

    /// A node as it is, or would be, written after `=`. Its comments stay where they are.
    pub fn inline(&self, id: Id) -> String {
        let node = &self.nodes[id];
        match node.form {
            form if form.is_inline() => self.without_comments(&node.span),
            form if form.is_table() => self.value(id).inline(),
            _ => Value::list(self.children(id).map(|item| self.inline(item))).inline(),
        }
    }
}
