//! Choosing a board: the built-in ones and those in the current folder, with a preview.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use race_core::Board;
use race_words as words;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::text::printable;
use termio::{tr, width};

use super::dialog::{PathAnswer, PathPrompt};
use super::picker::Picker;
use super::screen::{self, Parent, Screen};
use crate::storage::library;
use crate::storage::{board_file, save_target};
use crate::terminal::track;

/// Enough for the name of every built-in board.
const LIST_WIDTH: u16 = 27;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Print,
    /// Only files are offered, and faulty or new ones will do.
    Edit,
}

pub struct Chosen {
    pub path: PathBuf,
    /// Always there, unless the purpose is to edit.
    pub board: Option<Board>,
}

struct Entry {
    path: PathBuf,
    title: String,
    /// Read when it is first looked at. The error is the report of its problems.
    board: OnceCell<Result<Board, String>>,
}

pub struct BoardList {
    purpose: Purpose,
    parent: Parent,
    /// After them comes the choice to type a path.
    entries: Vec<Entry>,
    picker: Picker,
    /// Kept while it is closed, so that Esc loses nothing.
    prompt: PathPrompt,
    is_typing: bool,
    messages: Messages,
}

impl BoardList {
    pub fn new(purpose: Purpose, parent: Parent, messages: Messages) -> Self {
        let built_in = board_file::built_in_by_length().into_iter();
        let built_in = built_in.filter(|_| purpose != Purpose::Edit).map(|(name, board)| Entry {
            path: name.into(),
            title: words::board_name(&board, messages),
            board: Ok(board).into(),
        });
        let files = board_file::files_here().into_iter().map(|path| Entry {
            title: printable(&path.to_string_lossy()),
            path,
            board: OnceCell::new(),
        });
        let own = library::own_boards().into_iter().filter_map(|(_, own)| {
            let (title, path) = (printable(&own.name(messages)), own.file()?.to_owned());
            Some(Entry { title, path, board: OnceCell::new() })
        });
        let entries = built_in.chain(files).chain(own).collect();
        let (title, suggestion) = match purpose {
            Purpose::Edit => (tr!(messages, "boards-name-file"), tr!(messages, "boards-new-file")),
            Purpose::Play | Purpose::Print => (tr!(messages, "boards-type-path"), String::new()),
        };
        let (picker, prompt) = (Picker::default(), PathPrompt::new(title, &suggestion));
        Self { purpose, parent, entries, picker, prompt, is_typing: false, messages }
    }

    fn load(&self, path: &Path) -> Result<Board, String> {
        board_file::load(path, self.messages).map_err(|error| error.to_string())
    }

    fn board<'a>(&self, entry: &'a Entry) -> &'a Result<Board, String> {
        entry.board.get_or_init(|| self.load(&entry.path))
    }

    fn choose(&mut self) -> Option<Chosen> {
        let Some(entry) = self.entries.get(self.picker.selected) else {
            self.is_typing = true;
            return None;
        };
        let board = self.board(entry).clone().ok();
        (board.is_some() || self.purpose == Purpose::Edit)
            .then(|| Chosen { path: entry.path.clone(), board })
    }

    fn choose_typed(&self, path: PathBuf) -> Result<Chosen, String> {
        Ok(match self.purpose {
            Purpose::Edit => Chosen { path: save_target::with_extension(&path), board: None },
            Purpose::Play | Purpose::Print => Chosen { board: Some(self.load(&path)?), path },
        })
    }

    fn draw_preview(&self, frame: &mut Frame<'_>, area: Rect) {
        let m = self.messages;
        let wrapped = |text: &str, style| widgets::wrapped(text, area.width, style);
        let text = match self.entries.get(self.picker.selected).map(|entry| self.board(entry)) {
            None if self.purpose == Purpose::Edit => tr!(m, "boards-new-about"),
            None => tr!(m, "boards-other-about"),
            Some(Err(report)) => report.clone(),
            Some(Ok(board)) => {
                let mut about = wrapped(&words::board_name(board, m), theme::STRONG);
                about.truncate(1);
                about.extend(wrapped(&words::board_summary(board, m), Style::new()));
                let picture = screen::draw_above(frame, area, about);
                return frame
                    .render_widget(track::game::empty(board, picture.as_size(), m), picture);
            }
        };
        frame.render_widget(Paragraph::new(wrapped(&text, Style::new())), area);
    }
}

impl Screen for BoardList {
    /// `None` is going back with no board.
    type Answer = Option<Chosen>;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let (title, last) = match self.purpose {
            Purpose::Play => (tr!(m, "boards-to-play"), tr!(m, "boards-other")),
            Purpose::Print => (tr!(m, "boards-to-print"), tr!(m, "boards-other")),
            Purpose::Edit => (tr!(m, "boards-to-edit"), tr!(m, "boards-new")),
        };
        let keys =
            [("↑↓", tr!(m, "key-choose")), ("Enter", tr!(m, "key-accept")), self.parent.hint(m)];
        let room = screen::page(frame, &title, &keys);
        let columns =
            Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)]).spacing(1);
        let [list, preview] = room.layout(&columns);
        let titles = self.entries.iter().map(|entry| &entry.title).chain([&last]);
        let titles = titles.map(|title| width::truncate(title, usize::from(LIST_WIDTH) - 2));
        self.picker.draw(frame, list, titles);
        self.draw_preview(frame, preview);
        if self.is_typing {
            self.prompt.draw(frame, m);
        }
    }

    fn handle(&mut self, input: Input) -> Option<Option<Chosen>> {
        if self.is_typing {
            let chosen = match self.prompt.handle(&input)? {
                PathAnswer::Path(path) => self.choose_typed(path).map(Some),
                PathAnswer::Cancelled => Ok(None),
            };
            self.is_typing = chosen.is_err();
            return chosen.map_err(|error| self.prompt.error = error).ok()?.map(Some);
        }
        let Input::Key(key, _) = input else { return None };
        match key.lowercase() {
            Key::Enter => self.choose().map(Some),
            key if self.parent.is_way_back(key) => Some(None),
            key => {
                self.picker.press(key, self.entries.len() + 1);
                None
            }
        }
    }
}
