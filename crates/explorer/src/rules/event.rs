//! What happens on an expedition. Amounts are stored, so a journal outlives changes to the rules.

use serde::{Deserialize, Serialize};

use super::{Foe, Land, Position, Relic, Reward, Sky, Test};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub turn: u32,
    /// Steps taken in that land by then. Format 1 did not record it.
    #[serde(default)]
    pub steps: Option<u32>,
    /// Where the hero stood.
    pub at: Position,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    HitObstacle {
        damage: i32,
    },
    Ate {
        gain: i32,
    },
    FoundTreasure {
        count: u32,
    },
    Starved {
        damage: i32,
    },
    MetEnemy,
    DefeatedEnemy,
    MetVoid,
    InTime {
        test: Test,
        millis: u32,
    },
    TooSlow {
        test: Test,
        damage: i32,
    },
    WeatherBegan {
        sky: Sky,
        turns: i32,
    },
    WeatherEnded {
        sky: Sky,
    },
    Toughened {
        gain: i32,
    },
    /// A hunter strikes first, and a fight begins.
    Ambushed {
        damage: i32,
    },
    /// A hunter strikes a hero who does not fight, and leaves.
    HitAndRun {
        damage: i32,
    },
    WrongKey {
        test: Test,
        damage: i32,
    },
    Whistled {
        lured: u32,
    },
    /// The hero missed a round, but outlived the enemy. It counts as defeated.
    DroveOff,
    /// The hero answered a feint.
    Fooled {
        test: Test,
        damage: i32,
    },
    /// The first enemy of its kind on this journey.
    Sighted {
        foe: Foe,
    },
    /// A fight of a journey begins.
    Faced {
        foe: Foe,
    },
    FoodStolen,
    /// The hero ate what a beaten fox had.
    RobbedFox {
        gain: i32,
    },
    /// They mark a treasure, after a long search.
    FoundTracks,
    TookRelic {
        relic: Relic,
        dropped: Option<Relic>,
    },
    Rested {
        gain: i32,
    },
    RelicWorked {
        relic: Relic,
        amount: i32,
    },
    Entered {
        land: Land,
        reward: Reward,
    },
    LairRose,
    /// The guardian has won a round, and still stands.
    ThrownBack,
}

impl Event {
    pub fn hurts(self) -> bool {
        self.damage().is_some()
    }

    /// The health that it cost.
    pub fn damage(self) -> Option<i32> {
        match self {
            Self::HitObstacle { damage }
            | Self::Starved { damage }
            | Self::TooSlow { damage, .. }
            | Self::Ambushed { damage }
            | Self::HitAndRun { damage }
            | Self::Fooled { damage, .. }
            | Self::WrongKey { damage, .. } => Some(damage),
            Self::Ate { .. }
            | Self::FoundTreasure { .. }
            | Self::MetEnemy
            | Self::DefeatedEnemy
            | Self::MetVoid
            | Self::InTime { .. }
            | Self::WeatherBegan { .. }
            | Self::WeatherEnded { .. }
            | Self::Toughened { .. }
            | Self::DroveOff
            | Self::Sighted { .. }
            | Self::Faced { .. }
            | Self::FoodStolen
            | Self::RobbedFox { .. }
            | Self::FoundTracks
            | Self::TookRelic { .. }
            | Self::Rested { .. }
            | Self::RelicWorked { .. }
            | Self::Entered { .. }
            | Self::LairRose
            | Self::ThrownBack
            | Self::Whistled { .. } => None,
        }
    }

    pub fn is_victory(self) -> bool {
        matches!(self, Self::DefeatedEnemy | Self::DroveOff)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Died(Hazard),
}

/// What can cost health.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hazard {
    Obstacle,
    Fight,
    Hunger,
    Void,
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use serde::de::DeserializeOwned;
    use serde_json::{Value, json};

    use super::*;
    use crate::rules::{Bounded, Challenges, Direction, Phase, Round, Weather};

    #[track_caller]
    fn assert_means<T: DeserializeOwned + PartialEq + Debug>(stored: Value, meaning: T) {
        assert_eq!(serde_json::from_value::<T>(stored).unwrap(), meaning);
    }

    #[test]
    fn every_event_in_a_save_keeps_its_name() {
        let (damage, gain, test, sky) = (1, 2, Test::Void, Sky::Fog);
        let events = [
            ("hit_obstacle", Event::HitObstacle { damage }),
            ("ate", Event::Ate { gain }),
            ("found_treasure", Event::FoundTreasure { count: 3 }),
            ("starved", Event::Starved { damage }),
            ("met_enemy", Event::MetEnemy),
            ("defeated_enemy", Event::DefeatedEnemy),
            ("met_void", Event::MetVoid),
            ("in_time", Event::InTime { test, millis: 4 }),
            ("too_slow", Event::TooSlow { test, damage }),
            ("weather_began", Event::WeatherBegan { sky, turns: 5 }),
            ("weather_ended", Event::WeatherEnded { sky }),
            ("toughened", Event::Toughened { gain }),
            ("ambushed", Event::Ambushed { damage }),
            ("hit_and_run", Event::HitAndRun { damage }),
            ("wrong_key", Event::WrongKey { test, damage }),
            ("whistled", Event::Whistled { lured: 6 }),
        ];
        for (name, event) in events {
            let stored = json!({
                "event": name, "damage": 1, "gain": 2, "count": 3, "millis": 4, "turns": 5,
                "lured": 6, "test": "void", "sky": "fog",
            });
            assert_means(stored, event);
        }
    }

    #[test]
    fn the_rarer_things_in_a_save_keep_their_names() {
        assert_means(json!("falling"), Phase::Falling);
        assert_means(json!({"over": "won"}), Phase::Over(Outcome::Won));
        assert_means(
            json!({"fighting": {"enemy": "north", "round": "second"}}),
            Phase::Fighting { enemy: Direction::North, round: Round::Second, ambushed: false },
        );
        assert_means(
            json!([{"died": "obstacle"}, {"died": "fight"}, {"died": "hunger"}, {"died": "void"}]),
            [Hazard::Obstacle, Hazard::Fight, Hazard::Hunger, Hazard::Void].map(Outcome::Died),
        );
        assert_means(
            json!(["north", "east", "south", "west"]),
            [Direction::North, Direction::East, Direction::South, Direction::West],
        );
        assert_means(
            json!([{"fight": "first"}, {"fight": "second"}, {"fight": "third"}]),
            [Round::First, Round::Second, Round::Third].map(Test::Fight),
        );
        assert_means(
            json!({"sky": "clear", "turns_left": 3}),
            Weather { sky: Sky::Clear, turns_left: Bounded::clamped(3) },
        );
        assert_means(
            json!([["hunters"], ["fog"], ["famine"], ["peace"]]),
            crate::rules::Challenge::ALL.map(Challenges::from),
        );
    }
}
