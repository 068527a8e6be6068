//! One pass over the parts of an `.xlsx`, for what calamine does not tell: hidden rows and columns,
//! where the pictures are, and raised, lowered and underlined text.
//!
//! calamine is then given a copy in which such text is plain characters, and which has no empty cells.

use std::collections::HashMap;
use std::io::{Cursor, Write};
use std::mem;

use quick_xml::Writer;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use race_image::Framing;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::xlsx_drawing::{Drawing, Grid, RichData};
use super::xlsx_pictures::Found;
use super::xml::{MOST_UNPACKED, Xml, attribute, columns, is_on, number};
use super::{Archive, damaged, open};
use crate::script::Script;
use crate::table::{MOST_ROWS, Outline};
use crate::{Error, TEXT_BYTES};

#[derive(Default)]
pub(super) struct Parts {
    parts: Vec<Part>,
    /// The names of the files that are no XML, by their normal paths.
    media: HashMap<String, String>,
    rich_data: RichData,
}

#[derive(Default)]
struct Part {
    /// In lower case, from a `/`.
    path: String,
    outline: Outline,
    /// The target of each relationship, by its id.
    links: HashMap<String, String>,
    /// The name of each sheet, and the id of its relationship.
    sheets: Vec<(String, String)>,
    /// The id of the relationship to a sheet's pictures.
    drawing_link: Option<String>,
    grid: Grid,
    drawing: Drawing,
    /// The row, the column and the `vm` of each cell that holds a picture, or other rich data.
    rich_cells: Vec<(u32, u32, u32)>,
    is_taken: bool,
}

impl Parts {
    /// The parts, and the copy for calamine.
    pub fn read(archive: &mut Archive<'_>) -> Result<(Self, Vec<u8>), Error> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let (mut all, mut room, mut room_to_keep) = (Self::default(), MOST_UNPACKED, TEXT_BYTES);
        for index in 0..archive.len() {
            let file = open(archive, index)?;
            let name = file.name().map_err(damaged)?.into_owned();
            let path = normal_path(&name);
            let is_xml = path.ends_with(".xml") || path.ends_with(".rels");
            if is_xml && !path.starts_with("/customxml/") {
                // This only saves time. The size may be untrue, so `Xml` counts the bytes too.
                if file.size() > room {
                    return Err(Error::TooLargeUnpacked);
                }
                let mut part = Part { path, ..Part::default() };
                let kept =
                    part.read(&mut Xml::new(file, &mut room), room_to_keep, &mut all.rich_data)?;
                room_to_keep -= kept.len();
                copy.start_file(name, stored).map_err(damaged)?;
                copy.write_all(&kept).map_err(damaged)?;
                all.parts.push(part);
            } else {
                all.media.insert(path, name);
            }
        }
        Ok((all, copy.finish().map_err(damaged)?.into_inner()))
    }

    /// A sheet's outline, and its pictures. Many sheets could name one part, to have it read again
    /// and again.
    pub fn take_sheet(&mut self, sheet: &str) -> Option<(Outline, Vec<Found>)> {
        let (workbook, id) = self.parts.iter().find_map(|part| {
            part.sheets.iter().find(|(name, _)| name == sheet).map(|(_, id)| (part, id))
        })?;
        let index = self.follow(workbook, id).filter(|&index| !self.parts[index].is_taken)?;
        let found = self.floating(&self.parts[index]).chain(self.in_cells(&self.parts[index]));
        let found = found.take(MOST_ROWS).collect();
        self.parts[index].is_taken = true;
        Some((mem::take(&mut self.parts[index].outline), found))
    }

    fn floating(&self, sheet: &Part) -> impl Iterator<Item = Found> {
        let drawing = sheet.drawing_link.as_ref().and_then(|id| self.follow(sheet, id));
        drawing.map(|index| &self.parts[index]).into_iter().flat_map(move |drawing| {
            drawing.drawing.anchors.iter().map(move |anchor| {
                let [(columns, _), (rows, is_flush)] = sheet.grid.cells(anchor);
                let file = anchor.link().and_then(|id| self.file(drawing, id));
                let (column, description) = (columns.start, anchor.description.clone());
                let source = file.map(|file| (file, anchor.framing));
                Found { rows, column, is_flush, is_in_cell: false, source, description }
            })
        })
    }

    fn in_cells(&self, sheet: &Part) -> impl Iterator<Item = Found> {
        let list = self.parts.iter().find(|part| part.path.ends_with("/richvaluerel.xml"));
        sheet.rich_cells.iter().map(move |&(row, column, vm)| {
            let (id, description) = self.rich_data.picture(vm).unzip();
            let file = list.zip(id).and_then(|(list, id)| self.file(list, id));
            let description = description.flatten().and_then(|text| unescape(text).ok());
            Found {
                rows: row..row.saturating_add(1),
                column,
                is_flush: true,
                is_in_cell: file.is_some(),
                source: file.map(|file| (file, Framing::default())),
                description: description.map(String::from),
            }
        })
    }

    /// The end of the path that a part refers to.
    fn target(&self, from: &Part, id: &str) -> Option<String> {
        let (folder, name) = from.path.rsplit_once('/')?;
        let path = format!("{folder}/_rels/{name}.rels");
        Some(normal_path(self.parts.iter().find(|part| part.path == path)?.links.get(id)?))
    }

    /// The index of the part that another refers to.
    fn follow(&self, from: &Part, id: &str) -> Option<usize> {
        let target = self.target(from, id)?;
        self.parts.iter().position(|part| part.path.ends_with(&target))
    }

    /// The name in the archive of the picture that a part refers to.
    fn file(&self, from: &Part, id: &str) -> Option<String> {
        let target = self.target(from, id)?;
        self.media.get(&format!("/xl{target}")).or(self.media.get(&target)).cloned()
    }
}

/// The column of an address such as `AB12`, from 0.
fn column_of(address: &str) -> Option<u32> {
    let letters = address.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |column, letter| 26 * column + u32::from(letter - b'A') + 1).checked_sub(1)
}

fn normal_path(path: &str) -> String {
    format!("/{}", path.replace('\\', "/").trim_start_matches(['/', '.']).to_lowercase())
}

impl Part {
    /// Notes what the part tells, and gives what is kept of it.
    fn read(
        &mut self,
        xml: &mut Xml<'_>,
        room: usize,
        rich: &mut RichData,
    ) -> Result<Vec<u8>, Error> {
        let mut writer = Writer::new(Vec::new());
        // Where the open row and cell begin, for as long as they are empty and can be dropped.
        let (mut empty_row, mut empty_cell) = (None, None);
        let (mut script, mut content_start, mut row) = (None, 0, 0_u32);
        let is_drawing = self.path.contains("/drawings/");
        let is_rich = self.path.contains("/richdata/") || self.path.ends_with("/metadata.xml");
        loop {
            let event = xml.next()?;
            let kept = writer.get_mut();
            match &event {
                Event::Eof => return Ok(writer.into_inner()),
                Event::Start(tag) if is_drawing && !self.path.ends_with(".rels") => {
                    self.drawing.start(tag);
                }
                Event::Start(tag) if is_rich && !self.path.ends_with(".rels") => rich.start(tag),
                Event::Start(tag) => match tag.local_name().as_ref() {
                    // Without its own address, an empty one is needed to count the others by.
                    "c" => {
                        empty_cell = attribute(tag, "r").map(|_| kept.len());
                        if tag.attributes_raw().contains(" vm=") {
                            self.note_rich_cell(tag, row);
                        }
                    }
                    "row" => {
                        let own = number(tag, "r");
                        empty_row = own.map(|_| kept.len());
                        row = own.unwrap_or(row.saturating_add(1));
                        self.grid.note(tag, row);
                        if is_on(tag, "hidden") {
                            self.outline.hide_rows(row.saturating_sub(1)..row);
                        }
                    }
                    "f" => (empty_row, empty_cell) = (None, None),
                    "vertAlign" | "u" => script = self::script(tag).or(script),
                    _ => self.note(tag),
                },
                Event::End(tag) => {
                    let content = str::from_utf8(kept.get(content_start..).unwrap_or_default());
                    let start = match tag.local_name().as_ref() {
                        name if is_drawing => {
                            self.drawing.end(name, content.unwrap_or_default());
                            None
                        }
                        name if is_rich => {
                            rich.end(name, content.unwrap_or_default());
                            None
                        }
                        "c" => empty_cell.take(),
                        "row" => empty_row.take(),
                        "t" if let Some(script) = script => {
                            let text = unescape(content.map_err(damaged)?).map_err(damaged)?;
                            let written = escape(script.write(&text)).into_owned();
                            kept.splice(content_start.min(kept.len()).., written.bytes());
                            None
                        }
                        "r" | "font" => script.take().and(None),
                        _ => None,
                    };
                    if let Some(start) = start {
                        kept.truncate(start);
                        continue;
                    }
                }
                Event::Text(text) if text.trim().is_empty() => {}
                _ => (empty_row, empty_cell) = (None, None),
            }
            let is_start = matches!(event, Event::Start(_));
            writer.write_event(event).map_err(damaged)?;
            if is_start {
                content_start = writer.get_ref().len();
            }
            if writer.get_ref().len() > room {
                return Err(Error::TooLargeUnpacked);
            }
        }
    }

    /// `row` is the number of the open row, from 1.
    fn note_rich_cell(&mut self, tag: &BytesStart<'_>, row: u32) {
        let column = attribute(tag, "r").and_then(|address| column_of(&address));
        // Without its column it is taken for no picture, and so its row is left out.
        let (column, vm) = column.zip(number(tag, "vm")).unwrap_or_default();
        if self.rich_cells.len() < MOST_ROWS {
            self.rich_cells.push((row.saturating_sub(1), column, vm));
        }
    }

    fn note(&mut self, tag: &BytesStart<'_>) {
        self.grid.note(tag, 0);
        let pair = |first, second| attribute(tag, first).zip(attribute(tag, second));
        match tag.local_name().as_ref() {
            "Relationship" => self.links.extend(pair("Id", "Target")),
            "sheet" => self.sheets.extend(pair("name", "id")),
            "drawing" => self.drawing_link = attribute(tag, "id"),
            "col" if is_on(tag, "hidden") => self.outline.hidden_columns.extend(columns(tag)),
            _ => {}
        }
    }
}

/// What `<vertAlign val="superscript"/>` or `<u/>` does to its run of text.
fn script(tag: &BytesStart<'_>) -> Option<Script> {
    match attribute(tag, "val").as_deref() {
        Some("superscript") => Some(Script::Super),
        Some("subscript") => Some(Script::Sub),
        Some("baseline" | "none") => None,
        _ => Some(Script::Underlined),
    }
}
