//! What happens on an expedition. Amounts are stored, so a journal outlives changes to the rules.

use serde::{Deserialize, Serialize};

use super::{Position, Sky, Test};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub turn: u32,
    /// Where the hero stood.
    pub at: Position,
    #[serde(flatten)]
    pub event: Event,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    HitObstacle { damage: i32 },
    Ate { gain: i32 },
    FoundTreasure { count: u32 },
    Starved { damage: i32 },
    MetEnemy,
    DefeatedEnemy,
    MetVoid,
    InTime { test: Test, millis: u32 },
    TooSlow { test: Test, damage: i32 },
    WeatherBegan { sky: Sky, turns: i32 },
    WeatherEnded { sky: Sky },
    Toughened { gain: i32 },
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
    use super::*;
    use crate::rules::Phase;

    /// The save among the fixtures holds the others.
    #[test]
    fn the_rarer_things_in_a_save_keep_their_names() {
        let events = r#"[
            {"event": "hit_obstacle", "damage": 10},
            {"event": "met_void"},
            {"event": "too_slow", "test": "void", "damage": 80},
            {"event": "weather_ended", "sky": "fog"},
            {"event": "toughened", "gain": 5}
        ]"#;
        let phases = r#"[
            "falling",
            {"fighting": {"enemy": "north", "round": "second"}},
            {"over": {"died": "obstacle"}},
            {"over": {"died": "fight"}}
        ]"#;
        serde_json::from_str::<Vec<Event>>(events).unwrap();
        serde_json::from_str::<Vec<Phase>>(phases).unwrap();
        serde_json::from_str::<crate::rules::Weather>(r#"{"sky": "fog", "turns_left": 3}"#)
            .unwrap();
    }
}
