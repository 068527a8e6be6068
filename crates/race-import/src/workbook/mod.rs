//! Spreadsheets: `.xlsx`, `.ods` and `.xls`, told apart by their bytes and not by their names.

mod biff;
mod conventions;
mod ods;
mod rich_text;
mod shown;
mod xls;
mod xlsx;

use std::cell::Cell;
use std::io::{self, Cursor, Read};
use std::panic::{self, UnwindSafe};
use std::sync::Once;

use termio::lang::Lang;
use zip::ZipArchive;
use zip::result::ZipError;

use super::table::Table;
use super::{Error, FILE_BYTES};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// Each sheet costs time to open, however little it holds.
const MOST_SHEETS: usize = 200;

/// A sheet that is not hidden.
pub(super) struct Sheet {
    pub name: String,
    pub table: Table,
}

/// The sheets of a workbook, or `None` if the bytes are something else.
pub(super) fn read(bytes: &[u8], lang: Lang) -> Option<Result<Vec<Sheet>, Error>> {
    if bytes.starts_with(ZIP_SIGNATURE) {
        Some(without_panic(|| read_zip(bytes, lang)))
    } else if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        Some(without_panic(|| xls::read(bytes, lang)))
    } else {
        None
    }
}

fn read_zip(bytes: &[u8], lang: Lang) -> Result<Vec<Sheet>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // The sizes that an archive states may be false, so it is really unpacked, up to the limit.
    let mut room = FILE_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Error::Password,
            _ => Error::Damaged,
        })?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Error::TooLargeUnpacked)?;
    }
    let mut part = |name: &str| {
        let mut text = String::new();
        archive.by_name(name).ok()?.read_to_string(&mut text).ok().map(|_| text)
    };
    match part("mimetype") {
        Some(kind) if !kind.contains("opendocument.spreadsheet") => Err(Error::OtherFormat),
        Some(_)
            if part("META-INF/manifest.xml").is_some_and(|it| it.contains(":encryption-data")) =>
        {
            Err(Error::Password)
        }
        Some(_) => ods::read(&part("content.xml").ok_or(Error::Damaged)?),
        None if part("[Content_Types].xml").is_some_and(|it| is_xlsx(&it)) => {
            let copy = rich_text::with_plain_scripts(&mut archive)?;
            xlsx::read(copy.as_deref().unwrap_or(bytes), lang)
        }
        None => Err(Error::OtherFormat),
    }
}

/// Word and PowerPoint files are archives of the same kind.
fn is_xlsx(content_types: &str) -> bool {
    content_types.contains("spreadsheetml.worksheet")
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
