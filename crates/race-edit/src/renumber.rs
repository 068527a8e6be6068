//! Edits that give fields other numbers, while every jump and walk still ends where it did.

use race_core::board::place::Place;
use race_core::board::schema::{Bounds, FINISH_KEYS, Key, Kind};
use race_core::board::{limits, spelling};
use toml_edit::Item;

use crate::apply::{Editing, Outcome};
use crate::source::name;
use crate::{EditError, layout, path};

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

impl Editing<'_> {
    pub fn insert_field(&mut self, field: i64) -> Outcome {
        let finish = self.known_finish()?;
        match field {
            _ if finish == limits::FINISH => Err(EditError::TooManyFields),
            _ if !(self.old.start() + 1..=finish).contains(&field) => Err(EditError::AtEnd),
            _ => self.renumber(Shift::Insert(field), finish + 1),
        }
    }

    pub fn remove_field(&mut self, field: i64) -> Outcome {
        let finish = self.known_finish()?;
        if !(self.old.start() + 1..finish).contains(&field) {
            return Err(EditError::AtEnd);
        }
        self.renumber(Shift::Remove(field), finish - 1)
    }

    /// FINISH takes its label and the jumps to it along, unless fields lie past it, before or after.
    pub fn resize(&mut self, finish: i64) -> Outcome {
        let is_plain_end = |old: i64| {
            self.old.field(old).entries().all(|(key, _)| FINISH_KEYS.contains(&key))
                && self.old.special_fields().all(|number| number == old || number < old.min(finish))
        };
        match self.known_finish() {
            Ok(old) if is_plain_end(old) => {
                self.renumber(Shift::End { from: old, to: finish }, finish)
            }
            _ => self.set(&Place::TOP.key(Key::Finish), &finish.into()),
        }
    }

    /// START takes its keys along only to a plain field, so that nothing is lost.
    pub fn move_start(&mut self, start: i64) -> Outcome {
        if let Ok(finish) = self.known_finish()
            && start < finish
            && !self.old.has(&Place::of_field(start))
        {
            self.renumber(Shift::End { from: self.old.start(), to: start }, finish)?;
        }
        self.set(&Place::TOP.key(Key::Start), &start.into())
    }

    pub fn known_finish(&self) -> Result<i64, EditError> {
        self.old.given_finish().ok_or(EditError::WrongType)
    }

    fn renumber(&mut self, shift: Shift, finish: i64) -> Outcome {
        let renumbering = Renumbering { shift, old_finish: self.known_finish()?, finish };
        path::visit_values(self.root, &mut |item, kind, field| match kind {
            Kind::Fields => layout::change_entries(item, |fields| {
                change_keys(fields, |old| {
                    (shift != Shift::Remove(old)).then(|| renumbering.field(old))
                });
            }),
            Kind::Number { bounds, .. } => change_number(item, |old| match (bounds, field) {
                (Bounds::Finish, _) => finish,
                (Bounds::Field, _) => renumbering.target(field.unwrap_or(0), old),
                (Bounds::Steps, Some(field)) => renumbering.steps(field, old),
                // A walk in a deck or in `rules.throw` starts from no one field.
                (Bounds::Steps, None) => old,
                (Bounds::Fixed(..) | Bounds::Pip | Bounds::Total, _) => old,
            }),
            _ => {}
        });
        Ok(())
    }
}

/// Changes an item if it is a number, and keeps its quotes or its plus sign.
pub fn change_number(item: &mut Item, change: impl FnOnce(i64) -> i64) {
    let Some(old) = item.as_integer().or_else(|| spelling::number(item.as_str()?)) else { return };
    let new = change(old);
    if new != old {
        let written = layout::on_one_line(item).to_string();
        let respelt = layout::spelt_like(&written, &new.to_string()).parse();
        layout::overwrite(item, respelt.unwrap_or_else(|_| new.into()));
    }
}

/// Gives the fields of a table their new numbers, and drops those that get none.
pub fn change_keys(entries: &mut Vec<(toml_edit::Key, Item)>, change: impl Fn(i64) -> Option<i64>) {
    entries.retain_mut(|(key, _)| {
        let Some(old) = spelling::number(name(key)) else { return true };
        let Some(new) = change(old) else { return false };
        if new != old {
            let written = layout::spelt_like(&key.display_repr(), &new.to_string());
            layout::rename(key, &written);
        }
        true
    });
}

impl Renumbering {
    fn field(self, number: i64) -> i64 {
        match self.shift {
            Shift::Insert(new) if number >= new => number.saturating_add(1),
            Shift::Remove(gone) if number > gone => number - 1,
            Shift::End { from, to } if number == from => to,
            _ => number,
        }
    }

    /// A jump to a removed field leads one field further in its direction, so it still moves a pawn.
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
