//! Validation of a loaded expedition. Each field's type checks its own range; what is left
//! to check here is that the fields agree with each other.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Expedition, Health, Phase, TREASURES_TO_WIN};
use crate::rules::{Cell, Outcome};

impl Serialize for Expedition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Expedition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let unchecked = Self::deserialize(deserializer)?;
        match unchecked.inconsistency() {
            Some(inconsistency) => Err(serde::de::Error::custom(inconsistency)),
            None => Ok(unchecked),
        }
    }
}

impl Expedition {
    fn inconsistency(&self) -> Option<&'static str> {
        let hero = self.position();
        let has_died = matches!(self.outcome(), Some(Outcome::Died(_)));
        let treasures_fit = match self.outcome() {
            Some(Outcome::Won) => self.treasures == TREASURES_TO_WIN,
            _ => self.treasures < TREASURES_TO_WIN,
        };
        let danger_is_there = match self.phase {
            Phase::Fighting { enemy, .. } => self.world.cell(hero.step(enemy)) == Cell::Enemy,
            Phase::Falling => hero.neighbours().iter().any(|at| !at.is_in_world()),
            Phase::Exploring | Phase::Over(_) => true,
        };
        let is_one_walk = self.route().zip(&self.route).all(|(a, b)| a.neighbours().contains(b));
        let turns = self.journal.iter().map(|entry| entry.turn).chain([self.turn]);
        let requirements = [
            (has_died == (self.health == Health::MIN), "the health does not fit the outcome"),
            (treasures_fit, "the treasures do not fit the outcome"),
            (self.world.cell(hero) == Cell::Empty, "the hero's cell is not empty"),
            (self.seen.get(hero) == Some(true), "the hero's cell has not been seen"),
            (danger_is_there, "there is a reaction test but no danger"),
            (is_one_walk, "the route has a gap"),
            (self.route.len() <= self.turn as usize, "there are more steps than turns"),
            (turns.is_sorted(), "the events are out of order"),
        ];
        requirements.into_iter().find(|(is_met, _)| !is_met).map(|(_, error)| error)
    }
}
