//! A board's file that is being changed: reading it, and writing it back without losing anything.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::bail;
use race_core::Problem;
use race_core::board::limits;
use race_core::board::picture::Album;
use race_core::board::schema::Key;
use race_core::format::Reading;
use race_core::validate::problem::Fault;
use termio::lang::Messages;
use termio::text::{self, ReadError};
use termio::tr;

use super::board_file::{self, BoardFile};
use super::{archive, fingerprint};

/// The tag in the name of a copy that keeps what was replaced.
pub const OLD: &str = "old";
/// The tag in the name of a file with work that no recovery copy could keep.
pub const UNSAVED: &str = "unsaved";
const BOM: &str = "\u{feff}";

/// Where a board is saved. It is always written as UTF-8.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveTarget {
    pub path: PathBuf,
    /// The fingerprint of the bytes that are expected to be there, or `None` if no file is.
    pub fingerprint: Option<String>,
    has_bom: bool,
}

#[derive(Debug)]
pub enum SaveError {
    /// The file is not as it was last seen.
    Changed,
    TooLarge,
    Io(io::Error),
}

impl SaveTarget {
    /// Gives the file's text too, if it exists. A file that is no board is refused.
    pub fn open(named: &Path, messages: Messages) -> anyhow::Result<(Self, Option<String>)> {
        let path = with_extension(named);
        let unreadable = |error| board_file::unreadable(&path, &error, messages);
        let Some(bytes) = read(&path).map_err(unreadable)? else {
            return Ok((Self { path, fingerprint: None, has_bom: false }, None));
        };
        let file = BoardFile { text: text::decode(&bytes).map_err(unreadable)?, path };
        file.refuse_a_save(messages)?;
        let reading = Reading::of(&file.text);
        if reading.problems.iter().any(is_fatal) {
            let mut problems = reading.validate().problems;
            problems.retain(is_fatal);
            let heading = tr!(messages, "editor-refused", file = file.path.display().to_string());
            bail!("{heading}\n\n{}", file.report(&problems, messages));
        }
        if is_other_toml(&reading) {
            bail!(tr!(messages, "editor-not-a-board", file = file.path.display().to_string()));
        }
        let (fingerprint, has_bom) = (Some(fingerprint(&bytes)), bytes.starts_with(BOM.as_bytes()));
        Ok((Self { path: file.path, fingerprint, has_bom }, Some(file.text)))
    }

    /// Another file for the same board, expected not to exist yet.
    pub fn elsewhere(&self, named: &Path) -> Self {
        let path = with_extension(named);
        let fingerprint = self.fingerprint.clone().filter(|_| path == self.path);
        Self { path, fingerprint, has_bom: self.has_bom }
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    /// Writes the text, unless that would destroy something unseen.
    pub fn save(&mut self, text: &str) -> Result<(), SaveError> {
        match read(&self.path) {
            Ok(None) => self.write(text),
            Ok(Some(bytes)) if self.fingerprint == Some(fingerprint(&bytes)) => self.write(text),
            Err(ReadError::Io(error)) => Err(SaveError::Io(error)),
            _ => Err(SaveError::Changed),
        }
    }

    /// Saves as [`Self::save`] does, and gives the copy in which the old file is kept.
    pub fn save_with_copy(&mut self, text: &str) -> Result<Option<PathBuf>, SaveError> {
        self.keeping_copy(|target| target.save(text))
    }

    /// Writes the text over whatever is there, and gives the copy in which that is kept.
    pub fn overwrite(&mut self, text: &str) -> Result<Option<PathBuf>, SaveError> {
        self.keeping_copy(|target| target.write(text))
    }

    /// Copies the file to a free name beside it, such as `quiz.old-1.toml`, before it is written.
    fn keeping_copy(
        &mut self,
        write: impl FnOnce(&mut Self) -> Result<(), SaveError>,
    ) -> Result<Option<PathBuf>, SaveError> {
        if !self.path.is_file() {
            return write(self).map(|()| None);
        }
        let copy = self.free_name(OLD);
        fs::copy(&self.path, &copy).map_err(SaveError::Io)?;
        let outcome = write(self);
        // A write that failed half way leaves the copy as the only whole one.
        if outcome.is_err() && fs::read(&self.path).ok() == fs::read(&copy).ok() {
            let _ = fs::remove_file(&copy);
        }
        outcome.map(|()| Some(copy))
    }

    /// Writes a text to a free name beside the file, such as `quiz.unsaved-1.toml`.
    pub fn write_beside(&self, tag: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.free_name(tag);
        // The copy of an archive needs its pictures.
        if archive::open(&self.path).is_some() {
            fs::copy(&self.path, &path)?;
        }
        board_file::write(&path, text.as_bytes(), &Album::default()).map(|()| path)
    }

    /// The name of the `number`th file with this tag beside the board's own.
    pub fn beside(&self, tag: &str, number: u32) -> PathBuf {
        let extension = self.path.extension().unwrap_or("toml".as_ref()).display();
        self.path.with_extension(format!("{tag}-{number}.{extension}"))
    }

    fn free_name(&self, tag: &str) -> PathBuf {
        let mut names = (1..).map(|number| self.beside(tag, number));
        names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
    }

    fn write(&mut self, text: &str) -> Result<(), SaveError> {
        let bytes = [if self.has_bom { BOM } else { "" }, text].concat().into_bytes();
        if board_file::is_too_large(&bytes) {
            return Err(SaveError::TooLarge);
        }
        board_file::write(&self.path, &bytes, &Album::default()).map_err(SaveError::Io)?;
        self.fingerprint = Some(fingerprint(&bytes));
        Ok(())
    }
}

/// The name of a file without its folder, fit to be shown.
pub fn file_name(path: &Path) -> String {
    text::printable(&path.file_name().unwrap_or_default().to_string_lossy())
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

/// Whether it has unknown keys and neither `finish` nor a field, as `Cargo.toml` does.
pub fn is_other_toml(Reading { draft, problems, .. }: &Reading<'_>) -> bool {
    let is_alien =
        |problem: &Problem| matches!(problem.fault, Fault::UnknownKey { nearest: None, .. });
    !draft.has(Key::Finish) && draft.fields().next().is_none() && problems.iter().any(is_alien)
}

pub fn is_fatal(problem: &Problem) -> bool {
    matches!(problem.fault, Fault::Syntax(_) | Fault::NewerFormat(_))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, ReadError> {
    match board_file::read_bytes(path, limits::FILE_MIB) {
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}
