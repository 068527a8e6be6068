//! Repairs for what a draft cannot hold, and so no form can show: they work on the text itself.

use super::apply::Outcome;
use super::outline::{Form, Id};
use super::patch::Patch;
use super::{Document, Edit};
use race_core::board::draft::Value;
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_core::board::spelling;
use race_core::format::write;
use race_core::validate::problem::{Fault, Problem};

/// A way to repair a problem.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fix {
    /// Give the key this name.
    Rename(&'static str),
    /// Make the value this word.
    ReplaceValue(&'static str),
    /// Move it under the heading where it belongs.
    Move,
    /// Move the lines under a repeated heading to the first one.
    Merge,
    /// Give the field this number, which is free.
    Renumber(i64),
    /// Draw from this deck instead.
    UseDeck(String),
    /// Make an empty deck with this name.
    MakeDeck(String),
    /// Throw two dice.
    TwoDice,
    /// Take it out.
    Delete,
    /// Take out every field past FINISH.
    DeletePastFinish,
}

impl Document {
    /// The repairs for a problem of the text as it is now, the likeliest first.
    pub fn fixes(&self, problem: &Problem) -> Vec<Fix> {
        let Some(id) = self.node_with(problem) else { return Vec::new() };
        let outline = &self.outline;
        let is_taken = |name: &str| {
            let mut siblings = outline.children(outline.nodes[id].parent);
            siblings.any(|sibling| spelling::spells(&outline.name(sibling), name))
        };
        let merge = self.first_heading(id).map(|_| Fix::Merge);
        let mut fixes = match problem.fault {
            Fault::UnknownKey { nearest: Some(name), .. } if !is_taken(name) => {
                vec![Fix::Rename(name)]
            }
            Fault::UnknownValue { nearest, .. } => {
                nearest.map(Fix::ReplaceValue).into_iter().collect::<Vec<_>>()
            }
            Fault::BelongsAtTop(_) | Fault::BelongsInRules(_) | Fault::BelongsInFields(_) => {
                outline
                    .find(&problem.place)
                    .is_none()
                    .then_some(Fix::Move)
                    .into_iter()
                    .collect::<Vec<_>>()
            }
            Fault::UnknownDeck { ref found, ref nearest } => nearest
                .clone()
                .map(Fix::UseDeck)
                .into_iter()
                .chain([Fix::MakeDeck(found.clone())])
                .collect(),
            Fault::DoubleOfOneDie => vec![Fix::TwoDice],
            Fault::Unchecked | Fault::CopyCount(_) => return Vec::new(),
            Fault::KeyTwice(_) => merge.into_iter().collect::<Vec<_>>(),
            Fault::FieldTwice(number) => self.free_field(number).into_iter().chain(merge).collect(),
            Fault::OffTheBoard { number, .. } => {
                self.free_field(number).into_iter().collect::<Vec<_>>()
            }
            Fault::NotAFieldNumber(_) => self.free_field(0).into_iter().collect::<Vec<_>>(),
            Fault::Missing(_) | Fault::Trap { .. } | Fault::Circle(_) => return Vec::new(),
            Fault::OpeningTwice | Fault::OpeningDiceCount { .. } => return Vec::new(),
            Fault::UnknownKey { .. } => Vec::new(),
            // No board can do without `finish`, and no deck without `cards`.
            _ if matches!(problem.place.last_key(), Some(Key::Finish | Key::Cards)) => {
                return Vec::new();
            }
            _ => Vec::new(),
        };
        fixes.push(Fix::Delete);
        if matches!(problem.fault, Fault::OffTheBoard { .. }) && self.past_finish().count() > 1 {
            fixes.push(Fix::DeletePastFinish);
        }
        fixes
    }

    /// What [`Fix::Delete`] would take out, as `key = value`.
    pub fn written(&self, problem: &Problem) -> Option<String> {
        let id = self.node_with(problem)?;
        let (key, value) =
            (self.outline.source(&self.outline.nodes[id].key), self.outline.inline(id));
        Some(if key.is_empty() { value } else { format!("{key} = {value}") })
    }

    pub(super) fn fix(&mut self, problem: &Problem, fix: Fix) -> Outcome {
        let Some(id) = self.node_with(problem) else { return Ok(()) };
        match fix {
            Fix::Rename(name) => self.rename(id, name),
            Fix::Renumber(number) => self.rename(id, &number.to_string()),
            Fix::ReplaceValue(word) => {
                self.patch(self.outline.overwrite(id, &write::inline(&Value::Keyword(word))));
            }
            Fix::Move => {
                let value = self.outline.snippet(id);
                self.patch(self.outline.cut([id]));
                self.write(&problem.place, value)?;
            }
            Fix::Merge => self.patch(self.merge(id).unwrap_or_default()),
            Fix::UseDeck(name) => self.set(&problem.place, &Value::Name(name))?,
            Fix::MakeDeck(name) => self.apply(Edit::new_deck(name))?,
            Fix::TwoDice => self.set(&Place::of_rule(Key::Dice), &Value::Number(2))?,
            Fix::Delete => self.delete(id),
            Fix::DeletePastFinish => self.patch(self.outline.cut(self.past_finish())),
        }
        Ok(())
    }

    /// The node whose key or value a problem points at.
    fn node_with(&self, problem: &Problem) -> Option<Id> {
        let (at, nodes) = (problem.span.as_ref()?.start, &self.outline.nodes);
        let by_key = || nodes.iter().position(|node| node.key.start == at && !node.key.is_empty());
        let by_prefix = || self.outline.prefixes.iter().find(|(_, key)| key.start == at);
        let by_value = || nodes.iter().position(|it| it.span.start == at && !it.span.is_empty());
        by_key().or_else(|| Some(by_prefix()?.0)).or_else(by_value)
    }

    fn rename(&mut self, renamed: Id, name: &str) {
        let mut patch = Patch::default();
        self.outline.rename(&mut patch, |id| (id == renamed).then(|| name.to_owned()));
        self.patch(patch);
    }

    /// The earlier section that has the same heading as this one.
    fn first_heading(&self, id: Id) -> Option<Id> {
        let outline = &self.outline;
        let is_same = |&other: &Id| spelling::spells(&outline.name(other), &outline.name(id));
        let first = outline.children(outline.nodes[id].parent).find(is_same)?;
        let are_sections = [first, id].iter().all(|&it| outline.nodes[it].form == Form::Section);
        (first != id && are_sections).then_some(first)
    }

    fn merge(&self, id: Id) -> Option<Patch> {
        let outline = &self.outline;
        let end_of_lines = |section: Id| {
            let entries = outline.entries(section).into_iter().map(|id| &outline.nodes[id]);
            let own =
                entries.filter(|it| it.form.is_inline() && outline.container(it.parent) == section);
            let end = own.map(|node| node.span.end).max();
            outline.line_end(end.unwrap_or(outline.nodes[section].span.end))
        };
        let (heading, end) = (&outline.nodes[id].span, end_of_lines(id));
        let mut patch = Patch::default();
        patch.insert(end_of_lines(self.first_heading(id)?), outline.source(&(heading.end..end)));
        patch.replace(heading.start..end, "");
        Some(patch)
    }

    fn free_field(&self, near: i64) -> Option<Fix> {
        let free = (self.start() + 1..self.finish().into())
            .filter(|it| !self.outline.fields.contains_key(it));
        free.min_by_key(|number| (number.abs_diff(near), -number)).map(Fix::Renumber)
    }

    fn past_finish(&self) -> impl Iterator<Item = Id> {
        let finish = i64::from(self.finish());
        self.outline.numbered().filter(move |&(number, _)| number > finish).map(|(_, id)| id)
    }
}
