//! The program's name, folders, clock, launcher, locks and errors, as the operating system has them.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use termio::lang::Messages;
use termio::tr;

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

/// A panic while the lock was held must not cost the game, so what it guards is used all the same.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Why a file was not written. The causes that a user can mend are in the user's language.
pub fn cause(error: &io::Error, messages: Messages) -> String {
    match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
            tr!(messages, "cause-read-only")
        }
        ErrorKind::StorageFull => tr!(messages, "cause-disk-full"),
        _ => error.to_string(),
    }
}

/// An error, followed by each [`cause`] of it.
pub fn describe(error: &anyhow::Error, messages: Messages) -> String {
    let parts = error.chain().map(|part| match part.downcast_ref() {
        Some(error) => cause(error, messages),
        None => part.to_string(),
    });
    parts.collect::<Vec<_>>().join(": ")
}
