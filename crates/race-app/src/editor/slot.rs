//! Where a value goes once the author has typed or picked it.

use race_core::board::draft::{Draft, Value};
use race_core::board::place::Place;
use race_core::board::schema::{Key, Role};
use race_edit::Edit;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub place: Place,
    /// If the value is to replace its table's effect: the keys of the new effect besides it.
    pub new_effect: Option<Draft>,
    /// Whether a number is stored below zero, as for a walk back.
    pub is_negated: bool,
}

impl Slot {
    pub fn at(place: Place) -> Self {
        Self { place, new_effect: None, is_negated: false }
    }

    /// The edit that stores a value.
    pub fn set(&self, value: Value) -> Edit {
        match (self.place.last_key(), &self.new_effect, value) {
            (Some(Key::Finish), _, Value::Number(finish)) => Edit::Resize(finish),
            (Some(Key::Start), _, Value::Number(start)) => Edit::MoveStart(start),
            (Some(key), None, Value::Number(0)) if key.role() == Role::Extra => {
                Edit::Clear(self.place.clone())
            }
            (Some(key), Some(effect), value) => {
                let negated = value.number::<i64>().filter(|_| self.is_negated);
                let value = negated.map_or(value, |number| Value::Number(-number));
                Edit::SetEffect(self.place.parent(), effect.clone().with(key, value))
            }
            (_, _, value) => Edit::Set(self.place.clone(), value),
        }
    }

    /// The edit that makes a question the effect of the slot's table.
    pub fn set_question(&self, question: Draft) -> Edit {
        let besides = self.new_effect.iter().flat_map(Draft::entries);
        let effect = besides.fold(question, |all, (key, node)| all.with(key, node.value.clone()));
        Edit::SetEffect(self.place.parent(), effect)
    }

    /// The edit for an empty answer, unless a value is needed.
    pub fn clear(&self) -> Option<Edit> {
        let spec = self.place.last_key().map(Key::spec);
        let is_needed = spec.is_some_and(|spec| spec.is_required || spec.role == Role::Movement);
        (!is_needed).then(|| Edit::Clear(self.place.clone()))
    }
}
