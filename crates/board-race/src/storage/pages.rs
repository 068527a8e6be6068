//! Writing a printed board's pages to files, without replacing anything else.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use termio::lang::Messages;
use termio::{store, tr};

use race_core::Board;
use race_draw::{CREATOR, Layout, Print, signature};

/// Names under which an SVG would only puzzle the program that opens it.
const OTHER_FORMATS: [&str; 4] = ["jpeg", "jpg", "png", "toml"];

/// What becomes of the first page of SVG, or of a PDF.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstPage {
    /// It may replace only one that this program printed.
    ReplacesOwn,
    /// It may replace any file of its format, since the user asked for this very file.
    ReplacesAny,
    /// The caller sends it elsewhere.
    LeftOut,
}

/// Writes a board's PDF on A4, over nothing but an earlier print, and says so. This is how the
/// screens print.
pub fn print_pdf(board: &Board, path: &Path, messages: Messages) -> anyhow::Result<String> {
    let print = Print::new(board, Layout::default(), messages)?;
    let done = write_pdf(&print, path, FirstPage::ReplacesOwn, messages)?;
    let missing =
        missing_characters(&print).map(|it| tr!(messages, "print-boxes", characters = it));
    Ok(missing.map_or(done.clone(), |missing| format!("{done} {missing}")))
}

/// Writes every page to one file, and says so.
pub fn write_pdf(
    print: &Print,
    path: &Path,
    first: FirstPage,
    messages: Messages,
) -> anyhow::Result<String> {
    let file = path.display().to_string();
    let failure = || tr!(messages, "print-cannot-write", file = file.as_str());
    match Existing::of(path, 1).with_context(failure)? {
        Existing::Nothing | Existing::Stream | Existing::OwnPdf => {}
        Existing::Pdf if first == FirstPage::ReplacesAny => {}
        Existing::Pdf => bail!(tr!(messages, "print-not-ours", file = file)),
        Existing::OwnPage | Existing::Svg | Existing::Other => {
            bail!(tr!(messages, "print-not-pdf", file = file))
        }
    }
    store::write_atomically(path, &print.to_pdf()?).with_context(failure)?;
    Ok(tr!(messages, "print-written-pdf", file = file, pages = print.page_count()))
}

/// The first few characters that the built-in font lacks, if it lacks any.
pub fn missing_characters(print: &Print) -> Option<String> {
    const MOST: usize = 12;
    let missing = print.missing_characters();
    let shown = missing.iter().take(MOST).chain((missing.len() > MOST).then_some(&'…'));
    (!missing.is_empty()).then(|| shown.map(char::to_string).collect::<Vec<_>>().join(" "))
}

/// Where the pages go if the first is left out: beside `path`, unless an earlier print is there
/// whose own further pages they would replace.
pub fn beside_redirected(path: &Path) -> PathBuf {
    match Existing::of(path, 1) {
        Ok(Existing::OwnPage) => path.with_extension("stdout.svg"),
        _ => path.to_owned(),
    }
}

/// Writes the first page to `path` and the others beside it, as `NAME-2.svg` and so on.
///
/// If any of the files is in the way, none is written.
pub fn write_svg(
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
            // The shell has just emptied it, for the first page.
            Existing::Nothing if first == FirstPage::LeftOut && path.exists() => {
                bail!(tr!(messages, "print-in-the-way", file = name(&path)));
            }
            Existing::Nothing | Existing::OwnPage => {}
            Existing::Stream if pages.len() == 1 => {}
            Existing::Stream => bail!(tr!(messages, "print-needs-files", file = name(&path))),
            Existing::Svg if number == 1 && first == FirstPage::ReplacesAny => {}
            Existing::Svg => bail!(tr!(messages, "print-not-ours", file = name(&path))),
            Existing::OwnPdf | Existing::Pdf | Existing::Other => {
                bail!(tr!(messages, "print-not-svg", file = name(&path)))
            }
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
    remove_leftovers(path, pages.len());
    Ok(written)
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

pub fn has_extension(path: &Path, extension: &str) -> bool {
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
    OwnPdf,
    Pdf,
    Other,
}

impl Existing {
    fn of(path: &Path, page: usize) -> io::Result<Self> {
        const ENOUGH_TO_TELL: u64 = 64 << 10;
        const END_OF_A_PDF: u64 = 4 << 20;
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Ok(Self::Other),
            Ok(found) if !found.is_file() => return Ok(Self::Stream),
            Ok(found) if found.len() > 0 => {}
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => return Ok(Self::Nothing),
        }
        let mut start = Vec::new();
        File::open(path)?.take(ENOUGH_TO_TELL).read_to_end(&mut start)?;
        if start.starts_with(b"%PDF-") {
            // A PDF names its creator near its end.
            let (mut file, mut end) = (File::open(path)?, Vec::new());
            file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(END_OF_A_PDF)))?;
            file.read_to_end(&mut end)?;
            let is_own = end.windows(CREATOR.len()).any(|bytes| bytes == CREATOR.as_bytes());
            return Ok(if is_own { Self::OwnPdf } else { Self::Pdf });
        }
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

#[cfg(test)]
mod tests {
    use termio::lang::Lang;

    use super::*;

    #[test]
    fn a_screen_prints_over_its_own_pdf_and_no_other() {
        let (folder, messages) =
            (tempfile::tempdir().unwrap(), race_words::CATALOG.messages(Lang::ENGLISH));
        let (path, board) = (folder.path().join("a.pdf"), Board::from_toml("finish = 5").unwrap());
        print_pdf(&board, &path, messages).unwrap();
        print_pdf(&board, &path, messages).unwrap();
        fs::write(&path, "%PDF-1.4").unwrap();
        assert!(print_pdf(&board, &path, messages).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"%PDF-1.4");
    }
}
