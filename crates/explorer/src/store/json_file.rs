//! JSON files that carry a format number.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use termio::text::{self, ReadError};

/// Room for some 100,000 scores. A save is a few hundred times smaller.
const LIMIT_MIB: u64 = 64;

/// How much of a file [`read_head`] looks at: more than the longest summary of a save.
const HEAD_BYTES: u64 = 2048;

/// The content of a file. Every format up to the latest is read, and the latest is written.
pub trait Versioned {
    const FORMAT: u64;
}

/// Why a file could not be used. It has been left as it was.
#[derive(Debug)]
pub struct StoreError {
    pub path: PathBuf,
    pub kind: ErrorKind,
}

#[derive(Debug)]
pub enum ErrorKind {
    Unreadable(io::Error),
    Unwritable(io::Error),
    Damaged(String),
    Newer {
        format: u64,
    },
    /// Another copy of the game is playing it, or has just finished it.
    InUse,
}

impl ErrorKind {
    pub(super) fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), kind: self }
    }
}

/// Gives `None` if there is no such file.
pub fn read<T: Versioned + DeserializeOwned>(path: &Path) -> Result<Option<T>, StoreError> {
    let content = match text::read_file(path, LIMIT_MIB) {
        Ok(text) => parse(&text).map(Some),
        Err(ReadError::Io(error)) if is_not_found(&error) => Ok(None),
        Err(ReadError::Io(error)) => Err(ErrorKind::Unreadable(error)),
        Err(error) => Err(ErrorKind::Damaged(error.to_string())),
    };
    content.map_err(|kind| kind.at(path))
}

/// Reads only what comes before `key`, a key of an object within the file's object. That is much
/// quicker than [`read`], but gives `None` for any file not laid out as [`write()`] does it.
pub fn read_head<T: Versioned + DeserializeOwned>(path: &Path, key: &str) -> Option<T> {
    let mut bytes = Vec::with_capacity(HEAD_BYTES as usize);
    fs::File::open(path).ok()?.take(HEAD_BYTES).read_to_end(&mut bytes).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let (head, _) = text.split_once(&format!("\"{key}\":"))?;
    parse(&[head.trim_end().trim_end_matches(','), "}}"].concat()).ok()
}

pub fn is_not_found(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn parse<T: Versioned + DeserializeOwned>(text: &str) -> Result<T, ErrorKind> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a format number")]
    struct Header {
        format: u64,
    }

    // The number is read alone first, or a newer layout would look like damage.
    let damaged = |error: serde_json::Error| ErrorKind::Damaged(error.to_string());
    match serde_json::from_str::<Header>(text).map_err(damaged)?.format {
        0 => Err(ErrorKind::Damaged("there is no format 0".to_owned())),
        format if format > T::FORMAT => Err(ErrorKind::Newer { format }),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

pub fn write<T: Versioned + Serialize>(path: &Path, content: &T) -> Result<(), StoreError> {
    #[derive(Serialize)]
    struct Numbered<T> {
        format: u64,
        #[serde(flatten)]
        content: T,
    }

    let text = serde_json::to_string_pretty(&Numbered { format: T::FORMAT, content });
    write_text(path, &(text.map_err(|error| ErrorKind::Unwritable(error.into()).at(path))? + "\n"))
}

pub fn write_text(path: &Path, text: &str) -> Result<(), StoreError> {
    create_parent_folder(path)
        .and_then(|()| termio::store::write_atomically(path, text.as_bytes()))
        .map_err(|error| ErrorKind::Unwritable(error).at(path))
}

pub fn create_parent_folder(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
