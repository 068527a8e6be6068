//! A board with its pictures as one file: a zip that holds one `.toml`, and the files that it names.
//!
//! Nothing is ever unpacked under a name that an archive gives.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek, Write};

use race_core::board::draft::Value;
use race_core::board::limits;
use race_core::board::picture::{self, Album};
use race_core::format::{Reading, save, write};
use race_core::validate::problem::PictureFault;
use unicode_normalization::UnicodeNormalization;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub const ENDING: &str = "boardrace";
/// The size of an archive, both as it is and unpacked.
pub const ARCHIVE_MIB: u64 = limits::ALBUM_MIB + 10;
const SIGNATURE: &[u8] = b"PK\x03\x04";
const BOARD: &str = "board.toml";

/// Why an archive is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the archive is damaged")]
    Damaged,
    /// It is a zip, but without a `.toml`.
    #[error("the archive holds no board")]
    NoBoard,
    #[error("the archive holds several boards")]
    SeveralBoards,
    /// It has a link with this name, or a path that leads out of it.
    #[error("the archive names {0:?}")]
    Outside(String),
    #[error("the archive is too large")]
    TooLarge,
}

/// Whether a file that begins like this is a zip, as spreadsheets are too.
pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(SIGNATURE)
}

#[derive(Debug)]
pub struct Archive<R> {
    zip: ZipArchive<R>,
    /// The folder of the board within it, which is empty or ends in a slash.
    folder: String,
    board: String,
    /// The name of each file, by its [`loose`] spelling.
    names: HashMap<String, String>,
}

impl<R: Read + Seek> Archive<R> {
    /// Checks the list of its files, and unpacks none yet.
    pub fn open(reader: R) -> Result<Self, Error> {
        let mut zip = ZipArchive::new(reader).or(Err(Error::Damaged))?;
        let (mut boards, mut size, mut stray) = (Vec::new(), 0_u64, None);
        let mut names = HashMap::new();
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).or(Err(Error::Damaged))?;
            let name = file.name().or(Err(Error::Damaged))?.into_owned();
            size = size.saturating_add(file.size());
            if file.is_symlink() || leads_out(&loose(&name)) {
                stray.get_or_insert(name.clone());
            }
            names.insert(loose(&name), name.clone());
            // macOS adds a file of its own for each that it packs.
            if name.ends_with(".toml") && !name.starts_with("__MACOSX/") {
                boards.push(name);
            }
        }
        if boards.iter().any(|name| !is_spare_copy(name)) {
            boards.retain(|name| !is_spare_copy(name));
        }
        if boards.len() > 1 {
            boards.retain(|name| !is_save(&mut zip, name));
        }
        let board = boards.pop().ok_or(Error::NoBoard)?;
        if !boards.is_empty() {
            return Err(Error::SeveralBoards);
        }
        if let Some(name) = stray {
            return Err(Error::Outside(name));
        } else if size > ARCHIVE_MIB << 20 {
            return Err(Error::TooLarge);
        }
        let folder = board[..board.rfind(['/', '\\']).map_or(0, |slash| slash + 1)].to_owned();
        Ok(Self { zip, folder, board, names })
    }

    /// The bytes of the board's file.
    pub fn board(&mut self) -> Result<Vec<u8>, Error> {
        unpack(&mut self.zip, &self.board, limits::FILE_MIB).map_err(|fault| match fault {
            PictureFault::TooLarge => Error::TooLarge,
            _ => Error::Damaged,
        })
    }

    /// The bytes of a file that the board names.
    pub fn picture(&mut self, file: &str) -> Result<Vec<u8>, PictureFault> {
        let name = self.name_of(file);
        unpack(&mut self.zip, &name, limits::PICTURE_MIB)
    }

    /// Tells whether a file that the board names has changed, without unpacking it.
    pub fn checksum(&mut self, file: &str) -> Result<u32, PictureFault> {
        let index = self.zip.index_for_name(&self.name_of(file)).ok_or(PictureFault::Missing)?;
        Ok(self.zip.by_index_raw(index).or(Err(PictureFault::Damaged))?.crc32())
    }

    fn name_of(&self, file: &str) -> String {
        let parts: Vec<_> = file.split('/').filter(|part| *part != ".").collect();
        let exact = format!("{}{}", self.folder, parts.join("/"));
        match self.names.get(&loose(&exact)) {
            Some(name) if self.zip.index_for_name(&exact).is_none() => name.clone(),
            _ => exact,
        }
    }

    /// The archive with another board's file, and more images. Every other file stays, so that a
    /// picture comes back when its removal is undone.
    pub fn updated(mut self, board: &[u8], added: &Album) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        add(&mut zip, &self.board, board, CompressionMethod::Deflated)?;
        let own = self.zip.index_for_name(&self.board);
        for index in (0..self.zip.len()).filter(|&index| Some(index) != own) {
            zip.raw_copy_file(self.zip.by_index_raw(index)?)?;
        }
        for image in added.images() {
            let name = self.name_of(&image.file());
            if self.zip.index_for_name(&name).is_none() {
                add(&mut zip, &name, &image.bytes, CompressionMethod::Stored)?;
            }
        }
        let bytes = zip.finish()?.into_inner();
        // The rest is room for the board's file, so that the archive always opens again.
        if !added.is_empty() && bytes.len() as u64 > (ARCHIVE_MIB - limits::FILE_MIB) << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }
}

/// A name without the differences that Windows and macOS overlook in a folder.
fn loose(name: &str) -> String {
    name.replace('\\', "/").to_lowercase().nfc().collect()
}

fn leads_out(name: &str) -> bool {
    let has_drive = matches!(name.as_bytes(), [b'a'..=b'z', b':', ..]);
    has_drive || name.starts_with('/') || name.split('/').any(|part| part.trim_end() == "..")
}

/// Whether it is a copy that an editor has left beside a board, such as `quiz.old-1.toml`.
fn is_spare_copy(name: &str) -> bool {
    let stem = name.trim_end_matches(".toml").trim_end_matches(|sign: char| sign.is_ascii_digit());
    stem.ends_with(".old-") || stem.ends_with(".unsaved-")
}

/// Whether it is a saved game, which says so in its first lines.
fn is_save<R: Read + Seek>(zip: &mut ZipArchive<R>, name: &str) -> bool {
    let mut head = Vec::new();
    zip.by_name(name).is_ok_and(|file| file.take(256).read_to_end(&mut head).is_ok())
        && save::is_save(&String::from_utf8_lossy(&head))
}

/// One file of a zip. No more is unpacked than its entry declares, whatever it really holds.
pub fn unpack<R: Read + Seek>(
    zip: &mut ZipArchive<R>,
    name: &str,
    limit_mib: u64,
) -> Result<Vec<u8>, PictureFault> {
    let index = zip.index_for_name(name).ok_or(PictureFault::Missing)?;
    let file = zip.by_index(index).or(Err(PictureFault::Damaged))?;
    let size = file.size();
    if size > limit_mib << 20 {
        return Err(PictureFault::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(size + 1).read_to_end(&mut bytes).or(Err(PictureFault::Damaged))?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(PictureFault::Damaged) }
}

/// An archive of a board's file, and of images that it names by their content.
pub fn pack(board: &[u8], album: &Album) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    add(&mut zip, BOARD, board, CompressionMethod::Deflated)?;
    for image in album.images() {
        add(&mut zip, &image.file(), &image.bytes, CompressionMethod::Stored)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn add(
    zip: &mut ZipWriter<Cursor<Vec<u8>>>,
    name: &str,
    bytes: &[u8],
    method: CompressionMethod,
) -> io::Result<()> {
    zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
    zip.write_all(bytes)
}

/// A board's text in which each picture that has its image is named by its content, so that it can
/// share a folder with any other board. All else, comments too, stays as it is.
pub fn named_by_content(Reading { text, draft, images, .. }: &Reading<'_>) -> String {
    let mentions = picture::mentions(draft).into_iter();
    let mut found: Vec<_> = mentions
        .filter_map(|mention| Some((mention.node.span.clone()?, images.get(mention.file)?)))
        .collect();
    found.sort_by_key(|(span, _)| span.start);
    let (mut renamed, mut done) = (String::new(), 0);
    for (span, image) in found {
        renamed += &text[done..span.start];
        renamed += &write::inline(&Value::Name(image.file()));
        done = span.end;
    }
    renamed + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prepare;
    use crate::testing::drawing;

    fn open(files: &[(&str, &[u8])]) -> Result<Archive<Cursor<Vec<u8>>>, Error> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            add(&mut zip, name, bytes, CompressionMethod::Stored).unwrap();
        }
        Archive::open(zip.finish().unwrap())
    }

    #[test]
    fn a_zipped_folder_opens_and_is_packed_again_with_its_comments() {
        let text =
            "finish = 9 # Short.\nbackground.file = './sky.png'\npawns = [{ file = 'x.png' }]";
        let sky = drawing(4, 4, 0);
        let mut archive =
            open(&[("trip/t.toml", text.as_bytes()), ("trip/sky.png", &sky)]).unwrap();
        assert_eq!(archive.board().unwrap(), text.as_bytes());
        assert_eq!(archive.picture("x.png"), Err(PictureFault::Missing));

        let reading = Reading::of(text).with_images(|file| prepare(&archive.picture(file)?));
        let (renamed, image) = (named_by_content(&reading), prepare(&sky).unwrap());
        assert_eq!(renamed, text.replace("'./sky.png'", &format!("\"pictures/{}\"", image.name)));
        let packed = pack(renamed.as_bytes(), &reading.images).unwrap();
        assert_eq!(Archive::open(Cursor::new(packed)).unwrap().picture(&image.file()), Ok(sky));
    }

    #[test]
    fn a_folder_that_windows_or_macos_zipped_opens() {
        let mut archive = open(&[
            (r"trip\quiz.toml", b"finish = 9"),
            (r"trip\quiz.old-1.toml", b"finish = 8"),
            ("trip\\pictures\\Z\u{307}aba.JPG", b"frog"),
            (r"trip\notes at 10:30.", b""),
        ])
        .unwrap();
        assert_eq!(archive.board().unwrap(), b"finish = 9");
        assert_eq!(archive.picture("pictures/żaba.jpg").unwrap(), b"frog");
        assert_eq!(open(&[("a.toml", b""), ("b.toml", b"")]).unwrap_err(), Error::SeveralBoards);
    }

    #[test]
    fn a_saved_game_beside_the_board_is_no_second_board() {
        let board = race_core::Board::from_toml("finish = 9").unwrap();
        let save = race_core::Game::new(board, ["Ola", "Jan"], 7).unwrap().to_toml();
        let files = [("quiz.toml", &b"finish = 9"[..]), ("game.toml", save.as_bytes())];
        assert_eq!(open(&files).unwrap().board().unwrap(), b"finish = 9");
    }

    #[test]
    fn a_path_that_leads_out_and_a_false_size_are_refused() {
        for name in ["../a.png", "/tmp/a.png", r"C:\a.png"] {
            let refusal = open(&[(BOARD, b""), (name, b"")]).unwrap_err();
            assert_eq!(refusal, Error::Outside(name.to_owned()));
        }
        assert_eq!(open(&[("xl/workbook.xml", b"")]).unwrap_err(), Error::NoBoard);

        let claiming = |size: u32| {
            let mut bytes = pack(&[b'#'; 999], &Album::default()).unwrap();
            let entry = bytes.windows(4).rposition(|start| start == b"PK\x01\x02").unwrap();
            bytes[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
            Archive::open(Cursor::new(bytes))?.board()
        };
        assert_eq!([claiming(1 << 30), claiming(9)], [Err(Error::TooLarge), Err(Error::Damaged)]);
    }
}
