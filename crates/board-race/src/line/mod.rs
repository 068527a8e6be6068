//! Playing line by line, with no escape codes: for pipes and screen readers.

mod console;
mod order;
mod play;
mod setup;
mod shelf;

pub use console::Console;
pub use play::{auto_play, play};
pub use setup::set_up;
pub use shelf::choose_saved;
