//! The game itself. Nothing here touches a terminal, a file, a clock or the system's randomness.

mod bounded;
mod challenge;
mod event;
mod expedition;
mod foe;
mod generation;
mod grid;
mod journey;
mod leads;
mod par;
mod paths;
mod plan;
mod position;
mod random;
mod reaction;
#[cfg(test)]
mod samples;
mod score;
mod travel;
mod weather;
mod world;

pub use bounded::{Bounded, OutOfRange};
pub use challenge::{Challenge, Challenges};
pub use event::{Entry, Event, Hazard, Outcome};
pub use expedition::{
    Action, BAIT_PRICE, Choice, Debrief, Expedition, FOG_MEMORY, FOX_MEAL, HUNTING_RANGE, Health,
    Hunger, LOW_HEALTH, LOW_HUNGER, Phase, TREASURES_TO_WIN, Visibility, WHISTLE_RANGE,
};
pub use foe::{Attack, Foe, Gait};
pub use generation::generate;
pub use journey::{
    Discovery, Hardship, Journey, LANDS, Land, REST_HEALTH, Rank, Relic, Reward, Way,
};
pub use leads::{best_view, denser_land};
pub use par::par_route;
pub use paths::Paths;
pub use plan::{Assist, Name, NameError, Pace, Plan, StartingHealth};
pub use position::{Coordinate, Direction, EDGE, Position};
pub use reaction::{Answer, Reaction, Round, Stage, Test};
pub use score::{Score, Tally};
pub use travel::{Stop, Travel};
pub use weather::{Sky, Weather};
pub use world::{Cell, World};
