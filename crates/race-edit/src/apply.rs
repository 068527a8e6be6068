//! What each edit does to the text.

use std::collections::BTreeMap;

use super::outline::{Id, ROOT};
use super::patch::Patch;
use super::snippet::{Fragment, Snippet};
use super::{Document, Edit, EditError};
use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Kind, Section};
use race_core::board::spelling;
use race_core::board::text::{Text, Wording};
use race_core::format::syntax::decoded;
use race_core::format::write;

type Versions = BTreeMap<String, String>;
pub(super) type Outcome = Result<(), EditError>;

impl Document {
    pub(super) fn apply(&mut self, edit: Edit) -> Outcome {
        match edit {
            Edit::Set(place, value) => self.set(&place, &value)?,
            Edit::Clear(place) => self.clear(&place)?,
            Edit::SetEffect(place, effect) => self.set_effect(&place, &effect)?,
            Edit::Paste(place, fragment) => self.paste(&place, fragment)?,
            Edit::Push(list, tables) => {
                self.push(&list, tables.into_iter().map(|it| Snippet::Table(it.0)).collect())?;
                self.raise_format()?;
            }
            Edit::Resize(finish) => self.resize(finish)?,
            Edit::MoveStart(start) => self.move_start(start)?,
            Edit::SetDeck(name, deck) => self.set_deck(&name, &deck)?,
            Edit::RenameDeck { old, new } => self.rename_deck(&old, &new)?,
            Edit::All(edits) => edits.into_iter().try_for_each(|edit| self.apply(edit))?,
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
            (Some(old), new, _) if old == *new => return Ok(()),
            _ if matches!(place.steps().last(), Some(Step::Item(_))) && !self.has(place) => {
                self.add_item(&place.parent(), value)?;
            }
            (
                Some(Value::Text(Text(Wording::PerLanguage(old)))),
                Value::Text(Text(Wording::PerLanguage(new))),
                _,
            ) => self.set_versions(place, &old, new),
            (_, Value::List(items), Kind::List { item: Kind::Table(_), .. }) => {
                let items = items.iter().map(|node| Snippet::of(&node.value));
                self.write(place, Snippet::lines(items, self.outline.newline()))?;
            }
            _ => self.write(place, Snippet::of(value))?,
        }
        self.raise_format()
    }

    /// Adds a value to a list that may be missing, or written as a single value.
    fn add_item(&mut self, list: &Place, value: &Value) -> Outcome {
        if self.outline.find(list).is_some_and(|id| self.outline.nodes[id].form.is_list()) {
            return self.push(list, vec![Snippet::of(value)]);
        }
        let mut items =
            if let Some(Value::List(items)) = self.value(list) { items } else { vec![] };
        items.push(value.clone().into());
        self.set(list, &Value::List(items))
    }

    /// What is written is in the newest format, so a file that states its format says so.
    fn raise_format(&mut self) -> Outcome {
        if self.settings.number(Key::Format).is_some_and(|stated: i64| stated < limits::FORMAT) {
            self.set(&Place::TOP.key(Key::Format), &limits::FORMAT.into())?;
        }
        Ok(())
    }

    /// Writes a value, and the tables on the way to it that are not there yet.
    pub(super) fn write(&mut self, place: &Place, value: Snippet) -> Outcome {
        let mut id = ROOT;
        for (depth, step) in place.steps().iter().enumerate() {
            let Some(child) = self.outline.child(id, step) else {
                if let Some(name) = place.deck().filter(|_| depth < 2) {
                    return self.add_deck(name, &nested(&place.steps()[2..], value)?);
                }
                let key = key_of(step).filter(|_| self.outline.nodes[id].form.is_table());
                let value = nested(&place.steps()[depth + 1..], value)?;
                self.patch(self.outline.add(id, &key.ok_or(EditError::WrongType)?, &value));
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
    fn clear(&mut self, place: &Place) -> Outcome {
        let Some(id) = self.outline.find(place) else { return Ok(()) };
        let (outline, parent) = (&self.outline, place.parent());
        let is_last = outline.children(outline.nodes[id].parent).len() == 1;
        match parent.last_key() {
            // An empty `if_wrong` does nothing, but a missing one sends the pawn back.
            Some(Key::IfRight | Key::IfWrong) if is_last => {
                self.set(&parent, &Draft::default().into())
            }
            // The deck stays, to be filled again.
            Some(Key::Cards) if is_last => self.set(&parent, &Value::List(Vec::new())),
            _ => {
                self.delete(id);
                Ok(())
            }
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
    fn set_versions(&mut self, place: &Place, old: &Versions, new: &Versions) {
        // Removals come last, since a table of dotted keys would vanish with its last one.
        for code in new.keys().chain(old.keys().filter(|code| !new.contains_key(*code))) {
            let (old, new) = (old.get(code), new.get(code).cloned());
            let outline = &self.outline;
            let Some(table) = outline.find(place).filter(|_| old != new.as_ref()) else { continue };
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
            self.clear(&place.key(key))?;
        }
        if place.section() == Some(Section::Consequence) && !self.has(place) {
            self.set(place, &Draft::default().into())?;
        }
        Ok(())
    }

    fn paste(&mut self, place: &Place, Fragment(pairs): Fragment) -> Outcome {
        if let Some(&Step::Field(field)) = place.steps().last() {
            let is_among = |keys: &[Key], written: &str| {
                keys.iter().any(|&key| spelling::spells_key(&decoded(written), key))
            };
            if self
                .end_keys(field)
                .is_some_and(|keys| pairs.iter().any(|it| !is_among(keys, &it.0)))
            {
                return Err(EditError::AtEnd);
            }
            if pairs.is_empty() {
                return self.clear(place);
            }
        }
        self.write(place, Snippet::Table(pairs))?;
        self.raise_format()
    }

    fn push(&mut self, place: &Place, items: Vec<Snippet>) -> Outcome {
        let (outline, count) = (&self.outline, self.item_count(place));
        let Kind::List { item, max, .. } = place.kind() else { return Err(EditError::WrongType) };
        match outline.find(place) {
            Some(list) if !outline.nodes[list].form.is_list() => Err(EditError::WrongType),
            _ if count + items.len() > max => Err(EditError::ListFull(max)),
            Some(list) if count > 0 || !matches!(item, Kind::Table(_)) => {
                self.patch(outline.append(list, &items));
                Ok(())
            }
            _ => self.write(place, Snippet::lines(items, outline.newline())),
        }
    }
}

fn key_of(step: &Step) -> Option<String> {
    match step {
        Step::Key(_) | Step::Field(_) => Some(step.to_string()),
        Step::Deck(name) => Some(write::key(name)),
        Step::Item(_) => None,
    }
}

/// The value inside a table for each step.
fn nested(steps: &[Step], value: Snippet) -> Result<Snippet, EditError> {
    let wrap = |inner, step| Some(Snippet::table([(key_of(step)?, inner)]));
    steps.iter().rev().try_fold(value, wrap).ok_or(EditError::WrongType)
}
