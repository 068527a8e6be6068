//! What can cover the board during a game.

use std::path::PathBuf;

use race_core::{Event, Game, Outcome};
use race_words as words;
use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use termio::lang::Messages;
use termio::screen::{Key, theme, widgets};
use termio::text::printable;
use termio::{tr, width};

use super::{Play, view};
use crate::storage::saves;
use crate::tui::dialog;
use crate::tui::pager::Pager;
use crate::tui::screen;

/// The throws that the log goes back to.
const LOGGED_THROWS: usize = 300;
const RESULT_WIDTH: u16 = 52;
const CUP: [&str; 4] = ["╭┬───┬╮", "╰┤ ★ ├╯", " ╰─┬─╯ ", " ╶─┴─╴ "];

#[derive(Debug, Clone)]
pub enum Overlay {
    Help(Pager),
    Log(Pager),
    SaveAs,
    /// Asks whether to save over this file.
    ReplaceFile(PathBuf),
    /// Asks whether the game may keep itself in this file, which holds something else.
    ReplaceAutosave(PathBuf),
    /// Asks whether to leave a game that could not be saved.
    LeaveUnsaved,
    Result,
}

impl Overlay {
    /// Whether a key is one of the game's that the result offers.
    pub fn is_result_key(key: Key) -> bool {
        matches!(key.lowercase(), Key::Char('n' | 'p' | 'u' | 'q' | 's' | 'l'))
    }

    pub fn draw(&self, play: &Play, frame: &mut Frame<'_>) {
        let (game, m) = (play.session.game(), play.messages);
        let columns = frame.area().width.saturating_sub(2);
        match self {
            Self::Help(pager) => {
                draw_text(frame, &tr!(m, "help-title"), pager, help(play, columns, m), m);
            }
            Self::Log(pager) => {
                draw_text(frame, &tr!(m, "log-title"), pager, log(game, columns, m), m);
            }
            Self::SaveAs => play.save_prompt.draw(frame, m),
            Self::ReplaceFile(path) | Self::ReplaceAutosave(path) => {
                dialog::draw_question(frame, &saves::ask_to_replace(path, m), m);
            }
            Self::LeaveUnsaved => dialog::draw_question(frame, &tr!(m, "play-leave-unsaved"), m),
            Self::Result => {
                let spare_rows =
                    usize::from(frame.area().height).saturating_sub(game.players().len());
                widgets::message_box(frame, &tr!(m, "play-over"), result(play, spare_rows > 12, m));
            }
        }
    }
}

fn draw_text(frame: &mut Frame<'_>, title: &str, pager: &Pager, lines: Vec<Line<'_>>, m: Messages) {
    let room =
        screen::page(frame, title, &[("↑↓", tr!(m, "key-scroll")), ("Esc", tr!(m, "key-back"))]);
    pager.draw(frame, room, lines);
}

fn help(play: &Play, columns: u16, m: Messages) -> Vec<Line<'static>> {
    let general = [tr!(m, "help-keys"), tr!(m, "help-marks")].join("\n\n");
    let general = width::wrap(&general, columns.into());
    let legend =
        words::legend_in_play(play.session.game(), play.fine_print.wait(), columns.into(), m);
    let lines = general.into_iter().chain([String::new()]).chain(legend);
    // Everything but the headings is indented.
    let style = |line: &str| if line.starts_with(' ') { Style::new() } else { theme::TITLE };
    lines.map(|line| Line::styled(format!(" {line}"), style(&line))).collect()
}

fn log(game: &Game, columns: u16, m: Messages) -> Vec<Line<'static>> {
    let recent: Vec<_> = game.history().enumerate().rev().take(LOGGED_THROWS).collect();
    let numbered = |(index, events): (usize, Vec<Event>)| {
        let mut lead = format!("{:>5}  ", index + 1);
        let room = columns.saturating_sub(widgets::cells(lead.len()));
        let mut lines = view::log::set_apart(&words::passages(game, &events, m), room);
        for line in &mut lines {
            let blank = " ".repeat(lead.len());
            line.spans.insert(0, Span::raw(std::mem::replace(&mut lead, blank)));
        }
        lines
    };
    recent.into_iter().rev().flat_map(numbered).collect()
}

fn result(play: &Play, with_cup: bool, m: Messages) -> Vec<Line<'static>> {
    let game = play.session.game();
    let Some(outcome) = game.outcome() else { return Vec::new() };
    let mut lines = Vec::new();
    if with_cup && matches!(outcome, Outcome::Won(_)) {
        lines.extend(CUP.map(|line| Line::styled(line, theme::WARNING)));
    }
    lines.extend(widgets::wrapped(&words::outcome(game, outcome, m), RESULT_WIDTH, theme::GOOD));
    lines.extend([Line::raw(words::game_took(game, m)), Line::default()]);

    let (players, tally) = (game.players(), play.session.tally());
    let mut seats: Vec<usize> = (0..players.len()).collect();
    let standing = |seat: usize| view::rank_key(game, seat, players[seat].position());
    seats.sort_by_key(|&seat| standing(seat));
    for seat in seats {
        let (name, field) = (printable(players[seat].name()), players[seat].position());
        let rank = 1 + (0..players.len()).filter(|&other| standing(other) < standing(seat)).count();
        let token = play.tokens[seat].span();
        let rest = format!(" {} {field:>5}", width::fit(&name, 23 - token.width()));
        let wins = tally.as_ref().map(|wins| tr!(m, "result-wins", count = wins[seat]));
        let wins = wins.map(|wins| format!("   {}", width::fit(&wins, 12))).unwrap_or_default();
        let rank = Span::raw(format!("{rank:>2}. "));
        lines.push(Line::from(vec![
            rank,
            token,
            Span::raw(rest),
            Span::styled(wins, theme::WARNING),
        ]));
    }
    let keys = [
        ("n", tr!(m, "key-rematch")),
        ("b", tr!(m, "key-board")),
        ("u", tr!(m, "key-undo")),
        ("q", tr!(m, "key-quit")),
    ];
    lines.push(Line::default());
    lines.extend(game.can_play_on().then(|| widgets::key_hints(&[("p", tr!(m, "key-play-on"))])));
    lines.push(widgets::key_hints(&keys));
    lines.into_iter().map(Line::centered).collect()
}
