//! The screens. Each is a state that takes keys, and draws or describes itself. Only `session` and
//! `display` have a terminal, a clock and a data folder.

mod autosave;
mod big_text;
mod display;
mod error_dialog;
mod form;
#[cfg(test)]
mod fuzz;
mod hints;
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

pub use session::Session;
