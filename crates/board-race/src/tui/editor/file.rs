//! The board's file: reading it, and writing it back in the encoding that it came in.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::bail;
use termio::lang::Messages;
use termio::text::{self, ReadError};
use termio::{store, tr};

use crate::storage::board_file::{self, BoardFile};
use race_core::Problem;
use race_core::board::limits;
use race_core::format::Reading;
use race_core::validate::problem::Fault;

/// Where a board is saved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveTarget {
    pub path: PathBuf,
    /// Of the bytes that are expected to be there; `None` if no file is.
    pub fingerprint: Option<String>,
    encoding: Encoding,
}

#[derive(Debug)]
pub enum SaveError {
    /// The file is not as it was last seen.
    Changed,
    TooLarge,
    Io(io::Error),
}

impl SaveTarget {
    /// Gives the file's text too, if it exists. One that is not TOML is refused.
    pub fn open(named: &Path, messages: Messages) -> anyhow::Result<(Self, Option<String>)> {
        let path = with_extension(named);
        let unreadable = |error| board_file::unreadable(&path, &error, messages);
        let Some(bytes) = read(&path).map_err(unreadable)? else {
            return Ok((Self { path, fingerprint: None, encoding: Encoding::Utf8 }, None));
        };
        let file = BoardFile { text: text::decode(&bytes).map_err(unreadable)?, path };
        file.refuse_a_save(messages)?;
        if !is_editable(&file.text) {
            let mut problems = Reading::of(&file.text).validate().problems;
            problems.retain(is_fatal);
            let heading = tr!(messages, "editor-refused", file = file.path.display().to_string());
            bail!("{heading}\n\n{}", file.report(&problems, messages));
        }
        let (fingerprint, encoding) = (Some(fingerprint(&bytes)), Encoding::of(&bytes));
        Ok((Self { path: file.path, fingerprint, encoding }, Some(file.text)))
    }

    /// Another file for the same board, expected not to exist yet.
    pub fn elsewhere(&self, named: &Path) -> Self {
        let path = with_extension(named);
        let fingerprint = self.fingerprint.clone().filter(|_| path == self.path);
        Self { path, fingerprint, encoding: self.encoding }
    }

    pub fn name(&self) -> String {
        text::printable(&self.path.file_name().unwrap_or_default().to_string_lossy())
    }

    /// Writes the text, unless that would destroy something unseen.
    pub fn save(&mut self, text: &str) -> Result<(), SaveError> {
        match read(&self.path) {
            Ok(None) => self.overwrite(text),
            Ok(Some(bytes)) if self.fingerprint == Some(fingerprint(&bytes)) => {
                self.overwrite(text)
            }
            Err(ReadError::Io(error)) => Err(SaveError::Io(error)),
            _ => Err(SaveError::Changed),
        }
    }

    pub fn overwrite(&mut self, text: &str) -> Result<(), SaveError> {
        let bytes = self.encoding.encode(text);
        if board_file::is_too_large(&bytes) {
            return Err(SaveError::TooLarge);
        }
        store::write_atomically(&self.path, &bytes).map_err(SaveError::Io)?;
        self.fingerprint = Some(fingerprint(&bytes));
        Ok(())
    }
}

/// A new file gets `.toml` if it was given no extension, so that the list of boards finds it.
pub fn with_extension(named: &Path) -> PathBuf {
    match named.extension() {
        None if !named.exists() => named.with_extension("toml"),
        _ => named.to_owned(),
    }
}

/// Whether the text is TOML, in a board format that this version knows.
pub fn is_editable(text: &str) -> bool {
    !Reading::of(text).problems.iter().any(is_fatal)
}

fn is_fatal(problem: &Problem) -> bool {
    matches!(problem.fault, Fault::Syntax(_) | Fault::NewerFormat(_))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, ReadError> {
    match text::read_bytes(path, limits::FILE_MIB) {
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// FNV-1a. Recovery copies store it, so it must not change with the compiler or a library.
fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8WithBom,
            [0xff, 0xfe, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithBom => format!("\u{feff}{text}").into(),
            Self::Utf16Le => units.flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => units.flat_map(u16::to_be_bytes).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fingerprints_are_the_published_fnv_1a_values() {
        assert_eq!(fingerprint(b""), "cbf29ce484222325");
        assert_eq!(fingerprint(b"foobar"), "85944171f73967e8");
    }
}
