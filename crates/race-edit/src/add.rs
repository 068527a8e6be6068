//! Patches that add a key or an item, in the manner of its neighbours.

use super::outline::{Form, Id, Outline, ROOT};
use super::patch::Patch;
use super::snippet::Snippet;
use race_core::board::schema::Key;
use race_core::board::spelling;

impl Outline {
    /// Adds a key to a table: a field in the order of numbers, anything else last.
    pub fn add(&self, table: Id, key: &str, value: &Snippet) -> Patch {
        let number = spelling::number(key);
        let precedes = |&id: &Id| number.is_none() || spelling::number(&self.name(id)) < number;
        let earlier: Vec<Id> = self.children(table).filter(precedes).collect();
        let is_headed = |id: Id| self.nodes[id].form.is_headed();
        let neighbour = earlier.last().copied().or_else(|| self.children(table).next());
        let is_implied = self.nodes[table].form == Form::Implied;
        let pair = format!("{key} = {}", value.inline());

        match value {
            Snippet::Table(_) if table == ROOT => {
                let first = self.children(ROOT).find(|&id| is_headed(id));
                let decks = self.named(ROOT, Key::Decks).find(|&id| is_headed(id));
                let above = if key == Key::Rules.name() { first } else { decks };
                self.section(&format!("[{key}]"), &value.pairs(), above, ROOT)
            }
            Snippet::Table(_) if number.is_some() && neighbour.is_some_and(is_headed) => {
                let heading = format!("[{}.{key}]", self.dotted_key(ROOT, table));
                let above = neighbour.filter(|_| earlier.is_empty());
                self.section(&heading, &value.pairs(), above, neighbour.unwrap_or(table))
            }
            _ if is_implied => {
                let heading = format!("[{}]", self.dotted_key(ROOT, table));
                self.section(&heading, &[pair], Some(table), table)
            }
            _ => self.pair(table, &earlier, pair),
        }
    }

    /// Adds items to the end of a list.
    pub fn append(&self, list: Id, items: &[Snippet]) -> Patch {
        if self.nodes[list].form == Form::Sections {
            let heading = format!("[[{}]]", self.dotted_key(ROOT, list));
            let section =
                |item: &Snippet| [vec![String::new(), heading.clone()], item.pairs()].concat();
            // The first heading is the section's own.
            let lines: Vec<_> = items.iter().flat_map(section).skip(2).collect();
            return self.section(&heading, &lines, None, list);
        }
        let entries: Vec<_> = items.iter().map(Snippet::inline).collect();
        self.between_brackets(list, self.children(list).next_back(), &entries)
    }

    /// Where the last thing that belongs to a node ends.
    pub fn end_of(&self, id: Id) -> usize {
        self.entries(id).into_iter().map(|id| self.nodes[id].span.end).max().unwrap_or_default()
    }

    /// A heading with its lines, put `above` a headed node if one is given, or else below `below`.
    pub fn section(&self, heading: &str, lines: &[String], above: Option<Id>, below: Id) -> Patch {
        let newline = self.newline();
        let section = lines.iter().fold(heading.to_owned(), |all, line| all + newline + line);
        let mut patch = Patch::default();
        match above {
            Some(id) => {
                patch.insert(self.top_of(id), &format!("{section}{newline}{newline}"));
            }
            None => {
                let at = self.line_end(self.end_of(below));
                patch.insert(at, &format!("{newline}{newline}{section}"));
            }
        }
        patch
    }

    /// The start of a node's line, or of the comments that stand right above it.
    fn top_of(&self, id: Id) -> usize {
        let mut top = self.line_start(self.nodes[id].start);
        let earlier = &self.comments[..self.comments.partition_point(|it| it.start < top)];
        for comment in earlier.iter().rev() {
            let touches = matches!(&self.text[comment.end..top], "\n" | "\r\n");
            if !touches || self.indent(comment.start).is_none() {
                break;
            }
            top = self.line_start(comment.start);
        }
        top
    }

    /// A pair after those of the `earlier` children that share a section or braces with it.
    fn pair(&self, table: Id, earlier: &[Id], mut pair: String) -> Patch {
        let container = self.container(table);
        if container != table {
            pair = format!("{}.{pair}", self.dotted_key(container, table));
        }
        let is_beside = |&id: &Id| {
            self.nodes[id].form.is_inline() && self.container(self.nodes[id].parent) == container
        };
        let last_entry = |&id: &Id| self.entries(id).into_iter().rfind(is_beside);
        let previous = earlier.iter().rev().find_map(last_entry);
        if self.nodes[container].form == Form::Braces {
            return self.between_brackets(container, previous, &[pair]);
        }

        let (mut patch, newline) = (Patch::default(), self.newline());
        let next = self.entries(table).into_iter().find(is_beside);
        match (previous, next) {
            (None, Some(next)) if container == ROOT => {
                patch.insert(self.top_of(next), &format!("{pair}{newline}"));
            }
            (None, None) if container == ROOT => {
                patch.insert(self.nodes[ROOT].start, &format!("{pair}{newline}"));
            }
            _ => {
                let node = &self.nodes[previous.unwrap_or(container)];
                let indent = self.indent(node.start).unwrap_or_default();
                patch.insert(self.line_end(node.span.end), &format!("{newline}{indent}{pair}"));
            }
        }
        patch
    }

    /// Entries of braces or of a list. Each gets a line of its own if the one before them has.
    fn between_brackets(&self, container: Id, previous: Option<Id>, entries: &[String]) -> Patch {
        let entry = entries.join(", ");
        let is_empty = self.children(container).len() == 0;
        let (mut patch, container) = (Patch::default(), &self.nodes[container]);
        let Some(previous) = previous.map(|id| &self.nodes[id]) else {
            let inside = container.span.start + 1;
            let padding = if container.form == Form::Braces { " " } else { "" };
            let ending = match self.text[inside..].chars().next() {
                _ if !is_empty => ",",
                Some(' ') => "",
                _ => padding,
            };
            patch.insert(inside, &format!("{padding}{entry}{ending}"));
            return patch;
        };

        let end = previous.span.end;
        let rest = self.text[end..self.line_end(end)].trim_start();
        let after_comma = rest.strip_prefix(',').map(str::trim_start);
        let ends_line = |rest: &str| rest.is_empty() || rest.starts_with('#');
        let (newline, line_end) = (self.newline(), self.line_end(end));
        let lines = |indent: &str| {
            entries.iter().map(|it| format!("{newline}{indent}{it}")).collect::<Vec<_>>().join(",")
        };
        match self.indent(previous.start) {
            Some(indent) if after_comma.is_some_and(ends_line) => {
                patch.insert(line_end, &(lines(indent) + ","));
            }
            Some(indent) if ends_line(rest) => {
                patch.insert(end, ",");
                patch.insert(line_end, &lines(indent));
            }
            _ => patch.insert(end, &format!(", {entry}")),
        }
        patch
    }
}
