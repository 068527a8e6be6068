//! Finding the inputs among the files and folders that the user named.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
/// Numbers in names are padded to this many digits, so that `2.in` sorts before `10.in`.
const NUMBER_WIDTH: usize = 20;

pub struct FileList {
    pub inputs: Vec<PathBuf>,
    /// What the folders hold beside inputs and their answers.
    pub left_out: Vec<PathBuf>,
}

impl FileList {
    /// A file is an input whatever it is called. In a folder, the inputs are the `.in` files.
    pub fn of(named: &[PathBuf]) -> Result<Self> {
        let (mut inputs, mut left_out) = (Vec::new(), Vec::new());
        for path in named {
            if path.as_os_str() == "-" || !metadata(path)?.is_dir() {
                inputs.push(path.clone());
                continue;
            }
            let (found, others): (Vec<_>, Vec<_>) =
                files_under(path)?.into_iter().partition(|file| is_input(file));
            ensure!(
                !found.is_empty(),
                "{} holds no file whose name ends in .in\n\
                 If the inputs have other names, list them, as in\n  \
                 hangman-judge --run tests/input1.txt tests/input2.txt -- ./my-solution",
                path.display()
            );
            inputs.extend(found);
            left_out.extend(others);
        }
        // A shell's `tests/*` names the answers too.
        let mut seen: HashSet<_> = inputs.iter().flat_map(|input| answers_beside(input)).collect();
        inputs.retain(|path| seen.insert(path.clone()));
        left_out.retain(|path| seen.insert(path.clone()));
        Ok(Self { inputs, left_out })
    }
}

/// The files `NAME.out` and `NAME.ans` beside an input `NAME.in`.
pub fn answers_beside(input: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = ANSWER_EXTENSIONS.into_iter().map(|extension| input.with_extension(extension));
    paths.filter(|path| is_input(input) && path.is_file())
}

/// A broken link counts, so that it is reported. A pipe does not, since reading it may never end.
fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in"))
        && (path.is_file() || !path.exists())
}

fn metadata(path: &Path) -> Result<fs::Metadata> {
    fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Everything in a folder and its subfolders that is not hidden. Links to folders are not followed.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect);
    let mut entries: Vec<fs::DirEntry> =
        entries.with_context(|| format!("cannot read {}", folder.display()))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_cached_key(|entry| (sort_key(&entry.path()), entry.file_name()));

    let mut files = Vec::new();
    for entry in entries {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(files_under(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    Ok(files)
}

fn sort_key(path: &Path) -> Vec<u8> {
    let name = path.as_os_str().as_encoded_bytes().to_ascii_lowercase();
    let mut key = Vec::new();
    for part in name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if part[0].is_ascii_digit() {
            key.resize(key.len() + NUMBER_WIDTH.saturating_sub(part.len()), b'0');
        }
        key.extend(part);
    }
    key
}
