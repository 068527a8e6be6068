//! Replacing a file's content, and nothing else about it.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::temporary;
use crate::random::fresh_seed;

/// Replaces a file in one step: a reader finds all of the old content, or all of the new.
///
/// A symbolic link is followed, the owner and permissions are kept, and a file that the user may
/// not write is refused. Where a new file could not keep the owner or a hard link, the old one is
/// overwritten instead, and a failure half way leaves the new content beside it as `NAME.new-…`.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A device or a pipe must be written to, not replaced.
        Ok(old) if !old.is_file() => return fs::write(path, content),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A rename asks only for the folder's permission, and opening asks for the file's.
        Ok(old) => Some((File::options().write(true).open(path)?, old)),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let path = follow_links(path);
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    temporary::sweep(folder);

    let mut temporary = temporary::create(folder, old.as_ref().map(|(_, metadata)| metadata))?;
    temporary.as_file_mut().write_all(content)?;
    sync(temporary.as_file())?;

    if let Some((file, metadata)) = old {
        let has_hard_link = link_count(&file).is_ok_and(|count| count > 1);
        if has_hard_link || copy_owner(&metadata, temporary.as_file()).is_err() {
            return overwrite(file, &path, content, temporary);
        }
        // Some shares and memory sticks have no permissions to set.
        let _ = temporary.as_file().set_permissions(metadata.permissions());
    }
    temporary.persist(&path)?;

    // Makes the rename outlast a power cut, on the systems that can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where a chain of symbolic links ends, whether or not a file is there.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// Writes into the old file itself. `copy` already holds the new content.
fn overwrite(mut file: File, path: &Path, content: &[u8], copy: NamedTempFile) -> io::Result<()> {
    // A temporary's name would get the copy deleted as stale, when it may be the only whole one.
    let copy_path = path.with_added_extension(format!("new-{:08x}", fresh_seed() as u32));
    copy.persist(&copy_path)?;

    // The file grows first, so that a full disk leaves the old content whole.
    let old_length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = content.split_at(old_length.min(content.len() as u64) as usize);
    if let Err(error) = file.write_all(tail) {
        return file.set_len(old_length).and_then(|()| fs::remove_file(copy_path)).and(Err(error));
    }
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(content.len() as u64)?;
    sync(&file)?;
    // The file is saved, whether or not the copy can be removed.
    let _ = fs::remove_file(copy_path);
    Ok(())
}

/// Syncs as far as the file system can. A failure to store the data is still an error.
#[cfg(unix)]
fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;
    const UNSUPPORTED: [Errno; 5] =
        [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY];
    let is_unsupported = |error: &io::Error| {
        Errno::from_io_error(error).is_some_and(|code| UNSUPPORTED.contains(&code))
    };
    let synced = match file.sync_all() {
        // On macOS that was a full sync, which a share may lack even if it has the plain one.
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[cfg(windows)]
fn sync(file: &File) -> io::Result<()> {
    const INVALID_FUNCTION: i32 = 1;
    const NOT_SUPPORTED: i32 = 50;
    file.sync_all().or_else(|error| match error.raw_os_error() {
        Some(INVALID_FUNCTION | NOT_SUPPORTED) => Ok(()),
        _ => Err(error),
    })
}

#[cfg(unix)]
fn link_count(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.nlink())
}

#[cfg(windows)]
fn link_count(file: &File) -> io::Result<u64> {
    Ok(winapi_util::file::information(file)?.number_of_links())
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, new: &File) -> io::Result<()> {
    let current = new.metadata()?;
    if (current.uid(), current.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    std::os::unix::fs::fchown(new, Some(old.uid()), Some(old.gid()))
}

/// On Windows a new file takes its rights from the folder.
#[cfg(windows)]
fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests;
