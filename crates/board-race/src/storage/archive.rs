//! A board whose file is an archive. Reading and writing it is like that of any board's file.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use race_core::board::limits;
use race_image::archive::{self, ARCHIVE_MIB, Archive, ENDING, Error};
use termio::lang::Messages;
use termio::text::printable;
use termio::{tr, width};

use super::{has_extension, open_regular};

/// The archive in a file, or `None` if the file is not meant as one.
pub fn open(path: &Path) -> Option<Result<Archive<BufReader<File>>, Error>> {
    read(BufReader::new(open_regular(path)?), path)
}

/// The same for the content of a file with this name.
pub fn read<R: Read + Seek>(mut content: R, name: &Path) -> Option<Result<Archive<R>, Error>> {
    let mut start = [0; 4];
    let is_zip = content.read_exact(&mut start).is_ok() && archive::is_zip(&start);
    if !is_zip && !is_named(name) {
        return None;
    }
    let is_too_large = content.seek(SeekFrom::End(0)).ok()? > ARCHIVE_MIB << 20;
    content.rewind().ok()?;
    match if is_too_large { Err(Error::TooLarge) } else { Archive::open(content) } {
        // A spreadsheet is a zip too.
        Err(Error::NoBoard | Error::Damaged | Error::TooLarge) if !is_named(name) => None,
        opened => Some(opened),
    }
}

/// Whether a file's name has the ending of an archive.
pub fn is_named(path: &Path) -> bool {
    has_extension(path, ENDING)
}

/// Lets a refusal travel with the errors of reading any other file.
pub fn to_io(error: Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, error)
}

/// Why the archive with this name is refused.
pub fn refusal(error: &Error, file: &str, m: Messages) -> String {
    match error {
        Error::Damaged => tr!(m, "archive-damaged", file = file),
        Error::NoBoard | Error::SeveralBoards => tr!(m, "archive-no-board", file = file),
        Error::Outside(path) => {
            tr!(m, "archive-outside", file = file, path = width::truncate(&printable(path), 80))
        }
        Error::TooLarge => {
            tr!(m, "archive-too-large", file = file, board = limits::FILE_MIB, limit = ARCHIVE_MIB)
        }
    }
}
