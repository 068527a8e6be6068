//! A file that is dropped on the program's icon, or opened with it, on Windows.

use std::ffi::OsString;
use std::path::Path;

use termio::lang::Messages;
use termio::window;

use super::{play, resume, web};
use crate::storage::board_file::BoardFile;
use crate::storage::has_extension;
use crate::web::FirstScreen;
use race_core::format::save::{self, SAVE_MIB};

const LIST_EXTENSIONS: [&str; 9] =
    ["xlsx", "ods", "xls", "csv", "tsv", "gift", "txt", "md", "json"];

/// The file, if the program's arguments are one. Windows gives its whole path, as no command is.
pub fn file(typed: &[OsString]) -> Option<&Path> {
    let [_program, file] = typed else { return None };
    Some(Path::new(file)).filter(|file| file.is_absolute() && window::is_own())
}

/// Makes a game of a list of questions, goes on with a save, or plays on a board.
pub fn open(file: &Path, messages: Messages) -> anyhow::Result<()> {
    if LIST_EXTENSIONS.iter().any(|extension| has_extension(file, extension)) {
        web::run(FirstScreen::Questions(file.to_owned()).into(), messages)
    } else if save::is_save(&BoardFile::find(file, SAVE_MIB, messages)?.text) {
        resume::run(resume::Arguments::for_save(file), messages)
    } else {
        play::run(play::Arguments::for_board(file), messages)
    }
}
