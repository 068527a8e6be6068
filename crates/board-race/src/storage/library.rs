//! The user's folder of boards, and the other boards that are offered beside them.
//!
//! A page knows a board only by its id. An id is compared with those of the listed files, and is
//! never turned into a path.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail};
use race_app::room::Denial;
use race_core::Board;
use race_core::board::limits;
use race_core::board::picture::Album;
use race_core::format::built_in;
use termio::lang::Messages;
use termio::tr;

use super::board_file::{self, BoardFile};
use super::pictures;
use crate::system::data_dir;

/// A file's name has at most so many characters of its board's name.
const MAX_STEM: usize = 48;

/// The boards that the host can choose from.
#[derive(Debug, Default)]
pub struct Library {
    /// The board that the command line named.
    named: Option<Entry>,
}

/// One board, which may be broken.
#[derive(Debug, Clone)]
pub struct Entry {
    pub id: String,
    source: Source,
}

#[derive(Debug, Clone)]
enum Source {
    File(PathBuf),
    /// The text of a board that has no file to change: a built-in one, or one from a pipe.
    Fixed(String),
}

/// The user's folder of boards. It may not exist yet.
pub fn folder() -> io::Result<PathBuf> {
    Ok(data_dir()?.join("boards"))
}

/// Adds a board to the user's folder, in a new file that is named after `name`.
pub fn create(name: &str, text: &str, messages: Messages) -> anyhow::Result<Entry> {
    create_with_images(name, text, &Album::default(), messages)
}

/// The same for a board with pictures, which it names by their content.
pub fn create_with_images(
    name: &str,
    text: &str,
    images: &Album,
    messages: Messages,
) -> anyhow::Result<Entry> {
    let path = reserve_file(name).with_context(|| tr!(messages, "library-cannot-add"))?;
    let entry = Entry::of_file(&path);
    let stored = pictures::store_beside(&path, images).context(tr!(messages, "library-cannot-add"));
    let written = stored.and_then(|()| entry.write(text, messages));
    written.inspect_err(|_| drop(fs::remove_file(&path))).map(|()| entry)
}

/// Makes an empty file under a name that no other has.
fn reserve_file(name: &str) -> io::Result<PathBuf> {
    let (folder, stem) = (folder()?, file_stem(name));
    fs::create_dir_all(&folder)?;
    let mut path = folder.join(format!("{stem}.toml"));
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path.set_file_name(format!("{stem}-{number}.toml"));
            }
            created => return created.map(|_| path),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// A name that is safe for a file on every system: its words in lower case, joined by hyphens.
pub fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(MAX_STEM).collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    // Windows keeps these names for devices, and a built-in board's name means that board.
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    if stem.is_empty() {
        "board".to_owned()
    } else if is_device || built_in::source(&stem).is_some() {
        format!("my-{stem}")
    } else {
        stem
    }
}

/// The id of a file. It is the same in every run.
pub fn id_of(path: &Path) -> String {
    let mut hasher = DefaultHasher::new();
    path.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The files in the user's folder.
pub fn own_files() -> Vec<PathBuf> {
    folder().map(|folder| board_file::files_in(&folder)).unwrap_or_default()
}

impl Library {
    /// `named` is what the command line called its board, and that board.
    pub fn new(named: Option<(&Path, &Board)>) -> Self {
        let entry = |(name, board): (&Path, &Board)| {
            let path = board_file::with_usual_extension(name);
            let built_in = name.to_str().filter(|_| !name.is_file()).and_then(Entry::built_in);
            match built_in {
                Some(entry) => entry,
                None if path.is_file() => Entry::of_file(&path),
                None => Entry { id: "given".into(), source: Source::Fixed(board.to_toml()) },
            }
        };
        Self { named: named.map(entry) }
    }

    /// The named board, the user's own, those in the current folder, and the built-in ones.
    pub fn entries(&self) -> Vec<Entry> {
        let files = own_files().into_iter().chain(board_file::files_here());
        let built_in = Board::built_in_names().filter_map(Entry::built_in);
        let named = self.named.clone().filter(|named| named.file().is_none_or(Path::is_file));
        let all = named.into_iter().chain(files.map(|path| Entry::of_file(&path))).chain(built_in);
        let mut seen = std::collections::HashSet::new();
        all.filter(|entry| seen.insert(entry.id.clone())).collect()
    }

    pub fn find(&self, id: &str) -> Result<Entry, Denial> {
        self.entries().into_iter().find(|entry| entry.id == id).ok_or(Denial::NotFound)
    }
}

impl Entry {
    fn of_file(path: &Path) -> Self {
        let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { id: id_of(&path), source: Source::File(path) }
    }

    fn built_in(name: &str) -> Option<Self> {
        let text = built_in::source(name)?.to_owned();
        Some(Self { id: name.to_owned(), source: Source::Fixed(text) })
    }

    /// A built-in board has none, and cannot be changed.
    pub fn file(&self) -> Option<&Path> {
        match &self.source {
            Source::File(path) => Some(path),
            Source::Fixed(_) => None,
        }
    }

    /// Its text as it is now.
    pub fn read(&self, messages: Messages) -> anyhow::Result<BoardFile> {
        match &self.source {
            Source::Fixed(text) => Ok(BoardFile { path: (&self.id).into(), text: text.clone() }),
            Source::File(path) => match board_file::read_text(path, limits::FILE_MIB) {
                Ok(text) => Ok(BoardFile { path: path.clone(), text }),
                Err(error) => Err(board_file::unreadable(path, &error, messages)),
            },
        }
    }

    pub fn board(&self, messages: Messages) -> anyhow::Result<Board> {
        self.read(messages)?.board(messages)
    }

    /// Replaces its text in one step.
    pub fn write(&self, text: &str, messages: Messages) -> anyhow::Result<()> {
        let path = self.file().with_context(|| tr!(messages, "library-built-in"))?;
        if board_file::is_too_large(text.as_bytes()) {
            bail!(tr!(messages, "library-too-large", limit = limits::FILE_MIB));
        }
        board_file::write(path, text.as_bytes(), &Album::default())
            .with_context(|| tr!(messages, "library-not-saved", file = path.display().to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_makes_a_path_or_a_device() {
        for (name, stem) in [
            ("Żabi Staw: klasa 2b!", "żabi-staw-klasa-2b"),
            ("../../.ssh/config", "ssh-config"),
            (r"C:\Windows\x", "c-windows-x"),
            (" ..🎲\0", "board"),
            ("NUL", "my-nul"),
            ("com1", "my-com1"),
            ("Goose", "my-goose"),
        ] {
            assert_eq!(file_stem(name), stem);
        }
        assert!(file_stem(&"𠀀".repeat(300)).len() < 200);
    }
}
