//! The game itself. Nothing here touches a terminal, a file, a clock or the system's randomness.

mod bounded;
mod chance;
mod event;
mod expedition;
mod generation;
mod grid;
mod plan;
mod position;
mod reaction;
mod score;
mod weather;
mod world;

pub use bounded::{Bounded, OutOfRange};
pub use event::{Entry, Event, Outcome, Peril};
pub use expedition::{Action, Expedition, Health, Hunger, Phase, Sighting, TREASURES_TO_WIN};
pub use generation::generate;
pub use plan::{Assist, Name, NameError, Pace, Plan, StartingHealth};
pub use position::{Coordinate, Direction, EDGE, Position};
pub use reaction::{Answer, Reaction, Round, Stage, Test};
pub use score::{Score, Tally};
pub use weather::{Sky, Weather};
pub use world::{Cell, World};
