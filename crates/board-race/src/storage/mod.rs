//! Saves, board files and printed pages.

pub mod archive;
pub mod autosave;
pub mod board_file;
pub mod fonts;
pub mod library;
pub mod pages;
pub mod pictures;
pub mod question_file;
pub mod recovery;
pub mod save_target;
pub mod saves;
pub mod shell;
