//! The user's folder of boards, and the other boards that are offered beside them.
//!
//! A page knows a board only by its id. An id is compared with those of the listed files, and is
//! never turned into a path.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::time::SystemTime;
use std::{env, io};

use anyhow::{Context, bail};
use race_app::naming;
use race_app::room::Denial;
use race_core::Board;
use race_core::board::limits;
use race_core::board::picture::{Album, FOLDER};
use race_core::format::{Reading, built_in};
use termio::lang::Messages;
use termio::{text, tr};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::board_file::{self, BoardFile};
use super::save_target::is_other_toml;
use super::{archive, fingerprint, pictures};
use crate::system::{data_dir, lock};

/// A file's name has at most so many characters of its board's name.
const MAX_STEM: usize = 48;
/// Within the user's folder, the one to which deleted boards are moved.
const DELETED: &str = "deleted";

/// The names of the built-in boards, in the order in which they are offered.
static BUILT_IN: LazyLock<Vec<&str>> =
    LazyLock::new(|| board_file::built_in_by_length().into_iter().map(|(name, _)| name).collect());

/// The boards that the host can choose from.
#[derive(Debug, Default)]
pub struct Library {
    /// The board that the command line named.
    named: Option<Entry>,
    /// Where each file that this run has deleted was, by its id among the deleted ones.
    origins: Mutex<HashMap<String, PathBuf>>,
    /// The ids that a page or a saved game may hold. No new board gets one, even if its file is gone.
    used_ids: Mutex<HashSet<String>>,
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

/// Makes an empty file under an allowed name that no other has.
fn reserve_file(
    folder: &Path,
    stem: &str,
    ending: &str,
    is_allowed: &dyn Fn(&str) -> bool,
) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..u32::MAX).map(|number| format!("{stem}-{number}.{ending}"));
    let names = [format!("{stem}.{ending}")].into_iter().chain(numbered);
    for path in names.filter(|name| is_allowed(name)).map(|name| folder.join(name)) {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created.map(|_| path),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Moves a file into a folder, perhaps on another disk, under a free name like that of `namesake`.
fn move_file(file: &Path, folder: &Path, namesake: &Path) -> io::Result<PathBuf> {
    let ending = namesake.extension().map_or("toml".into(), |ending| ending.to_string_lossy());
    let moved = reserve_file(folder, &stem_of(namesake), &ending, &|_| true)?;
    fs::rename(file, &moved)
        .or_else(|_| fs::copy(file, &moved).and_then(|_| fs::remove_file(file)))
        .inspect_err(|_| drop(fs::remove_file(&moved)))?;
    Ok(moved)
}

/// Has the pictures that the program stored follow a board whose file has moved. Those in a folder
/// of the user's own, and those that another board needs, also stay where they were.
fn move_pictures(from: &Path, to: &Path) {
    let Ok(text) = text::read_file(to, limits::FILE_MIB) else { return };
    let images = pictures::reading(&text, from).images;
    let stored = images.images().filter(|image| images.get(&image.file()).is_some());
    let stored: Album = stored.cloned().collect();
    let is_within_folder = |old: &&Path| folder().is_ok_and(|folder| old.starts_with(folder));
    if pictures::store_beside(to, &stored).is_ok()
        && let Some(old) = from.parent().filter(is_within_folder)
    {
        let others = board_file::files_in(old).into_iter().filter(|path| !archive::is_named(path));
        pictures::sweep(&old.join(FOLDER), stored.names().values().cloned().collect(), others);
    }
}

fn stem_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name that is safe for a file on every system: its words in lower case, joined by hyphens.
pub fn file_stem(name: &str) -> String {
    let name: String = name.to_lowercase().nfc().take(MAX_STEM).collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter));
    let stem =
        words.filter(|word| word.contains(char::is_alphanumeric)).collect::<Vec<_>>().join("-");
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

/// The id of a file.
pub fn id_of(path: &Path) -> String {
    fingerprint(path.as_os_str().as_encoded_bytes())
}

/// The boards that can be brought back.
pub fn deleted_boards() -> Vec<Entry> {
    let files = folder().map(|folder| board_file::files_in(&folder.join(DELETED)));
    files.unwrap_or_default().iter().map(|path| Entry::of_file(path)).collect()
}

/// The files in the user's folder.
pub fn own_files() -> Vec<PathBuf> {
    folder().map(|folder| board_file::files_in(&folder)).unwrap_or_default()
}

/// The user's own boards, each with the name by which a command finds it.
pub fn own_boards() -> Vec<(String, Entry)> {
    own_files().iter().map(|path| (stem_of(path), Entry::of_file(path))).collect()
}

/// The file in the user's folder that a command means by `named`, if it means nothing else. That is
/// the file with this name and `.toml`, or else the only board with this title.
pub fn meant_by(named: &Path, messages: Messages) -> Option<PathBuf> {
    let name = named.to_str().filter(|name| built_in::source(name).is_none())?;
    if board_file::with_usual_extension(named).metadata().is_ok_and(|found| !found.is_dir()) {
        return None;
    }
    let boards = own_boards();
    let by_title = || {
        let has_title = |entry: &Entry| entry.name(messages).to_lowercase() == name.to_lowercase();
        let mut titled = boards.iter().filter(|(_, entry)| has_title(entry));
        titled.next().filter(|_| titled.next().is_none())
    };
    let (_, entry) = boards.iter().find(|(stem, _)| stem == name).or_else(by_title)?;
    entry.file().map(Path::to_owned)
}

impl Library {
    /// `named` is what the command line called its board, and that board.
    pub fn new(named: Option<(&Path, &Board)>, messages: Messages) -> Self {
        let entry = |(name, board): (&Path, &Board)| {
            let path =
                meant_by(name, messages).unwrap_or_else(|| board_file::with_usual_extension(name));
            let built_in = name.to_str().filter(|_| !name.is_file()).and_then(Entry::built_in);
            match built_in {
                Some(entry) => entry,
                None if path.is_file() => Entry::of_file(&path),
                None => Entry { id: "given".into(), source: Source::Fixed(board.to_toml()) },
            }
        };
        Self { named: named.map(entry), ..Self::default() }
    }

    /// Keeps these ids from any new board.
    pub fn note_used(&self, ids: impl IntoIterator<Item = String>) {
        lock(&self.used_ids).extend(ids);
    }

    /// Adds a board to the user's folder, in a new file that is named after `name`. Its text names
    /// the images by their content.
    pub fn create(
        &self,
        name: &str,
        text: &str,
        images: &Album,
        messages: Messages,
    ) -> anyhow::Result<Entry> {
        let path = folder().and_then(|folder| {
            // With an earlier board's path it would get its id, and be taken for it.
            let is_new = |name: &str| {
                let id = Entry::of_file(&folder.join(name)).id;
                !folder.join(DELETED).join(name).exists() && !lock(&self.used_ids).contains(&id)
            };
            reserve_file(&folder, &file_stem(name), "toml", &is_new)
        });
        let path = path.with_context(|| tr!(messages, "library-cannot-add"))?;
        let entry = Entry::of_file(&path);
        let stored =
            pictures::store_beside(&path, images).context(tr!(messages, "library-cannot-add"));
        let written = stored.and_then(|()| entry.write(text, messages));
        written.inspect_err(|_| drop(fs::remove_file(&path)))?;
        self.note_used([entry.id.clone()]);
        Ok(entry)
    }

    pub fn named_id(&self) -> Option<String> {
        self.named.as_ref().map(|named| named.id.clone())
    }

    /// The user's own boards, those in the current folder, the built-in ones, and the named one.
    pub fn entries(&self) -> Vec<Entry> {
        let files = own_files().into_iter().chain(board_file::files_here());
        let built_in = BUILT_IN.iter().filter_map(|name| Entry::built_in(name));
        let all = files.map(|path| Entry::of_file(&path)).chain(built_in).chain(self.named());
        let mut seen = HashSet::new();
        let entries = all.filter(|entry| seen.insert(entry.id.clone())).collect();
        self.note_used(seen);
        entries
    }

    fn named(&self) -> Option<Entry> {
        self.named.clone().filter(|named| named.file().is_none_or(Path::is_file))
    }

    /// One of the [`entries`](Self::entries). Every edit asks for this, so no other file is opened.
    pub fn find(&self, id: &str) -> Result<Entry, Denial> {
        // The page may be older than this run of the program.
        self.note_used([id.to_owned()]);
        let folders = [folder(), env::current_dir()].into_iter().flatten();
        let files = folders.flat_map(fs::read_dir).flatten().flatten();
        let is_board = |path: &Path| path.is_file() && board_file::may_be_board(path);
        let entries = files.map(|file| Entry::of_file(&file.path()));
        let mut wanted = entries.filter(|entry| entry.id == id);
        Entry::built_in(id)
            .or_else(|| wanted.find(|entry| entry.file().is_some_and(is_board)))
            .or_else(|| self.named().filter(|named| named.id == id))
            .ok_or(Denial::NotFound)
    }

    /// Moves a board's file among the deleted ones, where it stays until the user removes it.
    pub fn delete(&self, entry: &Entry, messages: Messages) -> anyhow::Result<Entry> {
        let was = entry.own_file(messages)?;
        let kept = folder()
            .and_then(|folder| move_file(was, &folder.join(DELETED), was))
            .with_context(|| tr!(messages, "library-not-deleted"))?;
        move_pictures(was, &kept);
        let deleted = Entry::of_file(&kept);
        lock(&self.origins).insert(deleted.id.clone(), was.to_owned());
        Ok(deleted)
    }

    /// Puts a deleted board back where it was or, after a restart, in the user's folder. A file that
    /// has taken its place is left alone.
    pub fn restore(&self, id: &str, messages: Messages) -> anyhow::Result<Option<Entry>> {
        let mut origins = lock(&self.origins);
        let deleted = deleted_boards().into_iter().find(|entry| entry.id == id);
        let Some(kept) = deleted.as_ref().and_then(Entry::file) else { return Ok(None) };
        let back = match origins.remove(id) {
            Some(was) => move_file(kept, was.parent().unwrap_or(&was), &was),
            None => folder().and_then(|folder| move_file(kept, &folder, kept)),
        };
        let back = back.with_context(|| tr!(messages, "library-cannot-add"))?;
        move_pictures(kept, &back);
        Ok(Some(Entry::of_file(&back)))
    }
}

impl Entry {
    pub fn of_file(path: &Path) -> Self {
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

    /// The same, for changing it.
    pub fn own_file(&self, messages: Messages) -> anyhow::Result<&Path> {
        self.file().with_context(|| tr!(messages, "library-built-in"))
    }

    /// What the board calls itself, or else what its file is called.
    pub fn name(&self, messages: Messages) -> String {
        let named = self.read(messages).ok().and_then(|file| naming::name_in(&file.text, messages));
        named.unwrap_or_else(|| self.file().map_or(self.id.clone(), stem_of))
    }

    /// When its file last changed.
    pub fn changed(&self) -> Option<SystemTime> {
        self.file()?.metadata().ok()?.modified().ok()
    }

    /// Whether it is another program's file that happens to lie in the current folder.
    pub fn is_stray(&self, messages: Messages) -> bool {
        let is_own = |path: &Path| folder().is_ok_and(|folder| path.parent() == Some(&folder));
        let is_other = |file: BoardFile| {
            !file.text.contains("finish") && is_other_toml(&Reading::of(&file.text))
        };
        self.file().is_some_and(|path| !is_own(path)) && self.read(messages).is_ok_and(is_other)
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
        let path = self.own_file(messages)?;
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
            ("z\u{307}o\u{301}łw ❤\u{fe0f}", "żółw"),
            ("NUL", "my-nul"),
            ("com1", "my-com1"),
            ("Goose", "my-goose"),
        ] {
            assert_eq!(file_stem(name), stem);
        }
        assert!(file_stem(&"𠀀".repeat(300)).len() < 200);
    }
}
