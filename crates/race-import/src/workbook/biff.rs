//! What calamine does not tell of an `.xls`: each cell's number format and superscripts, and
//! beforehand, how much memory its cells will take. Without these, 25% would be taught as
//! 0.25, and 2³ as 23. The records are those of Microsoft's
//! \[MS-XLS\], known as BIFF.

use std::collections::HashMap;

use encoding_rs::{UTF_16LE, WINDOWS_1252};

use super::shown::Format;
use crate::script::{self, Script};
use crate::table::MOST_CELLS;
use crate::{Error, FILE_BYTES};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const FILE_PASS: u16 = 0x002f;
const FONT: u16 = 0x0031;
const CONTINUE: u16 = 0x003c;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const SHARED_STRINGS: u16 = 0x00fc;
const SHARED_LABEL: u16 = 0x00fd;
const NUMBER: u16 = 0x0203;
const ARRAY: u16 = 0x0221;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;
const SHARED_FORMULA: u16 = 0x04bc;
const BEGIN: u16 = 0x0809;
const VERSION_8: u16 = 0x0600;

/// About how many times longer a formula is as text, into which calamine turns it.
const FORMULA_GROWTH: usize = 4;

#[derive(Default)]
pub(super) struct Survey {
    /// In the order of the workbook, the hidden ones too.
    pub sheets: Vec<SheetSurvey>,
    /// The id of each style's number format.
    styles: Vec<u16>,
    codes: HashMap<u16, String>,
    /// The script of each font.
    scripts: Vec<Option<Script>>,
    strings: Vec<SharedString>,
    cells: usize,
    unpacked_bytes: usize,
}

#[derive(Default)]
pub(super) struct SheetSurvey {
    pub formulas: Vec<(u32, u32)>,
    /// The style of each cell that can be a number.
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
                BOUND_SHEET => {
                    starts.push(usize::from(word(data, 0)?) | usize::from(word(data, 2)?) << 16);
                }
                FONT => survey.scripts.push(match word(data, 8) {
                    Ok(1) => Some(Script::Super),
                    Ok(2) => Some(Script::Sub),
                    _ => None,
                }),
                XF => survey.styles.push(word(data, 2)?),
                FORMAT => {
                    survey.codes.extend(word(data, 0).ok().zip(format_code(data, is_version_8)));
                }
                SHARED_STRINGS => {
                    let more =
                        std::iter::from_fn(|| Some(records.next_if(|it| it.0 == CONTINUE)?.1));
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
                SHARED_LABEL => {
                    let index = usize::from(word(data, 6)?) | usize::from(word(data, 8)?) << 16;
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
                > FILE_BYTES
            {
                return Err(Error::TooLargeUnpacked);
            }
        }
        self.cells += sheet.styles.len();
        self.unpacked_bytes += FORMULA_GROWTH * longest_shared * sheet.formulas.len();
        Ok(sheet)
    }

    pub fn format(&self, sheet: &SheetSurvey, position: (u32, u32)) -> Format<'_> {
        let id = sheet.styles.get(&position).and_then(|&style| self.styles.get(usize::from(style)));
        let format =
            |id: &u16| Format { id: (*id).into(), code: self.codes.get(id).map(String::as_str) };
        id.map(format).unwrap_or_default()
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
            rich += &script::written(&String::from_utf16(units.get(start..end)?).ok()?, script);
            // No font has the number 4.
            let index = usize::from(font) - usize::from(font > 4);
            (start, script) = (end, self.scripts.get(index).copied().flatten());
        }
        Some(rich)
    }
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
