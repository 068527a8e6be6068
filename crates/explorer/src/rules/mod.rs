//! The game itself. Nothing here touches a terminal, a file, a clock or the system's randomness.

mod bounded;
mod event;
mod expedition;
mod generation;
mod grid;
mod plan;
mod position;
mod random;
mod reaction;
mod score;
mod weather;
mod world;

pub use bounded::{Bounded, OutOfRange};
pub use event::{Entry, Event, Hazard, Outcome};
pub use expedition::{Action, Expedition, Health, Hunger, Phase, TREASURES_TO_WIN, Visibility};
pub use generation::generate;
pub use plan::{Assist, Name, NameError, Pace, Plan, StartingHealth};
pub use position::{Coordinate, Direction, EDGE, Position};
pub use reaction::{Answer, Reaction, Round, Stage, Test};
pub use score::{Score, Tally};
pub use weather::{Sky, Weather};
pub use world::{Cell, World};
