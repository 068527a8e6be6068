//! Edits that give fields other numbers, while every jump and walk still ends where it did.

use super::apply::Outcome;
use super::outline::{Id, Outline, ROOT};
use super::patch::Patch;
use super::{Document, EditError};
use crate::board::draft::Draft;
use crate::board::limits;
use crate::board::place::Place;
use crate::board::schema::{Bounds, Key, Kind, Section};
use crate::format::spelling;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shift {
    Insert(i64),
    Remove(i64),
    /// FINISH alone moves, and walks keep their lengths.
    Finish,
}

/// A shift, with FINISH before and after it.
#[derive(Debug, Clone, Copy)]
struct Renumbering {
    shift: Shift,
    old_finish: i64,
    finish: i64,
}

impl Document {
    pub(super) fn insert_field(&mut self, field: i64) -> Outcome {
        let finish = self.known_finish()?;
        match field {
            _ if finish == limits::FINISH => Err(EditError::TooManyFields),
            _ if !(1..=finish).contains(&field) => Err(EditError::AtEnd),
            _ => self.renumber(Shift::Insert(field), finish + 1),
        }
    }

    pub(super) fn remove_field(&mut self, field: i64) -> Outcome {
        let finish = self.known_finish()?;
        if !(1..finish).contains(&field) {
            return Err(EditError::AtEnd);
        }
        self.renumber(Shift::Remove(field), finish - 1)
    }

    /// FINISH takes its words and the jumps to it along, unless they could belong to a mere field.
    pub(super) fn resize(&mut self, finish: i64) -> Outcome {
        let is_plain_end = |old: i64| {
            self.field(old).effect() == Draft::default()
                && self.special_fields().all(|number| number == old || number < old.min(finish))
        };
        match self.known_finish() {
            Ok(old) if is_plain_end(old) => self.renumber(Shift::Finish, finish),
            _ => self.set(&Place::TOP.key(Key::Finish), &finish.into()),
        }
    }

    fn known_finish(&self) -> Result<i64, EditError> {
        self.given_finish().ok_or(EditError::WrongType)
    }

    fn renumber(&mut self, shift: Shift, finish: i64) -> Outcome {
        let renumbering = Renumbering { shift, old_finish: self.known_finish()?, finish };
        self.patch(renumbering.patch(&self.outline));
        Ok(())
    }
}

impl Renumbering {
    fn patch(self, outline: &Outline) -> Patch {
        let (gone, kept): (Vec<_>, Vec<_>) =
            outline.numbered().partition(|&(number, _)| self.shift == Shift::Remove(number));
        let mut patch = outline.cut(gone.into_iter().map(|(_, id)| id));
        self.change_numbers(outline, &mut patch, ROOT, Kind::Table(Section::Top), 0);
        for id in outline.named(ROOT, Key::Finish) {
            outline.change_number(&mut patch, id, |_| self.finish);
        }
        let mut new_numbers = vec![None; outline.nodes.len()];
        for (number, field) in kept {
            new_numbers[field] = Some(self.field(number)).filter(|&new| new != number);
            self.change_numbers(outline, &mut patch, field, Kind::Table(Section::Field), number);
        }
        outline.rename(&mut patch, |id| new_numbers[id].map(|number| number.to_string()));
        patch
    }

    /// Changes every field number and distance within a node that belongs to field `from`.
    fn change_numbers(self, outline: &Outline, patch: &mut Patch, id: Id, kind: Kind, from: i64) {
        match kind {
            Kind::Number { bounds, .. } => match bounds {
                Bounds::Field => outline.change_number(patch, id, |to| self.target(from, to)),
                Bounds::Steps => outline.change_number(patch, id, |by| self.steps(from, by)),
                Bounds::Fixed(..) | Bounds::Pip | Bounds::Total => {}
            },
            Kind::List { item, .. } => {
                for child in outline.children(id) {
                    self.change_numbers(outline, patch, child, *item, from);
                }
            }
            Kind::Table(section) => {
                for child in outline.children(id) {
                    let name = outline.name(child);
                    let name = name.trim();
                    // This runs for every key of the board, so lengths are compared first.
                    let is_spelt = |key: &&Key| {
                        key.name().len() == name.len() && spelling::spells(name, key.name())
                    };
                    if let Some(key) = section.keys().iter().find(is_spelt) {
                        self.change_numbers(outline, patch, child, key.kind(), from);
                    }
                }
            }
            // Each field is visited with its own number.
            Kind::Fields => {}
            Kind::Switch { .. } | Kind::Keyword { .. } | Kind::Text => {}
        }
    }

    fn field(self, number: i64) -> i64 {
        match self.shift {
            Shift::Insert(new) if number >= new => number.saturating_add(1),
            Shift::Remove(gone) if number > gone => number - 1,
            Shift::Finish if number == self.old_finish => self.finish,
            _ => number,
        }
    }

    /// What led to a field that is gone leads one further the same way, so it still moves a pawn.
    fn target(self, from: i64, target: i64) -> i64 {
        match self.shift {
            Shift::Remove(gone) if target == gone && target < from => gone - 1,
            _ => self.field(target),
        }
    }

    fn steps(self, from: i64, steps: i64) -> i64 {
        let is_in_range = (-self.old_finish..=self.old_finish).contains(&steps);
        if matches!(self.shift, Shift::Finish) || !is_in_range {
            return steps;
        }
        let distance = self.target(from, from.saturating_add(steps)) - self.field(from);
        distance.clamp(-self.finish, self.finish)
    }
}
