//! What calamine does not tell of an `.xls`: number formats, fonts, hidden rows and pictures, and
//! beforehand, how much memory its cells will take. Without these, 25% would be taught as 0.25, and
//! 2³ as 23. The records are those of Microsoft's \[MS-XLS\], known as BIFF.

use std::collections::HashMap;

use encoding_rs::{UTF_16LE, WINDOWS_1252};

use super::shown::Format;
use crate::pictures::Placed;
use crate::script::Script;
use crate::table::{MOST_CELLS, Outline};
use crate::{Error, TEXT_BYTES};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const FILE_PASS: u16 = 0x002f;
const FONT: u16 = 0x0031;
const CONTINUE: u16 = 0x003c;
const OBJECT: u16 = 0x005d;
const COLUMNS: u16 = 0x007d;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const DRAWING: u16 = 0x00ec;
const SHARED_STRINGS: u16 = 0x00fc;
const SHARED_LABEL: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const ROW: u16 = 0x0208;
const ARRAY: u16 = 0x0221;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const SHARED_FORMULA: u16 = 0x04bc;
const BEGIN: u16 = 0x0809;
const VERSION_8: u16 = 0x0600;
/// Within a drawing, what stands before the cells that a shape lies on.
const ANCHOR: [u8; 8] = [0, 0, 0x10, 0xf0, 18, 0, 0, 0];
/// The kinds of object that are charts, pictures and shapes, and not comments or buttons.
const PICTURE_KINDS: [u16; 8] = [1, 2, 3, 4, 5, 8, 9, 30];
const BOLD_WEIGHT: u16 = 700;

/// About how many times longer a formula is as text, into which calamine turns it.
const FORMULA_GROWTH: usize = 4;

#[derive(Default)]
pub(super) struct Survey {
    /// In the order of the workbook, the hidden ones too.
    pub sheets: Vec<SheetSurvey>,
    /// The number of each style's font, and the id of its number format.
    styles: Vec<(u16, u16)>,
    codes: HashMap<u16, String>,
    fonts: Vec<Font>,
    strings: Vec<SharedString>,
    cells: usize,
    unpacked_bytes: usize,
}

#[derive(Clone, Copy, Default)]
struct Font {
    script: Option<Script>,
    is_bold: bool,
}

#[derive(Default)]
pub(super) struct SheetSurvey {
    pub outline: Outline,
    pub formulas: Vec<(u32, u32)>,
    /// The style of each cell.
    styles: HashMap<(u32, u32), u16>,
    /// The shared string of each cell that has several fonts.
    rich_strings: HashMap<(u32, u32), usize>,
}

struct SharedString {
    /// In UTF-16 units.
    length: usize,
    /// Where each run of one font starts, and that font's number.
    runs: Vec<(usize, u16)>,
}

impl Font {
    fn of(data: &[u8]) -> Self {
        let script = match (word(data, 8), data.get(10)) {
            (Ok(1), _) => Some(Script::Super),
            (Ok(2), _) => Some(Script::Sub),
            (_, Some(1..)) => Some(Script::Underlined),
            _ => None,
        };
        Self { script, is_bold: word(data, 6).is_ok_and(|weight| weight >= BOLD_WEIGHT) }
    }
}

impl Survey {
    pub fn of(stream: &[u8]) -> Result<Self, Error> {
        let mut survey = Self::default();
        let mut starts = Vec::new();
        let mut is_version_8 = true;
        let mut records = records(stream).take_while(|(kind, _)| *kind != END).peekable();
        while let Some((kind, data)) = records.next() {
            match kind {
                FILE_PASS => return Err(Error::Password),
                BEGIN => is_version_8 = word(data, 0)? == VERSION_8,
                BOUND_SHEET => starts.push(double_word(data, 0)?),
                FONT => survey.fonts.push(Font::of(data)),
                XF => survey.styles.push((word(data, 0)?, word(data, 2)?)),
                FORMAT => {
                    survey.codes.extend(word(data, 0).ok().zip(format_code(data, is_version_8)));
                }
                SHARED_STRINGS => {
                    let more = std::iter::from_fn(|| {
                        Some(records.next_if(|(kind, _)| *kind == CONTINUE)?.1)
                    });
                    survey.strings = shared_strings(data.get(8..).unwrap_or_default(), more);
                }
                _ => {}
            }
        }
        for start in starts {
            let sheet = survey.sheet(stream.get(start..).ok_or(Error::Damaged)?)?;
            survey.sheets.push(sheet);
        }
        Ok(survey)
    }

    fn sheet(&mut self, stream: &[u8]) -> Result<SheetSurvey, Error> {
        let mut sheet = SheetSurvey::default();
        let (mut depth, mut longest_shared) = (0, 0);
        let mut anchor = None;
        for (kind, data) in records(stream) {
            self.unpacked_bytes += 4 + data.len();
            let position =
                || Ok::<_, Error>((u32::from(word(data, 0)?), u32::from(word(data, 2)?)));
            match kind {
                // A chart is a sheet within the sheet.
                BEGIN => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                _ if depth > 1 => {}
                ROW if word(data, 12)? & 0x20 != 0 => {
                    sheet.outline.hide_rows(position()?.0..position()?.0 + 1);
                }
                COLUMNS if word(data, 8)? & 1 != 0 => {
                    sheet.outline.hidden_columns.push(position()?.0..position()?.1 + 1);
                }
                DRAWING => anchor = anchored_rows(data).or(anchor),
                OBJECT if word(data, 4).is_ok_and(|kind| PICTURE_KINDS.contains(&kind)) => {
                    sheet.outline.pictures.extend(anchor.take());
                }
                SHARED_LABEL => {
                    sheet.styles.insert(position()?, word(data, 4)?);
                    let index = double_word(data, 6)?;
                    let string = self.strings.get(index).ok_or(Error::Damaged)?;
                    self.unpacked_bytes += string.length + string.runs.len();
                    if !string.runs.is_empty() {
                        sheet.rich_strings.insert(position()?, index);
                    }
                }
                NUMBER | RK => drop(sheet.styles.insert(position()?, word(data, 4)?)),
                MUL_RK => {
                    let (row, first) = position()?;
                    for (column, cell) in (first..).zip(data[4..].chunks_exact(6)) {
                        sheet.styles.insert((row, column), word(cell, 0)?);
                    }
                }
                FORMULA => {
                    sheet.styles.insert(position()?, word(data, 4)?);
                    sheet.formulas.push(position()?);
                    self.unpacked_bytes += FORMULA_GROWTH * data.len();
                }
                SHARED_FORMULA | ARRAY => longest_shared = data.len().max(longest_shared),
                _ => {}
            }
            if self.cells + sheet.styles.len() > MOST_CELLS {
                return Err(Error::TooManyCells);
            } else if self.unpacked_bytes + FORMULA_GROWTH * longest_shared * sheet.formulas.len()
                > TEXT_BYTES
            {
                return Err(Error::TooLargeUnpacked);
            }
        }
        self.cells += sheet.styles.len();
        self.unpacked_bytes += FORMULA_GROWTH * longest_shared * sheet.formulas.len();
        Ok(sheet)
    }

    fn style(&self, sheet: &SheetSurvey, position: (u32, u32)) -> Option<(u16, u16)> {
        self.styles.get(usize::from(*sheet.styles.get(&position)?)).copied()
    }

    fn font(&self, number: u16) -> Font {
        // No font has the number 4.
        self.fonts.get(usize::from(number) - usize::from(number > 4)).copied().unwrap_or_default()
    }

    pub fn format(&self, sheet: &SheetSurvey, position: (u32, u32)) -> Format<'_> {
        let format = |(_, id): (u16, u16)| Format {
            id: id.into(),
            code: self.codes.get(&id).map(String::as_str),
        };
        self.style(sheet, position).map(format).unwrap_or_default()
    }

    pub fn is_bold(&self, sheet: &SheetSurvey, position: (u32, u32)) -> bool {
        self.style(sheet, position).is_some_and(|(font, _)| self.font(font).is_bold)
    }

    /// A cell's text with its superscripts and subscripts, if it has several fonts.
    pub fn rich_text(
        &self,
        sheet: &SheetSurvey,
        position: (u32, u32),
        text: &str,
    ) -> Option<String> {
        let runs = &self.strings[*sheet.rich_strings.get(&position)?].runs;
        let units: Vec<_> = text.encode_utf16().collect();
        let (mut rich, mut start, mut script) = (String::new(), 0, None);
        for &(end, font) in runs.iter().chain(&[(units.len(), 0)]) {
            let run = String::from_utf16(units.get(start..end)?).ok()?;
            rich += &script.map(|script: Script| script.write(&run)).unwrap_or(run);
            (start, script) = (end, self.font(font).script);
        }
        Some(rich)
    }
}

fn anchored_rows(drawing: &[u8]) -> Option<Placed> {
    let start = drawing.windows(ANCHOR.len()).rposition(|bytes| bytes == ANCHOR)? + ANCHOR.len();
    let field = |at| word(drawing, start + at).ok().map(u32::from);
    Some(Placed::unread(field(6)?, field(14)?, field(16)? > 0))
}

/// The kind and the data of each record.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0).ok()?, word(stream, 2).ok()?);
        let (data, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        Some((kind, data))
    })
}

fn word(data: &[u8], at: usize) -> Result<u16, Error> {
    let bytes = data.get(at..).and_then(<[u8]>::first_chunk).ok_or(Error::Damaged)?;
    Ok(u16::from_le_bytes(*bytes))
}

fn double_word(data: &[u8], at: usize) -> Result<usize, Error> {
    Ok(usize::from(word(data, at)?) | usize::from(word(data, at + 2)?) << 16)
}

fn format_code(data: &[u8], is_version_8: bool) -> Option<String> {
    let (encoding, text) = if is_version_8 {
        (if data.get(4)? & 1 == 1 { UTF_16LE } else { WINDOWS_1252 }, data.get(5..)?)
    } else {
        (WINDOWS_1252, data.get(3..)?)
    };
    Some(encoding.decode_without_bom_handling(text).0.into_owned())
}

/// A string can run on into the next record, which then begins by saying anew whether a character
/// takes one byte or two.
fn shared_strings<'a>(
    mut data: &'a [u8],
    mut more: impl Iterator<Item = &'a [u8]>,
) -> Vec<SharedString> {
    let next_string = || {
        if data.is_empty() {
            data = more.next()?;
        }
        let mut number = |bytes: usize| {
            let field = data.split_off(..bytes)?;
            Some(field.iter().rev().fold(0, |sum, &byte| sum << 8 | usize::from(byte)))
        };
        let (length, mut flags) = (number(2)?, number(1)?);
        let runs = if flags & 8 == 0 { 0 } else { number(2)? };
        let mut extra = 4 * runs + if flags & 4 == 0 { 0 } else { number(4)? };
        let mut left = length;
        loop {
            let width = 1 + (flags & 1);
            let here = left.min(data.len() / width);
            (data, left) = (&data[here * width..], left - here);
            if left == 0 {
                break;
            }
            data = more.next()?;
            flags = usize::from(*data.split_off_first()?);
        }
        let mut trailer = Vec::new();
        while extra > data.len() {
            extra -= data.len();
            trailer.extend(data);
            data = more.next()?;
        }
        trailer.extend(data.split_off(..extra)?);
        let run = |run: &[u8]| Some((word(run, 0).ok()?.into(), word(run, 2).ok()?));
        let runs = trailer.chunks_exact(4).take(runs).filter_map(run).collect();
        Some(SharedString { length, runs })
    };
    std::iter::from_fn(next_string).collect()
}
