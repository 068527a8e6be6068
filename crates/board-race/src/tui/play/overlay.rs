//! What can cover the board during a game.

use std::path::PathBuf;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use termio::lang::Messages;
use termio::screen::{Key, theme, widgets};
use termio::text::printable;
use termio::{tr, width};

use super::Play;
use crate::storage::saves;
use crate::terminal::track;
use crate::tui::dialog;
use crate::tui::pager::Pager;
use crate::tui::screen;
use crate::words;
use crate::{Game, Outcome};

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
        matches!(key.lowercase(), Key::Char('n' | 'u' | 'q' | 's' | 'l'))
    }

    pub fn draw(&self, play: &Play, frame: &mut Frame<'_>) {
        let (game, m) = (play.session.game(), play.messages);
        let columns = frame.area().width.saturating_sub(2);
        match self {
            Self::Help(pager) => {
                draw_text(frame, &tr!(m, "help-title"), pager, help(game, columns, m), m);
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
                widgets::message_box(frame, &tr!(m, "play-over"), result(game, spare_rows > 11, m));
            }
        }
    }
}

fn draw_text(frame: &mut Frame<'_>, title: &str, pager: &Pager, lines: Vec<Line<'_>>, m: Messages) {
    frame.render_widget(Clear, frame.area());
    let room =
        screen::page(frame, title, &[("↑↓", tr!(m, "key-scroll")), ("Esc", tr!(m, "key-back"))]);
    pager.draw(frame, room, lines);
}

fn help(game: &Game, columns: u16, m: Messages) -> Vec<Line<'static>> {
    let general = [tr!(m, "help-keys"), tr!(m, "help-marks")].join("\n\n");
    let general = width::wrap(&general, columns.into());
    let lines = general.into_iter().chain([String::new()]).chain(words::legend_in_play(
        game,
        columns.into(),
        m,
    ));
    // Everything but the headings is indented.
    let style = |line: &str| if line.starts_with(' ') { Style::new() } else { theme::TITLE };
    lines.map(|line| Line::styled(format!(" {line}"), style(&line))).collect()
}

fn log(game: &Game, columns: u16, m: Messages) -> Vec<Line<'static>> {
    let recent = game.history().enumerate().rev().take(LOGGED_THROWS).rev();
    let throws = recent.flat_map(|(index, events)| {
        words::hanging(
            &format!("{:>5}  ", index + 1),
            &words::story(game, &events, m),
            columns.into(),
        )
    });
    throws.map(Line::raw).collect()
}

fn result(game: &Game, with_cup: bool, m: Messages) -> Vec<Line<'static>> {
    let Some(outcome) = game.outcome() else { return Vec::new() };
    let mut lines = Vec::new();
    if with_cup && matches!(outcome, Outcome::Won(_)) {
        lines.extend(CUP.map(|line| Line::styled(line, theme::WARNING)));
    }
    lines.extend(widgets::wrapped(&words::outcome(game, outcome, m), RESULT_WIDTH, theme::GOOD));
    lines.extend([Line::raw(tr!(m, "result-throws", count = game.throw_count())), Line::default()]);

    let mut ranking: Vec<_> = track::game::pawns(game).into_iter().zip(game.players()).collect();
    ranking.sort_by_key(|&((_, field), _)| std::cmp::Reverse(field));
    for &((token, field), player) in &ranking {
        let rank = 1 + ranking.iter().filter(|&&((_, other), _)| other > field).count();
        let rest = format!(" {} {field:>5}", width::fit(&printable(player.name()), 20));
        lines.push(Line::from(vec![
            Span::raw(format!("{rank:>2}. ")),
            token.span(),
            Span::raw(rest),
        ]));
    }
    let keys = [
        ("n", tr!(m, "key-rematch")),
        ("b", tr!(m, "key-board")),
        ("u", tr!(m, "key-undo")),
        ("q", tr!(m, "key-quit")),
    ];
    lines.extend([Line::default(), widgets::key_hints(&keys)]);
    lines.into_iter().map(Line::centered).collect()
}
