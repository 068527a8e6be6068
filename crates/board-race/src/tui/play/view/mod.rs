//! The play screen: the track, with the dice, the standings and the log round it.

mod card;
mod dice;
pub mod log;
mod prompt;
mod side;
mod spinner;

use std::cmp::Reverse;
use std::ops::Range;

use race_app::animation::Thrown;
use race_core::{DiceMode, Game, Waiting};
use race_words::{self as words, Passage, Prompt};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use termio::screen::{Key, widgets};
use termio::tr;

use super::Play;
use super::animation::Scene;
use crate::terminal::track::{self, Geometry, Token};
use crate::tui::screen;
use card::Place;
use log::Log;

/// With this, a track of ten columns fits in 80.
const NARROW_SIDE: u16 = 18;
const MIN_LOG: u16 = 2;
/// From this size on, the log moves beside the track, and everything is drawn larger.
const LARGE: Size = Size::new(130, 35);

/// Where the track was drawn, and the rows of the pawn in play.
type Drawn = (Rect, Range<u16>);

/// The game as it is shown, which is behind the real one while a throw is animated.
struct Shown<'a> {
    pawns: Vec<(Token, u16)>,
    /// What has been seen of the last throw so far.
    passages: Vec<Passage>,
    /// Who made it, and with what, unless it began with a question or a choice.
    last_throw: Option<(usize, Option<Thrown>)>,
    /// Who is throwing, or about to.
    seat: Option<usize>,
    scene: Option<&'a Scene>,
}

impl<'a> Shown<'a> {
    fn of(play: &'a Play) -> Self {
        let game = play.session.game();
        let mut events = game.history().next_back().unwrap_or_default();
        let thrown = events.first().copied().and_then(Thrown::of).map(|(_, thrown)| thrown);
        let thrower = words::thrower(&events);
        let scene = play.animation.as_ref().map(|animation| animation.scene());
        let mut positions: Vec<u16> =
            game.players().iter().map(|player| player.position()).collect();
        if let Some(scene) = scene {
            positions.clone_from(&scene.positions);
            events.truncate(scene.events_shown);
        }
        Self {
            pawns: play.tokens.iter().cloned().zip(positions).collect(),
            passages: words::passages(game, &events, play.messages),
            last_throw: thrower.map(|seat| (seat, thrown)),
            seat: if scene.is_some() { thrower } else { play.session.seat_at_keyboard() },
            scene,
        }
    }
}

/// Sorts the players: those with a place by it, and the others by their field.
pub fn rank_key(game: &Game, seat: usize, field: u16) -> (Reverse<u16>, usize) {
    (Reverse(field), words::place(game, seat).unwrap_or(usize::MAX))
}

pub fn draw(play: &Play, frame: &mut Frame<'_>) {
    let shown = Shown::of(play);
    let prompt = play.session.prompt(play.messages).filter(|_| shown.scene.is_none());
    let room = draw_keys(play, prompt.as_ref(), frame);
    let (track, pawn) = if room.width >= LARGE.width && room.height >= LARGE.height {
        draw_large(play, &shown, frame, room)
    } else {
        draw_compact(play, &shown, frame, room)
    };
    let place = Place { room, track, pawn };
    if let Some(quote) = shown.scene.and_then(|scene| scene.quote.as_ref()) {
        card::draw_quote(frame, &place, quote, play.messages);
    }
    if let Some(prompt) = prompt.filter(|_| !play.panel.is_hidden) {
        prompt::draw(play, &prompt, frame, &place);
    }
}

/// The track on the left, and all else in a column on the right.
fn draw_large(play: &Play, shown: &Shown<'_>, frame: &mut Frame<'_>, room: Rect) -> Drawn {
    let side_width = Constraint::Length((room.width * 2 / 7).min(60));
    let columns = Layout::horizontal([Constraint::Fill(1), side_width]).spacing(2);
    let [track_area, column] = room.layout(&columns.horizontal_margin(1));
    let side_height = Constraint::Length(side::height(shown, dice::LARGE_HEIGHT));
    let [side, log] =
        column.layout(&Layout::vertical([side_height, Constraint::Fill(1)]).spacing(1));

    let size = track_area.as_size();
    let geometry = geometry(play, size).enlarged(size);
    side::draw(play, shown, frame, side);
    Log::new(play, shown, log.as_size()).draw(frame, log);
    draw_track(play, shown, frame, track_area, geometry)
}

/// The log below the track, which it pushes up when it must, to tell a throw whole.
fn draw_compact(play: &Play, shown: &Shown<'_>, frame: &mut Frame<'_>, room: Rect) -> Drawn {
    let side_width = if room.width < 100 { NARROW_SIDE } else { (room.width / 4).min(36) };
    let track_room =
        Size::new(room.width.saturating_sub(side_width + 1), room.height.saturating_sub(MIN_LOG));
    let geometry = geometry(play, track_room);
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

    side::draw(play, shown, frame, side);
    log.draw(frame, bottom);
    draw_track(play, shown, frame, track_area, geometry)
}

fn geometry(play: &Play, room: Size) -> Geometry {
    let board = play.session.game().board();
    Geometry::fit(board.finish(), board.columns(), play.widest_heading, room)
}

/// Draws the track round the pawn in play.
fn draw_track(
    play: &Play,
    shown: &Shown<'_>,
    frame: &mut Frame<'_>,
    area: Rect,
    geometry: Geometry,
) -> Drawn {
    let followed = shown.seat.or(shown.last_throw.map(|(seat, _)| seat));
    let leaders = shown.pawns.iter().map(|&(_, field)| field).max().unwrap_or_default();
    let follow = followed.map_or(leaders, |seat| shown.pawns[seat].1);
    let game = play.session.game();
    let pawns = track::game::still_racing(game, &shown.pawns);
    let track = track::game::with_pawns(game.board(), &pawns, geometry, follow, play.messages);
    let pawn = track.followed_rows(area);
    frame.render_widget(track, area);
    (area, pawn)
}

/// Gives the room above the keys.
fn draw_keys(play: &Play, prompt: Option<&Prompt>, frame: &mut Frame<'_>) -> Rect {
    let (m, game) = (play.messages, play.session.game());
    let rules = game.board().rules();
    let (key, action) = match (game.waiting_for(), game.dice_mode()) {
        _ if game.is_computers_turn() => ("Enter".into(), tr!(m, "key-hurry")),
        (None, _) => ("n".into(), tr!(m, "key-rematch")),
        (Some(Waiting::Round), _) => ("Enter".into(), tr!(m, "key-ask")),
        (Some(Waiting::Throw), DiceMode::Computer) => ("Enter".into(), tr!(m, "key-throw")),
        (Some(Waiting::Throw), DiceMode::Manual) => {
            (format!("1–{}", rules.sides()), tr!(m, "key-pips"))
        }
        (Some(Waiting::Card(cards)), DiceMode::Manual) => {
            (format!("1–{}", cards.len()), tr!(m, "key-card"))
        }
        (Some(Waiting::Card(_)), _) if words::has_spinner(rules) => {
            ("Enter".into(), tr!(m, "key-spin"))
        }
        (Some(Waiting::Card(_)), _) => ("Enter".into(), tr!(m, "key-draw")),
        _ if prompt.is_none() => ("Enter".into(), tr!(m, "key-hurry")),
        _ if play.panel.is_hidden => ("Tab".into(), tr!(m, "key-back")),
        _ => ("Tab".into(), tr!(m, "key-board")),
    };
    let mut keys = vec![
        (key.as_str(), action),
        ("u", tr!(m, "key-undo")),
        ("r", tr!(m, "key-redo")),
        ("d", tr!(m, "key-dice", with = words::thrown_with(rules))),
        ("s", tr!(m, "key-save")),
        ("l", tr!(m, "key-log")),
        ("?", tr!(m, "key-help")),
        ("q", tr!(m, "key-quit")),
    ];
    if game.board().has_rounds() && !play.session.is_over() {
        let throw_out = game.round().map(|_| ("x", tr!(m, "key-throw-out")));
        keys.splice(2..4, throw_out.into_iter().chain([("!", tr!(m, "key-finish"))]));
    }
    let is_an_answer = |key: &str| {
        key.parse().is_ok_and(|letter| play.is_typing() || play.answer(Key::Char(letter)).is_some())
    };
    keys.retain(|(key, _)| prompt.is_none() || !is_an_answer(key));
    screen::key_line(frame, frame.area(), &keys)
}
