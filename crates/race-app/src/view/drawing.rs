//! The board's drawing for a window of some shape, with where its fields and jumps lie.

use std::collections::BTreeMap;

use kurbo::{Point, Size};
use race_core::board::look::TrackShape;
use race_core::{Action, Board, Card, Effect};
use race_draw::{Track, Wallpaper};
use serde::{Deserialize, Serialize};
use termio::lang::Messages;

use crate::room::Token;

/// The side of a field, in the millimetres that a track is drawn in.
const FIELD: f64 = 20.0;
/// Scenery and bends make a drawing so much larger, with fields of the same size.
const ROOM_FOR_SCENERY: f64 = 1.25;
/// A board of more fields is a strip, along which the page scrolls.
const MAX_IN_VIEW: u16 = 200;
/// So many fields of a strip are in view.
const STRIP_VIEW: f64 = 70.0;
/// Of the points along a jump, a millimetre apart, the page needs only some.
const PATH_STRIDE: usize = 3;

/// A window's width, in percent of its height.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Shape(u8);

impl Shape {
    pub const PREVIEW: Self = Self(120);
    pub const WIDE: Self = Self(150);

    fn ratio(self) -> f64 {
        f64::from(self.0.max(40)) / 100.0
    }
}

/// Its points are measured from its top left corner.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Picture"))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    svg: String,
    width: f32,
    height: f32,
    /// The shorter side of a field.
    unit: f32,
    /// The number of the first field.
    start: u16,
    /// The centre and the size of each. On a bend, it is an upright box in the middle of the field.
    fields: Vec<[f32; 4]>,
    /// Points along each drawn jump, by the field that it leaves.
    paths: BTreeMap<u16, Vec<[f32; 2]>>,
    /// Whether the track is in rows, where pawns can wait beside or below START.
    is_in_rows: bool,
    /// A square that repeats behind a board that has a theme, as an SVG file.
    wallpaper: Option<String>,
    /// Whether the wallpaper is dark.
    is_dark: bool,
}

impl Drawing {
    pub fn new(board: &Board, shape: Shape, messages: Messages) -> Self {
        let track = Track::for_screen(
            &for_screen(board),
            page_size(board, shape).to_rect(),
            messages.isolating(),
        );
        let (bounds, numbers) = (track.bounds(), board.start()..=board.finish());
        let round = |length: f64| ((10.0 * length).round() / 10.0) as f32;
        let place = |point: Point| [point.x - bounds.x0, point.y - bounds.y0].map(round);
        let field = |number: u16| {
            let (area, [x, y]) = (track.field(number), place(track.field(number).center()));
            [x, y, round(area.width()), round(area.height())]
        };
        let path = |from: u16| {
            let way = track.way(from)?;
            let points = way.iter().step_by(PATH_STRIDE).chain(way.last());
            Some((from, points.copied().map(place).collect()))
        };
        let wallpaper = board.theme.map(Wallpaper::of);
        Self {
            svg: track.svg(),
            width: round(bounds.width()),
            height: round(bounds.height()),
            unit: round(track.unit()),
            start: board.start(),
            fields: numbers.clone().map(field).collect(),
            paths: numbers.filter_map(path).collect(),
            is_in_rows: track.is_in_rows(),
            is_dark: wallpaper.as_ref().is_some_and(|wallpaper| wallpaper.is_dark),
            wallpaper: wallpaper.map(|wallpaper| wallpaper.svg),
        }
    }
}

/// The board with each field's question on a card. Paper has it written on the field, with the
/// answers to pick from, but here it must not be seen before it is asked. And START has no icon
/// that could be taken for a pawn.
fn for_screen(board: &Board) -> Board {
    let mut track = board.track.to_vec();
    if let Some(start) = &mut track[usize::from(board.start())] {
        start.icon.take_if(|icon| Token::IDS.contains(&&**icon));
    }
    for effect in track.iter_mut().flatten().filter_map(|field| field.effect.as_mut()) {
        if let Effect::Ask(question) = effect {
            let (question, action) = (Some(question.clone()), Action::default());
            *effect = Effect::Chance(vec![Card {
                weight: 1,
                text: None,
                action,
                question,
                picture: None,
            }]);
        }
    }
    let mut hidden = board.clone();
    hidden.track = track.into();
    // The drawing holds its images, and a field is small.
    let is_background = |file: &str| board.background.as_ref().is_some_and(|own| own.file == file);
    for picture in board.fields().filter_map(|(_, field)| field.open_picture()) {
        if let Some(image) = board.image(picture).filter(|_| !is_background(&picture.file)) {
            hidden.images.insert(picture.file.clone(), image.small().clone());
        }
    }
    hidden
}

fn page_size(board: &Board, shape: Shape) -> Size {
    let fields = f64::from(board.finish());
    let in_fields = if board.finish() <= MAX_IN_VIEW {
        let rows = (fields.max(STRIP_VIEW) / shape.ratio()).sqrt();
        Size::new(rows * shape.ratio(), rows)
    } else {
        let columns = (STRIP_VIEW * shape.ratio()).sqrt().round();
        Size::new(columns, (fields / columns).ceil() + 1.0)
    };
    let is_plain = board.theme.is_none() && board.shape == TrackShape::Rows;
    in_fields * FIELD * if is_plain { 1.0 } else { ROOM_FOR_SCENERY }
}
