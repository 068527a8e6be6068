//! Everything that the editor's screen shows, and the ways in which it changes.

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Size;
use ratatui::style::Style;
use termio::lang::Messages;
use termio::screen::theme;
use termio::tr;

use super::clipboard::Clipboard;
use super::command::{Command, Request, TargetPick};
use super::forms::{self, Form};
use super::page::Page;
use super::prompt::Prompt;
use super::review::{Length, Review};
use crate::tui::pager::Pager;
use crate::tui::picker::Picker;
use race_app::setup::DEFAULT_PLAYERS;
use race_core::Board;
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::{Key, Section};
use race_edit::{Document, Edit, EditError};

pub struct Editor {
    pub document: Document,
    /// The text in the file, unless there is no file yet.
    saved: Option<String>,
    pub file_name: String,
    pub review: Review,
    pub length: Length,
    /// How many players the minutes and the analysis are for.
    pub players: usize,
    pub cursor: u16,
    /// Whether the last key was a digit, so that the next one adds to the cursor's number.
    pub is_typing_number: bool,
    /// The forms that are open, each on top of the one that led to it.
    pub pages: Vec<(Page, Picker)>,
    pub overlay: Option<Overlay>,
    pub clipboard: Clipboard,
    /// What the last key did, if that is worth saying.
    pub notice: Option<(String, Style)>,
    /// Of the screen, which decides what field an arrow key leads to.
    pub size: Size,
    pub messages: Messages,
    last_form: RefCell<Option<(FormKey, Rc<Form>)>>,
}

/// A page, with the revisions of the document and of the review that its form was built from.
type FormKey = (Page, u64, u64);

/// What takes the keys away from the pages and the board for a while.
pub enum Overlay {
    Prompt(Prompt),
    /// The cursor picks a target, and then goes back to the field with this number.
    PickingTarget(TargetPick, u16),
    Help(Pager),
    /// The full analysis, once it is ready.
    Report(Option<String>, Pager),
}

impl Editor {
    pub fn new(
        document: Document,
        saved: Option<String>,
        file_name: String,
        messages: Messages,
    ) -> Self {
        let welcome = saved.is_none().then(|| (tr!(messages, "editor-welcome"), theme::STRONG));
        Self {
            document,
            saved,
            file_name,
            review: Review::default(),
            length: Length::Unknown,
            players: DEFAULT_PLAYERS,
            cursor: 1,
            is_typing_number: false,
            pages: Vec::new(),
            overlay: None,
            clipboard: Clipboard::default(),
            notice: welcome,
            size: Size::new(80, 24),
            last_form: RefCell::default(),
            messages,
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_deref() != Some(self.document.text())
    }

    /// Says whether saving was the last step on the way out.
    pub fn mark_saved(&mut self, file_name: String) -> bool {
        (self.saved, self.file_name) = (Some(self.document.text().to_owned()), file_name);
        self.last_form.take();
        self.pages.retain(|(page, _)| !matches!(page, Page::Overwrite(_) | Page::SaveFailed(_)));
        self.pages.iter().any(|(page, _)| *page == Page::Leaving)
    }

    pub fn is_reviewed(&self) -> bool {
        self.review.revision == self.document.revision()
    }

    /// The cards of the deck or the list that is on top.
    pub fn open_cards(&self) -> Option<Place> {
        match &self.pages.last()?.0 {
            Page::Table(deck) if deck.section() == Some(Section::Deck) => {
                Some(deck.key(Key::Cards))
            }
            Page::List(list) if list.item(0).section() == Some(Section::Card) => Some(list.clone()),
            _ => None,
        }
    }

    pub fn shows_problems(&self) -> bool {
        matches!(self.pages.last(), Some((Page::Problems, _)))
    }

    /// The board to try out, analyse or print. If there is none, the screen says why.
    pub fn playable_board(&mut self) -> Option<Board> {
        if !self.is_reviewed() {
            self.notify(tr!(self.messages, "editor-still-checking"), theme::WARNING);
            return None;
        }
        if self.review.board.is_none() {
            self.notify(tr!(self.messages, "editor-not-playable"), theme::BAD);
        }
        self.review.board.clone()
    }

    pub fn notify(&mut self, notice: String, style: Style) {
        self.notice = Some((notice, style));
    }

    /// The form for a page. The last one is kept, because that of a full deck is slow to build.
    pub fn form(&self, page: &Page) -> Rc<Form> {
        let key = (page.clone(), self.document.revision(), self.review.revision);
        let mut last = self.last_form.borrow_mut();
        last.take_if(|(its_key, _)| *its_key != key);
        let build =
            || forms::build(page, &self.document, &self.review, &self.file_name, self.messages);
        Rc::clone(&last.get_or_insert_with(|| (key, Rc::new(build()))).1)
    }

    pub fn open(&mut self, page: Page) {
        let selected = self.form(&page).first;
        self.pages.pop_if(|(top, _)| *top == page);
        self.pages.push((page, Picker { selected }));
    }

    /// Makes an edit and says so, or else tells the author why not.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let m = self.messages;
        let reason = match self.document.edit(edit) {
            Ok(()) => {
                self.drop_stale_pages();
                return true;
            }
            Err(EditError::WrongType) => tr!(m, "editor-refusal-obstructed"),
            Err(EditError::AtEnd) => tr!(m, "editor-refusal-at-end"),
            Err(EditError::TooManyDecks) => tr!(m, "editor-refusal-decks", limit = limits::DECKS),
            Err(EditError::DeckExists) => tr!(m, "editor-refusal-deck-exists"),
            Err(EditError::TooManyFields) => {
                tr!(m, "editor-refusal-fields", limit = limits::FINISH)
            }
            Err(EditError::ListFull(limit)) => tr!(m, "editor-refusal-full", limit = limit),
        };
        self.notify(reason, theme::BAD);
        false
    }

    /// Leaves the fields and the pages that a change has taken away.
    pub fn drop_stale_pages(&mut self) {
        self.move_near(self.cursor.into());
        self.pages.retain(|(page, _)| page.still_exists(&self.document));
    }

    /// Does one command after another, until an edit is refused or the session is needed.
    pub fn perform(&mut self, commands: Vec<Command>) -> Option<Request> {
        for command in commands {
            match command {
                Command::Edit(edit) => self.edit(edit).then_some(())?,
                Command::Open(page) => self.open(page),
                Command::Back => drop(self.pages.pop()),
                Command::GoTo(field) => (self.cursor, self.pages) = (field, Vec::new()),
                Command::Ask(question) => {
                    self.overlay = Some(Overlay::Prompt(Prompt::new(question, self.messages)));
                }
                Command::PickTarget(pick) => {
                    let start = pick.now.unwrap_or(pick.origin());
                    self.overlay = Some(Overlay::PickingTarget(pick, self.cursor));
                    self.move_near(start);
                }
                Command::PlaceDeck { deck, spacing } => self.place_deck(&deck, spacing),
                Command::SetPlayers(players) => self.players = players,
                Command::Notify(notice) => self.notify(notice, theme::STRONG),
                Command::Request(request) => return Some(request),
            }
        }
        None
    }

    fn place_deck(&mut self, deck: &str, spacing: i64) {
        let draws = self.document.draws_every(spacing, deck);
        let count = draws.len();
        if self.edit(Edit::All(draws)) {
            self.pages.clear();
            self.notify(tr!(self.messages, "editor-deck-placed", count = count), theme::STRONG);
        }
    }

    /// Puts the cursor on a field, or on the nearest that there is.
    pub fn move_near(&mut self, field: i64) {
        self.cursor = field.max(self.document.start()).min(self.document.finish().into()) as u16;
    }

    /// The edit that the answer being typed would make, if it is a valid one.
    pub fn typed_edit(&self) -> Option<Edit> {
        let Some(Overlay::Prompt(prompt)) = &self.overlay else { return None };
        match prompt.answer(self.messages).ok()?.into_iter().next()? {
            Command::Edit(edit) if prompt.is_touched => Some(edit),
            _ => None,
        }
    }

    /// Closes a prompt, and keeps what was typed into it.
    pub fn accept_typing(&mut self) {
        let typed = self.typed_edit();
        self.overlay = None;
        if typed.is_some_and(|edit| self.edit(edit)) {
            self.notify(tr!(self.messages, "editor-typing-kept"), theme::STRONG);
        }
    }
}
