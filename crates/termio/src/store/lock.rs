//! Locks between copies of a program.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// An exclusive file lock, held until it is dropped or the process dies.
#[derive(Debug)]
pub struct Lock {
    _held: File,
}

impl Lock {
    /// Waits for the lock kept in the file at `path`, which is made if need be.
    ///
    /// Where the file system has no locks, as on some network shares, it goes on without one.
    /// Refusing would always lose the write, while a clash with a second copy is rare.
    pub fn wait(path: &Path) -> io::Result<Self> {
        let file = Self::open(path)?;
        let _ = file.lock();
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
    fn a_lock_has_one_holder() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        let held = Lock::wait(&path).unwrap();
        assert!(Lock::try_take(&path).unwrap().is_none());
        drop(held);
        assert!(Lock::try_take(&path).unwrap().is_some());
    }
}
