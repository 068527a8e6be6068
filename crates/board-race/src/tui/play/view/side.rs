//! Beside the track: whose turn it is, that player's dice, and the standings.

use race_core::Game;
use race_words::{self as words, GOAL, Mark};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::screen::{theme, widgets};
use termio::text::printable;
use termio::{tr, width};

use super::dice::{self, Roll};
use super::spinner::{self, Spin};
use super::{Play, Shown, Thrown, rank_key};

/// A column this wide has room for a bar of each player's progress.
const WIDTH_FOR_BARS: usize = 34;
/// A board's name that needs more is cut to one line.
const TITLE_LINES: usize = 3;

/// The rows that it takes with dice of this height.
pub fn height(shown: &Shown<'_>, dice_height: u16) -> u16 {
    dice_height + 4 + widgets::cells(shown.pawns.len())
}

pub fn draw(play: &Play, shown: &Shown<'_>, frame: &mut Frame<'_>, area: Rect) {
    let (m, game, columns) = (play.messages, play.session.game(), usize::from(area.width));
    let players = game.players();
    // Where not everything fits, the title goes first, and then the dice.
    let spare = area.height.saturating_sub(widgets::cells(players.len()) + 2);
    let is_large = columns >= WIDTH_FOR_BARS && spare >= dice::LARGE_HEIGHT + 2;
    let dice_height = match spare {
        _ if is_large => dice::LARGE_HEIGHT,
        dice::HEIGHT.. => dice::HEIGHT,
        _ => 0,
    };
    let name = words::board_name(game.board(), m);
    let mut name_lines = width::wrap(&name, columns);
    if name_lines.len() > usize::from(spare - dice_height).min(TITLE_LINES) {
        name_lines = vec![name];
    }
    let title_height = (spare - dice_height).min(widgets::cells(name_lines.len()));
    let gap = u16::from(spare - dice_height > title_height);
    let heights = [title_height, 1, dice_height, 1 + gap, area.height];
    let mut rows = area;
    let [title, turn, dice_area, caption_area, standings] = heights.map(|height| {
        let [row, rest] =
            rows.layout(&Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]));
        rows = rest;
        row
    });
    let mut write = |text: String, style: Style, area: Rect| {
        frame.render_widget(
            Span::styled(width::truncate(&text, columns), style).into_centered_line(),
            area,
        );
    };

    let color =
        shown.seat.map(|seat| Style::new().fg(shown.pawns[seat].0.color)).unwrap_or_default();
    let heading = match shown.seat.filter(|_| game.round().is_none()) {
        Some(seat) => tr!(m, "turn", name = printable(players[seat].name())),
        None if play.session.is_over() && shown.scene.is_none() => tr!(m, "play-over"),
        None => {
            let is_next = shown.scene.is_none() || game.round().is_some();
            tr!(m, "round-number", number = game.rounds_played() + usize::from(is_next))
        }
    };
    for (line, row) in name_lines.into_iter().zip(title.rows()) {
        write(line, theme::FAINT, row);
    }
    write(heading, color.bold(), turn);
    let (caption, style) = caption(play, shown, columns);
    write(caption, style, caption_area);

    // The dice are always those of the player who is named above them.
    let is_theirs = shown.scene.is_some() || shown.seat.is_none() || game.is_in_throw();
    let thrown = shown.last_throw.filter(|_| is_theirs).and_then(|(_, thrown)| thrown);
    let (rules, tumbles) = (game.board().rules(), shown.scene.map_or(0, |scene| scene.tumbles));
    let typed: Vec<_> = play.entry.pips().iter().map(|&pips| pips as u8).collect();
    match thrown {
        Some(Thrown::Dice(thrown)) => {
            dice::draw(frame, dice_area, Roll { pips: thrown.pips(), tumbles }, rules, color);
        }
        Some(Thrown::Card(source)) => {
            let card = source.card.map(usize::from);
            spinner::draw(frame, dice_area, Spin { card, tumbles }, rules, color);
        }
        None if rules.throw.is_some() => {
            spinner::draw(frame, dice_area, Spin { card: None, tumbles }, rules, color);
        }
        None => {
            dice::draw(frame, dice_area, Roll { pips: &typed, tumbles }, rules, color);
        }
    }

    let mut seats: Vec<usize> = (0..players.len()).collect();
    seats.sort_by_key(|&seat| rank_key(game, seat, shown.pawns[seat].1));
    let line = |seat: usize| standing(game, shown, seat, columns);
    frame.render_widget(Paragraph::new(seats.into_iter().map(line).collect::<Vec<_>>()), standings);
}

/// Under the dice: the count of a walking pawn's steps, or else who threw what before.
fn caption(play: &Play, shown: &Shown<'_>, columns: usize) -> (String, Style) {
    let (m, game) = (play.messages, play.session.game());
    match (shown.scene, &shown.last_throw) {
        (Some(scene), _) => {
            let counted: Vec<String> = (scene.steps.saturating_sub(2).max(1)..=scene.steps)
                .map(|step| step.to_string())
                .collect();
            (counted.join(" · "), theme::STRONG)
        }
        (None, _) if game.board().rules().throw.is_some() && !play.entry.pips().is_empty() => {
            (format!("{}_", play.entry.pips()[0]), theme::STRONG)
        }
        (None, Some((seat, Some(thrown)))) if !game.is_in_throw() => {
            let caption = |name: &str| match *thrown {
                Thrown::Dice(dice) => {
                    tr!(m, "play-last-throw", name = name, dice = dice.to_string())
                }
                Thrown::Card(source) => game
                    .board()
                    .card(source)
                    .filter(|card| card.question().is_none())
                    .map(|card| {
                        tr!(m, "play-last-card", name = name, sign = words::card_sign(card))
                    })
                    .unwrap_or_default(),
            };
            let name = printable(game.players()[*seat].name());
            let room = columns.saturating_sub(width::of(&caption("")));
            (caption(&width::truncate(&name, room)), theme::FAINT)
        }
        (None, _) => Default::default(),
    }
}

/// `►[O] Ola    z2 14`
fn standing(game: &Game, shown: &Shown<'_>, seat: usize, columns: usize) -> Line<'static> {
    let (player, finish) = (game.players()[seat], game.board().finish());
    let ((token, field), is_up) = (&shown.pawns[seat], shown.seat == Some(seat));
    let status = match player.turns_to_miss() {
        // It would give away how the throw ends.
        _ if shown.scene.is_some() && is_up => String::new(),
        _ if *field == finish
            && let Some(place) = words::place(game, seat) =>
        {
            format!(" {GOAL}{place}")
        }
        0 if player.is_held() => format!(" {}", Mark::Hold.text()),
        0 => String::new(),
        turns => format!(" {}", Mark::Skip(turns).text()),
    };
    let (number, bar) = match columns {
        WIDTH_FOR_BARS.. => (format!(" {field:>0$} ", finish.to_string().len()), columns / 3),
        // Two spaces keep it apart from a name like `Player 2`.
        _ => (format!("  {field}"), 0),
    };
    let walked = bar * usize::from(*field) / usize::from(finish);
    let token_width = shown.pawns.iter().map(|(token, _)| token.span().width()).max().unwrap_or(0);
    let gap = " ".repeat(1 + token_width - token.span().width());
    let name_width =
        columns.saturating_sub(2 + token_width + width::of(&status) + number.len() + bar);
    let style = if is_up { theme::STRONG } else { Style::new() };
    Line::from(vec![
        Span::styled(if is_up { "►" } else { " " }, theme::STRONG),
        token.span(),
        Span::styled(gap + &width::fit(&printable(player.name()), name_width), style),
        Span::styled(status, theme::WARNING),
        Span::styled(number, style),
        Span::styled("━".repeat(walked), Style::new().fg(token.color)),
        Span::styled("┄".repeat(bar - walked), theme::FAINT),
    ])
}
