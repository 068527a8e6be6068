//! The program's name, folders, clock and launcher, as the operating system knows them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

pub const PROGRAM: &str = "board-race";

/// The folder for saves and recovery copies. It may not exist yet.
pub fn data_dir() -> io::Result<PathBuf> {
    termio::store::data_dir(PROGRAM)
}

/// A time on the local clock, to the minute.
pub fn local_time(time: SystemTime) -> String {
    let local = jiff::ZonedDateTime::try_from(time);
    local.map(|local| local.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}

/// Opens a file or an address in the user's program for it. Some systems' launchers return only
/// when that program is closed.
pub fn launch(target: impl AsRef<OsStr>) -> io::Result<()> {
    // On Windows, `that` falls back on "explorer.exe", and would find the game of that name.
    if cfg!(windows) { open::that_detached(target) } else { open::that(target) }
}

/// The names of the files in the current folder that pass a test, in order.
pub fn files_here(is_wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    let names = entries.map(|entry| PathBuf::from(entry.file_name()));
    let mut files: Vec<_> = names.filter(|path| path.is_file() && is_wanted(path)).collect();
    files.sort();
    files
}
