//! Saves and board files.

pub mod board_file;
pub mod saves;
