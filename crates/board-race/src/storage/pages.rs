//! Writing a printed board to files. Nothing is deleted, and only an earlier print is replaced
//! unless the user insists.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use race_core::Board;
use race_draw::{Layout, Print};
use termio::lang::Messages;
use termio::text::{self, ReadError};
use termio::{store, tr};

use super::fonts::SystemFonts;

/// No print is this large, so a larger file is not read to see whether it is one.
const MAX_PRINT_MIB: u64 = 256;

/// Which existing files may be replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    EarlierPrints,
    Anything,
}

/// One file of a print.
pub struct Output {
    pub path: PathBuf,
    /// `None` for a PDF, or else the number of a page of SVG.
    page: Option<usize>,
}

impl Output {
    pub fn pdf(path: &Path) -> Self {
        Self { path: path.to_owned(), page: None }
    }

    /// The first page is `NAME.svg`, and the others are `NAME-2.svg` and so on.
    pub fn svg(first: &Path, page: usize) -> Self {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{page}.svg"));
        let path = if page == 1 { first.to_owned() } else { first.with_file_name(name) };
        Self { path, page: Some(page) }
    }

    /// Whether the file is there, as an earlier print left it.
    pub fn is_earlier_print(&self) -> bool {
        matches!(self.existing(), Ok(Existing::EarlierPrint))
    }

    fn existing(&self) -> io::Result<Existing> {
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Existing::Nothing),
            Err(error) => return Err(error),
            // Reading a pipe could wait for ever.
            Ok(found) if !found.is_file() => return Ok(Existing::Other),
            Ok(_) => {}
        }
        let bytes = match text::read_bytes(&self.path, MAX_PRINT_MIB) {
            Err(ReadError::Io(error)) => return Err(error),
            Err(_) => return Ok(Existing::Other),
            Ok(bytes) => bytes,
        };
        Ok(match self.page {
            _ if bytes.is_empty() => Existing::Nothing,
            None if race_draw::is_own_pdf(&bytes) => Existing::EarlierPrint,
            Some(page) if race_draw::is_own_svg(&bytes, page) => Existing::EarlierPrint,
            _ => Existing::Other,
        })
    }

    fn check(&self, replace: Replace, messages: Messages) -> anyhow::Result<()> {
        let failure = || self.failure(messages);
        if replace != Replace::Anything && self.existing().with_context(failure)? == Existing::Other
        {
            bail!(tr!(messages, "print-not-ours", file = self.path.display().to_string()));
        }
        match fs::metadata(&self.path) {
            Ok(found) if found.is_dir() || found.permissions().readonly() => bail!(failure()),
            Ok(found) if found.is_file() => {
                File::options().write(true).open(&self.path).map(drop).with_context(failure)
            }
            _ => Ok(()),
        }
    }

    fn failure(&self, messages: Messages) -> String {
        tr!(messages, "print-cannot-write", file = self.path.display().to_string())
    }
}

#[derive(PartialEq, Eq)]
enum Existing {
    /// There is no file, or an empty one.
    Nothing,
    /// A PDF of board-race's own, or its page of SVG with the same number.
    EarlierPrint,
    Other,
}

/// Writes the files. If any of them is refused, none is written.
pub fn write(
    files: &[(Output, &[u8])],
    replace: Replace,
    messages: Messages,
) -> anyhow::Result<()> {
    for (output, _) in files {
        output.check(replace, messages)?;
    }
    for (output, content) in files {
        store::write_atomically(&output.path, content).with_context(|| output.failure(messages))?;
    }
    Ok(())
}

/// Writes every page to one file, and returns the sentence that says so.
pub fn write_pdf(
    print: &Print,
    path: &Path,
    replace: Replace,
    messages: Messages,
) -> anyhow::Result<String> {
    write(&[(Output::pdf(path), &print.to_pdf()?)], replace, messages)?;
    let file = path.display().to_string();
    Ok(tr!(messages, "print-written-pdf", file = file, pages = print.page_count()))
}

/// Writes a board's PDF on A4, as the screens do, and returns the report to show.
pub fn print_pdf(board: &Board, path: &Path, messages: Messages) -> anyhow::Result<String> {
    // The usual refusal advises `--force`, which a screen does not have.
    if matches!(Output::pdf(path).existing(), Ok(Existing::Other)) {
        bail!(tr!(messages, "print-move-it", file = path.display().to_string()));
    }
    let print = Print::new(board, Layout::default(), SystemFonts::default(), messages)?;
    write_pdf(&print, path, Replace::EarlierPrints, messages)
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::english;

    #[test]
    fn a_screen_prints_over_its_own_pdf_and_no_other() {
        let (folder, messages) = (tempfile::tempdir().unwrap(), english());
        let (path, board) = (folder.path().join("a.pdf"), Board::from_toml("finish = 5").unwrap());
        print_pdf(&board, &path, messages).unwrap();
        print_pdf(&board, &path, messages).unwrap();
        fs::write(&path, "%PDF-1.4").unwrap();
        assert!(print_pdf(&board, &path, messages).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"%PDF-1.4");
    }
}
