//! What the parts of an `.xlsx` say about its pictures. calamine would unpack them all at once and
//! without a limit, and tells neither their alternative text nor how far down they reach.

use std::collections::BTreeMap;
use std::ops::Range;

use quick_xml::events::BytesStart;
use race_image::Framing;

use super::xml::{self, attribute, is_on, number};
use crate::pictures::TALLEST;

/// Lengths are in the file's own unit, of which a point and a digit's width have so many.
const POINT: f64 = 12_700.0;
const DIGIT: f64 = 66_675.0;
const QUARTER_TURN: f64 = 5_400_000.0;
/// The first cells, within which an anchor that gives no cell is looked for.
const FURTHEST: u32 = 20_000;

/// The widths of a sheet's columns, or the heights of its rows.
#[derive(Debug, Default)]
pub(super) struct Axis {
    usual: Option<f64>,
    /// By the first of some cells: the one after their last, and the size of each.
    own: BTreeMap<u32, (u32, f64)>,
}

/// A sheet's columns and rows.
#[derive(Debug, Default)]
pub(super) struct Grid([Axis; 2]);

/// Something that floats over a sheet. Each pair is across and then down.
#[derive(Debug, Clone, Default)]
pub(super) struct Anchor {
    /// The cell of its top left corner, and how far into that cell the corner is.
    from: [(u32, f64); 2],
    to: Option<[(u32, f64); 2]>,
    size: Option<[f64; 2]>,
    /// The id of the relationship to its file, if it is one picture and nothing else.
    link: Option<String>,
    is_more_than_a_picture: bool,
    pub description: Option<String>,
    pub framing: Framing,
}

/// The anchors of a drawing.
#[derive(Debug, Default)]
pub(super) struct Drawing {
    pub anchors: Vec<Anchor>,
    open: Anchor,
}

/// The lists through which a cell's `vm` leads to the picture that is placed in it.
#[derive(Debug, Default)]
pub(super) struct RichData {
    is_in_value_metadata: bool,
    blocks: Vec<Option<u32>>,
    value_indices: Vec<Option<u32>>,
    /// The index of each value's structure, and its fields.
    values: Vec<(Option<u32>, Vec<String>)>,
    /// The names of each structure's fields.
    structures: Vec<Vec<String>>,
    links: Vec<Option<String>>,
}

fn length(tag: &BytesStart<'_>, name: &str) -> Option<f64> {
    attribute(tag, name)?.parse().ok().filter(|length: &f64| length.is_finite())
}

impl Grid {
    /// `row` is the number of the open row, from 1.
    pub fn note(&mut self, tag: &BytesStart<'_>, row: u32) {
        let [columns, rows] = &mut self.0;
        match tag.local_name().as_ref() {
            "sheetFormatPr" => {
                columns.usual = length(tag, "defaultColWidth").map(|width| width * DIGIT);
                rows.usual = length(tag, "defaultRowHeight").map(|height| height * POINT);
            }
            "col" if let Some(width) = length(tag, "width") => {
                let sized = |own: Range<u32>| (own.start, (own.end, width * DIGIT));
                columns.own.extend(xml::columns(tag).map(sized));
            }
            "row" if let Some(height) = length(tag, "ht").filter(|_| row <= FURTHEST) => {
                rows.own.insert(row.saturating_sub(1), (row, height * POINT));
            }
            _ => {}
        }
    }

    /// The columns and the rows that an anchor lies on, each with whether it is flush with the first.
    pub fn cells(&self, anchor: &Anchor) -> [(Range<u32>, bool); 2] {
        [0, 1].map(|way| {
            let axis = &self.0[way];
            let usual = axis.usual.unwrap_or([9.14 * DIGIT, 15.0 * POINT][way]);
            let size = |cell: u32| match axis.own.range(..=cell).next_back() {
                Some((_, &(end, size))) if cell < end => size,
                _ => usual,
            };
            let (first, offset) = anchor.from[way];
            let extent = match anchor.to.map(|to| to[way]) {
                Some((last, reach)) => {
                    let whole = (first..last).take(TALLEST as usize);
                    whole.map(size).sum::<f64>() + reach - offset
                }
                None => anchor.size.map_or(0.0, |size| size[way]),
            };
            covered(first, offset..offset + extent, size)
        })
    }
}

/// The cells that a stretch lies on, from the start of the `first`. Pictures are placed by hand, so
/// one that only just pokes into a cell is not on it.
fn covered(first: u32, stretch: Range<f64>, size: impl Fn(u32) -> f64) -> (Range<u32>, bool) {
    let (mut start, mut cells, mut is_flush) = (0.0, Vec::new(), true);
    for cell in first..first.saturating_add(FURTHEST) {
        if start >= stretch.end || cells.len() == TALLEST as usize {
            break;
        }
        let end = start + size(cell);
        let shared = end.min(stretch.end) - start.max(stretch.start);
        if 4.0 * shared > size(cell).min(stretch.end - stretch.start) {
            is_flush &= 4.0 * (stretch.start - start) < size(cell);
            cells.push(cell);
        }
        start = end;
    }
    let (top, bottom) = (cells.first().unwrap_or(&first), cells.last().unwrap_or(&first));
    (*top..bottom.saturating_add(1), is_flush)
}

impl Anchor {
    pub fn link(&self) -> Option<&str> {
        self.link.as_deref().filter(|_| !self.is_more_than_a_picture)
    }
}

impl Drawing {
    pub fn start(&mut self, tag: &BytesStart<'_>) {
        let open = &mut self.open;
        match tag.local_name().as_ref() {
            "to" => open.to = Some(Default::default()),
            "pos" => open.from = ["x", "y"].map(|way| (0, length(tag, way).unwrap_or_default())),
            "ext" if let [Some(width), Some(height)] = ["cx", "cy"].map(|way| length(tag, way)) => {
                open.size.get_or_insert([width, height]);
            }
            "cNvPr" => open.description = attribute(tag, "descr"),
            "blip" => open.link = attribute(tag, "embed"),
            "srcRect" => {
                open.framing.crop = ["l", "t", "r", "b"].map(|side| number(tag, side).unwrap_or(0));
            }
            "xfrm" => {
                let turns = (length(tag, "rot").unwrap_or_default() / QUARTER_TURN).round();
                open.framing.quarter_turns = turns.rem_euclid(4.0) as u8;
                open.framing.flips = ["flipH", "flipV"].map(|flip| is_on(tag, flip));
            }
            "sp" | "grpSp" | "cxnSp" | "graphicFrame" => open.is_more_than_a_picture = true,
            _ => {}
        }
    }

    pub fn end(&mut self, name: &str, content: &str) {
        let [across, down] = self.open.to.as_mut().unwrap_or(&mut self.open.from);
        let whole = || content.trim().parse::<u32>().unwrap_or_default();
        match name {
            "col" => across.0 = whole(),
            "colOff" => across.1 = whole().into(),
            "row" => down.0 = whole(),
            "rowOff" => down.1 = whole().into(),
            "oneCellAnchor" | "twoCellAnchor" | "absoluteAnchor" => {
                self.anchors.push(std::mem::take(&mut self.open));
            }
            _ => {}
        }
    }
}

impl RichData {
    pub fn start(&mut self, tag: &BytesStart<'_>) {
        match tag.local_name().as_ref() {
            "valueMetadata" => self.is_in_value_metadata = true,
            "rc" if self.is_in_value_metadata => self.blocks.push(number(tag, "v")),
            "rvb" => self.value_indices.push(number(tag, "i")),
            "rv" => self.values.push((number(tag, "s"), Vec::new())),
            "s" => self.structures.push(Vec::new()),
            "k" if let Some(names) = self.structures.last_mut() => {
                names.push(attribute(tag, "n").unwrap_or_default());
            }
            "rel" => self.links.push(attribute(tag, "id")),
            _ => {}
        }
    }

    pub fn end(&mut self, name: &str, content: &str) {
        match name {
            "valueMetadata" => self.is_in_value_metadata = false,
            "v" if let Some((_, fields)) = self.values.last_mut() => {
                fields.push(content.to_owned());
            }
            _ => {}
        }
    }

    /// The id of the relationship to the picture in a cell with this `vm`, and its description.
    pub fn picture(&self, vm: u32) -> Option<(&str, Option<&str>)> {
        let block = (*self.blocks.get(vm.checked_sub(1)? as usize)?)?;
        let index = (*self.value_indices.get(block as usize)?)?;
        let (structure, fields) = self.values.get(index as usize)?;
        let names = self.structures.get((*structure)? as usize)?;
        let field = |name: &str| fields.get(names.iter().position(|its_name| its_name == name)?);
        let link = field("_rvRel:LocalImageIdentifier")?.parse::<usize>().ok()?;
        Some((self.links.get(link)?.as_deref()?, field("Text").map(String::as_str)))
    }
}
