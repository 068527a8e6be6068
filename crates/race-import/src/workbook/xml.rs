//! Reads the XML in an archive as it is unpacked, and only so much of it.

use std::io::{BufReader, Read, Take};
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::damaged;
use crate::{Error, TEXT_BYTES};

/// Formatted empty cells take much room and are not kept, so more is unpacked than a file may hold.
pub(super) const MOST_UNPACKED: u64 = 64 << 20;
const DEEPEST: usize = 200;

pub(super) struct Xml<'a> {
    reader: Reader<Take<BufReader<Box<dyn Read + 'a>>>>,
    buffer: Vec<u8>,
    /// How many more bytes may be unpacked, from this part and all others.
    room: &'a mut u64,
    pub depth: usize,
}

impl<'a> Xml<'a> {
    pub fn new(part: impl Read + 'a, room: &'a mut u64) -> Self {
        let part: Box<dyn Read> = Box::new(part);
        let mut reader = Reader::from_reader(BufReader::with_capacity(1 << 16, part).take(0));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), room, depth: 0 }
    }

    pub fn next(&mut self) -> Result<Event<'_>, Error> {
        // An event is held whole, so it has a limit of its own.
        let limit = (*self.room).min(TEXT_BYTES as u64);
        self.reader.get_mut().set_limit(limit);
        self.buffer.clear();
        let event = self.reader.read_event_into(&mut self.buffer);
        let left = self.reader.get_ref().limit();
        *self.room -= limit - left;
        match event {
            _ if left == 0 => return Err(Error::TooLargeUnpacked),
            Ok(Event::Start(_)) => self.depth += 1,
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            Ok(Event::Eof) if self.depth > 0 => return Err(Error::Damaged),
            _ => {}
        }
        if self.depth > DEEPEST { Err(Error::Damaged) } else { event.map_err(damaged) }
    }

    /// Reads to the end of the element that has just begun.
    pub fn skip(&mut self) -> Result<(), Error> {
        let depth = self.depth;
        while self.depth >= depth {
            self.next()?;
        }
        Ok(())
    }
}

/// By its name without the prefix.
pub(super) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let attribute = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub(super) fn number(tag: &BytesStart<'_>, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}

pub(super) fn is_on(tag: &BytesStart<'_>, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

/// The columns that a `<col>` describes, from 0.
pub(super) fn columns(tag: &BytesStart<'_>) -> Option<Range<u32>> {
    Some(number(tag, "min")?.saturating_sub(1)..number(tag, "max")?)
}
