//! Playing line by line, with no escape codes: for pipes and screen readers.

mod console;
mod input;
mod play;
mod saved_games;
mod setup;
mod view;

pub use console::Console;
pub use play::{auto_play, play};
pub use saved_games::choose_saved;
pub use setup::set_up;
