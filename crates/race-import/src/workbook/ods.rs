//! `.ods`, straight from its XML.
//!
//! The file holds each cell as it is shown, such as `25%`. Both calamine and spreadsheet-ods drop
//! that in favour of the bare value, 0.25. They also fill in repeated cells, of which a few bytes can
//! ask for millions.

use std::collections::{HashMap, HashSet};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{MOST_SHEETS, Sheet, damaged};
use crate::Error;
use crate::script::Script;
use crate::table::{Builder, MOST_CELLS};

/// A run of spaces is cut to this many.
const MOST_SPACES: u32 = 40;

type Xml<'a> = Reader<&'a [u8]>;
/// The styles that raise or lower text, by name.
type Scripts = HashMap<String, Script>;

pub(super) fn read(content: &str) -> Result<Vec<Sheet>, Error> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let mut builder = Builder::default();
    let mut sheets = Vec::new();
    let (mut style, mut hiding_styles) = (None, HashSet::new());
    let mut scripts = Scripts::new();
    while sheets.len() < MOST_SHEETS {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => break,
            _ => continue,
        };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "style:name"),
            "style:table-properties"
                if attribute(&tag, "table:display").is_some_and(|it| it == "false") =>
            {
                hiding_styles.extend(style.take());
            }
            "style:text-properties" => {
                let position = attribute(&tag, "style:text-position");
                scripts.extend(style.clone().zip(position.as_deref().and_then(script_at)));
            }
            "table:table" => match attribute(&tag, "table:style-name") {
                Some(style) if hiding_styles.contains(&style) => skip(&mut xml, &tag)?,
                _ => {
                    read_rows(&mut xml, &scripts, &mut builder)?;
                    let name = attribute(&tag, "table:name").unwrap_or_default();
                    sheets.push(Sheet { name, table: builder.take_table()? });
                }
            },
            _ => {}
        }
    }
    Ok(sheets)
}

/// Reads a position such as `super 58%` or `-33% 58%`: a height, and then a size.
fn script_at(position: &str) -> Option<Script> {
    match position.split(['%', ' ']).next()? {
        "super" => Some(Script::Super),
        "sub" => Some(Script::Sub),
        height => {
            let height = height.parse::<f64>().ok().filter(|&height| height != 0.0)?;
            Some(if height > 0.0 { Script::Super } else { Script::Sub })
        }
    }
}

/// Reads up to the end of a table.
fn read_rows(xml: &mut Xml<'_>, scripts: &Scripts, builder: &mut Builder) -> Result<(), Error> {
    let (mut rows, mut column) = (0..0_u32, 0_u32);
    loop {
        let tag = match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::End(tag) if tag.name().as_ref() == "table:table" => return Ok(()),
            Event::Eof => return Err(Error::Damaged),
            _ => continue,
        };
        match tag.name().as_ref() {
            "table:table-row" => {
                rows = rows.end..rows.end.saturating_add(count(&tag, "table:number-rows-repeated"));
                column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns =
                    column..column.saturating_add(count(&tag, "table:number-columns-repeated"));
                column = columns.end;
                let is_formula = attribute(&tag, "table:formula").is_some();
                let text = cell_text(xml, &tag, scripts)?;
                if columns.is_empty() || (text.trim().is_empty() && !is_formula) {
                    continue;
                } else if rows.len().saturating_mul(columns.len()) > MOST_CELLS {
                    return Err(Error::TooManyCells);
                }
                for position in
                    rows.clone().flat_map(|row| columns.clone().map(move |it| (row, it)))
                {
                    builder.add(position, &text)?;
                    if is_formula {
                        builder.mark_formula(position)?;
                    }
                }
            }
            "table:shapes" => skip(xml, &tag)?,
            _ => {}
        }
    }
}

/// Reads up to the end of a cell: its paragraphs, without comments and drawings.
fn cell_text(xml: &mut Xml<'_>, cell: &BytesStart<'_>, scripts: &Scripts) -> Result<String, Error> {
    let mut text = String::new();
    let mut depth = 0;
    // The outermost raised or lowered span that is open: its depth, its start and its script.
    let mut span = None;
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) if !tag.name().as_ref().starts_with("text:") => skip(xml, &tag)?,
            Event::Start(tag) => {
                depth += 1;
                match tag.name().as_ref() {
                    "text:p" | "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    "text:span" if span.is_none() => {
                        let script =
                            attribute(&tag, "text:style-name").and_then(|it| scripts.get(&it));
                        span = script.map(|&script| (depth, text.len(), script));
                    }
                    "text:s" => {
                        text.extend((0..count(&tag, "text:c").min(MOST_SPACES)).map(|_| ' '));
                    }
                    _ => {}
                }
            }
            Event::End(_) if depth == 0 => break,
            Event::End(_) => {
                if let Some((_, start, script)) = span.take_if(|span| span.0 == depth) {
                    let run = text.split_off(start);
                    text += &script.write(&run);
                }
                depth -= 1;
            }
            Event::Text(part) if depth > 0 => text.push_str(&part.xml10_content()),
            Event::CData(part) => text.push_str(&part.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(c) => text.push(c),
                None => text
                    .push_str(resolve_xml_entity(&entity.xml10_content()).ok_or(Error::Damaged)?),
            },
            Event::Eof => return Err(Error::Damaged),
            _ => {}
        }
    }
    // Some programs write the value alone.
    let values =
        ["office:string-value", "office:value", "office:date-value", "office:boolean-value"];
    let value = || values.iter().find_map(|name| attribute(cell, name));
    Ok(if text.is_empty() { value().unwrap_or_default() } else { text })
}

fn skip(xml: &mut Xml<'_>, tag: &BytesStart<'_>) -> Result<(), Error> {
    xml.read_to_end(tag.name()).map(drop).map_err(damaged)
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

/// An attribute that says how many times, which is once unless it is given.
fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
