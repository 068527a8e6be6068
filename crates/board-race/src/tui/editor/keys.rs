//! What each key does: on the board, in a form, and under an overlay.

use termio::screen::{Key, theme};
use termio::tr;

use super::command::{Command, Request};
use super::forms::{self, Subject};
use super::page::Page;
use super::question::Question;
use super::state::{Editor, Overlay};
use super::view;
use crate::terminal::track::Direction;
use crate::tui::pager::Pager;
use race_core::board::place::Place;
use race_draw::MAX_FIELDS;
use race_edit::{Change, Edit};

/// The rows of the track that Page Up and Page Down pass.
const PAGE_ROWS: usize = 5;
/// The letters that stay commands on a row for a text.
const FORM_KEYS: &str = "bchpqrstuvx";

impl Editor {
    pub fn press(&mut self, key: Key) -> Option<Request> {
        if key != Key::Esc {
            self.notice = None;
        }
        let request = match self.overlay.take() {
            Some(overlay) => self.press_in_overlay(overlay, key),
            None if self.starts_typing(key) || self.selects_new_deck(key) => {
                self.press_in_form(Key::Enter);
                return self.press(key);
            }
            None => self.press_anywhere(key.lowercase()),
        };
        self.is_typing_number = matches!(key, Key::Char('0'..='9'));
        request
    }

    /// On a row for a text, typing `Bus` enters that text rather than the commands b, u and s.
    fn starts_typing(&self, key: Key) -> bool {
        let is_text =
            matches!(key, Key::Char(it) if it.is_alphanumeric() && !FORM_KEYS.contains(it));
        is_text && self.is_on_a_text()
    }

    /// In the list of decks, a capital letter goes to the row that adds one, to start its name.
    fn selects_new_deck(&mut self, key: Key) -> bool {
        let Some((Page::Decks(_), picker)) = self.pages.last_mut() else { return false };
        let is_capital = matches!(key, Key::Char(it) if it.is_uppercase());
        if is_capital {
            picker.selected = self.document.deck_names().len();
        }
        is_capital
    }

    pub(super) fn is_on_a_text(&self) -> bool {
        self.pages.last().is_some_and(|(page, picker)| {
            let form = self.form(page);
            let row = form.rows.get(picker.selected).or(form.rows.last());
            matches!(row.and_then(|row| row.subject.as_ref()), Some(Subject::Text(_)))
        })
    }

    fn press_in_overlay(&mut self, mut overlay: Overlay, key: Key) -> Option<Request> {
        match (&mut overlay, key) {
            (Overlay::Help(pager) | Overlay::Report(_, pager), _) => {
                pager.press(key).then_some(())?;
            }
            (Overlay::PickingTarget(pick, home), Key::Enter | Key::Esc) => {
                let edit = pick.slot.set(std::mem::replace(&mut self.cursor, *home).into());
                return self.perform(
                    (key == Key::Enter)
                        .then_some(Command::Edit(edit))
                        .into_iter()
                        .collect::<Vec<_>>(),
                );
            }
            (Overlay::PickingTarget(..), _) => self.move_cursor(key),
            (Overlay::Prompt(prompt), Key::Enter) if prompt.has_next_line() => {
                prompt.go_to_next_line();
            }
            (Overlay::Prompt(prompt), Key::Enter) => match prompt.answer(self.messages) {
                Ok(commands) => return self.perform(commands),
                Err(error) => prompt.error = Some(error),
            },
            (Overlay::Prompt(_), Key::Esc) => {
                // It may be half an arrow key, so it must not cost a story that was just typed.
                self.overlay = Some(overlay);
                self.accept_typing();
                return None;
            }
            (Overlay::Prompt(prompt), _) => prompt.press(key, self.messages),
        }
        self.overlay = Some(overlay);
        None
    }

    /// The keys that work on the board and in every form alike.
    fn press_anywhere(&mut self, key: Key) -> Option<Request> {
        match key {
            Key::Char('s') | Key::Ctrl('s') => return Some(Request::Save),
            Key::Char('a') => return self.perform(vec![forms::ask_for_name(self.messages)]),
            Key::Char('i') => {
                return self.perform(vec![Command::Ask(Question::for_import(
                    self.open_cards(),
                    self.messages,
                ))]);
            }
            Key::Char('n') => {
                return self.perform(vec![Command::Ask(Question::for_players(
                    self.players,
                    self.messages,
                ))]);
            }
            Key::Char('f') => return Some(Request::Analyze),
            Key::Char('o') | Key::Ctrl('p') => return Some(Request::Print),
            Key::Char('t') => return Some(Request::TryOut),
            Key::Char('q') if !self.is_unsaved() => return Some(Request::Leave),
            Key::Char('q') => self.open_alone(Page::Leaving),
            Key::Char('b') => self.open_alone(Page::BOARD),
            Key::Char('d') => self.open_alone(Page::Decks(None)),
            Key::Char('p') => self.open_alone(Page::Problems),
            Key::Char('?' | 'h') | Key::F(1) => {
                self.overlay = Some(Overlay::Help(Pager::default()));
            }
            Key::Char('u') => {
                let none_left = if self.document.has_dropped_history() {
                    tr!(self.messages, "editor-no-older-undo")
                } else {
                    tr!(self.messages, "editor-no-undo")
                };
                let undone = self.document.undo().ok_or(none_left);
                self.show_change(undone, tr!(self.messages, "editor-undone"));
            }
            Key::Char('r') | Key::Ctrl('y') => {
                let redone = self.document.redo().ok_or(tr!(self.messages, "editor-no-redo"));
                self.show_change(redone, tr!(self.messages, "editor-redone"));
            }
            _ if self.pages.is_empty() => self.press_on_board(key),
            _ => return self.press_in_form(key),
        }
        None
    }

    fn open_alone(&mut self, page: Page) {
        self.pages.clear();
        self.open(page);
    }

    /// Shows where an undo or a redo took place.
    fn show_change(&mut self, outcome: Result<Change, String>, done: String) {
        if let Ok(Change { field: Some(field) }) = outcome
            && self.pages.is_empty()
        {
            self.move_near(field);
        }
        self.drop_stale_pages();
        self.notify(outcome.err().unwrap_or(done), theme::STRONG);
    }

    fn press_on_board(&mut self, key: Key) {
        let (field, m) = (i64::from(self.cursor), self.messages);
        match key {
            Key::Enter | Key::Char(' ' | 'e') => self.open(Page::Table(Place::of_field(field))),
            Key::Char('+' | '=') | Key::Insert => {
                let field = field.max(self.document.start() + 1);
                if self.edit(Edit::InsertField(field)) {
                    self.move_near(field);
                    // The status line now warns that the board cannot be printed, which must stay in sight.
                    if self.document.finish() != MAX_FIELDS + 1 {
                        self.notify(tr!(m, "editor-inserted", field = field), theme::STRONG);
                    }
                }
            }
            Key::Char('-') => {
                if self.edit(Edit::RemoveField(field)) {
                    self.notify(tr!(m, "editor-removed", field = field), theme::STRONG);
                }
            }
            Key::Char('c' | 'v' | 'x') | Key::Delete | Key::Backspace => {
                self.use_clipboard(key, Subject::Table(Place::of_field(field)));
            }
            _ => self.move_cursor(key),
        }
    }

    /// The keys that move the cursor.
    fn move_cursor(&mut self, key: Key) {
        let (geometry, cursor) = (view::geometry(self), i64::from(self.cursor));
        let walk = |way: Direction, steps: usize| {
            (0..steps).fold(self.cursor, |field, _| geometry.neighbour(field, way)).into()
        };
        let stops = || self.document.special_fields();
        self.move_near(match key {
            Key::Up => walk(Direction::Up, 1),
            Key::Down => walk(Direction::Down, 1),
            Key::Left => walk(Direction::Left, 1),
            Key::Right => walk(Direction::Right, 1),
            Key::PageUp => walk(Direction::Up, PAGE_ROWS),
            Key::PageDown => walk(Direction::Down, PAGE_ROWS),
            Key::Home => 0,
            Key::End => i64::MAX,
            Key::Tab => stops().filter(|&field| field > cursor).min().unwrap_or(i64::MAX),
            Key::BackTab => stops().filter(|&field| field < cursor).max().unwrap_or(0),
            Key::Char(digit @ '0'..='9') => {
                let digit = i64::from(digit as u8 - b'0');
                let longer = cursor * 10 + digit;
                if self.is_typing_number && longer <= geometry.finish.into() {
                    longer
                } else {
                    digit
                }
            }
            _ => cursor,
        });
    }

    fn press_in_form(&mut self, key: Key) -> Option<Request> {
        let (page, mut picker) = self.pages.last()?.clone();
        let form = self.form(&page);
        let rows = &form.rows;
        picker.selected = picker.selected.min(rows.len().saturating_sub(1));
        let step = match key {
            Key::Tab => Key::Down,
            Key::BackTab => Key::Up,
            _ => key,
        };
        picker.press(step, rows.len());
        self.pages.last_mut()?.1 = picker;

        let row = rows.get(picker.selected);
        match key {
            Key::Esc | Key::Left => self.perform(vec![Command::Back]),
            Key::Enter | Key::Char(' ') => {
                self.perform(row.map_or(vec![Command::Back], |it| it.commands.clone()))
            }
            _ => {
                self.use_clipboard(key, row?.subject.clone()?);
                None
            }
        }
    }

    /// Copies, cuts, pastes or clears, if the key is one for that.
    fn use_clipboard(&mut self, key: Key, subject: Subject) {
        let m = self.messages;
        if matches!(key, Key::Char('c' | 'x')) {
            if self.clipboard.copy(&subject, &self.document).is_none() {
                return self.notify(tr!(m, "editor-not-copied"), theme::WARNING);
            }
            self.notify(tr!(m, "editor-copied"), theme::STRONG);
        }
        let edit = match key {
            Key::Char('v') => self.clipboard.paste(subject),
            Key::Char('x') | Key::Delete | Key::Backspace => subject.clear_edit(),
            _ => return,
        };
        match edit {
            Some(edit) => drop(self.edit(edit)),
            None if key == Key::Char('v') => self.notify(tr!(m, "editor-no-copy"), theme::WARNING),
            None => {}
        }
    }
}
