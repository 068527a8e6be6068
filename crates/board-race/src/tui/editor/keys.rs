//! What each key does: on the board, in a form, and under an overlay.

use race_app::editor::{
    self, AnswerKind, Command, Editor, Need, Page, Question, Request, TargetPick, Tone, one_line,
};
use race_core::board::place::Place;
use race_edit::Edit;
use ratatui::layout::Size;
use termio::screen::Key;
use termio::tr;

use super::prompt::Prompt;
use super::view;
use crate::terminal::track::Direction;
use crate::tui::pager::Pager;
use crate::tui::picker::Picker;

/// The rows of the track that Page Up and Page Down pass.
const PAGE_ROWS: usize = 5;

/// The editor, with what only a terminal needs to know besides.
pub struct EditorScreen {
    pub editor: Editor,
    pub overlay: Option<Overlay>,
    /// Whether the last key was a digit, so that the next one adds to the cursor's number.
    pub is_typing_number: bool,
    /// Whether the key being handled is held, or came too soon after the same key to be meant.
    pub is_repeat: bool,
    /// The size of the screen, which decides what field an arrow key leads to.
    pub size: Size,
}

/// What takes the keys away from the pages and the board for a while.
pub enum Overlay {
    Prompt(Prompt),
    /// The cursor picks a target, and then goes back to the field with this number.
    PickingTarget(TargetPick, u16),
    Help(Pager),
    /// The full analysis, once it is ready.
    Report(Option<String>, Pager),
}

impl EditorScreen {
    pub fn new(editor: Editor) -> Self {
        let size = Size::new(80, 24);
        Self { editor, overlay: None, is_typing_number: false, is_repeat: false, size }
    }

    pub fn press(&mut self, key: Key) -> Option<Request> {
        if key != Key::Esc {
            self.editor.notice = None;
        }
        let request = match (self.overlay.take(), key) {
            (Some(overlay), _) => self.press_in_overlay(overlay, key),
            (None, Key::Char(typed)) if self.editor.search(|text| text.push(typed)) => None,
            (None, Key::Backspace) if self.editor.search(|text| _ = text.pop()) => None,
            (None, Key::Char(typed)) if typed != ' ' && self.starts_typing(typed) => {
                return self.press(key);
            }
            (None, _) => self.press_anywhere(as_command(key)),
        };
        self.is_typing_number = matches!(key, Key::Char('0'..='9'));
        request
    }

    /// One line is typed, and several lines in a deck become cards.
    pub fn paste(&mut self, text: &str) {
        let has_several_lines = text.trim().contains(['\n', '\r']);
        let is_for_typing = self.editor.row().is_some_and(|row| row.takes_typing);
        if self.overlay.is_none() && is_for_typing {
            self.choose_row();
        }
        let list = match &mut self.overlay {
            None if self.editor.search(|typed| *typed += &one_line(text.trim())) => None,
            None => self.editor.open_cards(),
            Some(Overlay::Prompt(prompt)) => match &prompt.question.expects {
                AnswerKind::Cards { list, .. }
                    if prompt.is_empty() && (has_several_lines || text.contains('\t')) =>
                {
                    Some(list.clone())
                }
                _ => return prompt.paste(text, self.editor.messages),
            },
            Some(_) => None,
        };
        if let Some(list) = list {
            self.overlay = None;
            self.editor.paste_cards(list, text);
        }
    }

    /// Opens what the selected row has to be typed in, and says whether it has anything.
    fn starts_typing(&mut self, typed: char) -> bool {
        if typed.is_uppercase() && matches!(self.editor.page(), Some(Page::Decks(_))) {
            // A capital can only begin the name of a new deck, whose row follows those of the decks.
            self.editor.select(self.editor.document.deck_names().len());
        }
        let Some(row) = self.editor.row().filter(|row| row.takes_typing) else { return false };
        self.perform(row.commands);
        true
    }

    /// Performs commands, and opens what they ask the author for.
    fn perform(&mut self, commands: Vec<Command>) -> Option<Request> {
        self.overlay = Some(match self.editor.perform(commands)? {
            Need::Service(request) => return Some(request),
            Need::Answer(question) => Overlay::Prompt(Prompt::new(question, self.editor.messages)),
            Need::Target(pick) => {
                let home = self.editor.cursor;
                self.editor.move_near(pick.now.unwrap_or(pick.origin()));
                Overlay::PickingTarget(pick, home)
            }
        });
        None
    }

    /// Refuses a repeated key, since it would act on something that has only just appeared.
    fn refuses_repeat(&mut self) -> bool {
        if self.is_repeat {
            self.editor.notify(tr!(self.editor.messages, "editor-too-soon"), Tone::Warning);
        }
        self.is_repeat
    }

    fn press_in_overlay(&mut self, mut overlay: Overlay, key: Key) -> Option<Request> {
        let m = self.editor.messages;
        match (&mut overlay, key) {
            (Overlay::Help(pager) | Overlay::Report(_, pager), _) => {
                pager.press(key).then_some(())?;
            }
            (Overlay::PickingTarget(..), Key::Enter) if self.refuses_repeat() => {}
            (Overlay::PickingTarget(pick, home), Key::Enter | Key::Esc) => {
                let command = pick.command(std::mem::replace(&mut self.editor.cursor, *home));
                return if key == Key::Enter { self.perform(vec![command]) } else { None };
            }
            (Overlay::PickingTarget(..), _) => self.move_cursor(key),
            (Overlay::Prompt(prompt), Key::Enter) if prompt.has_next_line() => {
                prompt.go_to_next_line();
            }
            (Overlay::Prompt(prompt), Key::Enter) => match prompt.answer(m) {
                Ok(commands) => {
                    let is_unseen = !prompt.is_touched && commands.iter().any(Command::is_change);
                    if !(is_unseen && self.refuses_repeat()) {
                        return self.perform(commands);
                    }
                }
                Err(error) => prompt.error = Some(error),
            },
            (Overlay::Prompt(prompt), Key::Esc)
                if prompt.question.takes_question()
                    && prompt.error.is_none()
                    && let Err(error) = prompt.answer(m) =>
            {
                // A faulty question cannot be kept, so only a second Esc gives it up.
                prompt.error = Some(error);
            }
            (Overlay::Prompt(_), Key::Esc) => {
                // It may be half an arrow key, so it must not cost a story that was just typed.
                self.overlay = Some(overlay);
                self.accept_typing();
                return None;
            }
            (Overlay::Prompt(prompt), _) => prompt.press(key, m),
        }
        self.overlay = Some(overlay);
        None
    }

    /// The edit that the answer being typed would make, if it is a valid one.
    pub fn typed_edit(&self) -> Option<Edit> {
        let Some(Overlay::Prompt(prompt)) = &self.overlay else { return None };
        match prompt.answer(self.editor.messages).ok()?.into_iter().next()? {
            Command::Edit(edit) if prompt.is_touched => Some(edit),
            _ => None,
        }
    }

    /// Closes a prompt, and keeps what was typed into it.
    pub fn accept_typing(&mut self) {
        let typed = self.typed_edit();
        self.overlay = None;
        if let Some(edit) = typed {
            // Whatever the edit has to say takes the place of this.
            self.editor.notify(tr!(self.editor.messages, "editor-typing-kept"), Tone::Plain);
            self.editor.edit(edit);
        }
    }

    /// Handles the keys that work on the board and in every form alike.
    fn press_anywhere(&mut self, key: Key) -> Option<Request> {
        let (m, is_in_form) = (self.editor.messages, self.editor.page().is_some());
        match key {
            Key::Char('s') => return Some(Request::Save),
            Key::Char('a') => return self.perform(vec![editor::ask_for_name(m)]),
            Key::Char('i') => return self.ask(Question::for_import(self.editor.open_cards(), m)),
            Key::Char('n') => return self.ask(Question::for_players(self.editor.players, m)),
            Key::Char('f') => return Some(Request::Analyze),
            Key::Char('o') => return Some(Request::Print),
            Key::Char('t') => return Some(Request::TryOut),
            Key::Char('q') if !self.editor.is_unsaved() => return Some(Request::Leave),
            Key::Char('q') => self.editor.open_alone(Page::Leaving),
            Key::Char('b') => self.editor.open_alone(Page::BOARD),
            Key::Char('d') => self.editor.open_alone(Page::Decks(None)),
            Key::Char('p') => self.editor.open_alone(Page::Problems),
            Key::Char('?' | 'h') | Key::F(1) => {
                self.overlay = Some(Overlay::Help(Pager::default()));
            }
            Key::Char('u') => self.editor.undo(),
            Key::Char('r') => self.editor.redo(),
            Key::Char('c') => _ = self.editor.copy(),
            Key::Char('x') | Key::Delete | Key::Backspace if self.refuses_repeat() => {}
            Key::Char('v') => self.editor.paste(),
            Key::Char('x') if !self.editor.copy() => {}
            Key::Char('x') | Key::Delete | Key::Backspace => self.editor.clear(),
            _ if is_in_form => return self.press_in_form(key),
            _ => self.press_on_board(key),
        }
        None
    }

    fn ask(&mut self, question: Question) -> Option<Request> {
        self.perform(vec![Command::Ask(question)])
    }

    fn press_on_board(&mut self, key: Key) {
        let field = Place::of_field(self.editor.cursor.into());
        match key {
            Key::Enter | Key::Char(' ' | 'e') => self.editor.open(Page::Table(field)),
            Key::Char('+' | '=') | Key::Insert => self.editor.insert_field(),
            // A held key removes plain fields, and stops at a special one.
            Key::Char('-') if self.editor.document.has(&field) && self.refuses_repeat() => {}
            Key::Char('-') => self.editor.remove_field(),
            _ => self.move_cursor(key),
        }
    }

    fn move_cursor(&mut self, key: Key) {
        let (geometry, from) = (view::geometry(self), self.editor.cursor);
        let walk = |way: Direction, steps: usize| {
            (0..steps).fold(from, |field, _| geometry.neighbour(field, way)).into()
        };
        let (cursor, stops) = (i64::from(from), || self.editor.document.special_fields());
        let field = match key {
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
                let goes_on = self.is_typing_number && longer <= geometry.finish.into();
                if goes_on { longer } else { digit }
            }
            _ => cursor,
        };
        self.editor.move_near(field);
    }

    fn press_in_form(&mut self, key: Key) -> Option<Request> {
        let step = match key {
            Key::Esc | Key::Left => return self.perform(vec![Command::Back]),
            Key::Enter | Key::Char(' ') => return self.choose_row(),
            Key::Tab => Key::Down,
            Key::BackTab => Key::Up,
            _ => key,
        };
        let (form, selected) = self.editor.form()?;
        let mut picker = Picker { selected };
        picker.press(step, form.rows.len());
        self.editor.select(picker.selected);
        None
    }

    fn choose_row(&mut self) -> Option<Request> {
        let commands = match (self.editor.row(), self.editor.page()) {
            (Some(row), _) => row.commands,
            // A search that has found nothing stays open, to be corrected.
            (None, Some(page)) if page.has_search() => Vec::new(),
            (None, _) => vec![Command::Back],
        };
        let is_message = matches!(self.editor.page(), Some(Page::Message(..)));
        if (is_message || commands.iter().any(Command::is_change)) && self.refuses_repeat() {
            return None;
        }
        self.perform(commands)
    }
}

/// The letter of the command that a key gives. With Ctrl, it works where letters are typed too.
fn as_command(key: Key) -> Key {
    match key {
        // Ctrl-C quits, so copying needs another letter.
        Key::Ctrl('k') => Key::Char('c'),
        Key::Ctrl('p') => Key::Char('o'),
        Key::Ctrl('y') => Key::Char('r'),
        Key::Ctrl(letter) => Key::Char(letter),
        key => key.lowercase(),
    }
}
