//! The play screen: the track, with the dice, the standings and the log round it.

mod card;
mod dice;
pub mod log;
mod side;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use termio::screen::widgets;
use termio::tr;

use super::Play;
use super::animation::Scene;
use crate::terminal::track::{self, Geometry, Token};
use crate::tui::screen;
use crate::words::{self, Passage};
use crate::{DiceMode, Event};
use log::Log;

/// With this, a track of ten columns fits in 80.
const NARROW_SIDE: u16 = 18;
const MIN_LOG: u16 = 2;
/// From this size on, the log moves beside the track, and everything is drawn larger.
const LARGE: Size = Size::new(130, 35);

/// The game as it is shown, which is behind the real one while a throw is animated.
struct Shown<'a> {
    pawns: Vec<(Token, u16)>,
    /// What has been seen of the last throw so far.
    passages: Vec<Passage>,
    last_throw: Option<(usize, Vec<u8>)>,
    /// Who is throwing, or about to.
    seat: Option<usize>,
    scene: Option<&'a Scene>,
}

impl<'a> Shown<'a> {
    fn of(play: &'a Play) -> Self {
        let game = play.session.game();
        let mut events = game.history().next_back().unwrap_or_default();
        let last_throw = match events.first() {
            Some(Event::Threw { seat, dice }) => Some((*seat, dice.pips().to_vec())),
            _ => None,
        };
        let scene = play.animation.as_ref().map(|animation| animation.scene());
        let mut positions: Vec<u16> = game.players().iter().map(|it| it.position()).collect();
        let mut seat = game.next_seat();
        if let Some(scene) = scene {
            positions.clone_from(&scene.positions);
            events.truncate(scene.events_shown);
            seat = last_throw.as_ref().map(|&(thrower, _)| thrower);
        }
        let pawns = play.tokens.iter().cloned().zip(positions).collect();
        let passages = words::passages(game, &events, play.messages);
        Self { pawns, passages, last_throw, seat, scene }
    }
}

pub fn draw(play: &Play, frame: &mut Frame<'_>) {
    let shown = Shown::of(play);
    let room = draw_keys(play, frame);
    if room.width >= LARGE.width && room.height >= LARGE.height {
        draw_large(play, &shown, frame, room);
    } else {
        draw_compact(play, &shown, frame, room);
    }
}

/// The track on the left, and all else in a column on the right.
fn draw_large(play: &Play, shown: &Shown<'_>, frame: &mut Frame<'_>, room: Rect) {
    let side_width = Constraint::Length((room.width * 2 / 7).min(60));
    let columns = Layout::horizontal([Constraint::Fill(1), side_width]).spacing(2);
    let [track_area, column] = room.layout(&columns.horizontal_margin(1));
    let side_height = Constraint::Length(side::height(shown, dice::LARGE_HEIGHT));
    let [side, log] =
        column.layout(&Layout::vertical([side_height, Constraint::Fill(1)]).spacing(1));

    let size = track_area.as_size();
    let geometry = Geometry::of(play.session.game().board(), size).enlarged(size);
    draw_track(play, shown, frame, track_area, geometry);
    side::draw(play, shown, frame, side);
    Log::new(play, shown, log.as_size()).draw(frame, log);
}

/// The log below the track, which it pushes up when it must, to tell a throw whole.
fn draw_compact(play: &Play, shown: &Shown<'_>, frame: &mut Frame<'_>, room: Rect) {
    let side_width = if room.width < 100 { NARROW_SIDE } else { (room.width / 4).min(36) };
    let track_room =
        Size::new(room.width.saturating_sub(side_width + 1), room.height.saturating_sub(MIN_LOG));
    let geometry = Geometry::of(play.session.game().board(), track_room);
    let free_rows = match geometry.size().height {
        height if height <= track_room.height => {
            room.height - height.max(side::height(shown, dice::HEIGHT)).min(track_room.height)
        }
        _ => room.height / 5,
    };
    let log = Log::new(play, shown, Size::new(room.width, free_rows));
    let log_height = free_rows.max(widgets::cells(log.latest_height()).min(room.height / 2));
    let [top, bottom] =
        room.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(log_height)]));
    let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]);
    let [track_area, side] = top.layout(&columns.spacing(1));

    draw_track(play, shown, frame, track_area, geometry);
    side::draw(play, shown, frame, side);
    log.draw(frame, bottom);
}

/// Draws the track round the pawn in play, and over it any story or card that is being read.
fn draw_track(
    play: &Play,
    shown: &Shown<'_>,
    frame: &mut Frame<'_>,
    area: Rect,
    geometry: Geometry,
) {
    let followed = shown.seat.or(shown.last_throw.as_ref().map(|&(seat, _)| seat));
    let follow = followed.map_or(0, |seat| shown.pawns[seat].1);
    let board = play.session.game().board();
    let track = track::game::with_pawns(board, &shown.pawns, geometry, follow, play.messages);
    let pawn = track.followed_rows(area);
    frame.render_widget(track, area);

    let quoted = shown.scene.and_then(|scene| scene.quoted);
    let passage = shown.passages.iter().find(|passage| Some(passage.event) == quoted);
    if let Some(quote) = passage.and_then(|passage| passage.quote.as_ref()) {
        card::draw_quote(frame, area, pawn, quote);
    }
}

/// Gives the room above the keys.
fn draw_keys(play: &Play, frame: &mut Frame<'_>) -> Rect {
    let (m, game) = (play.messages, play.session.game());
    let faces = format!("1–{}", game.board().rules().sides());
    let first = match game.dice_mode() {
        _ if game.outcome().is_some() => ("n", tr!(m, "key-rematch")),
        DiceMode::Computer => ("Enter", tr!(m, "key-throw")),
        DiceMode::Manual => (faces.as_str(), tr!(m, "key-pips")),
    };
    let keys = [
        first,
        ("u", tr!(m, "key-undo")),
        ("r", tr!(m, "key-redo")),
        ("d", tr!(m, "key-dice")),
        ("s", tr!(m, "key-save")),
        ("l", tr!(m, "key-log")),
        ("?", tr!(m, "key-help")),
        ("q", tr!(m, "key-quit")),
    ];
    screen::key_line(frame, frame.area(), &keys)
}
