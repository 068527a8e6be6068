//! The list of unfinished games.

use race_words as words;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Input, Key, theme, widgets};
use termio::{tr, width};

use super::dialog;
use super::picker::Picker;
use super::screen::{self, Parent, Screen};
use crate::storage::autosave::SavedSession;
use crate::storage::saves::{SavedGame, SavedGames};

pub struct SavedGameList {
    saves: SavedGames,
    parent: Parent,
    picker: Picker,
    asks_to_delete: bool,
    message: Option<String>,
    messages: Messages,
}

impl SavedGameList {
    pub fn new(saves: SavedGames, parent: Parent, messages: Messages) -> Self {
        let picker = Picker::default();
        Self { saves, parent, picker, asks_to_delete: false, message: None, messages }
    }

    fn item(&self, saved: &SavedGame, columns: usize) -> Text<'static> {
        let (board, date) = (words::board_name(saved.game.board(), self.messages), saved.date());
        let heading =
            format!("{} {date}", width::fit(&board, columns.saturating_sub(date.len() + 1)));
        let players =
            width::wrap(&words::positions(&saved.game, self.messages), columns.saturating_sub(2));
        let players = players.into_iter().take(3).map(|line| Line::raw(format!("  {line}")));
        [Line::styled(heading, theme::STRONG)].into_iter().chain(players).collect()
    }
}

impl Screen for SavedGameList {
    /// `None` is going back with no game.
    type Answer = Option<SavedSession>;

    fn draw(&self, frame: &mut Frame<'_>) {
        let m = self.messages;
        let keys = [
            ("↑↓", tr!(m, "key-choose")),
            ("Enter", tr!(m, "key-resume")),
            ("d", tr!(m, "key-delete")),
            self.parent.hint(m),
        ];
        let keys = if self.saves.games.is_empty() { &keys[3..] } else { &keys };
        let room = screen::page(frame, &tr!(m, "saved-title"), keys)
            .centered_horizontally(Constraint::Max(78));

        let notes = self.message.iter().chain(self.saves.errors.iter().map(|(_, error)| error));
        let notes: Vec<Line<'_>> = notes
            .flat_map(|note| widgets::wrapped(note, room.width, theme::WARNING))
            .take(6)
            .collect();
        let heights = [Constraint::Fill(1), Constraint::Length(widgets::cells(notes.len()))];
        let [list, below] = room.layout(&Layout::vertical(heights));
        frame.render_widget(Paragraph::new(notes), below);
        if self.saves.games.is_empty() {
            let empty = widgets::wrapped(&tr!(m, "saved-empty"), list.width, Style::new());
            frame.render_widget(Paragraph::new(empty), list);
        }
        let columns = list.width.saturating_sub(2).into();
        let items = self.saves.games.iter().map(|saved| self.item(saved, columns));
        self.picker.draw(frame, list, items);
        if self.asks_to_delete {
            dialog::draw_question(frame, &tr!(m, "saved-ask-delete"), m);
        }
    }

    fn handle(&mut self, input: Input) -> Option<Option<SavedSession>> {
        let Input::Key(key, _) = input else { return None };
        let (chosen, count) = (self.picker.selected, self.saves.games.len());
        match key.lowercase() {
            key if self.asks_to_delete => {
                if dialog::confirms(key)? {
                    self.message = Some(self.saves.delete(chosen, self.messages));
                    self.picker.selected = chosen.min(self.saves.games.len().saturating_sub(1));
                }
                self.asks_to_delete = false;
            }
            key if self.parent.is_way_back(key) => return Some(None),
            Key::Enter if count == 0 => return Some(None),
            Key::Enter => match SavedSession::resume(&self.saves.games[chosen].path, self.messages)
            {
                Ok(session) => return Some(Some(session)),
                Err(error) => self.message = Some(error.to_string()),
            },
            Key::Char('d') | Key::Delete => self.asks_to_delete = count > 0,
            key => _ = self.picker.press(key, count),
        }
        None
    }
}
