//! Writing a printed board's pages to files, without replacing anything else.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use termio::lang::Messages;
use termio::{store, tr};

use crate::picture::signature;

/// Names under which an SVG would only puzzle the program that opens it.
const OTHER_FORMATS: [&str; 5] = ["jpeg", "jpg", "pdf", "png", "toml"];

/// What becomes of the first page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstPage {
    /// It may replace only a first page that this program printed.
    ReplacesOwn,
    /// It may replace any SVG, since the user asked for this very file.
    ReplacesAny,
    /// The caller sends it elsewhere. The other pages then replace nothing, for nobody named them.
    LeftOut,
}

/// Writes the first page to `path` and the others beside it, as `NAME-2.svg` and so on.
///
/// If any of the files is in the way, none is written.
pub fn write(
    pages: &[String],
    path: &Path,
    first: FirstPage,
    messages: Messages,
) -> anyhow::Result<Vec<PathBuf>> {
    let name = |path: &Path| path.display().to_string();
    let failure = |path: &Path| tr!(messages, "print-cannot-write", file = name(path));
    let numbers = 1 + usize::from(first == FirstPage::LeftOut)..=pages.len();

    for (number, path) in numbers.clone().map(|number| (number, numbered(path, number))) {
        match Existing::of(&path, number).with_context(|| failure(&path))? {
            _ if first == FirstPage::LeftOut && would_change(&path, &pages[number - 1]) => {
                bail!(tr!(messages, "print-in-the-way", file = name(&path)));
            }
            Existing::Nothing | Existing::OwnPage => {}
            Existing::Stream if pages.len() == 1 => {}
            Existing::Stream => bail!(tr!(messages, "print-needs-files", file = name(&path))),
            Existing::Svg if number == 1 && first == FirstPage::ReplacesAny => {}
            Existing::Svg => bail!(tr!(messages, "print-not-ours", file = name(&path))),
            Existing::Other => bail!(tr!(messages, "print-not-svg", file = name(&path))),
        }
    }
    if OTHER_FORMATS.iter().any(|format| has_extension(path, format)) {
        bail!(tr!(messages, "print-only-svg", file = name(path)));
    }
    let write_page = |number: usize| {
        let path = numbered(path, number);
        store::write_atomically(&path, pages[number - 1].as_bytes())
            .with_context(|| failure(&path))?;
        Ok(path)
    };
    let written = numbers.map(write_page).collect::<anyhow::Result<_>>()?;
    if first != FirstPage::LeftOut {
        remove_leftovers(path, pages.len());
    }
    Ok(written)
}

fn would_change(path: &Path, page: &str) -> bool {
    let is_as_long = |found: fs::Metadata| found.len() == page.len() as u64;
    let is_same = || fs::read(path).is_ok_and(|found| found == page.as_bytes());
    fs::metadata(path).is_ok_and(|found| !(is_as_long(found) && is_same()))
}

/// Pages of an earlier, longer print would pass for part of this one.
fn remove_leftovers(first: &Path, pages: usize) {
    for (number, path) in (pages + 1..).map(|number| (number, numbered(first, number))) {
        let is_leftover = matches!(Existing::of(&path, number), Ok(Existing::OwnPage));
        if !is_leftover || fs::remove_file(path).is_err() {
            break;
        }
    }
}

fn numbered(first: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return first.to_owned();
    }
    let stem = if has_extension(first, "svg") { first.file_stem() } else { first.file_name() };
    let mut name = stem.unwrap_or_default().to_owned();
    name.push(format!("-{number}.svg"));
    first.with_file_name(name)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// What writing to a path would destroy.
enum Existing {
    /// No file, or an empty one.
    Nothing,
    /// A pipe or a device.
    Stream,
    /// The page with the same number, from an earlier print.
    OwnPage,
    Svg,
    Other,
}

impl Existing {
    fn of(path: &Path, page: usize) -> io::Result<Self> {
        const ENOUGH_TO_TELL: u64 = 64 << 10;
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Ok(Self::Other),
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            Ok(found) if found.len() > 0 => {}
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => return Ok(Self::Nothing),
        }
        let mut start = Vec::new();
        File::open(path)?.take(ENOUGH_TO_TELL).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let is_markup = start.trim_start_matches('\u{feff}').trim_start().starts_with('<');
        Ok(if start.starts_with(&signature(page)) {
            Self::OwnPage
        } else if is_markup && start.contains("<svg") && has_extension(path, "svg") {
            Self::Svg
        } else {
            Self::Other
        })
    }
}
