//! A file that is dropped on the program's icon, or opened with it, on Windows.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use termio::lang::Messages;
use termio::window;

use super::{menu, play, resume};
use crate::storage::board_file::BoardFile;
use crate::tui::lesson;
use race_core::format::save::{self, SAVE_MIB};

/// The file, if the program's arguments are one. Windows gives its whole path, as no command is.
pub fn file(typed: &[OsString]) -> Option<&Path> {
    let [_program, file] = typed else { return None };
    Some(Path::new(file)).filter(|file| file.is_absolute() && window::is_own())
}

/// Makes a lesson of a list of questions, goes on with a save, or plays on a board.
pub fn open(file: &Path, messages: Messages) -> anyhow::Result<()> {
    if lesson::is_question_file(file) {
        // The board and its PDF go to the current folder, and "Open with" starts in the system's.
        file.parent().map(env::set_current_dir).transpose()?;
        let offered: Vec<_> = file.file_name().map(PathBuf::from).into_iter().collect();
        menu::screens_then_browser(messages, |terminal, browser| {
            lesson::run_with(terminal, offered, browser, messages)
        })
    } else if save::is_save(&BoardFile::find(file, SAVE_MIB, messages)?.text) {
        resume::run(resume::Arguments::for_save(file), messages)
    } else {
        play::run(play::Arguments::for_board(file), messages)
    }
}
