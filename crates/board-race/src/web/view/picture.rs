//! The board's drawing for a window of some shape, with where its fields and jumps lie.

use std::collections::{BTreeMap, VecDeque};

use axum::body::Bytes;
use kurbo::{Point, Size};
use serde::{Deserialize, Serialize};
use termio::lang::{Lang, Messages};
use tokio::sync::Mutex;

use crate::web::aside;
use crate::web::denial::{Denial, Result};
use crate::web::room::looks::Token;
use race_core::{Action, Board, Card, Effect};
use race_draw::Track;

/// The side of a field, in the millimetres that a track is drawn in.
const FIELD: f64 = 20.0;
/// A board of more fields is a strip, along which the page scrolls.
const MAX_IN_VIEW: u16 = 200;
/// So many fields of a strip are in view.
const STRIP_VIEW: f64 = 70.0;
/// Of the points along a snake, a millimetre apart, the page needs only some.
const PATH_STRIDE: usize = 3;
const CACHED_BYTES: usize = 4 << 20;

/// A window's width, in percent of its height.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Shape(u8);

impl Shape {
    pub const PREVIEW: Self = Self(120);

    fn ratio(self) -> f64 {
        f64::from(self.0.max(40)) / 100.0
    }
}

/// Its lengths are from its top left corner.
#[derive(Debug, Serialize)]
pub struct Picture {
    svg: String,
    width: f32,
    height: f32,
    unit: f32,
    start: u16,
    /// The centre and the size of each.
    fields: Vec<[f32; 4]>,
    paths: BTreeMap<u16, Vec<[f32; 2]>>,
}

impl Picture {
    pub fn new(board: &Board, shape: Shape, messages: Messages) -> Self {
        let track = Track::new(&for_screen(board), room(board, shape).to_rect(), messages);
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
        Self {
            svg: track.svg(),
            width: round(bounds.width()),
            height: round(bounds.height()),
            unit: round(track.field(board.finish()).size().min_side()),
            start: board.start(),
            fields: numbers.clone().map(field).collect(),
            paths: numbers.filter_map(path).collect(),
        }
    }
}

/// The board with each field's question on a card. Paper has it written on the field, with the
/// answers to pick from, but here it must not be seen before it is asked. And START has no icon
/// that could be taken for a pawn.
fn for_screen(board: &Board) -> Board {
    let mut track = board.track.to_vec();
    if let Some(start) = &mut track[usize::from(board.start())] {
        start.icon.take_if(|icon| Token::is_one(icon));
    }
    for effect in track.iter_mut().flatten().filter_map(|field| field.effect.as_mut()) {
        if let Effect::Ask(question) = effect {
            let (question, action) = (Some(question.clone()), Action::default());
            *effect = Effect::Chance(vec![Card { weight: 1, text: None, action, question }]);
        }
    }
    let mut hidden = board.clone();
    hidden.track = track.into();
    hidden
}

fn room(board: &Board, shape: Shape) -> Size {
    let fields = f64::from(board.finish());
    let in_fields = if board.finish() <= MAX_IN_VIEW {
        let rows = (fields.max(STRIP_VIEW) / shape.ratio()).sqrt();
        Size::new(rows * shape.ratio(), rows)
    } else {
        let columns = (STRIP_VIEW * shape.ratio()).sqrt().round();
        Size::new(columns, (fields / columns).ceil() + 1.0)
    };
    in_fields * FIELD
}

/// The latest pictures as JSON, since a whole class asks for the same few. One is drawn at a time.
#[derive(Debug, Default)]
pub struct PictureCache(Mutex<VecDeque<(Key, Bytes)>>);

type Key = (Shape, Lang, Board);

impl PictureCache {
    pub async fn get(&self, board: Board, shape: Shape, messages: Messages) -> Result<Bytes> {
        let (mut cached, key) = (self.0.lock().await, (shape, messages.lang(), board.clone()));
        if let Some((_, json)) = cached.iter().find(|(its_key, _)| *its_key == key) {
            return Ok(json.clone());
        }
        let draw = move || serde_json::to_vec(&Picture::new(&board, shape, messages));
        let json = Bytes::from(aside(move || draw().or(Err(Denial::Failed))).await?);
        while cached.iter().map(|(_, json)| json.len()).sum::<usize>() > CACHED_BYTES {
            cached.pop_front();
        }
        cached.push_back((key, json.clone()));
        Ok(json)
    }
}
