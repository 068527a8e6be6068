//! Repairs for mistakes that no form can show, such as a misspelt key.

use std::cell::LazyCell;

use race_core::board::draft::Value;
use race_core::board::place::Place;
use race_core::board::schema::{Key, Kind};
use race_core::board::spelling;
use race_core::validate::problem::{Fault, Problem};
use toml_edit::Item;

use crate::apply::{Editing, Outcome};
use crate::path::{self, Part};
use crate::source::{self, Parsed, name};
use crate::{Document, Edit, layout};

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
        self.fix_finder()(problem)
    }

    /// Gives [`Self::fixes`] for any number of problems, with one reading of the text.
    pub fn fix_finder(&self) -> impl Fn(&Problem) -> Vec<Fix> {
        let parsed = LazyCell::new(|| self.parsed());
        move |problem| {
            parsed.as_ref().map_or_else(Vec::new, |parsed| self.fixes_in(parsed, problem))
        }
    }

    fn fixes_in(&self, parsed: &Parsed, problem: &Problem) -> Vec<Fix> {
        let Some(path) = path_to(parsed, problem) else { return Vec::new() };
        let root = parsed.tree.as_item();
        let is_taken =
            |key| siblings(root, &path).any(|(other, _)| spelling::spells(name(other), key));
        let merge = first_heading(root, &path).map(|_| Fix::Merge);
        let likeliest = match &problem.fault {
            Fault::UnknownKey { nearest, .. } => {
                [nearest.filter(|key| !is_taken(key)).map(Fix::Rename), None]
            }
            Fault::UnknownValue { nearest, .. } => [nearest.map(Fix::ReplaceValue), None],
            Fault::BelongsAtTop(_) | Fault::BelongsInRules(_) | Fault::BelongsInFields(_) => {
                [path::find(root, &problem.place).is_none().then_some(Fix::Move), None]
            }
            Fault::UnknownDeck { found, nearest } => {
                [nearest.clone().map(Fix::UseDeck), Some(Fix::MakeDeck(found.clone()))]
            }
            Fault::DoubleOfOneDie => [Some(Fix::TwoDice), None],
            Fault::KeyTwice(_) => [merge, None],
            Fault::FieldTwice(number) => [self.free_field(*number), merge],
            Fault::OffTheBoard { number, .. } => [self.free_field(*number), None],
            Fault::NotAFieldNumber(_) => [self.free_field(0), None],
            // Deleting what these point at would mend nothing.
            Fault::Unchecked | Fault::CopyCount(_) | Fault::Missing(_) => return Vec::new(),
            Fault::Trap { .. } | Fault::Circle(_) | Fault::Endless { .. } => return Vec::new(),
            Fault::OpeningTwice | Fault::OpeningDiceCount { .. } => return Vec::new(),
            Fault::ShuffledLetters(_) => return Vec::new(),
            // No board can do without `finish`, and no deck without `cards`.
            _ if matches!(problem.place.last_key(), Some(Key::Finish | Key::Cards)) => {
                return Vec::new();
            }
            _ => [None, None],
        };
        let is_one_of_many =
            matches!(problem.fault, Fault::OffTheBoard { .. }) && self.past_finish().count() > 1;
        let deletions = [Some(Fix::Delete), is_one_of_many.then_some(Fix::DeletePastFinish)];
        likeliest.into_iter().chain(deletions).flatten().collect()
    }

    /// What [`Fix::Delete`] would take out, as `key = value`.
    pub fn written(&self, problem: &Problem) -> Option<String> {
        let (tree, path) = self.locate(problem)?;
        let value = layout::on_one_line(path::get(tree.as_item(), &path)?);
        Some(source::undisguised(&match path.last()? {
            Part::Key(key) => format!("{} = {value}", toml_edit::Key::new(key)),
            Part::Index(_) => value.to_string(),
        }))
    }

    /// The tree, and the path in it to the key or the value that a problem points at.
    fn locate(&self, problem: &Problem) -> Option<(toml_edit::DocumentMut, Vec<Part>)> {
        let parsed = self.parsed()?;
        let path = path_to(&parsed, problem)?;
        Some((parsed.tree.into_mut(), path))
    }

    fn free_field(&self, near: i64) -> Option<Fix> {
        let fields = self.start() + 1..self.finish().into();
        let free = fields.filter(|&number| !self.has(&Place::of_field(number)));
        free.min_by_key(|number| (number.abs_diff(near), -number)).map(Fix::Renumber)
    }

    fn past_finish(&self) -> impl Iterator<Item = i64> {
        let finish = i64::from(self.finish());
        self.special_fields().filter(move |&number| number > finish)
    }
}

impl Editing<'_> {
    pub fn fix(&mut self, problem: &Problem, fix: Fix) -> Outcome {
        let Some((_, path)) = self.old.locate(problem) else { return Ok(()) };
        match fix {
            Fix::Rename(key) => self.rename(&path, |old| layout::spelt_like(old, key)),
            Fix::Renumber(number) => {
                self.rename(&path, |old| layout::spelt_like(old, &number.to_string()));
            }
            Fix::ReplaceValue(word) => {
                if let Some(item) = path::get_mut(self.root, &path) {
                    layout::overwrite(item, word.into());
                }
            }
            Fix::Move => {
                if let Some(item) = self.remove(&path) {
                    self.write(&problem.place, layout::on_one_line(&item))?;
                }
            }
            Fix::Merge => _ = self.merge(&path),
            Fix::UseDeck(name) => self.set(&problem.place, &Value::Name(name))?,
            Fix::MakeDeck(name) => self.apply(Edit::new_deck(name))?,
            Fix::TwoDice => self.set(&Place::of_rule(Key::Dice), &Value::Number(2))?,
            Fix::Delete => {
                self.delete(&path);
                let list = problem.place.without_item();
                match path.last() {
                    Some(&Part::Index(index)) => self.follow_wrong_answers(&list.item(index))?,
                    _ => self.follow_wrong_answers(&list)?,
                }
            }
            Fix::DeletePastFinish => self.delete_past_finish(),
        }
        Ok(())
    }

    fn merge(&mut self, repeat: &[Part]) -> Option<()> {
        let first = first_heading(self.root, repeat)?;
        let mut moved = Vec::new();
        layout::change_entries(&mut self.remove(repeat)?, |entries| moved.append(entries));
        layout::change_entries(path::get_mut(self.root, &first)?, |entries| entries.extend(moved));
        Some(())
    }

    fn delete_past_finish(&mut self) {
        let finish = Some(self.old.finish().into());
        path::visit_values(self.root, &mut |item, kind, _| {
            if kind == Kind::Fields {
                layout::change_entries(item, |fields| {
                    fields.retain(|(key, _)| spelling::number(name(key)) <= finish);
                });
            }
        });
    }
}

/// The entries of the table that holds the end of a path.
fn siblings<'a>(root: &'a Item, path: &[Part]) -> impl Iterator<Item = (&'a str, &'a Item)> {
    let parent = path.split_last().and_then(|(_, parent)| path::get(root, parent));
    parent.into_iter().flat_map(path::entries)
}

fn path_to(parsed: &Parsed, problem: &Problem) -> Option<Vec<Part>> {
    path::starting_at(parsed.tree.as_item(), parsed.position(problem.span.as_ref()?.start))
}

/// The path to the earlier table that has the same heading as the one at a path.
fn first_heading(root: &Item, path: &[Part]) -> Option<Vec<Part>> {
    let (Part::Key(own), parent) = path.split_last()? else { return None };
    let (key, first) =
        siblings(root, path).find(|(key, _)| spelling::spells(name(key), name(own)))?;
    let has_heading = |item: &Item| item.is_table() && layout::is_headed(item);
    let is_repeat = key != own && has_heading(first) && has_heading(path::get(root, path)?);
    is_repeat.then(|| [parent, &[Part::Key(key.to_owned())]].concat())
}
