//! `.xls`, from Excel 95 to 2003.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, Xls, XlsError, XlsOptions};
use termio::lang::Lang;

use super::biff::Survey;
use super::shown::{self, Display};
use super::xlsx::{area, visible_sheets};
use super::{Sheet, damaged};
use crate::table::{Builder, Outline, Traits};
use crate::{Error, OtherFormat, TEXT_BYTES};

/// The area of all sheets, each from its first cell to its last: calamine keeps the empty ones too.
const LARGEST_AREA: usize = 1 << 20;

pub(super) fn read(bytes: &[u8], lang: Lang) -> Result<Vec<Sheet>, Error> {
    let survey = Survey::of(&workbook_stream(bytes)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = LARGEST_AREA;
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => Error::TooManyCells,
            _ => Error::Damaged,
        })?;
    let display = Display { lang, counts_from_1904: workbook.has_1904_epoch() };
    let all = workbook.sheet_names();
    let mut builder = Builder::default();
    let mut sheets: Vec<Sheet> = Vec::new();
    for name in visible_sheets(workbook.sheets_metadata()) {
        if sheets.iter().any(|sheet| sheet.name == name) {
            return Err(Error::Damaged);
        }
        let index = all.iter().position(|each| *each == name);
        let surveyed = index.and_then(|index| survey.sheets.get(index)).ok_or(Error::Damaged)?;
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let position = (top + row as u32, left + column as u32);
            let format = survey.format(surveyed, position);
            let value = borrowed(value);
            let text = display.text(&value, format);
            let rich = survey.rich_text(surveyed, position, &text);
            let is_prominent = survey.is_bold(surveyed, position);
            let traits = Traits {
                is_prominent,
                date: shown::doubtful_date(&value, &text),
                ..Traits::default()
            };
            builder.add(position, rich.as_deref().unwrap_or(&text), traits)?;
        }
        surveyed.formulas.iter().try_for_each(|&position| builder.mark_formula(position))?;
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        let outline =
            Outline { merged: merged.iter().map(area).collect(), ..surveyed.outline.clone() };
        sheets.push(Sheet { name, table: builder.take_table(&outline)? });
    }
    Ok(sheets)
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An `.xlsx` with a password is wrapped in a file of this older kind.
    if file.exists("EncryptedPackage") {
        return Err(Error::Password);
    }
    let is_word = file.exists("WordDocument");
    let other = if is_word { OtherFormat::Document("Word") } else { OtherFormat::Unknown };
    let name = ["Workbook", "Book"].into_iter().find(|name| file.exists(name));
    let stream = file.open_stream(name.ok_or(Error::OtherFormat(other))?).map_err(damaged)?;
    if stream.len() > TEXT_BYTES as u64 {
        return Err(Error::Damaged);
    }
    let mut records = Vec::new();
    stream.take(TEXT_BYTES as u64).read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}

fn borrowed(value: &Data) -> DataRef<'_> {
    match value {
        Data::Empty => DataRef::Empty,
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            DataRef::SharedString(text)
        }
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::DateTime(date) => DataRef::DateTime(*date),
        Data::Bool(is_true) => DataRef::Bool(*is_true),
        Data::Error(error) => DataRef::Error(error.clone()),
    }
}
