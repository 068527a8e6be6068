//! Saving the failing input without replacing somebody's file.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use termio::exit;

use crate::PROGRAM;
use crate::input::Input;
use crate::source::FileArgument;

/// Says before the first run that the file of `--keep` will be replaced, or why it cannot be.
pub fn announce(asked: Option<&Path>, inputs: &[PathBuf]) -> Result<()> {
    let Some(path) = asked else { return Ok(()) };
    let (name, kept) = (path.display(), identity(path));
    ensure!(
        kept.is_none() || inputs.iter().all(|input| identity(input) != kept),
        "--keep would replace {name}, which is one of the inputs, so choose another name"
    );
    if would_replace(path)? {
        exit::warn(PROGRAM, format_args!("a failing input will replace the one in {name}"));
    }
    Ok(())
}

/// What is the same for a file under any of its names.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

#[cfg(windows)]
fn identity(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok()
}

/// Whether saving to `path` would replace an input. It fails if anything else would be lost.
fn would_replace(path: &Path) -> Result<bool> {
    let name = path.display();
    match fs::metadata(path) {
        Ok(file) if file.is_dir() => {
            bail!("--keep takes the name of a file, but {name} is a folder")
        }
        Ok(file) if file.is_file() && file.len() > 0 => {
            read_as_input(path)
                .context("--keep replaces only an input of the problem, so choose another name")?;
            Ok(true)
        }
        _ => Ok(false),
    }
}

fn read_as_input(path: &Path) -> Result<()> {
    let mut input = Input::open(FileArgument::Path(path.into()).open("the input")?)?;
    while input.next_case()?.is_some() {}
    match input.trailing_text()? {
        Some(_) => bail!("{} has other text after its last game", path.display()),
        None => Ok(()),
    }
}

/// Writes to the file that was asked for, or else to a new one, and gives its path.
pub fn save(asked: Option<&Path>, input: &str) -> Result<PathBuf> {
    let Some(path) = asked else { return save_under_free_name(input) };
    // The file may have changed while the tests ran.
    would_replace(path)?;
    fs::write(path, input).with_context(|| cannot_write(path))?;
    Ok(path.into())
}

fn save_under_free_name(input: &str) -> Result<PathBuf> {
    let (mut path, mut number) = (PathBuf::from("failing.in"), 1);
    loop {
        match File::create_new(&path).and_then(|mut file| file.write_all(input.as_bytes())) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error).context(cannot_write(&path)),
        }
        path = format!("failing-{number}.in").into();
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write the failing input to {}", path.display())
}
