//! One pass over the parts of an `.xlsx`, for what calamine does not tell: hidden rows and columns,
//! the rows that have pictures, and raised, lowered and underlined text.
//!
//! calamine is then given a copy in which such text is plain characters, and which has no empty cells.

use std::io::{Cursor, Write};
use std::mem;

use quick_xml::Writer;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::xml::{MOST_UNPACKED, Xml, attribute, number};
use super::{Archive, damaged, open};
use crate::script::Script;
use crate::table::Outline;
use crate::{Error, FILE_BYTES};

pub(super) struct Parts(Vec<Part>);

#[derive(Default)]
struct Part {
    /// In lower case, from a `/`.
    path: String,
    outline: Outline,
    /// The id and the target of each relationship.
    links: Vec<(String, String)>,
    /// The name of each sheet, and the id of its relationship.
    sheets: Vec<(String, String)>,
    /// The id of the relationship to a sheet's pictures.
    drawing: Option<String>,
    is_taken: bool,
}

impl Parts {
    /// The parts, and the copy for calamine.
    pub fn read(archive: &mut Archive<'_>) -> Result<(Self, Vec<u8>), Error> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let (mut parts, mut room, mut room_to_keep) = (Vec::new(), MOST_UNPACKED, FILE_BYTES);
        for index in 0..archive.len() {
            let file = open(archive, index)?;
            let name = file.name().map_err(damaged)?.into_owned();
            let path = normal_path(&name);
            let is_xml = path.ends_with(".xml") || path.ends_with(".rels");
            if is_xml && !path.starts_with("/customxml/") {
                let mut part = Part { path, ..Part::default() };
                let kept = part.read(&mut Xml::new(file, &mut room), room_to_keep)?;
                room_to_keep -= kept.len();
                copy.start_file(name, stored).map_err(damaged)?;
                copy.write_all(&kept).map_err(damaged)?;
                parts.push(part);
            }
        }
        Ok((Self(parts), copy.finish().map_err(damaged)?.into_inner()))
    }

    /// A sheet's outline. Many sheets could name one part, to have it read again and again.
    pub fn take_outline(&mut self, sheet: &str) -> Option<Outline> {
        let (workbook, id) = self.0.iter().find_map(|part| {
            part.sheets.iter().find(|(name, _)| name == sheet).map(|(_, id)| (part, id))
        })?;
        let index = self.follow(workbook, id).filter(|&index| !self.0[index].is_taken)?;
        let drawing = self.0[index].drawing.as_ref().and_then(|id| self.follow(&self.0[index], id));
        let pictures = drawing.map(|drawing| self.0[drawing].outline.pictures.clone());
        self.0[index].is_taken = true;
        let mut outline = mem::take(&mut self.0[index].outline);
        outline.pictures.extend(pictures.unwrap_or_default());
        Some(outline)
    }

    /// The index of the part that another refers to.
    fn follow(&self, from: &Part, id: &str) -> Option<usize> {
        let (folder, name) = from.path.rsplit_once('/')?;
        let path = format!("{folder}/_rels/{name}.rels");
        let links = &self.0.iter().find(|part| part.path == path)?.links;
        let target = normal_path(&links.iter().find(|(its_id, _)| its_id == id)?.1);
        self.0.iter().position(|part| part.path.ends_with(&target))
    }
}

fn normal_path(path: &str) -> String {
    format!("/{}", path.replace('\\', "/").trim_start_matches(['/', '.']).to_lowercase())
}

impl Part {
    /// Notes what the part tells, and gives what is kept of it.
    fn read(&mut self, xml: &mut Xml<'_>, room: usize) -> Result<Vec<u8>, Error> {
        let mut writer = Writer::new(Vec::new());
        // Where the open row and cell begin, for as long as they are empty and can be dropped.
        let (mut empty_row, mut empty_cell) = (None, None);
        let (mut script, mut content_start, mut row) = (None, 0, 0_u32);
        let mut anchor = Vec::new();
        loop {
            let event = xml.next()?;
            let kept = writer.get_mut();
            match &event {
                Event::Eof => return Ok(writer.into_inner()),
                Event::Start(tag) => match tag.local_name().as_ref() {
                    // Without its own address, an empty one is needed to count the others by.
                    "c" => {
                        empty_cell = attribute(tag, "r").map(|_| kept.len());
                        // Excel marks a cell that holds a picture in this way.
                        if tag.attributes_raw().contains(" vm=") {
                            self.note_picture(&[row.saturating_sub(1)]);
                        }
                    }
                    "row" => {
                        let own = number(tag, "r");
                        empty_row = own.map(|_| kept.len());
                        row = own.unwrap_or(row.saturating_add(1));
                        if is_hidden(tag) {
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
                        "c" => empty_cell.take(),
                        "row" | "rowOff" if self.path.contains("/drawings/") => {
                            anchor.extend(content.ok().and_then(|text| text.parse::<u32>().ok()));
                            None
                        }
                        "row" => empty_row.take(),
                        "oneCellAnchor" | "twoCellAnchor" => {
                            self.note_picture(&mem::take(&mut anchor));
                            None
                        }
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

    fn note(&mut self, tag: &BytesStart<'_>) {
        let pair = |first, second| attribute(tag, first).zip(attribute(tag, second));
        match tag.local_name().as_ref() {
            "Relationship" => self.links.extend(pair("Id", "Target")),
            "sheet" => self.sheets.extend(pair("name", "id")),
            "drawing" => self.drawing = attribute(tag, "id"),
            "col" if is_hidden(tag) => {
                let columns = number(tag, "min").zip(number(tag, "max"));
                let columns = columns.map(|(first, last)| first.saturating_sub(1)..last);
                self.outline.hidden_columns.extend(columns);
            }
            _ => {}
        }
    }

    /// An anchor has the row and the offset of its top, and maybe those of its bottom.
    fn note_picture(&mut self, anchor: &[u32]) {
        self.outline.pictures.extend(match *anchor {
            [top, _, bottom, offset] => Some(Outline::picture_rows(top, bottom, offset > 0)),
            [top, ..] => Some(Outline::picture_rows(top, top, true)),
            [] => None,
        });
    }
}

fn is_hidden(tag: &BytesStart<'_>) -> bool {
    matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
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
