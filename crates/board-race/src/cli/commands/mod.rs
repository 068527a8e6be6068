//! One module for each command.

pub mod analyze;
pub mod boards;
pub mod check;
pub mod edit;
mod figures;
pub mod generate;
pub mod menu;
pub mod play;
pub mod print;
pub mod resume;
pub mod show;
pub mod simulate;
