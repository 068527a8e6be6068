//! The screens. Each is a state that takes keys and draws itself; only `session` has a terminal,
//! a clock and a data folder.

mod autosave;
mod big_text;
mod form;
#[cfg(test)]
mod fuzz;
mod map_screen;
mod play;
pub mod report;
mod route_map;
mod save_list;
mod scroll;
mod session;
mod style;
#[cfg(test)]
mod tests;

use explorer::rules::Direction;
use termio::screen::Key;

pub use session::{ExitMessage, Session};

/// Where a key of `w a s d`, or an arrow, points.
fn direction(key: Key) -> Option<Direction> {
    match key.lowercase() {
        Key::Up | Key::Char('w') => Some(Direction::North),
        Key::Right | Key::Char('d') => Some(Direction::East),
        Key::Down | Key::Char('s') => Some(Direction::South),
        Key::Left | Key::Char('a') => Some(Direction::West),
        _ => None,
    }
}
