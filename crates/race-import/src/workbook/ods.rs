//! `.ods`, straight from its XML.
//!
//! The file holds each cell as it is shown, such as `25%`. Both calamine and spreadsheet-ods drop
//! that in favour of the bare value, 0.25.

use std::collections::HashMap;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::xml::{Xml, attribute, number};
use super::{MOST_SHEETS, Sheet, damaged, shown};
use crate::pictures::Placed;
use crate::script::Script;
use crate::table::{Area, Builder, MOST_CELLS, Outline, Traits};
use crate::{Error, TEXT_BYTES};

/// A run of spaces is cut to this many.
const MOST_SPACES: u32 = 40;

/// What matters of a style of a sheet, a cell or a run of text.
#[derive(Debug, Clone, Copy, Default)]
struct Style {
    is_hidden: bool,
    is_prominent: bool,
    script: Option<Script>,
}

struct Content<'a> {
    xml: Xml<'a>,
    styles: HashMap<String, Style>,
    builder: Builder,
    outline: Outline,
}

pub(super) fn read(xml: Xml<'_>) -> Result<Vec<Sheet>, Error> {
    let (styles, builder, outline) = Default::default();
    let mut content = Content { xml, styles, builder, outline };
    let (mut sheets, mut style_name) = (Vec::new(), String::new());
    while sheets.len() < MOST_SHEETS {
        let tag = match content.xml.next()? {
            Event::Start(tag) => tag.into_owned(),
            Event::Eof => break,
            _ => continue,
        };
        match tag.name().as_ref() {
            "style:style" => style_name = attribute(&tag, "name").unwrap_or_default(),
            "style:table-properties" | "style:table-cell-properties" | "style:text-properties"
                if content.styles.len() < MOST_CELLS =>
            {
                content.styles.entry(style_name.clone()).or_default().add(&tag);
            }
            "table:table" if content.style(&tag).is_hidden => content.xml.skip()?,
            "table:table" => {
                content.read_rows()?;
                let table = content.builder.take_table(&std::mem::take(&mut content.outline))?;
                sheets.push(Sheet { name: attribute(&tag, "name").unwrap_or_default(), table });
            }
            _ => {}
        }
    }
    Ok(sheets)
}

impl Style {
    fn add(&mut self, properties: &BytesStart<'_>) {
        let is = |name, value: &str| attribute(properties, name).map(|its| its == value);
        self.is_hidden |= is("display", "false") == Some(true);
        self.is_prominent |= is("font-weight", "bold") == Some(true)
            || is("background-color", "transparent") == Some(false);
        let is_underlined = is("text-underline-style", "none") == Some(false);
        let position = attribute(properties, "text-position").as_deref().and_then(script_at);
        self.script = position.or(is_underlined.then_some(Script::Underlined)).or(self.script);
    }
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

impl Content<'_> {
    fn style(&self, tag: &BytesStart<'_>) -> Style {
        attribute(tag, "style-name")
            .and_then(|name| self.styles.get(&name).copied())
            .unwrap_or_default()
    }

    /// Reads up to the end of a table.
    fn read_rows(&mut self) -> Result<(), Error> {
        let (mut rows, mut columns, mut described) = (0..0, 0..0, 0..0);
        let depth = self.xml.depth;
        while self.xml.depth >= depth {
            let Event::Start(tag) = self.xml.next()? else { continue };
            let tag = tag.into_owned();
            let after = |end: u32, name| end..end.saturating_add(number(&tag, name).unwrap_or(1));
            let is_hidden =
                || attribute(&tag, "visibility").is_some_and(|shown| shown != "visible");
            match tag.name().as_ref() {
                "table:table-column" => {
                    described = after(described.end, "number-columns-repeated");
                    self.outline.hidden_columns.extend(is_hidden().then(|| described.clone()));
                }
                "table:table-row" => {
                    (rows, columns) = (after(rows.end, "number-rows-repeated"), 0..0);
                    if is_hidden() {
                        self.outline.hide_rows(rows.clone());
                    }
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = after(columns.end, "number-columns-repeated");
                    let merged = Area {
                        rows: after(rows.start, "number-rows-spanned"),
                        columns: after(columns.start, "number-columns-spanned"),
                    };
                    let area = Area { rows: rows.clone(), columns: columns.clone() };
                    if self.read_cell(&tag, area)?
                        && merged.rows.len().max(merged.columns.len()) > 1
                    {
                        self.outline.merged.push(merged);
                    }
                }
                "table:shapes" => self.xml.skip()?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Adds a cell that is repeated over an area, and says whether it holds anything.
    fn read_cell(
        &mut self,
        tag: &BytesStart<'_>,
        Area { rows, columns }: Area,
    ) -> Result<bool, Error> {
        let is_formula = attribute(tag, "formula").is_some();
        let mut text = self.cell_text(rows.start)?;
        if text.is_empty() {
            // Some programs write the value alone.
            let values = ["string-value", "value", "date-value", "boolean-value"];
            text = values.iter().find_map(|name| attribute(tag, name)).unwrap_or_default();
        }
        if rows.is_empty() || columns.is_empty() || (text.trim().is_empty() && !is_formula) {
            return Ok(false);
        } else if rows.len().saturating_mul(columns.len()) > MOST_CELLS {
            return Err(Error::TooManyCells);
        }
        let date = attribute(tag, "date-value").and_then(|date| {
            let mut numbers = date.split(['-', 'T']).map(|number| number.parse::<u16>().ok());
            let mut next = || numbers.next().flatten();
            shown::without_year(next()?, next()? as u8, next()? as u8, &text)
        });
        let traits =
            Traits { is_prominent: self.style(tag).is_prominent, date, ..Traits::default() };
        for position in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
            self.builder.add(position, &text, traits)?;
            if is_formula {
                self.builder.mark_formula(position)?;
            }
        }
        Ok(true)
    }

    /// Reads up to the end of a cell: its paragraphs, without comments.
    fn cell_text(&mut self, row: u32) -> Result<String, Error> {
        let mut text = String::new();
        let depth = self.xml.depth;
        // The outermost span with a script that is open: its depth, its start and its script.
        let mut span = None;
        while self.xml.depth >= depth {
            let is_within_text = self.xml.depth > depth;
            match self.xml.next()?.into_owned() {
                Event::Start(tag) => match tag.name().as_ref() {
                    "text:p" | "text:line-break" => text.push('\n'),
                    "text:tab" => text.push('\t'),
                    "text:s" => {
                        text +=
                            &" ".repeat(number(&tag, "c").unwrap_or(1).min(MOST_SPACES) as usize);
                    }
                    "text:span" if span.is_none() => {
                        span = self
                            .style(&tag)
                            .script
                            .map(|script| (self.xml.depth, text.len(), script));
                    }
                    name if name.starts_with("text:") => {}
                    name => {
                        if name.starts_with("draw:") {
                            self.outline.pictures.push(Placed::unread(row, row, true));
                        }
                        self.xml.skip()?;
                    }
                },
                Event::End(_) => {
                    if let Some((_, start, script)) = span.take_if(|span| span.0 > self.xml.depth) {
                        let run = text.split_off(start);
                        text += &script.write(&run);
                    }
                }
                Event::Text(part) if is_within_text => text += &part.xml10_content(),
                Event::CData(part) => text += &part.xml10_content(),
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                    Some(c) => text.push(c),
                    None => {
                        text +=
                            resolve_xml_entity(&entity.xml10_content()).ok_or(Error::Damaged)?;
                    }
                },
                _ => {}
            }
            if text.len() > TEXT_BYTES {
                return Err(Error::TooLargeUnpacked);
            }
        }
        Ok(text)
    }
}
