//! What each edit does to the text.

use super::outline::{Id, ROOT, decoded};
use super::patch::Patch;
use super::snippet::{Fragment, Snippet};
use super::{Document, Edit, EditError};
use crate::board::draft::{Draft, Value};
use crate::board::place::{Place, Step};
use crate::board::schema::{Kind, Role, Section};
use crate::board::spelling;
use crate::board::text::{LANGUAGES, Text, Wording};

pub(super) type Outcome = Result<(), EditError>;

impl Document {
    pub(super) fn apply(&mut self, edit: Edit) -> Outcome {
        match edit {
            Edit::Set(place, value) => self.set(&place, &value)?,
            Edit::Clear(place) => self.clear(&place),
            Edit::SetEffect(place, effect) => self.set_effect(&place, &effect)?,
            Edit::Paste(place, fragment) => self.paste(&place, fragment)?,
            Edit::Push(list, Fragment(pairs)) => self.push(&list, Snippet::Table(pairs))?,
            Edit::Resize(finish) => self.resize(finish)?,
            Edit::InsertField(field) => self.insert_field(field)?,
            Edit::RemoveField(field) => self.remove_field(field)?,
            Edit::Fix(problem, fix) => self.fix(&problem, fix)?,
            Edit::Rewrite(text) => {
                let mut patch = Patch::default();
                patch.replace(0..self.text().len(), &text);
                self.patch(patch);
            }
        }
        Ok(())
    }

    /// Sets a value, unless the file already says the same in some spelling.
    pub(super) fn set(&mut self, place: &Place, value: &Value) -> Outcome {
        match (self.value(place), value, place.kind()) {
            (Some(old), new, _) if old == *new => Ok(()),
            (Some(Value::Text(Text(old @ Wording::PerLanguage { .. }))), Value::Text(new), _)
                if matches!(new.0, Wording::PerLanguage { .. }) =>
            {
                self.set_versions(place, &old, &new.0);
                Ok(())
            }
            (_, Value::List(items), Kind::List { item: Kind::Table(_), .. }) => {
                let items = items.iter().map(|node| Snippet::of(&node.value));
                self.write(place, Snippet::lines(items, self.outline.newline()))
            }
            _ => self.write(place, Snippet::of(value)),
        }
    }

    /// Writes a value, and the tables on the way to it that are not there yet.
    pub(super) fn write(&mut self, place: &Place, value: Snippet) -> Outcome {
        let mut id = ROOT;
        for (depth, step) in place.steps().iter().enumerate() {
            let Some(child) = self.outline.child(id, step) else {
                let key = key_of(step).filter(|_| self.outline.nodes[id].form.is_table());
                let wrap = |inner, step| Some(Snippet::table([(key_of(step)?, inner)]));
                let value = place.steps()[depth + 1..].iter().rev().try_fold(value, wrap);
                let (key, value) = key.zip(value).ok_or(EditError::WrongType)?;
                self.patch(self.outline.add(id, &key, &value));
                return Ok(());
            };
            id = child;
        }
        if self.outline.nodes[id].form.is_inline() {
            self.patch(self.outline.overwrite(id, &value.inline()));
            return Ok(());
        }
        self.patch(self.outline.cut([id]));
        self.write(place, value)
    }

    /// Takes out what is at a place, and the field or list that this would leave empty.
    fn clear(&mut self, place: &Place) {
        if let Some(id) = self.outline.find(place) {
            self.delete(id);
        }
    }

    pub(super) fn delete(&mut self, mut id: Id) {
        let nodes = &self.outline.nodes;
        loop {
            let parent = &nodes[nodes[id].parent];
            let has_siblings = self.outline.children(nodes[id].parent).len() > 1;
            // A blank card still counts, and the headings at the top may as well stay.
            if has_siblings || parent.key.is_empty() || parent.parent == ROOT {
                break;
            }
            id = nodes[id].parent;
        }
        self.patch(self.outline.cut([id]));
    }

    /// Changes only those languages of a text that differ.
    fn set_versions(&mut self, place: &Place, old: &Wording, new: &Wording) {
        let versions = |wording: &Wording| match wording.clone() {
            Wording::Shared(_) => [None, None],
            Wording::PerLanguage { en, pl } => [en, pl],
        };
        let mut changes = Vec::from_iter(LANGUAGES.iter().zip(versions(old)).zip(versions(new)));
        // A table that is written with dotted keys would vanish with its last one.
        changes.sort_by_key(|(_, new)| new.is_none());
        for ((code, old), new) in changes {
            let outline = &self.outline;
            let Some(table) = outline.find(place).filter(|_| old != new) else { continue };
            let new = new.map(|text| Snippet::of(&Text(Wording::Shared(text)).into()));
            let written = outline.spelt(table, code).next();
            match (written, new) {
                (Some(id), Some(new)) if outline.nodes[id].form.is_inline() => {
                    self.patch(outline.overwrite(id, &new.inline()));
                }
                (None, Some(new)) => self.patch(outline.add(table, code, &new)),
                (_, None) => self.patch(outline.cut(written)),
                // A table in the place of a string stays, and so does its problem.
                (Some(_), Some(_)) => {}
            }
        }
    }

    /// An effect that could not be read stays, and so does its problem.
    fn set_effect(&mut self, place: &Place, effect: &Draft) -> Outcome {
        let keys = place.section().map(Section::keys).unwrap_or_default();
        for &key in keys {
            effect.get(key).map_or(Ok(()), |value| self.set(&place.key(key), value))?;
        }
        let written = self.table(place).effect();
        for (key, _) in written.entries().filter(|&(key, _)| effect.get(key).is_none()) {
            self.clear(&place.key(key));
        }
        Ok(())
    }

    fn paste(&mut self, place: &Place, Fragment(pairs): Fragment) -> Outcome {
        if let Some(&Step::Field(field)) = place.steps().last() {
            let is_decoration = |(key, _): &(String, String)| {
                let key = spelling::find_key(&decoded(key), Section::Field);
                key.is_some_and(|key| key.role() == Role::Decoration)
            };
            if self.is_end(field) && !pairs.iter().all(is_decoration) {
                return Err(EditError::AtEnd);
            }
            if pairs.is_empty() {
                self.clear(place);
                return Ok(());
            }
        }
        self.write(place, Snippet::Table(pairs))
    }

    fn push(&mut self, place: &Place, item: Snippet) -> Outcome {
        let outline = &self.outline;
        let Some(list) = outline.find(place) else {
            return self.write(place, Snippet::lines([item], outline.newline()));
        };
        match place.kind() {
            _ if !outline.nodes[list].form.is_list() => return Err(EditError::WrongType),
            Kind::List { max, .. } if outline.children(list).len() >= max => {
                return Err(EditError::ListFull(max));
            }
            _ => self.patch(outline.append(list, &item)),
        }
        Ok(())
    }
}

fn key_of(step: &Step) -> Option<String> {
    (!matches!(step, Step::Item(_))).then(|| step.to_string())
}
