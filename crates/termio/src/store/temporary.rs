//! The temporary files that saves are written to, and clearing away those that kills left behind.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

const PREFIX: &str = ".unfinished-write-";
/// A younger file is left alone, since its writer may be on another computer, whose locks a
/// network share does not always pass on.
const STALE_AFTER: Duration = Duration::from_secs(60);
/// The same where nothing tells whether a file is in use.
const SURELY_STALE_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// A folder may be large, so a program looks through it no more often than this.
const SWEEP_INTERVAL: Duration = Duration::from_secs(10 * 60);

/// Makes a temporary file with the permissions of any new file, or at most those of `old`.
/// It counts as in use for as long as it is open.
pub fn create(
    folder: &Path,
    #[cfg_attr(not(unix), expect(unused))] old: Option<&Metadata>,
) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    options.mode(old.map_or(0o666, |old| old.mode() & 0o777));
    // It is opened here, since tempfile would put the random name into error messages.
    let file =
        tempfile::Builder::new().prefix(PREFIX).make_in(folder, |path| options.open(path))?;
    // Some shares have no locks. On Windows a lock would keep readers out after the rename.
    #[cfg(unix)]
    let _ = file.as_file().try_lock();
    Ok(file)
}

/// Removes the temporary files of programs that were killed while writing, unless this program
/// has lately done so.
pub fn sweep(folder: &Path) {
    if !start_sweep(folder) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && is_stale(&entry) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether a sweep is due. If so, it is noted as done.
fn start_sweep(folder: &Path) -> bool {
    static RECENT: Mutex<BTreeMap<PathBuf, Instant>> = Mutex::new(BTreeMap::new());
    let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    recent.retain(|_, swept_at| swept_at.elapsed() < SWEEP_INTERVAL);
    let is_due = !recent.contains_key(folder);
    if is_due {
        recent.insert(folder.to_owned(), Instant::now());
    }
    is_due
}

fn is_stale(entry: &fs::DirEntry) -> bool {
    let file = entry.metadata().ok().filter(Metadata::is_file);
    let age = file.and_then(|file| file.modified().ok()?.elapsed().ok()).unwrap_or_default();
    // Age alone proves nothing, since the writer may have been suspended.
    age > STALE_AFTER && is_in_use(&entry.path()).map_or(age > SURELY_STALE_AFTER, |used| !used)
}

#[cfg(unix)]
fn is_in_use(path: &Path) -> io::Result<bool> {
    match File::open(path)?.try_lock_shared() {
        Ok(()) => Ok(false),
        Err(fs::TryLockError::WouldBlock) => Ok(true),
        Err(fs::TryLockError::Error(error)) => Err(error),
    }
}

/// Windows refuses to open a file for one program alone while another has it open.
#[cfg(windows)]
fn is_in_use(path: &Path) -> io::Result<bool> {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARING_VIOLATION: i32 = 32;
    match File::options().read(true).share_mode(0).open(path) {
        Ok(_) => Ok(false),
        Err(error) if error.raw_os_error() == Some(SHARING_VIOLATION) => Ok(true),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;
    use crate::store::write_atomically;

    fn old_file(folder: &Path, name: &str) -> PathBuf {
        let path = folder.join(name);
        File::create(&path).unwrap().set_modified(UNIX_EPOCH).unwrap();
        path
    }

    #[test]
    fn a_save_removes_only_old_temporary_files_that_nobody_is_writing() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let abandoned = old_file(folder, ".unfinished-write-abc123");
        let other = old_file(folder, "unfinished-write-up.txt");
        let recent = create(folder, None).unwrap().into_temp_path();
        let suspended = create(folder, None).unwrap();
        suspended.as_file().set_modified(UNIX_EPOCH).unwrap();

        write_atomically(&folder.join("save"), b"").unwrap();
        assert!(!abandoned.exists());
        assert!(other.exists() && recent.exists() && suspended.path().exists());
    }

    #[test]
    fn the_next_save_does_not_read_the_folder_again() {
        let folder = tempfile::tempdir().unwrap();
        let save = folder.path().join("save");
        write_atomically(&save, b"").unwrap();
        let abandoned = old_file(folder.path(), ".unfinished-write-abc123");
        write_atomically(&save, b"").unwrap();
        assert!(abandoned.exists());
    }
}
