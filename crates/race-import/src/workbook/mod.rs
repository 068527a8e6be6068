//! Spreadsheets: `.xlsx`, `.ods` and `.xls`, told apart by their bytes and not by their names.

mod biff;
mod choice;
mod conventions;
mod ods;
mod shown;
mod xls;
mod xlsx;
mod xlsx_drawing;
mod xlsx_parts;
mod xlsx_pictures;
mod xml;

use std::cell::Cell;
use std::io::{Cursor, Read};
use std::panic::{self, UnwindSafe};
use std::sync::Once;

use termio::lang::Lang;
use zip::ZipArchive;
use zip::read::ZipFile;
use zip::result::ZipError;

pub(crate) use self::choice::questions;
pub(crate) use self::conventions::Conventions;
use self::xml::{MOST_UNPACKED, Xml};
use crate::table::Table;
use crate::{Error, OtherFormat};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// Each sheet costs time to open, however little it holds.
const MOST_SHEETS: usize = 200;

/// A sheet that is not hidden.
#[derive(Debug)]
pub(crate) struct Sheet {
    pub name: String,
    pub table: Table,
}

/// The sheets of a workbook, or `None` if the bytes are something else.
pub(crate) fn read(bytes: &[u8], lang: Lang) -> Option<Result<Vec<Sheet>, Error>> {
    if race_image::archive::is_zip(bytes) {
        Some(without_panic(|| read_zip(bytes, lang)))
    } else if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        Some(without_panic(|| xls::read(bytes, lang)))
    } else {
        None
    }
}

fn read_zip(bytes: &[u8], lang: Lang) -> Result<Vec<Sheet>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    if has("word/document.xml") {
        return Err(Error::OtherFormat(OtherFormat::Document("Word")));
    } else if has("ppt/presentation.xml") {
        return Err(Error::OtherFormat(OtherFormat::Document("PowerPoint")));
    } else if has("collection.anki2") || has("collection.anki21") {
        return Err(Error::OtherFormat(OtherFormat::AnkiPackage));
    }
    let mut says = |name: &str, word: &str| {
        let Some(index) = archive.index_for_name(name) else { return Ok(false) };
        let mut start = Vec::new();
        open(&mut archive, index)?.take(1 << 20).read_to_end(&mut start).map_err(damaged)?;
        Ok(String::from_utf8_lossy(&start).contains(word))
    };
    if says("[Content_Types].xml", "spreadsheetml.worksheet")? {
        xlsx::read(&mut archive, lang)
    } else if says("mimetype", "opendocument.text")? {
        Err(Error::OtherFormat(OtherFormat::Document("OpenDocument")))
    } else if !says("mimetype", "opendocument.spreadsheet")? {
        Err(Error::OtherFormat(OtherFormat::Unknown))
    } else if says("META-INF/manifest.xml", ":encryption-data")? {
        Err(Error::Password)
    } else {
        let index = archive.index_for_name("content.xml").ok_or(Error::Damaged)?;
        let mut room = MOST_UNPACKED;
        ods::read(Xml::new(open(&mut archive, index)?, &mut room))
    }
}

fn open<'a, 'b>(
    archive: &'a mut Archive<'b>,
    index: usize,
) -> Result<ZipFile<'a, Cursor<&'b [u8]>>, Error> {
    archive.by_index(index).map_err(|error| match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Error::Password,
        _ => Error::Damaged,
    })
}

/// What a library says about a broken file would mean nothing to its owner.
fn damaged<E>(_: E) -> Error {
    Error::Damaged
}

/// Takes a panic in a library for a damaged file. The panic hook is skipped meanwhile, for it would
/// print a report and leave the full screen.
fn without_panic<T>(read: impl FnOnce() -> Result<T, Error> + UnwindSafe) -> Result<T, Error> {
    thread_local!(static IS_READING: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_READING.get() {
                report(panic);
            }
        }));
    });
    IS_READING.set(true);
    let result = panic::catch_unwind(read);
    IS_READING.set(false);
    result.map_err(damaged)?
}
