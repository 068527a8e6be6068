//! Validation of a loaded expedition. Each field's type checks its own range; what is left
//! to check here is that the fields agree with each other.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Expedition, Health, Phase, TREASURES_TO_WIN};
use crate::rules::{Cell, Journey, LANDS, Outcome};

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
            Some(Outcome::Won) => self.treasures == self.plan.goal(),
            _ => self.treasures < self.plan.goal(),
        };
        let danger_is_there = match self.phase {
            Phase::Fighting { .. } => self.opponent().is_some(),
            Phase::Falling => hero.neighbours().iter().any(|at| !at.is_in_world()),
            Phase::Exploring | Phase::Offered(_) | Phase::Crossroads(_) | Phase::Over(_) => true,
        };
        let is_one_walk = self.route().zip(&self.route).all(|(a, b)| a.neighbours().contains(b));
        let turns = self.journal.iter().map(|entry| entry.turn).chain([self.turn]);
        let journey_fits = match &self.journey {
            Some(journey) => self.plan.is_journey() && self.fits(journey),
            None => {
                !self.plan.is_journey()
                    && !matches!(self.phase, Phase::Offered(_) | Phase::Crossroads(_))
            }
        };
        // A leap is two steps in one turn.
        let most_steps = self.turn as usize * if self.plan.is_journey() { 2 } else { 1 };
        let requirements = [
            (has_died == (self.health == Health::MIN), "the health does not fit the outcome"),
            (treasures_fit, "the treasures do not fit the outcome"),
            (self.world.cell(hero) == Cell::Empty, "the hero's cell is not empty"),
            (self.seen.get(hero) == Some(true), "the hero's cell has not been seen"),
            (danger_is_there, "there is a reaction test but no danger"),
            (journey_fits, "the lands and relics do not fit the treasures"),
            (is_one_walk, "the route has a gap"),
            (self.route.len() <= most_steps, "there are more steps than turns"),
            (turns.is_sorted(), "the events are out of order"),
        ];
        requirements.into_iter().find(|(is_met, _)| !is_met).map(|(_, error)| error)
    }

    fn fits(&self, journey: &Journey) -> bool {
        let Journey { lands, relics, room, .. } = journey;
        let earlier = (lands.len() as u32).saturating_sub(1).saturating_mul(TREASURES_TO_WIN);
        let found_here = match self.phase {
            Phase::Offered(_) => 1..=TREASURES_TO_WIN,
            Phase::Crossroads(_) | Phase::Over(Outcome::Won) => TREASURES_TO_WIN..=TREASURES_TO_WIN,
            _ => 0..=TREASURES_TO_WIN - 1,
        };
        let offered = if let Phase::Offered(offered) = &self.phase { &offered[..] } else { &[] };
        let all = [relics, offered].concat();
        (1..=LANDS as usize).contains(&lands.len())
            && self.treasures.checked_sub(earlier).is_some_and(|here| found_here.contains(&here))
            && relics.len() <= room.get() as usize
            && all.iter().enumerate().all(|(index, relic)| !all[..index].contains(relic))
    }
}
