//! Saves, board files and printed pages.

pub mod board_file;
pub mod pages;
pub mod saves;
mod shell;
