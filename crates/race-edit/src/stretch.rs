//! Making the track longer or shorter, with its special fields spread as they were.

use std::collections::{BTreeMap, BTreeSet};

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, Key, Kind};
use race_core::board::spelling;

use crate::apply::{Editing, Outcome};
use crate::renumber::change_number;
use crate::source::name;
use crate::{Document, EditError, layout, path};

impl Document {
    /// The lowest FINISH that the track can be stretched to.
    pub fn shortest_finish(&self) -> i64 {
        self.start() + self.landmarks().len() as i64 - 1
    }

    /// The fields that a stretch keeps: all but those that are plain, or that only have a colour or
    /// draw from a deck as others do. The end of a jump is kept whatever it is.
    fn landmarks(&self) -> BTreeSet<i64> {
        let is_pattern = |number: i64, field: &Draft| {
            let is_twin = |(other, its): (i64, &Draft)| other != number && its == field;
            let is_common =
                |key| matches!(key, Key::Draw | Key::Color | Key::IfRight | Key::IfWrong);
            field.entries().all(|(key, _)| is_common(key)) && self.draft.fields().any(is_twin)
        };
        let special = self.draft.fields().filter(|&(number, field)| !is_pattern(number, field));
        let track = self.start()..=self.finish().into();
        let mut kept: BTreeSet<_> = special.map(|(number, _)| number).collect();
        kept.extend([*track.start(), *track.end()]);
        add_targets(&self.draft, &mut kept);
        kept.retain(|field| track.contains(field));
        kept
    }
}

fn add_targets(table: &Draft, targets: &mut BTreeSet<i64>) {
    for (key, node) in table.entries() {
        let inner: Vec<_> = match (&node.value, key.kind()) {
            (&Value::Number(field), Kind::Number { bounds: Bounds::Field, .. }) => {
                targets.insert(field);
                continue;
            }
            (Value::List(items), _) => items.iter().collect(),
            (Value::Fields(fields), _) => fields.values().collect(),
            (Value::Decks(decks), _) => decks.iter().map(|(_, deck)| deck).collect(),
            _ => vec![node],
        };
        inner.into_iter().for_each(|node| add_targets(node.value.table(), targets));
    }
}

impl Editing<'_> {
    pub fn stretch(&mut self, finish: i64) -> Outcome {
        let (start, old_finish) = (self.old.start(), self.known_finish()?);
        let landmarks = self.old.landmarks();
        if finish < start + landmarks.len() as i64 - 1 {
            return Err(EditError::AtEnd);
        }
        let (mut numbers, mut free) = (BTreeMap::new(), start);
        for (&old, still_to_come) in landmarks.iter().zip((0..landmarks.len() as i64).rev()) {
            let (span, old_span) = (finish - start, old_finish - start);
            let in_proportion = start + ((old - start) * span + old_span / 2) / old_span;
            let new = in_proportion.clamp(free, finish - still_to_come);
            numbers.insert(old, new);
            free = new + 1;
        }

        // The other fields fill the gaps in their order, and repeat if there are more gaps.
        let taken: BTreeSet<_> = numbers.values().copied().collect();
        let mut gaps = (start..finish).filter(|field| !taken.contains(field));
        let others: Vec<_> = (start..old_finish).filter(|old| !landmarks.contains(old)).collect();
        numbers.extend(others.iter().copied().zip(gaps.by_ref()));
        let repeated = gaps.zip(others.iter().map(|&old| self.old.field(old)).cycle());
        let copies = repeated.filter(|(_, field)| **field != Draft::default());
        let copies: Vec<_> = copies.map(|(new, field)| (new, field.clone())).collect();
        for (new, field) in copies {
            // It is written past the old FINISH, to be renumbered with the rest.
            numbers.insert(old_finish + new, new);
            self.set(&Place::of_field(old_finish + new), &field.into())?;
        }

        path::visit_values(self.root, &mut |item, kind, _| match kind {
            Kind::Fields => renumber_keys(item, &numbers),
            Kind::Number { bounds, .. } => change_number(item, |old| match bounds {
                Bounds::Finish => finish,
                Bounds::Field => numbers.get(&old).copied().unwrap_or(old),
                // A story may tell how far a walk is, so it keeps its length.
                Bounds::Steps => old.clamp(-finish, finish),
                Bounds::Fixed(..) | Bounds::Pip | Bounds::Total => old,
            }),
            _ => {}
        });
        Ok(())
    }
}

/// Drops the fields that have no new number.
fn renumber_keys(fields: &mut toml_edit::Item, numbers: &BTreeMap<i64, i64>) {
    layout::change_entries(fields, |entries| {
        entries.retain_mut(|(key, _)| {
            let Some(old) = spelling::number(name(key)) else { return true };
            let Some(new) = numbers.get(&old) else { return false };
            let written = layout::spelt_like(&key.display_repr(), &new.to_string());
            layout::rename(key, &written);
            true
        });
        entries.sort_by_key(|(key, _)| spelling::number(name(key)));
    });
}
