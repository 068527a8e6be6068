//! Edits that give fields other numbers, while every jump and walk still ends where it did.

use super::apply::Outcome;
use super::outline::Outline;
use super::patch::Patch;
use super::walk::Leaf;
use super::{Document, EditError};
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, FINISH_KEYS, Key, Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Shift {
    Insert(i64),
    Remove(i64),
    /// START or FINISH alone moves, and walks keep their lengths.
    End {
        from: i64,
        to: i64,
    },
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
            _ if !(self.start() + 1..=finish).contains(&field) => Err(EditError::AtEnd),
            _ => self.renumber(Shift::Insert(field), finish + 1),
        }
    }

    pub(super) fn remove_field(&mut self, field: i64) -> Outcome {
        let finish = self.known_finish()?;
        if !(self.start() + 1..finish).contains(&field) {
            return Err(EditError::AtEnd);
        }
        self.renumber(Shift::Remove(field), finish - 1)
    }

    /// FINISH takes its words and the jumps to it along, unless they could belong to a mere field.
    pub(super) fn resize(&mut self, finish: i64) -> Outcome {
        let is_plain_end = |old: i64| {
            self.field(old).entries().all(|(key, _)| FINISH_KEYS.contains(&key))
                && self.special_fields().all(|number| number == old || number < old.min(finish))
        };
        match self.known_finish() {
            Ok(old) if is_plain_end(old) => {
                self.renumber(Shift::End { from: old, to: finish }, finish)
            }
            _ => self.set(&Place::TOP.key(Key::Finish), &finish.into()),
        }
    }

    /// START takes its keys along only to a plain field, so that nothing is lost.
    pub(super) fn move_start(&mut self, start: i64) -> Outcome {
        if let Ok(finish) = self.known_finish()
            && start < finish
            && !self.has(&Place::of_field(start))
        {
            self.renumber(Shift::End { from: self.start(), to: start }, finish)?;
        }
        self.set(&Place::TOP.key(Key::Start), &start.into())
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
        outline.walk(&mut |Leaf { id, kind, field }| {
            let Kind::Number { bounds, .. } = kind else { return };
            if field.is_some_and(|field| self.shift == Shift::Remove(field)) {
                return;
            }
            outline.change_number(&mut patch, id, |old| match (bounds, field) {
                (Bounds::Finish, _) => self.finish,
                (Bounds::Field, _) => self.target(field.unwrap_or(0), old),
                (Bounds::Steps, Some(field)) => self.steps(field, old),
                // A walk in a deck or in `rules.throw` starts from no one field.
                (Bounds::Steps, None) => old,
                (Bounds::Fixed(..) | Bounds::Pip | Bounds::Total, _) => old,
            });
        });
        let mut new_numbers = vec![None; outline.nodes.len()];
        for (number, field) in kept {
            new_numbers[field] = Some(self.field(number)).filter(|&new| new != number);
        }
        outline.rename(&mut patch, |id| new_numbers[id].map(|number| number.to_string()));
        patch
    }

    fn field(self, number: i64) -> i64 {
        match self.shift {
            Shift::Insert(new) if number >= new => number.saturating_add(1),
            Shift::Remove(gone) if number > gone => number - 1,
            Shift::End { from, to } if number == from => to,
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
        if matches!(self.shift, Shift::End { .. }) || !is_in_range {
            return steps;
        }
        let distance = self.target(from, from.saturating_add(steps)) - self.field(from);
        distance.clamp(-self.finish, self.finish)
    }
}
