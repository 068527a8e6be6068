//! Writing the pages without losing anybody's work.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use termio::lang::Messages;
use termio::{store, tr};

use super::svg::SIGNATURE;

/// Names under which an SVG would only puzzle the program that opens it.
const OTHER_FORMATS: [&str; 5] = ["jpeg", "jpg", "pdf", "png", "toml"];

/// Which existing file a page may take the place of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    /// Only one that this program printed.
    OwnPage,
    /// Any SVG, since the user asked for this very file.
    AnySvg,
}

/// Writes the first page to `path` and the others beside it, as `NAME-2.svg` and so on.
///
/// If any of the files is in the way, none is written.
pub fn write(
    pages: &[String],
    path: &Path,
    first: Replace,
    messages: Messages,
) -> anyhow::Result<Vec<PathBuf>> {
    let name = |path: &Path| path.display().to_string();
    let failure = |path: &Path| tr!(messages, "print-cannot-write", file = name(path));
    let further = (2..=pages.len()).map(|number| numbered(path, number));
    let paths: Vec<PathBuf> = [path.to_owned()].into_iter().chain(further).collect();

    for (index, path) in paths.iter().enumerate() {
        match Occupant::of(path).with_context(|| failure(path))? {
            Occupant::Nothing | Occupant::OwnPage => {}
            Occupant::Stream if pages.len() == 1 => {}
            Occupant::Stream => bail!(tr!(messages, "print-needs-files", file = name(path))),
            Occupant::Svg if index == 0 && first == Replace::AnySvg => {}
            Occupant::Svg => bail!(tr!(messages, "print-not-ours", file = name(path))),
            Occupant::Other => bail!(tr!(messages, "print-not-svg", file = name(path))),
        }
    }
    if OTHER_FORMATS.iter().any(|format| has_extension(path, format)) {
        bail!(tr!(messages, "print-only-svg", file = name(path)));
    }
    for (page, path) in pages.iter().zip(&paths) {
        store::write_atomically(path, page.as_bytes()).with_context(|| failure(path))?;
    }
    Ok(paths)
}

fn numbered(first: &Path, number: usize) -> PathBuf {
    let stem = if has_extension(first, "svg") { first.file_stem() } else { first.file_name() };
    let mut name = stem.unwrap_or_default().to_owned();
    name.push(format!("-{number}.svg"));
    first.with_file_name(name)
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// What writing to a path would destroy.
enum Occupant {
    /// No file, or an empty one.
    Nothing,
    /// A pipe or a device.
    Stream,
    OwnPage,
    Svg,
    Other,
}

impl Occupant {
    fn of(path: &Path) -> io::Result<Self> {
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
        Ok(if start.starts_with(SIGNATURE) {
            Self::OwnPage
        } else if is_markup && start.contains("<svg") && has_extension(path, "svg") {
            Self::Svg
        } else {
            Self::Other
        })
    }
}
