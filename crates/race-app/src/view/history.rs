//! Looking back: the log, the race for its chart, and the questions that were missed.

use race_core::{Event, Game, Source};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;

use super::{ImageView, story};
use crate::animation::moves;

/// The log holds so many of the latest throws.
const LOGGED_THROWS: usize = 1_000;
/// A longer race is sampled.
const CHART_POINTS: usize = 300;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LogEntry {
    seat: Option<usize>,
    text: String,
}

impl LogEntry {
    /// The newest comes first.
    pub fn all(game: &Game, messages: Messages) -> Vec<Self> {
        let entry = |events: Vec<Event>| Self {
            seat: words::thrower(&events),
            text: story::whole(game, &events, messages),
        };
        let opening = Self { seat: None, text: words::opening(game.board(), messages) };
        game.history().rev().map(entry).chain([opening]).take(LOGGED_THROWS).collect()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    start: u16,
    finish: u16,
    /// Where the pawns stood after so many throws.
    race: Vec<(usize, Vec<u16>)>,
    /// `None` unless a question was answered.
    missed: Option<Vec<Miss>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Miss {
    seat: usize,
    ask: String,
    image: Option<ImageView>,
    answer: Option<String>,
    times: usize,
}

impl Summary {
    pub fn new(game: &Game, messages: Messages) -> Self {
        let (board, throws) = (game.board(), game.throw_count());
        let mut fields = vec![board.start(); game.players().len()];
        let mut summary =
            Self { start: board.start(), finish: board.finish(), race: Vec::new(), missed: None };
        summary.race.push((0, fields.clone()));
        for (events, count) in game.history().zip(1_usize..) {
            for event in events {
                for (seat, field) in moves(board, event) {
                    fields[seat] = field;
                }
                if let Event::Answered { seat, source, right } = event {
                    let miss = Miss::new(game, seat, source, messages).filter(|_| !right);
                    summary.note(miss);
                }
            }
            if count == throws || count.is_multiple_of(throws.div_ceil(CHART_POINTS)) {
                summary.race.push((count, fields.clone()));
            }
        }
        summary
    }

    fn note(&mut self, miss: Option<Miss>) {
        let missed = self.missed.get_or_insert_default();
        let Some(miss) = miss else { return };
        match missed.iter_mut().find(|other| {
            (other.seat, &other.ask, &other.image) == (miss.seat, &miss.ask, &miss.image)
        }) {
            Some(earlier) => earlier.times += 1,
            None => missed.push(miss),
        }
    }
}

impl Miss {
    fn new(game: &Game, seat: usize, source: Source, messages: Messages) -> Option<Self> {
        let question = game.board().question(source)?;
        let answer = question.answer().map(|answer| words::multiline(answer, messages));
        let image = ImageView::of(game.board(), question.picture.as_deref(), messages);
        Some(Self {
            seat,
            ask: words::multiline(question.ask(), messages),
            image,
            answer,
            times: 1,
        })
    }
}
