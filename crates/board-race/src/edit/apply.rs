//! What each edit does to the text.

use super::outline::{Form, Id, ROOT, Step, decoded, path};
use super::patch::Patch;
use super::value::Value;
use super::{Document, Edit, EditError, Fragment};
use crate::board::draft::ActionDraft;
use crate::board::limits;
use crate::board::place::{Key, Part, Place};
use crate::board::text::{Text, Wording};
use crate::format::spelling::{self, Keyword, keys};

pub(super) type Outcome = Result<(), EditError>;

impl Document {
    pub(super) fn apply(&mut self, edit: Edit) -> Outcome {
        match edit {
            Edit::Number(place, number) => self.set_word(place, Value::plain(number))?,
            Edit::Numbers(place, numbers) => self.set_numbers(place, &numbers)?,
            Edit::Switch(place, is_on) => self.set_word(place, Value::plain(is_on))?,
            Edit::Keyword(place, word) => self.set_word(place, Value::string(word))?,
            Edit::Text(place, text) => self.set_text(place, &text)?,
            Edit::Clear(place) => self.clear(place),
            Edit::Action(part, action) => self.set_action(part, action)?,
            Edit::Hold(field) => {
                self.set_word(Part::Field(field).key(Key::Hold), Value::plain(true))?;
                self.keep_effects(Part::Field(field), &[Key::Hold]);
            }
            Edit::Chance(field) => {
                if self.field(field).chance.is_none_or(|cards| cards.is_empty()) {
                    self.add_card(field, Fragment::default())?;
                }
                self.keep_effects(Part::Field(field), &[Key::Chance]);
            }
            Edit::PasteField(field, fragment) => self.paste_field(field, fragment)?,
            Edit::AddCard(field, fragment) => self.add_card(field, fragment)?,
            Edit::AddOpening { dice, goto } => {
                let pairs = [(Key::Dice, Value::list(dice)), (Key::Goto, Value::plain(goto))];
                self.push(Part::Rules.key(Key::Opening), &Value::table(pairs))?;
            }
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

    /// Writes a value, and the tables on the way to it that are not there yet.
    pub(super) fn set(&mut self, path: &[Step], value: Value) -> Outcome {
        let mut id = ROOT;
        for (depth, &step) in path.iter().enumerate() {
            let Some(child) = self.outline.child(id, step) else {
                let key = key_of(step).filter(|_| self.outline.nodes[id].form.is_table());
                let wrap = |inner, &step| Some(Value::table([(key_of(step)?, inner)]));
                let value = path[depth + 1..].iter().rev().try_fold(value, wrap);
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
        self.set(path, value)
    }

    /// Sets a number, a switch or a keyword, unless it already says so in some spelling.
    pub(super) fn set_word(&mut self, place: Place, value: Value) -> Outcome {
        let (outline, word) = (&self.outline, value.inline());
        let is_same = |id: Id| match outline.number(id) {
            Some(number) => number.to_string() == word,
            None => spelling::spells(&decoded(&outline.inline(id)), &decoded(&word)),
        };
        if outline.find(place).is_some_and(is_same) {
            Ok(())
        } else {
            self.set(&path(place), value)
        }
    }

    /// Takes out what is at a place, and the field or list that this would leave empty.
    pub(super) fn clear(&mut self, place: Place) {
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

    fn set_numbers(&mut self, place: Place, numbers: &[i64]) -> Outcome {
        let outline = &self.outline;
        let is_same = |id: Id| {
            let written = outline.children(id).map(|item| outline.number(item));
            outline.nodes[id].form == Form::List && written.eq(numbers.iter().copied().map(Some))
        };
        if outline.find(place).is_some_and(is_same) {
            return Ok(());
        }
        self.set(&path(place), Value::list(numbers))
    }

    fn set_text(&mut self, place: Place, text: &Text) -> Outcome {
        let old = self.words(place);
        let (en, pl) = match &text.0 {
            _ if old.as_ref() == Some(text) => return Ok(()),
            Wording::Shared(shared) => return self.set(&path(place), Value::string(shared)),
            Wording::PerLanguage { en, pl } => ((Key::English, en), (Key::Polish, pl)),
        };
        let Some(Text(Wording::PerLanguage { en: old_en, pl: old_pl })) = old else {
            let given = |(key, version): (Key, &Option<String>)| {
                Some((key, Value::string(version.as_ref()?)))
            };
            let versions = Value::table([en, pl].into_iter().filter_map(given));
            return self.set(&path(place), Value::Plain(versions.inline()));
        };
        for ((key, new), old) in [(en, old_en), (pl, old_pl)] {
            match new {
                _ if *new == old => {}
                Some(new) => {
                    self.set(&[path(place), vec![Step::Key(key)]].concat(), Value::string(new))?;
                }
                None => {
                    let table = self.outline.find(place);
                    let version = table.and_then(|id| self.outline.named(id, key).next());
                    self.patch(self.outline.cut(version));
                }
            }
        }
        Ok(())
    }

    fn set_action(&mut self, part: Part, action: ActionDraft) -> Outcome {
        let wanted = action_pairs(action);
        for (key, value) in &wanted {
            self.set_word(part.key(*key), value.clone())?;
        }
        self.keep_effects(part, &wanted.iter().map(|&(key, _)| key).collect::<Vec<_>>());
        Ok(())
    }

    /// Takes out the other effects. One that could not be read stays, and so does its problem.
    fn keep_effects(&mut self, part: Part, kept: &[Key]) {
        let mut given: Vec<Key> =
            action_pairs(self.action(part)).into_iter().map(|(key, _)| key).collect();
        if let Part::Field(number) = part {
            let field = self.field(number);
            given.extend(field.hold.then_some(Key::Hold));
            given.extend(field.chance.map(|_| Key::Chance));
        }
        for key in given.into_iter().filter(|key| !kept.contains(key)) {
            self.clear(part.key(key));
        }
    }

    fn paste_field(&mut self, field: i64, Fragment(pairs): Fragment) -> Outcome {
        let is_effect = |(key, _): &(String, String)| {
            let key = spelling::find_key(&decoded(key), keys::FIELD);
            !matches!(key, Some(Key::Label | Key::Text))
        };
        if (field == 0 || field == i64::from(self.finish())) && pairs.iter().any(is_effect) {
            return Err(EditError::AtEnd);
        }
        if pairs.is_empty() {
            self.clear(Part::Field(field).whole());
            return Ok(());
        }
        self.set(&path(Part::Field(field).whole()), Value::Table(pairs))
    }

    fn add_card(&mut self, field: i64, Fragment(pairs): Fragment) -> Outcome {
        if self.field(field).chance.is_some_and(|cards| cards.len() >= limits::CARDS) {
            return Err(EditError::TooManyCards);
        }
        self.push(Part::Field(field).key(Key::Chance), &Value::Table(pairs))
    }

    /// Adds a table to a list. A new list has a line for each item.
    fn push(&mut self, place: Place, item: &Value) -> Outcome {
        match self.outline.find(place) {
            Some(list) if self.outline.nodes[list].form.is_list() => {
                self.patch(self.outline.append(list, item));
                Ok(())
            }
            Some(_) => Err(EditError::WrongType),
            None => {
                let newline = self.outline.newline();
                let list = format!("[{newline}    {},{newline}]", item.inline());
                self.set(&path(place), Value::Plain(list))
            }
        }
    }
}

fn key_of(step: Step) -> Option<String> {
    match step {
        Step::Key(key) => Some(key.to_string()),
        Step::Field(number) => Some(number.to_string()),
        Step::Item(_) => None,
    }
}

fn action_pairs(action: ActionDraft) -> Vec<(Key, Value)> {
    let pairs = [
        (Key::Goto, action.goto.map(Value::plain)),
        (Key::Move, action.steps.map(Value::plain)),
        (Key::Repeat, action.repeat.then(|| Value::plain(true))),
        (Key::Swap, action.swap.map(|rival| Value::string(rival.word()))),
        (Key::Skip, action.skip.map(Value::plain)),
        (Key::Again, action.again.then(|| Value::plain(true))),
    ];
    pairs.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}
