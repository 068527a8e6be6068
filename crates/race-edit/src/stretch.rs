//! Making the track longer or shorter, with its special fields spread as they were.

use std::collections::{BTreeMap, BTreeSet};

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::{Bounds, Key, Kind};
use race_core::board::spelling;

use crate::apply::{Editing, Outcome};
use crate::renumber::{change_keys, change_number};
use crate::source::name;
use crate::{Document, EditError, layout, path};

impl Document {
    /// The lowest FINISH that the track can be stretched to.
    pub fn shortest_finish(&self) -> i64 {
        let landmarks = self.landmarks();
        let patterns = self.patterns(&self.fields_besides(&landmarks));
        self.start()
            + (landmarks.len() + patterns.iter().flatten().max().map_or(0, |last| last + 1)) as i64
            - 1
    }

    fn fields_besides(&self, landmarks: &BTreeSet<i64>) -> Vec<i64> {
        (self.start()..self.finish().into()).filter(|field| !landmarks.contains(field)).collect()
    }

    /// Numbers the fields from 0, so that equal ones have the same number. Plain ones have none.
    fn patterns(&self, fields: &[i64]) -> Vec<Option<usize>> {
        let plain = Draft::default();
        let mut known = vec![&plain];
        let pattern = |&number: &i64| {
            let field = self.field(number);
            if !known.contains(&field) {
                known.push(field);
            }
            known.iter().position(|&other| other == field)?.checked_sub(1)
        };
        fields.iter().map(pattern).collect()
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
        self.draft.visit(&mut |place, node| {
            if let Value::Number(target) = node.value
                && matches!(place.kind(), Kind::Number { bounds: Bounds::Field, .. })
            {
                kept.insert(target);
            }
        });
        kept.retain(|field| track.contains(field));
        kept
    }
}

/// For each of `count` new fields, the index of the old one that it is like. That is about as far
/// along the track, and at the same point of the fields' rhythm, such as a question on every third.
/// No pattern is lost if `count` has room for one of each.
fn resample(patterns: &[Option<usize>], count: usize) -> Vec<usize> {
    let Some(last) = patterns.len().checked_sub(1) else { return Vec::new() };
    let mut places: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, pattern) in patterns.iter().enumerate() {
        if let Some(pattern) = pattern {
            places.entry(*pattern).or_default().push(index);
        }
    }
    let pairs = places.values().flat_map(|places| places.windows(2));
    let mut distances: Vec<_> = pairs.map(|pair| pair[1] - pair[0]).collect();
    distances.sort_unstable();
    let period = distances.get(distances.len() / 2).copied().unwrap_or(1);
    let in_proportion = |new: usize| new * patterns.len() / count;
    let source = |new: usize| {
        let phase = new % period;
        let periods = (in_proportion(new) + period / 2).saturating_sub(phase) / period;
        phase + period * periods.min((last - phase) / period)
    };
    let mut sources: Vec<_> = (0..count).map(source).collect();

    for (&pattern, places) in &places {
        let uses = |pattern| sources.iter().filter(|&&old| patterns[old] == Some(pattern)).count();
        if uses(pattern) > 0 {
            continue;
        }
        let is_spare = |&new: &usize| patterns[sources[new]].is_none_or(|other| uses(other) > 1);
        let distance = |&new: &usize| in_proportion(new).abs_diff(places[0]);
        if let Some(new) = (0..count).filter(is_spare).min_by_key(distance) {
            sources[new] = places[0];
        }
    }
    sources
}

impl Editing<'_> {
    pub fn stretch(&mut self, finish: i64) -> Outcome {
        let (start, old_finish) = (self.old.start(), self.known_finish()?);
        let landmarks = self.old.landmarks();
        if finish < self.old.shortest_finish() {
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

        let taken: BTreeSet<_> = numbers.values().copied().collect();
        let gaps: Vec<_> = (start..finish).filter(|field| !taken.contains(field)).collect();
        let others = self.old.fields_besides(&landmarks);
        for (&new, source) in gaps.iter().zip(resample(&self.old.patterns(&others), gaps.len())) {
            let field = self.old.field(others[source]).clone();
            let is_copy = *numbers.entry(others[source]).or_insert(new) != new;
            if is_copy && field != Draft::default() {
                // It is written past the old FINISH, to be renumbered with the rest.
                numbers.insert(old_finish + new, new);
                self.set(&Place::of_field(old_finish + new), &field.into())?;
            }
        }

        path::visit_values(self.root, &mut |item, kind, _| match kind {
            Kind::Fields => layout::change_entries(item, |fields| {
                change_keys(fields, |old| numbers.get(&old).copied());
                fields.sort_by_key(|(key, _)| spelling::number(name(key)));
            }),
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
