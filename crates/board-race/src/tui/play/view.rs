//! The play screen: the track, the dice and standings beside it, and the log below.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::screen::{theme, widgets};
use termio::text::printable;
use termio::{tr, width};

use super::{Play, dice};
use crate::terminal::track::{self, Geometry, Token};
use crate::tui::screen;
use crate::words::{self, Mark};
use crate::{DiceMode, Event, Player};

/// With this, a track of ten columns fits in 80.
const NARROW_SIDE: u16 = 18;
const MIN_LOG: u16 = 2;
/// The log may cover part of the track to tell one throw whole, up to this many lines.
const MAX_LATEST: u16 = 8;

/// The game as it is shown, which is behind the real one while a throw is animated.
struct Shown {
    pawns: Vec<(Token, u16)>,
    /// The events of the last throw that have been seen so far.
    events: Vec<Event>,
    last_throw: Option<(usize, Vec<u8>)>,
    /// Who is throwing, or about to.
    seat: Option<usize>,
    is_moving: bool,
}

impl Shown {
    fn of(play: &Play) -> Self {
        let game = play.session.game();
        let mut events = game.history().next_back().unwrap_or_default();
        let mut last_throw = match events.first() {
            Some(Event::Threw { seat, dice }) => Some((*seat, dice.pips().to_vec())),
            _ => None,
        };
        let (mut pawns, mut seat) = (track::game::pawns(game), game.next_seat());
        if let (Some(animation), Some((thrower, pips))) = (&play.animation, &mut last_throw) {
            let scene = animation.scene();
            pawns.iter_mut().zip(&scene.positions).for_each(|((_, field), &shown)| *field = shown);
            events.truncate(scene.events_shown);
            *pips = dice::tumbling(pips, scene.tumbles, game.board().rules());
            seat = Some(*thrower);
        }
        Self { pawns, events, last_throw, seat, is_moving: play.animation.is_some() }
    }
}

pub fn draw(play: &Play, frame: &mut Frame<'_>) {
    let (game, shown) = (play.session.game(), Shown::of(play));
    let room = draw_keys(play, frame);
    let side_width = if room.width < 100 { NARROW_SIDE } else { (room.width / 4).min(36) };
    let track_room =
        Size::new(room.width.saturating_sub(side_width + 1), room.height.saturating_sub(MIN_LOG));
    let geometry = Geometry::of(game.board(), track_room);

    let latest = latest(play, &shown, room.width);
    let side_height = dice::HEIGHT + 4 + widgets::cells(shown.pawns.len());
    let log_height = match geometry.size().height {
        height if height <= track_room.height => {
            room.height - height.max(side_height).min(track_room.height)
        }
        _ => room.height / 5,
    };
    let log_height = log_height.max(widgets::cells(latest.len()).min(MAX_LATEST));
    let [top, log] =
        room.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(log_height)]));
    let columns =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).spacing(1);
    let [track_area, side] = top.layout(&columns);

    let followed = shown.seat.or(shown.last_throw.as_ref().map(|&(seat, _)| seat));
    let follow = followed.map_or(0, |seat| shown.pawns[seat].1);
    let track =
        track::game::with_pawns(game.board(), &shown.pawns, geometry, follow, play.messages);
    frame.render_widget(track, track_area);
    draw_side(play, &shown, frame, side);
    draw_log(play, latest, frame, log);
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

/// The last throw and the notice: what has to be read whole.
fn latest(play: &Play, shown: &Shown, columns: u16) -> Vec<Line<'static>> {
    let (m, game) = (play.messages, play.session.game());
    let story = match game.throw_count() {
        0 => Some(words::opening(game.board(), m)),
        _ => Some(words::story(game, &shown.events, m)).filter(|story| !story.is_empty()),
    };
    let story = story.iter().flat_map(|story| widgets::wrapped(story, columns, Style::new()));
    let notice =
        play.notice.iter().flat_map(|notice| widgets::wrapped(notice, columns, theme::WARNING));
    story.chain(notice).collect()
}

fn draw_log(play: &Play, mut lines: Vec<Line<'static>>, frame: &mut Frame<'_>, area: Rect) {
    let (game, height) = (play.session.game(), usize::from(area.height));
    for events in game.history().rev().skip(1).take(height) {
        let older =
            widgets::wrapped(&words::story(game, &events, play.messages), area.width, theme::FAINT);
        if lines.len() + older.len() > height {
            break;
        }
        lines.splice(..0, older);
    }
    lines.drain(..lines.len().saturating_sub(height));
    frame.render_widget(Paragraph::new(lines), area);
}

fn draw_side(play: &Play, shown: &Shown, frame: &mut Frame<'_>, area: Rect) {
    let (m, game, columns) = (play.messages, play.session.game(), usize::from(area.width));
    let players = game.players();
    // Where not everything fits, the title goes first, and then the dice.
    let spare = area.height.saturating_sub(widgets::cells(players.len()) + 2);
    let dice_height = if spare >= dice::HEIGHT { dice::HEIGHT } else { 0 };
    let heights = [(spare - dice_height).min(1), dice_height].map(Constraint::Length);
    let [title, dice_area, rest] =
        area.layout(&Layout::vertical([heights[0], heights[1], Constraint::Fill(1)]));

    let name = width::truncate(&words::board_name(game.board(), m), columns);
    frame.render_widget(Line::styled(name, theme::TITLE).centered(), title);
    let (thrower, pips) = match &shown.last_throw {
        Some((seat, pips)) if play.entry.pips().is_empty() => (Some(*seat), pips.as_slice()),
        _ => (shown.seat, play.entry.pips()),
    };
    let color = thrower.map(|seat| Style::new().fg(shown.pawns[seat].0.color));
    dice::draw(frame, dice_area, pips, game.board().rules(), color.unwrap_or_default());

    let turn = match shown.seat {
        Some(seat) => tr!(m, "turn", name = printable(players[seat].name())),
        None => tr!(m, "play-over"),
    };
    let mut lines = vec![
        Line::styled(width::truncate(&turn, columns), theme::STRONG).centered(),
        Line::default(),
    ];
    let mut seats: Vec<usize> = (0..players.len()).collect();
    seats.sort_by_key(|&seat| std::cmp::Reverse(shown.pawns[seat].1));
    lines.extend(seats.into_iter().map(|seat| standing(shown, seat, players[seat], columns)));
    frame.render_widget(Paragraph::new(lines), rest);
}

/// `►[O] Ola    z2 14`
fn standing(shown: &Shown, seat: usize, player: Player<'_>, columns: usize) -> Line<'static> {
    let ((token, field), is_up) = (shown.pawns[seat], shown.seat == Some(seat));
    let status = match player.turns_to_miss() {
        // It would give away how the throw ends.
        _ if shown.is_moving && is_up => String::new(),
        0 if player.is_held() => format!(" {}", Mark::Hold.text()),
        0 => String::new(),
        turns => format!(" {}", Mark::Skip(turns).text()),
    };
    let field = format!(" {field}");
    let name_width = columns.saturating_sub(5 + width::of(&status) + field.len());
    let style = if is_up { theme::STRONG } else { Style::new() };
    Line::from(vec![
        Span::styled(if is_up { "►" } else { " " }, theme::STRONG),
        token.span(),
        Span::styled(format!(" {}", width::fit(&printable(player.name()), name_width)), style),
        Span::styled(status, theme::WARNING),
        Span::styled(field, style),
    ])
}
