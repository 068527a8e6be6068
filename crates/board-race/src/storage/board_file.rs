//! Finding the board that a person names, and showing what is wrong with it.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anyhow::{anyhow, bail};
use race_core::board::limits;
use race_core::board::picture::Album;
use race_core::board::spelling;
use race_core::board::text::{Text, Wording};
use race_core::format::{Reading, built_in, save};
use race_core::validate::problem::{Fault, Foreign};
use race_core::{Board, Problem};
use race_image::archive::{ENDING, named_by_content, pack};
use race_words as words;
use termio::lang::Messages;
use termio::text::{self, ReadError};
use termio::{store, tr};

use super::{archive, has_extension, library, open_regular, pictures};

/// More problems than anyone would read; the rest are counted.
const MAX_PROBLEMS: usize = 30;

/// The text of a file, or of a built-in board.
pub struct BoardFile {
    pub path: PathBuf,
    pub text: String,
}

/// The valid board that `named` names. The error shows all its problems.
pub fn load(named: &Path, messages: Messages) -> anyhow::Result<Board> {
    BoardFile::find(named, limits::FILE_MIB, messages)?.board(messages)
}

/// The bytes of a board's file, or of the board in an archive.
pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>, ReadError> {
    match archive::open(path) {
        Some(archive) => Ok(archive.and_then(|mut open| open.board()).map_err(archive::to_io)?),
        None => text::read_bytes(path, limit_mib),
    }
}

pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, ReadError> {
    text::decode(&read_bytes(path, limit_mib)?)
}

/// Replaces a board in one step, and adds images for it. An archive stays one.
pub fn write(path: &Path, bytes: &[u8], added: &Album) -> io::Result<()> {
    match archive::open(path) {
        Some(Ok(archive)) => store::write_atomically(path, &archive.updated(bytes, added)?),
        _ => write_anew(path, bytes, added),
    }
}

/// The same, but nothing of an old file stays. The name's ending says whether it is an archive.
pub fn write_anew(path: &Path, bytes: &[u8], images: &Album) -> io::Result<()> {
    if archive::is_named(path) {
        return store::write_atomically(path, &pack(bytes, images)?);
    }
    // The pictures come first, so that the board never lacks them.
    pictures::store_beside(path, images)?;
    store::write_atomically(path, bytes)
}

/// Whether a board's file with these bytes could not be opened again.
pub fn is_too_large(bytes: &[u8]) -> bool {
    bytes.len() as u64 > limits::FILE_MIB << 20
}

/// The built-in boards with their names.
pub fn built_in() -> Vec<(&'static str, Board)> {
    Board::built_in_names().filter_map(|name| Some((name, Board::built_in(name)?))).collect()
}

/// The same, in the order in which they are offered.
pub fn built_in_by_length() -> Vec<(&'static str, Board)> {
    let mut boards = built_in();
    boards.sort_by_key(|(_, board)| board.finish());
    boards
}

/// The file with this name or, if only that exists, the one with a board's ending added.
pub fn with_usual_extension(named: &Path) -> PathBuf {
    let extended = ["toml", ENDING].map(|ending| named.with_added_extension(ending));
    extended.into_iter().find(|path| !is_file(named) && is_file(path)).unwrap_or(named.to_owned())
}

fn is_file(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

/// The names of the boards in the current folder, in order.
pub fn files_here() -> Vec<PathBuf> {
    files_in(".".as_ref()).iter().filter_map(|path| path.file_name()).map(PathBuf::from).collect()
}

/// The TOML files and the archives in a folder, apart from saved games.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> = paths.filter(|path| path.is_file() && may_be_board(path)).collect();
    files.sort();
    files
}

pub fn may_be_board(path: &Path) -> bool {
    let is_save = || {
        let mut head = Vec::new();
        let read = File::open(path).and_then(|file| file.take(256).read_to_end(&mut head));
        read.is_ok() && save::is_save(&String::from_utf8_lossy(&head))
    };
    archive::is_named(path) || (has_extension(path, "toml") && !is_save())
}

impl BoardFile {
    /// Reads the file with this name, else the built-in board, else the file with `.toml` added,
    /// else the board in the user's folder.
    pub fn find(named: &Path, limit_mib: u64, messages: Messages) -> anyhow::Result<Self> {
        if let Some(text) = named.to_str().and_then(built_in::source).filter(|_| !is_file(named)) {
            return Ok(Self { path: named.to_owned(), text: text.to_owned() });
        }
        let path =
            library::meant_by(named, messages).unwrap_or_else(|| with_usual_extension(named));
        match read_text(&path, limit_mib) {
            Ok(text) => Ok(Self { path, text }),
            Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
                bail!(not_found(named, messages))
            }
            Err(error) => {
                Err(match foreign_kind(&path).filter(|_| archive::open(&path).is_none()) {
                    Some(kind) => {
                        anyhow!("{}: {}", path.display(), words::not_a_board(kind, messages))
                    }
                    None => unreadable(&path, &error, messages),
                })
            }
        }
    }

    /// What can be understood of it, with its pictures.
    pub fn reading(&self) -> Reading<'_> {
        pictures::reading(&self.text, &self.path)
    }

    /// Its text and its images, fit to be put in any other folder.
    pub fn portable(&self) -> (String, Album) {
        let reading = self.reading();
        (named_by_content(&reading), reading.images)
    }

    /// The same, unless that would leave a picture behind.
    pub fn whole(&self, messages: Messages) -> anyhow::Result<(String, Album)> {
        let reading = self.reading();
        let is_picture = |problem: &&Problem| matches!(problem.fault, Fault::Picture(..));
        if let Some(problem) = reading.problems.iter().find(is_picture) {
            bail!(words::problem(problem, messages));
        }
        Ok((named_by_content(&reading), reading.images))
    }

    /// The board, named after its file if it has no name of its own.
    pub fn board(&self, messages: Messages) -> anyhow::Result<Board> {
        let mut board = self.reading().board().or_else(|error| {
            self.refuse_a_save(messages)?;
            let heading = tr!(messages, "board-has-errors", file = self.path.display().to_string());
            bail!("{heading}\n\n{}", self.report(error.problems(), messages))
        })?;
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        board.name.get_or_insert_with(|| Text(Wording::Shared(stem.into_owned())));
        Ok(board)
    }

    /// Fails, saying how to open it, if this is a saved game.
    pub fn refuse_a_save(&self, messages: Messages) -> anyhow::Result<()> {
        if save::is_save(&self.text) {
            bail!(tr!(messages, "board-is-a-save", file = self.path.display().to_string()));
        }
        Ok(())
    }

    /// The problems, each over the line that it points at.
    pub fn report(&self, problems: &[Problem], messages: Messages) -> String {
        let shown = problems.iter().take(MAX_PROBLEMS);
        let mut parts: Vec<String> =
            shown.map(|problem| self.annotate(problem, messages)).collect();
        if problems.len() > MAX_PROBLEMS {
            parts.push(tr!(messages, "problems-more", count = problems.len() - MAX_PROBLEMS));
        }
        parts.join("\n\n")
    }

    fn annotate(&self, problem: &Problem, messages: Messages) -> String {
        let level = if problem.is_error() {
            Level::ERROR.with_name(tr!(messages, "problem-error"))
        } else {
            Level::WARNING.with_name(tr!(messages, "problem-warning"))
        };
        let group = Group::with_title(level.primary_title(words::problem(problem, messages)));
        let path = self.path.display().to_string();
        let group = match (problem.span.clone(), problem.line) {
            (Some(span), Some(line)) => {
                let (excerpt, span) = excerpt(&self.text, span);
                let snippet = Snippet::source(excerpt).path(path).line_start(line);
                group.element(snippet.annotation(AnnotationKind::Primary.span(span)))
            }
            _ => group.element(Origin::path(path)),
        };
        Renderer::plain().render(&[group])
    }
}

/// What a file that cannot be read as text is, by its first bytes.
fn foreign_kind(path: &Path) -> Option<Foreign> {
    let mut start = [0; 8];
    open_regular(path)?.read_exact(&mut start).ok()?;
    Foreign::of_bytes(&start)
}

/// The line on which `span` starts, cut short if it is huge, and the span within it.
fn excerpt(text: &str, span: Range<usize>) -> (&str, Range<usize>) {
    const REACH: usize = 2_000;
    let at = text.floor_char_boundary(span.start);
    let earliest = text.ceil_char_boundary(at.saturating_sub(REACH));
    let latest = text.floor_char_boundary(at + REACH);
    let start = text[earliest..at].rfind('\n').map_or(earliest, |found| earliest + found + 1);
    let end = text[at..latest].find(['\r', '\n']).map_or(latest, |found| at + found);
    let until = text.floor_char_boundary(span.end.clamp(at, end));
    (&text[start..end], at - start..until - start)
}

/// Why a file could not be read, as a sentence that names it.
pub fn unreadable(path: &Path, error: &ReadError, messages: Messages) -> anyhow::Error {
    let file = path.display().to_string();
    anyhow!(match *error {
        ReadError::TooLarge { limit_mib } =>
            tr!(messages, "file-too-large", file = file, limit = limit_mib),
        ReadError::Encoding { line } => tr!(messages, "file-encoding", file = file, line = line),
        ReadError::Io(ref cause)
            if let Some(refused) = cause.get_ref().and_then(|inner| inner.downcast_ref()) =>
            archive::refusal(refused, &file, messages),
        ReadError::Io(ref cause) =>
            tr!(messages, "file-unreadable", file = file, cause = cause.to_string()),
    })
}

fn not_found(named: &Path, messages: Messages) -> String {
    let name = named.display().to_string();
    let (known, own): (Vec<&str>, _) = (Board::built_in_names().collect(), library::own_boards());
    let all: Vec<&str> = own.iter().map(|(name, _)| &**name).chain(known.iter().copied()).collect();
    match spelling::nearest(&name, &all) {
        Some(nearest) => tr!(messages, "board-not-found-nearest", name = name, nearest = nearest),
        None => tr!(messages, "board-not-found", name = name, known = known.join(", ")),
    }
}

/// The path in an answer that was typed, or dragged into the terminal with quotes or backslashes.
pub fn typed_path(answer: &str) -> PathBuf {
    let answer = answer.trim();
    // PowerShell puts `& ` before a dragged path.
    let dragged = answer.strip_prefix("& ").unwrap_or(answer);
    let inside = |quote: char| dragged.strip_prefix(quote)?.strip_suffix(quote);
    let path = match (inside('"'), inside('\'')) {
        _ if Path::new(answer).exists() => answer.to_owned(),
        (Some(path), _) => path.to_owned(),
        (_, Some(path)) => path.replace(r"'\''", "'"),
        _ if cfg!(windows) => answer.to_owned(),
        _ => answer.split(r"\\").map(|part| part.replace('\\', "")).collect::<Vec<_>>().join("\\"),
    };
    match (path.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_may_take_4_mib_and_no_more() {
        assert_eq!([4_194_304, 4_194_305].map(|size| is_too_large(&vec![0; size])), [false, true]);
    }

    #[test]
    fn a_dragged_path_loses_its_quoting() {
        let mut dragged =
            vec!["\"moje gry/Ola's.toml\" ", r"'moje gry/Ola'\''s.toml'", "moje gry/Ola's.toml"];
        dragged.extend(cfg!(unix).then_some(r"moje\ gry/Ola\'s.toml "));
        for answer in dragged {
            assert_eq!(typed_path(answer), Path::new("moje gry/Ola's.toml"));
        }
    }

    #[test]
    fn an_excerpt_is_the_line_where_the_span_starts() {
        assert_eq!(excerpt("a\r\nłódź = [\r\n1]", 13..19), ("łódź = [", 10..11));
        assert_eq!(excerpt("a\n", 2..2), ("", 0..0));
    }
}
