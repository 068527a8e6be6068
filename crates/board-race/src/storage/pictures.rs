//! The files of the user's pictures: beside a board, in an archive, and beside a save.
//!
//! What the program writes is named by its content, so boards that share a folder share their
//! pictures, and a file is never changed once it is there.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard};
use std::time::SystemTime;
use std::{fs, io};

use race_core::Game;
use race_core::board::limits;
use race_core::board::picture::{self, Album, FOLDER, Image};
use race_core::format::Reading;
use race_core::format::save::SAVE_MIB;
use race_core::validate::problem::PictureFault;
use termio::store;
use termio::text::{self, ReadError};

use super::archive;
use crate::system::lock;

/// The folder, beside a save, that holds its pictures.
const SAVE_FOLDER: &str = "saved-pictures";

type Loaded = Result<Image, PictureFault>;

/// A file as it was when it was read.
#[derive(PartialEq, Eq, Hash)]
enum Version {
    /// Its path, its size and its time.
    File(PathBuf, u64, Option<SystemTime>),
    /// Its archive, its name and its checksum. The archive's own time changes with each edit.
    Packed(PathBuf, String, u32),
}

/// What this run has read, so that an editor does not scale each photo down again with each edit.
#[derive(Default)]
struct Cache {
    by_version: HashMap<Version, Loaded>,
    by_name: HashMap<String, Image>,
    bytes: u64,
}

fn cache() -> MutexGuard<'static, Cache> {
    static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    lock(&CACHE)
}

impl Cache {
    /// Gives the copy that it keeps, so that the same bytes are held only once.
    fn remember(&mut self, image: &Image) -> Image {
        if self.bytes > limits::ALBUM_MIB << 20 {
            *self = Self::default();
        }
        for image in [image].into_iter().chain(image.small.as_deref()) {
            self.by_name.entry(image.name.clone()).or_insert_with(|| {
                self.bytes += image.bytes.len() as u64;
                image.clone()
            });
        }
        self.by_name[&image.name].clone()
    }
}

/// Lets [`known`] find images that came from somewhere else than a file.
pub fn remember<'a>(images: impl IntoIterator<Item = &'a Image>) {
    images.into_iter().for_each(|image| drop(cache().remember(image)));
}

/// An image that this run has lately read.
pub fn known(name: &str) -> Option<Image> {
    cache().by_name.get(name).cloned()
}

/// A board's text, with the images of the board whose file is at `path`.
pub fn reading<'a>(text: &'a str, path: &Path) -> Reading<'a> {
    add_to(Reading::of(text), path)
}

/// The same for a text that has been read already.
pub fn add_to<'a>(reading: Reading<'a>, path: &Path) -> Reading<'a> {
    let mentions = picture::mentions(&reading.draft).into_iter().map(|mention| mention.file);
    let files: BTreeSet<_> = mentions.filter(|file| picture::check_path(file).is_ok()).collect();
    let files: Vec<String> = files.into_iter().map(str::to_owned).collect();
    if files.is_empty() {
        return reading;
    }
    let archive = archive::open(path).and_then(Result::ok).map(Mutex::new);
    let load = |file: &str| match &archive {
        Some(archive) => {
            let checksum = lock(archive).checksum(file)?;
            cached(Version::Packed(path.to_owned(), file.to_owned(), checksum), || {
                let bytes = lock(archive).picture(file)?;
                race_image::prepare(&bytes)
            })
        }
        None => in_folder(folder_of(path), file),
    };
    // Only the first files are read ahead, since nothing here enforces the album's limit.
    race_image::two_at_a_time(&files[..files.len().min(limits::DECK_CARDS)], |file| {
        drop(load(file));
    });
    reading.with_images(load)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn in_folder(folder: &Path, file: &str) -> Loaded {
    let path = folder.join(file).canonicalize().map_err(unreadable)?;
    // A link may lead anywhere.
    if !path.starts_with(folder.canonicalize().map_err(unreadable)?) {
        return Err(PictureFault::Outside);
    }
    load(&path)
}

/// The image in any file that the user names.
pub fn load(path: &Path) -> Loaded {
    let file = path.metadata().map_err(unreadable)?;
    // Reading a pipe would wait for ever.
    if !file.is_file() {
        return Err(PictureFault::OtherFormat);
    }
    let version = Version::File(path.to_owned(), file.len(), file.modified().ok());
    cached(version, || match text::read_bytes(path, limits::PICTURE_MIB) {
        Ok(bytes) => race_image::prepare(&bytes),
        Err(ReadError::Io(cause)) => Err(unreadable(cause)),
        Err(ReadError::TooLarge { .. } | ReadError::Encoding { .. }) => Err(PictureFault::TooLarge),
    })
}

fn cached(version: Version, read: impl FnOnce() -> Loaded) -> Loaded {
    if let Some(loaded) = cache().by_version.get(&version) {
        return loaded.clone();
    }
    let (loaded, mut cache) = (read(), cache());
    let loaded = loaded.map(|image| cache.remember(&image));
    // A file's permissions can be mended without a change to its time.
    if !matches!(loaded, Err(PictureFault::Unreadable(_))) {
        cache.by_version.insert(version, loaded.clone());
    }
    loaded
}

fn unreadable(cause: io::Error) -> PictureFault {
    match cause.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => PictureFault::Missing,
        _ => PictureFault::Unreadable(cause.to_string()),
    }
}

/// Puts images where the board at `path` finds each under its [`Image::file`].
pub fn store(path: &Path, album: &Album) -> io::Result<()> {
    match archive::open(path).filter(|_| !album.is_empty()) {
        Some(archive) => {
            let mut archive = archive.map_err(archive::to_io)?;
            let board = archive.board().map_err(archive::to_io)?;
            store::write_atomically(path, &archive.updated(&board, album)?)
        }
        None => store_beside(path, album),
    }
}

/// The same for a board that is no archive.
pub fn store_beside(path: &Path, album: &Album) -> io::Result<()> {
    write(&folder_of(path).join(FOLDER), album)
}

/// Writes only the images that the folder lacks.
fn write(folder: &Path, album: &Album) -> io::Result<()> {
    for image in album.images() {
        let path = folder.join(&image.name);
        if !path.metadata().is_ok_and(|file| file.len() == image.bytes.len() as u64) {
            match fs::create_dir(folder) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => store::write_atomically(&path, &image.bytes)?,
            }
        }
    }
    Ok(())
}

/// Where the save at `path` keeps its pictures.
pub fn save_folder(path: &Path) -> PathBuf {
    path.with_file_name(SAVE_FOLDER)
}

pub fn store_for_save(path: &Path, game: &Game) -> io::Result<()> {
    write(&save_folder(path), &game.board().images)
}

/// Gives a game that was read from the save at `path` its images, as far as they are there.
pub fn fill_from_save(path: &Path, game: &mut Game) {
    let folder = save_folder(path);
    game.images_mut().fill(|name| load(&folder.join(name)).ok().filter(|image| image.name == name));
}

/// Deletes the images with these names from a folder, unless one of the `others` names them too. If
/// one of those files cannot be read, all stay.
pub fn sweep(folder: &Path, mut unused: Vec<String>, others: impl IntoIterator<Item = PathBuf>) {
    for other in others {
        if unused.is_empty() {
            return;
        }
        let Ok(text) = text::read_file(&other, SAVE_MIB) else { return };
        unused.retain(|name| !text.contains(name));
    }
    // A picture that stays does no harm.
    unused.into_iter().for_each(|name| drop(fs::remove_file(folder.join(name))));
}
