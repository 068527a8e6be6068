//! What each edit does to the TOML tree.

use std::collections::BTreeMap;

use race_core::board::draft::{Draft, Value};
use race_core::board::place::{Place, Step};
use race_core::board::schema::{Key, Kind, Section};
use race_core::board::text::{Text, Wording, language_tag};
use race_core::board::{limits, spelling};
use toml_edit::{InlineTable, Item};

use crate::layout::{self, toml};
use crate::path::{self, Part};
use crate::source::name;
use crate::{Document, Edit, EditError, Fragment};

type Versions = BTreeMap<String, String>;
pub type Outcome = Result<(), EditError>;

/// An edit in progress.
pub struct Editing<'a> {
    /// The board as it was before the edit.
    pub old: &'a Document,
    pub root: &'a mut Item,
}

impl Editing<'_> {
    pub fn apply(&mut self, edit: Edit) -> Outcome {
        match edit {
            Edit::Set(place, value) => self.set(&place, &value),
            Edit::Clear(place) => self.clear(&place),
            Edit::SetEffect(place, effect) => self.set_effect(&place, &effect),
            Edit::Paste(place, fragment) => self.paste(&place, &fragment),
            Edit::Push(list, tables) => {
                self.push(&list, tables.iter().map(Fragment::toml).collect())
            }
            Edit::Resize(finish) => self.resize(finish),
            Edit::Stretch(finish) => self.stretch(finish),
            Edit::MoveStart(start) => self.move_start(start),
            Edit::SetDeck(name, deck) => self.set_deck(&name, &deck),
            Edit::RenameDeck { old, new } => self.rename_deck(&old, &new),
            Edit::DrawFrom(deck, fields) => self.draw_from(deck, fields),
            Edit::InsertField(field) => self.insert_field(field),
            Edit::RemoveField(field) => self.remove_field(field),
            Edit::Fix(problem, fix) => self.fix(&problem, fix),
            Edit::All(edits) => edits.into_iter().try_for_each(|edit| self.apply(edit)),
        }
    }

    pub fn at(&mut self, place: &Place) -> Option<&mut Item> {
        let path = path::find(self.root, place)?;
        path::get_mut(self.root, &path)
    }

    /// Sets a value, unless the file already says the same in some spelling.
    pub fn set(&mut self, place: &Place, value: &Value) -> Outcome {
        match (self.old.value(place), value, place.kind()) {
            (Some(old), new, _) if old == new => return Ok(()),
            _ if matches!(place.steps().last(), Some(Step::Item(_)))
                && self.at(place).is_none() =>
            {
                return self.add_item(&place.parent(), value);
            }
            (
                Some(Value::Text(Text(Wording::PerLanguage(old)))),
                Value::Text(Text(Wording::PerLanguage(new))),
                _,
            ) => self.set_versions(place, old, new),
            (_, Value::List(items), Kind::List { item: Kind::Table(_), .. }) => {
                // A card under `[cards]` in place of `[[cards]]` is not read, and would go unnoticed.
                if self.at(place).is_some_and(|old| !path::is_list(old)) {
                    return Err(EditError::WrongType);
                }
                self.write(place, layout::in_lines(items.iter().map(|node| toml(&node.value))))?;
            }
            _ => self.write(place, toml(value))?,
        }
        self.raise_format()
    }

    /// Adds a value to a list that may be missing, or written as a single value.
    fn add_item(&mut self, list: &Place, value: &Value) -> Outcome {
        if self.at(list).is_some_and(|item| path::is_list(item)) {
            return self.push(list, vec![toml(value)]);
        }
        let items = self.old.items(list).iter().map(|node| node.value.clone());
        self.set(list, &Value::list(items.chain([value.clone()])))
    }

    /// What is written is in the newest format, so a file that states its format says so.
    pub fn raise_format(&mut self) -> Outcome {
        if self.old.draft().number(Key::Format).is_some_and(|stated: i64| stated < limits::FORMAT) {
            self.write(&Place::TOP.key(Key::Format), limits::FORMAT.into())?;
        }
        Ok(())
    }

    /// Writes a value, and the tables on the way to it that are not there yet.
    pub fn write(&mut self, place: &Place, value: toml_edit::Value) -> Outcome {
        let mut path = path::follow(self.root, place.steps());
        if let Some(old) =
            path::get_mut(self.root, &path).filter(|_| path.len() == place.steps().len())
        {
            if layout::is_inline(old) {
                layout::overwrite(old, value);
                return Ok(());
            }
            self.remove(&path);
            path.pop();
        }
        let wrap = |inner: toml_edit::Value, step: &Step| match step {
            Step::Item(_) => Err(EditError::WrongType),
            _ => Ok([(step.to_string(), inner)].into_iter().collect::<InlineTable>().into()),
        };
        let (step, rest) = (&place.steps()[path.len()], &place.steps()[path.len() + 1..]);
        let value = rest.iter().rev().try_fold(value, wrap)?;
        let value = self.with_heading(&path, step, value.into());
        let table = path::get_mut(self.root, &path).filter(|item| item.is_table_like());
        let table = table.filter(|_| !matches!(step, Step::Item(_))).ok_or(EditError::WrongType)?;
        layout::add(table, [(step.to_string(), value)]);
        Ok(())
    }

    /// Gives `[rules]`, `[fields]` and each deck a heading, in that order.
    fn with_heading(&self, parent: &[Part], step: &Step, value: Item) -> Item {
        let item = |path: &[Part]| path::get(self.root, path);
        let after = |path: &[Part]| item(path).map(layout::last_position);
        match step {
            Step::Key(Key::Rules) => layout::under_heading(value, Some(0)),
            Step::Key(Key::Fields) => {
                let rules = path::find(self.root, &Place::TOP.key(Key::Rules));
                layout::under_heading(value, rules.and_then(|rules| after(&rules)).or(Some(0)))
            }
            Step::Key(Key::Decks) => {
                let mut decks = layout::under_heading(value, None);
                if let Item::Table(decks) = &mut decks {
                    decks.set_implicit(true);
                    for (_, deck) in decks.iter_mut() {
                        *deck = layout::under_heading(std::mem::take(deck), after(&[]));
                    }
                }
                decks
            }
            Step::Deck(_) if item(parent).is_some_and(layout::is_headed) => {
                layout::under_heading(value, after(parent).filter(|&last| last > 0).or(after(&[])))
            }
            _ => value,
        }
    }

    /// Takes out what is at a place, and the field or list that this would leave empty.
    fn clear(&mut self, place: &Place) -> Outcome {
        let Some(path) = path::find(self.root, place) else { return Ok(()) };
        let (parent, is_last) = (place.parent(), self.is_only_child(&path));
        match parent.last_key() {
            // An empty `if_wrong` does nothing, but a missing one sends the pawn back.
            Some(Key::IfRight | Key::IfWrong) if is_last => {
                self.write(&parent, InlineTable::new().into())
            }
            // The deck stays, to be filled again.
            Some(Key::Cards) if is_last => self.write(&parent, layout::in_lines([])),
            _ => {
                self.delete(&path);
                self.follow_wrong_answers(place)
            }
        }
    }

    /// Keeps the right answer between the same options once the thing at a place is gone.
    pub fn follow_wrong_answers(&mut self, gone: &Place) -> Outcome {
        let list = gone.without_item();
        if list.last_key() != Some(Key::WrongAnswers) {
            return Ok(());
        }
        let place = list.parent().key(Key::AnswerPosition);
        match (gone.steps().last(), self.old.value(&place).and_then(Value::number::<i64>)) {
            _ if self.at(&list).is_none() => self.clear(&place),
            (Some(&Step::Item(index)), Some(position)) if (index as i64) + 1 < position => {
                self.write(&place, (position - 1).into())
            }
            _ => Ok(()),
        }
    }

    /// Takes out an item, with each table or list around it that holds nothing else.
    pub fn delete(&mut self, mut path: &[Part]) {
        // An emptied card or option is still an item of its list, and headings such as `[fields]` stay.
        while let [_, .., Part::Key(_), _] = path
            && self.is_only_child(path)
        {
            path = &path[..path.len() - 1];
        }
        self.remove(path);
    }

    pub fn remove(&mut self, path: &[Part]) -> Option<Item> {
        let (last, parent) = path.split_last()?;
        layout::remove(path::get_mut(self.root, parent)?, last)
    }

    /// Gives the key at the end of a path the TOML that `new` makes of how it is written now.
    pub fn rename(&mut self, path: &[Part], new: impl FnOnce(&str) -> String) {
        let Some((Part::Key(old), parent)) = path.split_last() else { return };
        let Some(table) = path::get_mut(self.root, parent) else { return };
        layout::change_entries(table, |entries| {
            if let Some((key, _)) = entries.iter_mut().find(|(key, _)| key.get() == old) {
                let written = new(&key.display_repr());
                layout::rename(key, &written);
            }
        });
    }

    fn is_only_child(&self, path: &[Part]) -> bool {
        let parent = path.split_last().and_then(|(_, parent)| path::get(self.root, parent));
        parent
            .is_some_and(|parent| path::entries(parent).count() + path::items(parent).count() == 1)
    }

    /// Changes only those languages of a text that differ.
    fn set_versions(&mut self, place: &Place, old: &Versions, new: &Versions) {
        let Some(table) = self.at(place) else { return };
        for tag in new.keys().chain(old.keys()).filter(|&tag| old.get(tag) != new.get(tag)) {
            let is_meant = |key: &&str| language_tag(name(key)).as_ref() == Some(tag);
            let key = path::entries(table).map(|(key, _)| key).find(is_meant).map(str::to_owned);
            let text = new.get(tag).map(|text| toml(&Text(Wording::Shared(text.clone())).into()));
            match (key, text) {
                (Some(key), Some(text)) if layout::is_inline(&table[&key]) => {
                    layout::overwrite(&mut table[&key], text);
                }
                (Some(key), None) => _ = layout::remove(table, &Part::Key(key)),
                (None, Some(text)) => layout::add(table, [(tag.clone(), text.into())]),
                // A table in the place of a string stays, and so does its problem.
                _ => {}
            }
        }
    }

    /// An effect that could not be read stays, and so does its problem.
    fn set_effect(&mut self, place: &Place, effect: &Draft) -> Outcome {
        for &key in place.section().map(Section::keys).unwrap_or_default() {
            effect.get(key).map_or(Ok(()), |value| self.set(&place.key(key), value))?;
        }
        let written = self.old.table(place).effect();
        for (key, _) in written.entries().filter(|&(key, _)| effect.get(key).is_none()) {
            self.clear(&place.key(key))?;
        }
        // A question's picture would otherwise become the field's own, which everybody sees.
        let picture = place.key(Key::Picture);
        if written.has(Key::Ask) && !effect.has(Key::Ask) && self.old.has(&picture) {
            self.clear(&picture)?;
        }
        if place.section() == Some(Section::Consequence) && self.at(place).is_none() {
            self.set(place, &Draft::default().into())?;
        }
        Ok(())
    }

    fn paste(&mut self, place: &Place, fragment: &Fragment) -> Outcome {
        let table = Item::Value(fragment.toml());
        if let Some(&Step::Field(field)) = place.steps().last() {
            let are_all_among = |keys: &[Key]| {
                path::entries(&table).all(|(written, _)| {
                    keys.iter().any(|&key| spelling::spells_key(name(written), key))
                })
            };
            if !self.old.end_keys(field).is_none_or(are_all_among) {
                return Err(EditError::AtEnd);
            }
            if path::entries(&table).next().is_none() {
                return self.clear(place);
            }
        }
        self.write(place, fragment.toml())?;
        self.raise_format()
    }

    fn push(&mut self, place: &Place, items: Vec<toml_edit::Value>) -> Outcome {
        let Kind::List { item, max, .. } = place.kind() else { return Err(EditError::WrongType) };
        let list = self.at(place);
        let count = list.as_deref().map_or(0, |list| path::items(list).count());
        match list {
            Some(list) if !path::is_list(list) => return Err(EditError::WrongType),
            _ if count + items.len() > max => return Err(EditError::ListFull(max)),
            Some(list) if count > 0 || !matches!(item, Kind::Table(_)) => {
                items.into_iter().for_each(|item| layout::push(list, item));
            }
            _ => self.write(place, layout::in_lines(items))?,
        }
        self.raise_format()
    }
}
