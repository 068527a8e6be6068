//! Patches that take something out of the text or write over it. Comments always stay.

use std::ops::Range;

use super::outline::{Form, Id, Outline, unquoted};
use super::patch::Patch;

const SPACES: [char; 2] = [' ', '\t'];

impl Outline {
    /// Takes nodes out, with all that they hold.
    pub fn cut(&self, ids: impl IntoIterator<Item = Id>) -> Patch {
        let mut patch = Patch::default();
        for id in ids.into_iter().flat_map(|id| self.entries(id)) {
            let node = &self.nodes[id];
            let mut span = node.start..node.span.end;
            if self.nodes[self.container(node.parent)].form.is_inline() {
                span = self.with_comma(span);
            }
            span = self.with_line(span, node.form);
            let comments =
                self.comments_in(&span).map(|it| self.source(it).to_owned() + self.newline());
            patch.replace(span.clone(), &comments.collect::<String>());
        }
        patch
    }

    /// Puts another value in the place of an inline one.
    pub fn overwrite(&self, id: Id, value: &str) -> Patch {
        let (mut patch, span) = (Patch::default(), &self.nodes[id].span);
        let comments =
            self.comments_in(span).map(|it| format!(" {}{}", self.source(it), self.newline()));
        patch.replace(span.clone(), &format!("{value}{}", comments.collect::<String>()));
        patch
    }

    /// Changes a key or a number, but not its quotes or its plus sign.
    fn respell(&self, patch: &mut Patch, span: &Range<usize>, word: &str) {
        let written = self.source(span);
        let quotes = (written.len() - unquoted(written).len()) / 2;
        let sign = usize::from(written.starts_with('+') && !word.starts_with('-'));
        patch.replace(span.start + quotes + sign..span.end - quotes, word);
    }

    /// Changes a node, if it is a number.
    pub fn change_number(&self, patch: &mut Patch, id: Id, change: impl FnOnce(i64) -> i64) {
        let Some(old) = self.number(id) else { return };
        let new = change(old);
        if new != old {
            self.respell(patch, &self.nodes[id].span, &new.to_string());
        }
    }

    /// Gives each node the name that `name_of` has for it, wherever the node is mentioned.
    pub fn rename(&self, patch: &mut Patch, name_of: impl Fn(Id) -> Option<String>) {
        for (id, key) in self.mentions() {
            if let Some(name) = name_of(id) {
                self.respell(patch, key, &name);
            }
        }
    }

    /// Every key in the text, with the node that it names.
    pub fn mentions(&self) -> impl Iterator<Item = (Id, &Range<usize>)> {
        let own_keys = self.nodes.iter().map(|node| &node.key).enumerate();
        own_keys.chain(self.prefixes.iter().map(|(id, key)| (*id, key)))
    }

    /// An entry between brackets, with the comma after it, or else the one just before it.
    fn with_comma(&self, span: Range<usize>) -> Range<usize> {
        let mut rest = self.text[span.end..].trim_start();
        while rest.starts_with('#') {
            rest = self.text[self.line_end(self.text.len() - rest.len())..].trim_start();
        }
        if let Some(after) = rest.strip_prefix(',') {
            return span.start..self.text.len() - after.trim_start_matches(SPACES).len();
        }
        let before = self.text[..span.start].trim_end_matches(SPACES);
        match before.strip_suffix(',') {
            Some(kept) => kept.len()..span.end,
            None => {
                span.start..self.text.len() - self.text[span.end..].trim_start_matches(SPACES).len()
            }
        }
    }

    /// The span with its whole line, if nothing else is there. A heading takes the gap above it.
    fn with_line(&self, span: Range<usize>, form: Form) -> Range<usize> {
        let Some(indent) = self.indent(span.start) else { return span };
        let rest = self.text[span.end..].trim_start_matches(SPACES);
        let Some(next_line) = rest.strip_prefix("\r\n").or_else(|| rest.strip_prefix('\n')) else {
            return span.start..self.text.len() - rest.len();
        };
        let mut start = span.start - indent.len();
        if form == Form::Section
            && let Some(above) = self.text[..start].strip_suffix(self.newline())
            && above.ends_with('\n')
        {
            start = above.len();
        }
        start..self.text.len() - next_line.len()
    }
}
