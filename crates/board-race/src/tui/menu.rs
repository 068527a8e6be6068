//! The opening menu.

use std::path::{Path, PathBuf};

use race_app::setup::StartOptions;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::tr;

use super::ExitMessage;
use super::boards::{BoardList, Chosen, Purpose};
use super::picker::Picker;
use super::screen::{self, Parent, Screen};
use super::window::Window;
use crate::storage::pages;
use crate::system;
use crate::web::FirstScreen;

const LOGO: [&str; 3] = [
    "┏┓ ┏━┓┏━┓┏━┓╺┳┓   ┏━┓┏━┓┏━╸┏━╸",
    "┣┻┓┃ ┃┣━┫┣┳┛ ┃┃   ┣┳┛┣━┫┃  ┣╸ ",
    "┗━┛┗━┛╹ ╹╹┗╸╺┻┛   ╹┗╸╹ ╹┗━╸┗━╸",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Browser,
    Lesson,
    NewGame,
    Resume,
    Edit,
    Print,
    Quit,
}

const ITEMS: [Item; 7] =
    [Item::Browser, Item::Lesson, Item::NewGame, Item::Resume, Item::Edit, Item::Print, Item::Quit];

/// Ends as the last screen did, so that a game that was left unsaved is still an error.
///
/// Choosing the browser sets `browser`, and ends the menu, since the server needs the plain terminal.
pub fn run(
    window: &mut Window,
    browser: &mut Option<FirstScreen>,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let (mut menu, mut done) = (Menu::new(messages), Ok(None));
    loop {
        done = match menu.run(window) {
            None | Some(Item::Quit) => return done,
            Some(item @ (Item::Browser | Item::Lesson)) => {
                *browser =
                    Some(if item == Item::Lesson { FirstScreen::New } else { FirstScreen::Home });
                return Ok(None);
            }
            Some(Item::NewGame) => {
                super::new_game(window, &StartOptions::default(), Parent::Menu, messages)
            }
            Some(Item::Resume) => super::resume_game(window, Parent::Menu, messages),
            Some(Item::Edit) => edit(window, messages),
            Some(Item::Print) => print(window, messages),
        };
        menu.message = match &done {
            Ok(message) => message.clone(),
            Err(error) => Some(system::describe(error, messages)),
        };
    }
}

fn edit(window: &mut Window, messages: Messages) -> anyhow::Result<ExitMessage> {
    let chosen = BoardList::new(Purpose::Edit, Parent::Menu, messages).run(window).flatten();
    chosen.map_or(Ok(None), |chosen| super::edit(window, &chosen.path, messages))
}

fn print(window: &mut Window, messages: Messages) -> anyhow::Result<ExitMessage> {
    let chosen = BoardList::new(Purpose::Print, Parent::Menu, messages).run(window).flatten();
    let Some(Chosen { path, board: Some(board) }) = chosen else { return Ok(None) };
    if !super::print::confirm(window, &pdf_name(&path), messages) {
        return Ok(None);
    }
    pages::print_pdf(&board, &pdf_name(&path), messages).map(Some)
}

fn pdf_name(board_file: &Path) -> PathBuf {
    Path::new(board_file.file_name().unwrap_or_default()).with_extension("pdf")
}

pub struct Menu {
    picker: Picker,
    /// What the last screen left to say.
    message: ExitMessage,
    messages: Messages,
}

impl Menu {
    pub fn new(messages: Messages) -> Self {
        Self { picker: Picker::default(), message: None, messages }
    }

    fn name(&self, item: Item) -> String {
        match item {
            Item::NewGame => tr!(self.messages, "menu-new-game"),
            Item::Resume => tr!(self.messages, "menu-resume"),
            Item::Edit => tr!(self.messages, "menu-edit"),
            Item::Print => tr!(self.messages, "menu-print"),
            Item::Lesson => tr!(self.messages, "menu-lesson"),
            Item::Browser => tr!(self.messages, "menu-web"),
            Item::Quit => tr!(self.messages, "menu-quit"),
        }
    }
}

impl Screen for Menu {
    type Answer = Item;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys = [
            ("↑↓", tr!(m, "key-choose")),
            ("Enter", tr!(m, "key-accept")),
            ("q", tr!(m, "key-quit")),
        ];
        let room = screen::key_line(frame, frame.area(), &keys);
        let layout = Layout::vertical([6, widgets::cells(ITEMS.len()), 4].map(Constraint::Length))
            .spacing(1)
            .flex(Flex::Center);
        let [banner, list, message] = room.layout(&layout);

        let mut lines = Vec::from(LOGO.map(|line| Line::styled(line, theme::TITLE)));
        lines.extend([little_track(), Line::default(), Line::raw(tr!(m, "menu-tagline"))]);
        frame.render_widget(Paragraph::new(lines).centered(), banner);
        let items =
            ITEMS.iter().zip(1..).map(|(&item, number)| format!("{number}  {}", self.name(item)));
        self.picker.draw(frame, list.centered_horizontally(Constraint::Length(32)), items);
        let text = self.message.as_deref().unwrap_or_default();
        let lines = widgets::wrapped(text, message.width, theme::STRONG);
        frame.render_widget(Paragraph::new(lines).centered(), message);
    }

    fn handle(&mut self, input: Input) -> Option<Item> {
        let Input::Key(key, _) = input else { return None };
        match key.lowercase() {
            Key::Enter | Key::Char(' ') => Some(ITEMS[self.picker.selected]),
            Key::Char('q') => Some(Item::Quit),
            Key::Char(digit) => ITEMS.get(digit.to_digit(10)?.checked_sub(1)? as usize).copied(),
            key => {
                self.picker.press(key, ITEMS.len());
                None
            }
        }
    }
}

fn little_track() -> Line<'static> {
    let fields = |count: usize| Span::styled(" ·".repeat(count) + " ", theme::FAINT);
    let pawn = |color| Span::styled("●", theme::STRONG.fg(color));
    let goal = Span::styled(race_words::GOAL, theme::WARNING);
    let [red, green, blue] = [theme::RED, theme::GREEN, theme::BLUE].map(pawn);
    Line::from(vec![red, fields(3), green, fields(5), blue, fields(3), goal])
}
