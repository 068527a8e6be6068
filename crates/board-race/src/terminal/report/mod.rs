//! The figures of a board as text, for `analyze`, `simulate` and the editor.

mod heat_map;
mod histogram;
pub mod layout;
mod prose;

pub use prose::report;
