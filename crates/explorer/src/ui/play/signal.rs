//! The signal of a reaction test.

use explorer::rules::{Direction, Reaction};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use crate::keymap::Keymap;
use crate::ui::big_text;

/// The most that the signal covers, so that it is quick to send and to paint in any window.
const AREA: (Constraint, Constraint) = (Constraint::Length(78), Constraint::Length(15));

/// In the order of [`Direction::ALL`].
#[rustfmt::skip]
const ARROWS: [[&str; 5]; 4] = [
    ["     ▄██▄     ", "   ▄██████▄   ", " ▄██████████▄ ", "     ████     ", "     ████     "],
    ["       ██▄    ", "▄▄▄▄▄▄▄████▄  ", "██████████████", "▀▀▀▀▀▀▀████▀  ", "       ██▀    "],
    ["     ████     ", "     ████     ", " ▀██████████▀ ", "   ▀██████▀   ", "     ▀██▀     "],
    ["    ▄██       ", "  ▄████▄▄▄▄▄▄▄", "██████████████", "  ▀████▀▀▀▀▀▀▀", "    ▀██       "],
];

/// A direction comes first, since a screen reader takes time to say each word.
pub fn text(reaction: &Reaction, keymap: Keymap, messages: Messages) -> String {
    let now = tr!(messages, "signal");
    let Some(cue) = reaction.cue() else { return now };
    if reaction.wanted() != Some(cue) {
        return format!("{}, {now} {}", name(cue, messages), tr!(messages, "signal-mirrored"));
    }
    format!("{}, {now} ({})", name(cue, messages), keymap.letter(cue))
}

/// What the signal asked for, to be told after a wrong key.
pub fn wanted(cue: Direction, keymap: Keymap, messages: Messages) -> String {
    let (direction, key) = (name(cue, messages), keymap.letter(cue).to_string());
    tr!(messages, "reaction-wanted", direction = direction, key = key)
}

fn name(cue: Direction, messages: Messages) -> String {
    match cue {
        Direction::North => tr!(messages, "signal-up"),
        Direction::East => tr!(messages, "signal-right"),
        Direction::South => tr!(messages, "signal-down"),
        Direction::West => tr!(messages, "signal-left"),
    }
}

pub fn draw(
    frame: &mut Frame<'_>,
    area: Rect,
    reaction: &Reaction,
    keymap: Keymap,
    messages: Messages,
) {
    let text = text(reaction, keymap, messages);
    let mut lines = match reaction.cue() {
        Some(cue) => ARROWS[cue as usize].map(Line::from).to_vec(),
        None => big_text::large(&text).to_vec(),
    };
    lines.extend([Line::default(), Line::from(text)]);
    flash(frame, area, lines, theme::AMBER);
}

/// As sudden as the signal, but in another colour and with other words.
pub fn draw_feint(frame: &mut Frame<'_>, area: Rect, messages: Messages) {
    flash(frame, area, vec![tr!(messages, "signal-feint").into()], theme::BLUE);
}

fn flash(frame: &mut Frame<'_>, area: Rect, lines: Vec<Line<'_>>, colour: Color) {
    let middle = area.centered_vertically(Constraint::Length(widgets::cells(lines.len())));
    let highlight = Style::new().fg(colour).reversed().bold();
    frame.buffer_mut().set_style(area.centered(AREA.0, AREA.1), highlight);
    frame.render_widget(Paragraph::new(lines).centered(), middle);
}
