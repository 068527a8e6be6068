//! The form for who plays, and with which dice.

use race_app::setup::{self, Seat, StartOptions};
use race_core::engine::player::MAX_NAME;
use race_core::engine::position::MAX_PLAYERS;
use race_core::engine::strategy::USUAL_RIGHT;
use race_core::{Board, DiceMode, Effect, HouseRules};
use race_words as words;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, TextField, theme, widgets};
use termio::{tr, width};

use super::screen::{self, Screen};
use crate::terminal::track::Token;

const LABEL_WIDTH: u16 = 18;
const KIND_WIDTH: u16 = 14;
const RIGHT_STEP: u8 = 5;

pub enum FormAnswer {
    Start(Vec<Seat>, DiceMode),
    /// Back to the choice of board.
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Count,
    /// Only with computer players on a board that asks.
    Right,
    Name(usize),
    Dice,
}

pub struct PlayersForm {
    title: String,
    count: usize,
    /// All ten, so that lowering the count forgets no name.
    names: [TextField; MAX_PLAYERS],
    is_computer: [bool; MAX_PLAYERS],
    board_asks: bool,
    thrown_with: &'static str,
    /// The percent of questions that the computer answers right.
    pub right: u8,
    dice: DiceMode,
    focus: Row,
    can_go_back: bool,
    messages: Messages,
}

impl PlayersForm {
    pub fn new(options: &StartOptions, messages: Messages) -> Self {
        let given = options.names.as_deref().unwrap_or_default();
        let people = options.names.as_ref().map_or(options.default_people(), Vec::len);
        let count = (people + options.computers).clamp(1, MAX_PLAYERS);
        Self {
            title: String::new(),
            count,
            names: std::array::from_fn(|seat| {
                TextField::new(given.get(seat).map_or("", |name| name.trim()), MAX_NAME)
            }),
            is_computer: std::array::from_fn(|seat| (people..count).contains(&seat)),
            board_asks: false,
            thrown_with: words::thrown_with(&HouseRules::default()),
            right: options.right.unwrap_or(USUAL_RIGHT),
            dice: options.dice.unwrap_or_default(),
            focus: if given.is_empty() { Row::Count } else { Row::Dice },
            can_go_back: options.board.is_none(),
            messages,
        }
    }

    pub fn for_board(&mut self, board: &Board) -> &mut Self {
        self.title =
            tr!(self.messages, "form-title", board = words::board_name(board, self.messages));
        self.board_asks = board.effects().any(Effect::asks);
        self.thrown_with = words::thrown_with(board.rules());
        if !self.rows().contains(&self.focus) {
            self.focus = Row::Dice;
        }
        self
    }

    fn rows(&self) -> Vec<Row> {
        let right = self.board_asks && self.is_computer[..self.count].contains(&true);
        let names = (0..self.count).map(Row::Name);
        [Row::Count]
            .into_iter()
            .chain(names)
            .chain(right.then_some(Row::Right))
            .chain([Row::Dice])
            .collect()
    }

    fn seats(&self) -> Vec<Seat> {
        let seat = |seat: usize| Seat {
            name: self.names[seat].value().to_owned(),
            is_computer: self.is_computer[seat],
        };
        setup::named(&(0..self.count).map(seat).collect::<Vec<_>>(), self.messages)
    }

    fn move_focus(&mut self, step: isize) {
        let rows = self.rows();
        let at = rows.iter().position(|&row| row == self.focus).unwrap_or_default();
        self.focus = rows[(at as isize + step).rem_euclid(rows.len() as isize) as usize];
    }

    fn edit(&mut self, key: Key) {
        match (self.focus, key) {
            // In a name that has been typed, the arrows move the cursor.
            (Row::Name(seat), Key::Left | Key::Right) if self.names[seat].value().is_empty() => {
                self.is_computer[seat] ^= true;
            }
            (Row::Name(seat), Key::F(2)) => self.is_computer[seat] ^= true,
            (Row::Right, Key::Left | Key::Char('-')) => {
                self.right = ((self.right - 1) / RIGHT_STEP * RIGHT_STEP).max(1);
            }
            (Row::Right, Key::Right | Key::Char('+')) => {
                self.right = ((self.right / RIGHT_STEP + 1) * RIGHT_STEP).min(100);
            }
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

    fn draw_row(&self, frame: &mut Frame<'_>, area: Rect, row: Row, seats: &[Seat]) {
        let (m, focused) = (self.messages, row == self.focus);
        let [label_area, value] = area
            .layout(&Layout::horizontal([Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)]));
        let choice = |text: String| screen::setting(text, focused);
        let label = match row {
            Row::Count => {
                frame.render_widget(choice(self.count.to_string()), value);
                Span::raw(tr!(m, "form-count"))
            }
            Row::Right => {
                frame
                    .render_widget(choice(tr!(m, "form-right-value", percent = self.right)), value);
                Span::raw(tr!(m, "form-right"))
            }
            Row::Dice => {
                let mode = match self.dice {
                    DiceMode::Computer => tr!(m, "form-dice-computer"),
                    DiceMode::Manual => tr!(m, "form-dice-manual", with = self.thrown_with),
                };
                frame.render_widget(choice(mode), value);
                Span::raw(tr!(m, "form-dice", with = self.thrown_with))
            }
            Row::Name(seat) => {
                let columns = [Constraint::Fill(1), Constraint::Length(KIND_WIDTH)];
                let [value, kind_area] = value.layout(&Layout::horizontal(columns).spacing(1));
                let kind = if self.is_computer[seat] {
                    tr!(m, "form-computer")
                } else {
                    tr!(m, "form-person")
                };
                let is_switchable = focused && self.names[seat].value().is_empty();
                let kind =
                    if is_switchable { choice(kind) } else { Span::raw(format!("  {kind}")) };
                frame.render_widget(kind, kind_area);
                if self.names[seat].value().is_empty() {
                    frame.render_widget(Span::styled(&seats[seat].name, theme::FAINT), value);
                }
                self.names[seat].draw(frame, value, focused);
                let names: Vec<&str> = seats.iter().map(|seat| seat.name.as_str()).collect();
                Token::assign(&names)[seat].span()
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

        let (seats, mut lines, mut previous) = (self.seats(), room.rows(), Row::Count);
        for row in self.rows() {
            // An empty line sets the names apart.
            let gap = usize::from(row == Row::Name(0) || previous == Row::Name(self.count - 1));
            previous = row;
            self.draw_row(frame, lines.nth(gap).unwrap_or_default(), row, &seats);
        }
        let (note, style) = match (setup::check(&seats, m), self.focus) {
            (Err(error), _) => (error, theme::BAD),
            (_, Row::Count) => (tr!(m, "form-count-about", limit = MAX_PLAYERS), Style::new()),
            (_, Row::Name(_)) => (tr!(m, "form-name-about"), Style::new()),
            (_, Row::Right) => (tr!(m, "form-right-about"), Style::new()),
            (_, Row::Dice) => (tr!(m, "form-dice-about", with = self.thrown_with), Style::new()),
        };
        let rest = lines.skip(1).reduce(Rect::union).unwrap_or_default();
        frame.render_widget(Paragraph::new(widgets::wrapped(&note, rest.width, style)), rest);
    }

    fn handle(&mut self, input: Input) -> Option<FormAnswer> {
        match (input, self.focus) {
            (Input::Key(Key::Enter, _), Row::Dice) => {
                setup::check(&self.seats(), self.messages).ok()?;
                return Some(FormAnswer::Start(self.seats(), self.dice));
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
