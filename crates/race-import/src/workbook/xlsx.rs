//! `.xlsx`, a cell at a time, so that cells far apart cost nothing.

use std::collections::HashMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use termio::lang::Lang;

use super::shown::{Display, Format};
use super::{MOST_SHEETS, Sheet, damaged};
use crate::Error;
use crate::table::Builder;

/// Cells in a file, the empty ones too. No sound file within the size limit has more.
const MOST_CELLS_PASSED: usize = 1 << 20;
/// How often a place in the file may be read. A sheet takes two passes.
const MOST_READS: usize = 8;

/// A file that fails once a place in it has been read too often. Any number of sheets can name the
/// same part of the archive, in many spellings, and it would be unpacked anew for each.
struct LimitedRereads<'a> {
    file: Cursor<&'a [u8]>,
    reads: HashMap<u64, usize>,
}

impl Read for LimitedRereads<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let reads = self.reads.entry(self.file.position()).or_default();
        let length = self.file.read(buffer)?;
        *reads += usize::from(length > 0);
        if *reads > MOST_READS { Err(io::ErrorKind::InvalidData.into()) } else { Ok(length) }
    }
}

impl Seek for LimitedRereads<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

pub(super) fn read(bytes: &[u8], lang: Lang) -> Result<Vec<Sheet>, Error> {
    let file = LimitedRereads { file: Cursor::new(bytes), reads: HashMap::new() };
    let mut workbook = Xlsx::new(file).map_err(damaged)?;
    let display = Display { lang, counts_from_1904: workbook.has_1904_epoch() };
    let mut builder = Builder::default();
    let mut passed = 0;
    let mut sheets = Vec::new();
    for name in visible_sheets(workbook.sheets_metadata()) {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map_or_else(Format::default, |format| Format {
                id: format.format_id.unwrap_or_default(),
                code: Some(&format.format_code),
            });
            builder.add(cell.get_position(), &display.text(cell.get_value(), format))?;
            passed += 1;
            if passed > MOST_CELLS_PASSED {
                return Err(Error::TooManyCells);
            }
        }
        drop(cells);
        // No single pass gives both styles and formulas.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() {
                builder.mark_formula(cell.pos)?;
            }
        }
        sheets.push(Sheet { name, table: builder.take_table()? });
    }
    Ok(sheets)
}

pub(super) fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |it: &&calamine::Sheet| {
        it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).take(MOST_SHEETS).map(|sheet| sheet.name.clone()).collect()
}
