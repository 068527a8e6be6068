//! The superscripts and subscripts of an `.xlsx`. calamine joins a cell's runs of text without
//! their formatting, so it is given a copy of the file in which they are plain characters.

use std::io::{Cursor, Read, Write};

use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::Event;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::damaged;
use crate::Error;
use crate::script::Script;

/// The copy, unless the file needs none. The archive must be known to unpack within the limit.
pub(super) fn with_plain_scripts(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
) -> Result<Option<Vec<u8>>, Error> {
    let (mut parts, mut has_scripts) = (Vec::new(), false);
    for index in 0..archive.len() {
        let (mut part, mut content) = (archive.by_index(index).map_err(damaged)?, Vec::new());
        part.read_to_end(&mut content).map_err(damaged)?;
        let rewritten = str::from_utf8(&content).ok().and_then(rewrite);
        has_scripts |= rewritten.is_some();
        parts.push((
            part.name().map_err(damaged)?.into_owned(),
            rewritten.map_or(content, String::into_bytes),
        ));
    }
    if !has_scripts {
        return Ok(None);
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let unpacked = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, content) in parts {
        copy.start_file(name, unpacked).map_err(damaged)?;
        copy.write_all(&content).map_err(damaged)?;
    }
    Ok(Some(copy.finish().map_err(damaged)?.into_inner()))
}

/// Rewrites each `<r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>`, if there are any.
fn rewrite(part: &str) -> Option<String> {
    let part = Some(part.trim_start_matches('\u{feff}')).filter(|it| it.contains("vertAlign"))?;
    let (mut xml, mut script) = (Reader::from_str(part), None);
    xml.config_mut().expand_empty_elements = true;
    let (mut rewritten, mut copied) = (String::new(), 0);
    loop {
        match xml.read_event().ok()? {
            Event::Start(tag) if tag.local_name().as_ref() == "vertAlign" => {
                script = match tag.try_get_attribute("val").ok()?.as_ref().map(|it| &*it.value) {
                    Some("superscript") => Some(Script::Super),
                    Some("subscript") => Some(Script::Sub),
                    _ => None,
                };
            }
            Event::Start(tag)
                if tag.local_name().as_ref() == "t"
                    && let Some(script) = script =>
            {
                let span = xml.read_to_end(tag.name()).ok()?;
                let (start, end) = (span.start as usize, span.end as usize);
                rewritten += part.get(copied..start)?;
                rewritten += &escape(script.write(&unescape(part.get(start..end)?).ok()?));
                copied = end;
            }
            Event::End(tag) if tag.local_name().as_ref() == "r" => script = None,
            Event::Eof => return (copied > 0).then(|| rewritten + &part[copied..]),
            _ => {}
        }
    }
}
