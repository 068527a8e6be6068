//! Copies of unsaved work in the data folder, for the next edit of the same board to offer.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io};

use race_edit::{Document, Edit};
use serde::{Deserialize, Serialize};
use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::store::{self, Lock};
use termio::{text, tr};

use super::save_target::{SaveTarget, is_editable};
use crate::system::data_dir;

/// The version of the format that is written, and the newest that is read.
const FORMAT: i64 = 1;
/// This is room for the largest board, even if it all needs escapes.
const LIMIT_MIB: u64 = 16;
/// How old an edit gets before it is copied, and so the most that a kill can cost. On Windows,
/// closing the window is a kill.
const DELAY: Duration = Duration::from_millis(if cfg!(windows) { 50 } else { 1000 });

/// What a recovery copy holds.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnsavedWork {
    format: i64,
    /// The full path of the board's file.
    file: String,
    /// The fingerprint of that file when it was last read or saved, if it existed.
    pub based_on: Option<String>,
    /// It comes last, so that a copy cut anywhere does not parse.
    pub board: String,
    /// What is still being typed. It is made a part of `board` when the copy is written.
    #[serde(skip)]
    typed: Option<Edit>,
}

#[derive(Deserialize)]
struct Header {
    format: i64,
}

impl UnsavedWork {
    pub fn new(target: &SaveTarget, board: &str, typed: Option<Edit>) -> Self {
        let (file, based_on) = (full_path(&target.path), target.fingerprint.clone());
        Self { format: FORMAT, file, based_on, board: board.to_owned(), typed }
    }

    fn with_typing(mut self) -> Self {
        if let Some(edit) = self.typed.take() {
            let mut document = Document::new(self.board);
            // An edit that is refused changes nothing.
            let _ = document.edit(edit);
            self.board = document.text().to_owned();
        }
        self
    }
}

pub struct RecoveryCopy {
    pub path: PathBuf,
    pub written: SystemTime,
    pub work: UnsavedWork,
}

impl RecoveryCopy {
    fn read(path: &Path) -> Result<Self, Unreadable> {
        let damaged = || Unreadable::Damaged(path.to_owned());
        let text = text::read_file(path, LIMIT_MIB).map_err(|_| damaged())?;
        if toml::from_str::<Header>(&text).map_err(|_| damaged())?.format > FORMAT {
            return Err(Unreadable::Newer(path.to_owned()));
        }
        let work =
            toml::from_str::<UnsavedWork>(&text).ok().filter(|work| is_editable(&work.board));
        let written = fs::metadata(path).and_then(|file| file.modified()).map_err(|_| damaged())?;
        Ok(Self { path: path.to_owned(), written, work: work.ok_or_else(damaged)? })
    }

    pub fn discard(&self) -> io::Result<()> {
        remove(&self.path)
    }
}

/// A copy that is left as it is.
pub enum Unreadable {
    Damaged(PathBuf),
    Newer(PathBuf),
}

impl Unreadable {
    pub fn describe(&self, messages: Messages) -> String {
        let (Self::Damaged(path) | Self::Newer(path)) = self;
        let file = text::printable(&path.display().to_string());
        match self {
            Self::Damaged(_) => tr!(messages, "editor-copy-damaged", file = file),
            Self::Newer(_) => tr!(messages, "editor-copy-newer", file = file),
        }
    }
}

#[derive(Default)]
pub struct Found {
    /// The newest copy for the board.
    pub copy: Option<RecoveryCopy>,
    pub unreadable: Option<Unreadable>,
}

/// Looks for copies of a board. One that says just what is `saved` has done its job, and goes.
pub fn find(board: &Path, saved: Option<&str>) -> Found {
    let (mut found, file) = (Found::default(), full_path(board));
    let entries = folder().and_then(fs::read_dir).into_iter().flatten().flatten();
    let is_candidate = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.strip_suffix(".toml").and_then(|stem| stem.rsplit_once('-'));
        stem.is_some_and(|(start, _)| start == short_name(&file)) && !is_in_use(path)
    };
    for path in entries.map(|entry| entry.path()).filter(is_candidate) {
        match RecoveryCopy::read(&path) {
            Err(unreadable) => found.unreadable = Some(unreadable),
            Ok(copy) if copy.work.file != file => {}
            Ok(copy) if Some(copy.work.board.as_str()) == saved => drop(copy.discard()),
            Ok(copy) => {
                found.copy = found.copy.into_iter().chain([copy]).max_by_key(|copy| copy.written);
            }
        }
    }
    found
}

/// Whether an editor that is still running keeps this copy.
fn is_in_use(copy: &Path) -> bool {
    let lock = lock_of(copy);
    lock.exists() && matches!(Lock::try_take(&lock), Ok(None))
}

fn lock_of(copy: &Path) -> PathBuf {
    copy.with_extension("lock")
}

/// Keeps this editor's copy up to date, on a thread of its own so that no key waits for the disk.
pub struct Autosaver {
    updates: Sender<Option<UnsavedWork>>,
    thread: JoinHandle<io::Result<()>>,
}

impl Autosaver {
    /// `inherited` is the copy that the work was recovered from, which is replaced in time.
    pub fn new(inherited: Option<PathBuf>) -> Self {
        let (updates, received) = mpsc::channel();
        Self { updates, thread: thread::spawn(move || write_copies(&received, inherited)) }
    }

    /// Has the work copied soon or, if all is saved, the copy removed.
    pub fn keep(&self, work: Option<UnsavedWork>) {
        // The thread lives for as long as this sender.
        let _ = self.updates.send(work);
    }

    /// Writes a last update at once.
    pub fn finish(self, work: Option<UnsavedWork>) -> io::Result<()> {
        self.keep(work);
        drop(self.updates);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn write_copies(
    updates: &Receiver<Option<UnsavedWork>>,
    mut current: Option<PathBuf>,
) -> io::Result<()> {
    // Two editors on one board each have a copy of their own.
    let id = fresh_seed();
    let (mut outcome, mut lock) = (Ok(()), None);
    while let Ok(mut update) = updates.recv() {
        let due = Instant::now() + DELAY;
        while let Ok(newer) = updates.recv_timeout(due.saturating_duration_since(Instant::now())) {
            update = newer;
        }
        outcome = update.map(|work| write(&work.with_typing(), id)).transpose().map(|path| {
            if let Some(old) = current.take().filter(|old| Some(old) != path.as_ref()) {
                // One that stays behind is offered again, which loses nothing.
                let _ = remove(&old);
            }
            if let Some(path) = &path
                && let Ok(Some(taken)) = Lock::try_take(&lock_of(path))
            {
                lock = Some(taken);
            }
            current = path;
        });
    }
    drop(lock);
    outcome
}

fn write(work: &UnsavedWork, id: u64) -> io::Result<PathBuf> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{}-{id:016x}.toml", short_name(&work.file)));
    store::write_atomically(&path, toml::to_string(work).map_err(io::Error::other)?.as_bytes())?;
    Ok(path)
}

fn remove(path: &Path) -> io::Result<()> {
    // A lock that stays behind is empty, and in nobody's way.
    let _ = fs::remove_file(lock_of(path));
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

fn folder() -> io::Result<PathBuf> {
    Ok(data_dir()?.join("recovery"))
}

/// How the names of a board's copies start.
fn short_name(file: &str) -> String {
    Path::new(file).file_stem().unwrap_or_default().to_string_lossy().chars().take(40).collect()
}

/// A path that is the same however the file is named, and whether or not it exists yet.
fn full_path(path: &Path) -> String {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_folder = || Some(absolute.parent()?.canonicalize().ok()?.join(absolute.file_name()?));
    let real = absolute.canonicalize().ok().or_else(in_folder);
    real.as_ref().unwrap_or(&absolute).to_string_lossy().into_owned()
}
