//! Checks each value of a draft against the schema: its range, its length and its neighbours.

use std::collections::{BTreeSet, HashSet};

use super::problem::{Fault, Problem};
use crate::board::draft::{Draft, Node, Value};
use crate::board::limits;
use crate::board::place::{Place, Step};
use crate::board::schema::{Bounds, Key, Kind, Role, Section};

/// Adds the draft's faulty values to `problems`.
pub(super) fn check(top: &Draft, problems: &mut Vec<Problem>) {
    let misread = problems.iter().map(|problem| problem.place.clone()).collect();
    let finish = top.in_range(top, Key::Finish).unwrap_or(limits::FINISH);
    let (place, openings) = (Place::TOP, HashSet::new());
    Checker { top, finish, problems, misread, place, openings }.section(top, Section::Top);
}

struct Checker<'a> {
    top: &'a Draft,
    finish: i64,
    problems: &'a mut Vec<Problem>,
    /// Places that already have a problem, and so may lack a value that was in fact given.
    misread: HashSet<Place>,
    /// Where the value being checked stands.
    place: Place,
    /// The dice of each opening so far, sorted.
    openings: HashSet<Vec<i64>>,
}

impl Checker<'_> {
    fn section(&mut self, table: &Draft, section: Section) {
        for &key in section.keys().iter().filter(|key| key.spec().is_required) {
            if table.get(key).is_none() && !self.misread.contains(&self.place.key(key)) {
                self.report_key(key, Fault::Missing(key));
            }
        }
        self.effects(table, section);
        if section == Section::Opening {
            self.opening(table);
        }
        for (key, node) in table.entries() {
            self.within(Step::Key(key), |checker| checker.value(key, &node.value, key.kind()));
        }
    }

    fn value(&mut self, key: Key, value: &Value, kind: Kind) {
        match (value, kind) {
            (Value::Number(number), Kind::Number { bounds, .. }) => {
                self.number(key, *number, bounds);
            }
            (Value::Text(text), _) if text.length() > limits::TEXT => {
                self.report(Fault::TooLong { key, length: text.length() });
            }
            (Value::List(items), Kind::List { min, max, .. })
                if !(min..=max).contains(&items.len()) =>
            {
                self.report(Fault::ItemCount { key, count: items.len(), allowed: min..=max });
            }
            (Value::List(items), Kind::List { item, .. }) => self.list(key, items, *item),
            (Value::Table(table), Kind::Table(section)) => self.section(table, section),
            (Value::Fields(fields), _) => {
                for (&number, node) in fields {
                    self.within(Step::Field(number), |it| it.field(number, node.value.table()));
                }
            }
            // The reader has seen to the rest.
            _ => {}
        }
    }

    fn list(&mut self, key: Key, items: &[Node], kind: Kind) {
        if let Kind::Number { bounds, .. } = kind {
            let numbers = items.iter().filter_map(|node| node.value.number());
            return BTreeSet::from_iter(numbers)
                .into_iter()
                .for_each(|it| self.number(key, it, bounds));
        }
        for (index, node) in items.iter().enumerate() {
            self.within(Step::Item(index), |checker| checker.value(key, &node.value, kind));
        }
    }

    fn number(&mut self, key: Key, value: i64, bounds: Bounds) {
        let rests_on_dice = matches!(bounds, Bounds::Pip | Bounds::Total);
        if let Some(allowed) = self.top.range(bounds)
            && !allowed.contains(&value)
            && (!rests_on_dice || self.known_dice().is_some())
        {
            self.report(Fault::OutOfRange { key, value, allowed });
        }
    }

    /// The number of dice, unless that or their sides are faulty.
    fn known_dice(&self) -> Option<i64> {
        let is_misread = |key| self.misread.contains(&Place::of_rule(key));
        let totals = self.top.range(Bounds::Total)?;
        (!is_misread(Key::Dice) && !is_misread(Key::Sides)).then_some(*totals.start())
    }

    fn opening(&mut self, opening: &Draft) {
        let key = Key::OpeningDice;
        let pips = opening.get(key).and(opening.items(key).map(Value::number).collect());
        let Some((mut pips, dice)): Option<(Vec<i64>, _)> = pips.zip(self.known_dice()) else {
            return;
        };
        pips.sort_unstable();
        if pips.len() as i64 != dice {
            self.report_key(key, Fault::OpeningDiceCount { dice: dice as u8 });
        } else if !self.openings.insert(pips) {
            self.report_key(key, Fault::OpeningTwice);
        }
    }

    fn field(&mut self, number: i64, field: &Draft) {
        self.section(field, Section::Field);
        if !(0..=self.finish).contains(&number) {
            self.report(Fault::OffTheBoard { number, finish: self.finish });
        } else if (number == 0 || number == self.finish)
            && let Some(key) = effect_keys(field, Section::Field).next()
        {
            self.report_key(key, Fault::EffectAtEnd(key));
        }
    }

    /// Reports each effect that cannot go with the first.
    fn effects(&mut self, table: &Draft, section: Section) {
        let mut keys = effect_keys(table, section);
        let Some(first) = keys.next() else { return };
        for key in keys.filter(|key| key.role() != Role::Extra) {
            self.report_key(key, Fault::Conflict(first, key));
        }
    }

    fn within(&mut self, step: Step, check: impl FnOnce(&mut Self)) {
        self.place.push(step);
        check(self);
        self.place.pop();
    }

    fn report(&mut self, fault: Fault) {
        self.problems.push(Problem::new(self.place.clone(), fault));
    }

    fn report_key(&mut self, key: Key, fault: Fault) {
        self.problems.push(Problem::new(self.place.key(key), fault));
    }
}

/// The effects that a table has: its movements, then `skip` and `again`, then the rest.
fn effect_keys(table: &Draft, section: Section) -> impl Iterator<Item = Key> {
    section.keys().iter().copied().filter(|&key| key.role().is_effect() && table.has(key))
}
