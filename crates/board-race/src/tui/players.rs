//! The form for who plays, and with which dice.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, TextField, theme, widgets};
use termio::{tr, width};

use super::screen::{self, Screen};
use crate::engine::player::MAX_NAME;
use crate::engine::position::MAX_PLAYERS;
use crate::table::setup::{self, DEFAULT_PLAYERS, StartOptions};
use crate::terminal::track::Token;
use crate::words;
use crate::{Board, DiceMode};

const LABEL_WIDTH: u16 = 18;

pub enum FormAnswer {
    Start(Vec<String>, DiceMode),
    /// Back to the choice of board.
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Count,
    Name(usize),
    Dice,
}

pub struct PlayersForm {
    title: String,
    count: usize,
    /// All ten, so that lowering the count forgets no name.
    names: [TextField; MAX_PLAYERS],
    dice: DiceMode,
    focus: Row,
    can_go_back: bool,
    messages: Messages,
}

impl PlayersForm {
    pub fn new(options: &StartOptions, messages: Messages) -> Self {
        let given = options.names.as_deref().unwrap_or_default();
        let name = |seat: usize| {
            given.get(seat).filter(|name| **name != setup::default_name(seat, messages))
        };
        Self {
            title: String::new(),
            count: if given.is_empty() { DEFAULT_PLAYERS } else { given.len() },
            names: std::array::from_fn(|seat| {
                TextField::new(name(seat).map_or("", |name| name), MAX_NAME)
            }),
            dice: options.dice.unwrap_or_default(),
            focus: if given.is_empty() { Row::Count } else { Row::Dice },
            can_go_back: options.board.is_none(),
            messages,
        }
    }

    pub fn for_board(&mut self, board: &Board) -> &mut Self {
        self.title =
            tr!(self.messages, "form-title", board = words::board_name(board, self.messages));
        self
    }

    fn rows(&self) -> Vec<Row> {
        [Row::Count].into_iter().chain((0..self.count).map(Row::Name)).chain([Row::Dice]).collect()
    }

    fn checked_names(&self) -> Result<Vec<String>, String> {
        setup::names(self.names[..self.count].iter().map(TextField::value), self.messages)
    }

    fn move_focus(&mut self, step: isize) {
        let rows = self.rows();
        let at = rows.iter().position(|&row| row == self.focus).unwrap_or_default();
        self.focus = rows[(at as isize + step).rem_euclid(rows.len() as isize) as usize];
    }

    fn edit(&mut self, key: Key) {
        match (self.focus, key) {
            (Row::Name(seat), key) => _ = self.names[seat].press(key),
            (Row::Count, Key::Left | Key::Char('-')) => self.count = (self.count - 1).max(1),
            (Row::Count, Key::Right | Key::Char('+')) => {
                self.count = (self.count + 1).min(MAX_PLAYERS);
            }
            // The second key of "10".
            (Row::Count, Key::Char('0')) => self.count = MAX_PLAYERS,
            (Row::Count, Key::Char(digit @ '1'..='9')) => {
                self.count = usize::from(digit as u8 - b'0');
            }
            (Row::Dice, Key::Left | Key::Right | Key::Char(' ')) => self.dice = self.dice.other(),
            _ => {}
        }
    }

    fn draw_row(&self, frame: &mut Frame<'_>, area: Rect, row: Row, tokens: &[Token]) {
        let (m, focused) = (self.messages, row == self.focus);
        let [label_area, value] = area
            .layout(&Layout::horizontal([Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)]));
        let choice = |text: String| {
            Span::styled(
                format!("◄ {text} ►"),
                if focused { theme::SELECTED } else { Style::new() },
            )
        };
        let label = match row {
            Row::Count => {
                frame.render_widget(choice(self.count.to_string()), value);
                Span::raw(tr!(m, "form-count"))
            }
            Row::Dice => {
                let mode = match self.dice {
                    DiceMode::Computer => tr!(m, "form-dice-computer"),
                    DiceMode::Manual => tr!(m, "form-dice-manual"),
                };
                frame.render_widget(choice(mode), value);
                Span::raw(tr!(m, "form-dice"))
            }
            Row::Name(seat) => {
                if self.names[seat].value().is_empty() {
                    frame.render_widget(
                        Span::styled(setup::default_name(seat, m), theme::FAINT),
                        value,
                    );
                }
                self.names[seat].draw(frame, value, focused);
                tokens[seat].span()
            }
        };
        let pointer = Span::styled(width::fit(if focused { "►" } else { "" }, 2), theme::KEY);
        frame.render_widget(Line::from(vec![pointer, label]), label_area);
    }
}

impl Screen for PlayersForm {
    type Answer = FormAnswer;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let enter = if self.focus == Row::Dice { tr!(m, "key-start") } else { tr!(m, "key-next") };
        let way_out = if self.can_go_back {
            ("Esc", tr!(m, "key-back"))
        } else {
            ("Ctrl-C", tr!(m, "key-quit"))
        };
        let keys =
            [("↑↓", tr!(m, "key-move")), ("←→", tr!(m, "key-change")), ("Enter", enter), way_out];
        let room =
            screen::page(frame, &self.title, &keys).centered_horizontally(Constraint::Length(58));

        let names = self.checked_names();
        let shown = |seat: usize| setup::name_or_default(self.names[seat].value(), seat, m);
        let shown: Vec<String> = (0..self.count).map(shown).collect();
        let tokens = Token::assign(&Vec::from_iter(shown.iter().map(String::as_str)));
        let mut lines = room.rows();
        for row in self.rows() {
            // An empty line sets the names apart.
            let gap = usize::from(matches!(row, Row::Name(0) | Row::Dice));
            self.draw_row(frame, lines.nth(gap).unwrap_or_default(), row, &tokens);
        }
        let (note, style) = match (names, self.focus) {
            (Err(error), _) => (error, theme::BAD),
            (_, Row::Count) => (tr!(m, "form-count-about", limit = MAX_PLAYERS), Style::new()),
            (_, Row::Name(_)) => (tr!(m, "form-name-about"), Style::new()),
            (_, Row::Dice) => (tr!(m, "form-dice-about"), Style::new()),
        };
        let rest = lines.skip(1).reduce(Rect::union).unwrap_or_default();
        frame.render_widget(Paragraph::new(widgets::wrapped(&note, rest.width, style)), rest);
    }

    fn handle(&mut self, input: Input) -> Option<FormAnswer> {
        match (input, self.focus) {
            (Input::Key(Key::Enter, _), Row::Dice) => {
                return Some(FormAnswer::Start(self.checked_names().ok()?, self.dice));
            }
            (Input::Key(Key::Esc, _), _) if self.can_go_back => return Some(FormAnswer::Back),
            (Input::Key(Key::Enter | Key::Down | Key::Tab, _), _) => self.move_focus(1),
            (Input::Key(Key::Up | Key::BackTab, _), _) => self.move_focus(-1),
            (Input::Key(key, _), _) => self.edit(key),
            (Input::Paste(text), Row::Name(seat)) => self.names[seat].paste(&text),
            _ => {}
        }
        None
    }
}
