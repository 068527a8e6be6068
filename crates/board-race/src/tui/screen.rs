//! The loop that every screen runs in, and the frame that they share.

use std::fmt::Display;
use std::time::Instant;

use super::window::Window;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::tr;

pub trait Screen {
    /// What the screen was opened for.
    type Answer;

    fn draw(&self, frame: &mut Frame<'_>);

    /// Reacts to input. An answer closes the screen.
    fn handle(&mut self, input: Input) -> Option<Self::Answer>;

    /// When the screen next changes by itself.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Does slow work that the last input called for, now that its effect is on the screen.
    /// Says whether that changed what is shown.
    fn after_draw(&mut self) -> bool {
        false
    }

    /// Shows the screen until it answers, or until the whole program has to quit.
    fn run(&mut self, window: &mut Window) -> Option<Self::Answer> {
        loop {
            window.draw(&mut |frame| self.draw(frame));
            if self.after_draw() {
                continue;
            }
            let input = window.next(self.deadline());
            if input == Input::Quit {
                return None;
            }
            if let Some(answer) = self.handle(input.clone()) {
                if let Input::Key(key @ (Key::Enter | Key::Char(' ')), at) = input {
                    window.guard.hold(key, at);
                }
                return Some(answer);
            }
        }
    }
}

/// Draws a title at the top and keys at the bottom, and gives the room between them.
pub fn page(frame: &mut Frame<'_>, title: &str, keys: &[(&str, String)]) -> Rect {
    let heights = [Constraint::Length(2), Constraint::Fill(1)];
    let [top, middle] = frame.area().layout(&Layout::vertical(heights));
    frame.render_widget(Line::styled(format!(" {title}"), theme::TITLE), top);
    key_line(frame, middle, keys)
}

/// Draws keys on the area's last line, and gives the room above it. If they do not all fit, the
/// last two stay, as the way to help and the way out.
pub fn key_line(frame: &mut Frame<'_>, area: Rect, keys: &[(&str, String)]) -> Rect {
    let [above, line] =
        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
    let mut keys = keys.to_vec();
    while keys.len() > 3 && widgets::key_hints(&keys).width() > line.width.into() {
        keys.remove(keys.len() - 3);
    }
    frame.render_widget(widgets::key_hints(&keys).centered(), line);
    above
}

/// Draws lines at the top of an area, and gives the room that is left under them.
pub fn draw_above(frame: &mut Frame<'_>, area: Rect, lines: Vec<Line<'_>>) -> Rect {
    let heights = [Constraint::Length(widgets::cells(lines.len())), Constraint::Fill(1)];
    let [top, rest] = area.layout(&Layout::vertical(heights));
    frame.render_widget(Paragraph::new(lines), top);
    rest
}

/// A value that the left and right arrows change.
pub fn setting(value: impl Display, is_focused: bool) -> Span<'static> {
    Span::styled(format!("◄ {value} ►"), if is_focused { theme::SELECTED } else { Style::new() })
}

/// What a list was opened from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parent {
    Menu,
    /// Going back ends the program, which a lone Esc must not do.
    Shell,
}

impl Parent {
    pub fn is_way_back(self, key: Key) -> bool {
        key.lowercase() == Key::Char('q') || (self, key) == (Self::Menu, Key::Esc)
    }

    pub fn hint(self, messages: Messages) -> (&'static str, String) {
        match self {
            Self::Menu => ("Esc", tr!(messages, "key-back")),
            Self::Shell => ("q", tr!(messages, "key-quit")),
        }
    }
}
