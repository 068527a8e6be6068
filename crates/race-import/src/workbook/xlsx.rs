//! `.xlsx`, a cell at a time, so that cells far apart cost nothing.

use std::io::Cursor;

use calamine::{Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use termio::lang::Lang;

use super::shown::{self, Display, Format};
use super::xlsx_parts::Parts;
use super::xlsx_pictures::Unpacked;
use super::{Archive, MOST_SHEETS, Sheet, damaged};
use crate::Error;
use crate::table::{Area, Builder, Traits};

pub(super) fn read(archive: &mut Archive<'_>, lang: Lang) -> Result<Vec<Sheet>, Error> {
    let (mut parts, copy) = Parts::read(archive)?;
    let mut workbook = Xlsx::new(Cursor::new(copy)).map_err(damaged)?;
    let display = Display { lang, counts_from_1904: workbook.has_1904_epoch() };
    let mut builder = Builder::default();
    let (mut sheets, mut unpacked) = (Vec::new(), Unpacked::default());
    for name in visible_sheets(workbook.sheets_metadata()) {
        let (mut outline, found) = parts.take_sheet(&name).ok_or(Error::Damaged)?;
        outline.pictures = unpacked.place(archive, found)?;
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        outline.merged = merged.iter().map(area).collect();
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let style = cells.styles().get(style);
            let format = style.and_then(|style| style.number_format.as_ref());
            let format = format.map_or_else(Format::default, |format| Format {
                id: format.format_id.unwrap_or_default(),
                code: Some(&format.format_code),
            });
            let is_prominent = style.is_some_and(|style| {
                style.font.as_ref().is_some_and(|font| font.is_bold())
                    || style.fill.as_ref().is_some_and(|fill| fill.is_visible())
            });
            let text = display.text(cell.get_value(), format);
            let date = shown::doubtful_date(cell.get_value(), &text);
            builder.add(
                cell.get_position(),
                &text,
                Traits { is_prominent, date, ..Traits::default() },
            )?;
        }
        drop(cells);
        // No single pass gives both styles and formulas.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            if cell.formula.is_some() {
                builder.mark_formula(cell.pos)?;
            }
        }
        sheets.push(Sheet { name, table: builder.take_table(&outline)? });
    }
    Ok(sheets)
}

pub(super) fn area(Dimensions { start, end }: &Dimensions) -> Area {
    Area { rows: start.0..end.0.saturating_add(1), columns: start.1..end.1.saturating_add(1) }
}

pub(super) fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(is_shown).take(MOST_SHEETS).map(|sheet| sheet.name.clone()).collect()
}
