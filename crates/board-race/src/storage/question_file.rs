//! Reading a list of questions from a file.

use std::path::Path;

use anyhow::anyhow;
use termio::lang::Messages;
use termio::text;

use super::board_file::unreadable;
use crate::import::{self, Error, Options, Reading};
use crate::words;

/// The ways to read a file: one, or several for the user to choose from.
pub fn read(path: &Path, options: &Options, messages: Messages) -> anyhow::Result<Vec<Reading>> {
    let bytes = text::read_bytes(path, import::FILE_MIB);
    let bytes = bytes.map_err(|error| unreadable(path, &error, messages))?;
    match import::read(&bytes, options, messages.lang()) {
        Ok(reading) => Ok(vec![reading]),
        Err(Error::Ambiguous(readings)) => Ok(readings),
        Err(error) => {
            Err(anyhow!(words::import::refusal(&error, &path.display().to_string(), messages)))
        }
    }
}
