//! Keeping files so that a kill, a full disk or a second copy of a program loses nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

/// How the name of a file that is being written begins.
const TEMPORARY_PREFIX: &str = ".unfinished-write-";

/// The program's folder among the user's data. It may not exist yet.
pub fn data_dir(program: &str) -> io::Result<PathBuf> {
    let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(folders.data_dir().join(program))
}

/// Replaces a file in one step: a reader finds all of the old content, or all of the new.
///
/// A link is followed, permissions are kept, and a read-only file is refused.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = match fs::metadata(&path) {
        // A device or a pipe must be written to, not replaced.
        Ok(old) if !old.is_file() => return fs::write(&path, content),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        old => old.ok().map(|old| old.permissions()),
    };
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));

    remove_stale_temporaries(folder);

    // Opened this way it gets a plain file's permissions, and errors do not name this file.
    let mut temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        temporary.as_file().set_permissions(permissions)?;
    }
    temporary.as_file_mut().write_all(content)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;

    // Makes the rename outlast a power cut, on the systems that can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes the temporary files of programs that were killed while writing.
fn remove_stale_temporaries(folder: &Path) {
    const STALE_AFTER: Duration = Duration::from_secs(60);
    let age = |temporary: &fs::DirEntry| temporary.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_temporary = entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX);
        if is_temporary && age(&entry) > Some(STALE_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// An exclusive file lock, held until it is dropped or the process dies.
#[derive(Debug)]
pub struct Lock {
    _held: File,
}

impl Lock {
    /// Waits for the lock kept in the file at `path`, which is made if need be.
    pub fn wait(path: &Path) -> io::Result<Self> {
        let file = Self::open(path)?;
        file.lock()?;
        Ok(Self { _held: file })
    }

    /// Takes the lock, or gives `None` if it is held elsewhere.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = Self::open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _held: file })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    fn open(path: &Path) -> io::Result<File> {
        File::options().create(true).truncate(false).write(true).open(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("zapis gry ł.toml");
        write_atomically(&path, b"old").unwrap();
        write_atomically(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn only_a_stale_temporary_file_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let [old, recent] =
            ["old", "recent"].map(|it| folder.path().join(TEMPORARY_PREFIX.to_owned() + it));
        File::create(&old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        File::create(&recent).unwrap();
        write_atomically(&folder.path().join("save"), b"").unwrap();
        assert_eq!((old.exists(), recent.exists()), (false, true));
    }

    #[test]
    fn a_read_only_file_is_left_as_it_is() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "old").unwrap();
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&file, permissions).unwrap();

        let error = write_atomically(file.path(), b"new").unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::PermissionDenied);
        assert_eq!(fs::read(&file).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
    }

    #[test]
    fn a_lock_has_one_holder() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        let held = Lock::wait(&path).unwrap();
        assert!(Lock::try_take(&path).unwrap().is_none());
        drop(held);
        assert!(Lock::try_take(&path).unwrap().is_some());
    }
}
