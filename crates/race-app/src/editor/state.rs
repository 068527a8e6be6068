//! The state of the editor, and the ways in which it changes.

use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::{Key, Section};
use race_core::{Board, Problem};
use race_draw::MAX_FIELDS;
use race_edit::{Change, Document, Edit};
use termio::lang::Messages;
use termio::tr;

use super::clipboard::Clipboard;
use super::command::{Command, Need};
use super::forms::{self, Form, Row, Subject};
use super::page::Page;
use super::report::{refusal, side_effect};
use super::review::{Length, Review};
use crate::setup::DEFAULT_PLAYERS;

pub struct Editor {
    pub document: Document,
    /// The text in the file, unless there is no file yet.
    saved: Option<String>,
    pub file_name: String,
    pub review: Review,
    pub length: Length,
    /// How many players the minutes and the analysis are for.
    pub players: usize,
    /// The field that is selected.
    pub cursor: u16,
    /// The open pages, each above the one that led to it.
    pages: Vec<OpenPage>,
    clipboard: Clipboard,
    /// What the last command did, if that is worth saying.
    pub notice: Option<Notice>,
    pub messages: Messages,
}

struct OpenPage {
    page: Page,
    selected: usize,
    search: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
}

/// What kind of news a notice is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Faint,
    Plain,
    Good,
    Warning,
    Bad,
}

impl Editor {
    pub fn new(text: String, saved: Option<String>, file_name: String, messages: Messages) -> Self {
        let welcome = Notice { text: tr!(messages, "editor-welcome"), tone: Tone::Plain };
        Self {
            document: Document::new(text),
            notice: saved.is_none().then_some(welcome),
            saved,
            file_name,
            review: Review::default(),
            length: Length::Unknown,
            players: DEFAULT_PLAYERS,
            cursor: 1,
            pages: Vec::new(),
            clipboard: Clipboard::default(),
            messages,
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_deref() != Some(self.document.text())
    }

    /// Notes that the board is saved, and says whether the author asked to leave after that.
    pub fn mark_saved(&mut self, file_name: String) -> bool {
        (self.saved, self.file_name) = (Some(self.document.text().to_owned()), file_name);
        self.pages.retain(|OpenPage { page, .. }| {
            !matches!(page, Page::Overwrite { .. } | Page::SaveFailed(_))
        });
        self.pages.iter().any(|OpenPage { page, .. }| *page == Page::Leaving)
    }

    pub fn is_reviewed(&self) -> bool {
        self.review.revision == self.document.revision()
    }

    /// The cards of the deck or the list that is on top.
    pub fn open_cards(&self) -> Option<Place> {
        match &self.pages.last()?.page {
            Page::Table(deck) if deck.section() == Some(Section::Deck) => {
                Some(deck.key(Key::Cards))
            }
            Page::List(list) if list.item(0).section() == Some(Section::Card) => Some(list.clone()),
            _ => None,
        }
    }

    /// The board to try out, analyse or print. If there is none, the screen says why.
    pub fn playable_board(&mut self) -> Option<Board> {
        if !self.is_reviewed() {
            self.notify(tr!(self.messages, "editor-still-checking"), Tone::Warning);
            return None;
        }
        if self.review.board.is_none() {
            self.notify(tr!(self.messages, "editor-not-playable"), Tone::Bad);
        }
        self.review.board.clone()
    }

    pub fn notify(&mut self, text: String, tone: Tone) {
        self.notice = Some(Notice { text, tone });
    }

    /// The page on top, if any is open.
    pub fn page(&self) -> Option<&Page> {
        Some(&self.pages.last()?.page)
    }

    /// The form of the page on top, and the index of its selected row.
    pub fn form(&self) -> Option<(Form, usize)> {
        let OpenPage { page, selected, search } = self.pages.last()?;
        let form = self.form_of(page, search);
        let selected = form.rows.len().saturating_sub(1).min(*selected);
        Some((form, selected))
    }

    fn form_of(&self, page: &Page, search: &str) -> Form {
        forms::build(page, search, &self.document, &self.review, &self.file_name, self.messages)
    }

    /// The selected row of the form on top.
    pub fn row(&self) -> Option<Row> {
        let (form, selected) = self.form()?;
        form.rows.into_iter().nth(selected)
    }

    pub fn select(&mut self, row: usize) {
        if let Some(top) = self.pages.last_mut() {
            top.selected = row;
        }
    }

    /// The worst problem with the piece of the board that a row stands for.
    pub fn problem_of(&self, row: &Row) -> Option<&Problem> {
        let subject = row.subject.as_ref()?;
        self.review.problems.iter().find(|problem| subject.covers(&problem.place))
    }

    /// Changes what is searched for, if the page on top has a search. Says whether it has.
    pub fn search(&mut self, change: impl FnOnce(&mut String)) -> bool {
        let Some(top) = self.pages.last_mut().filter(|top| top.page.has_search()) else {
            return false;
        };
        change(&mut top.search);
        top.search.truncate(top.search.floor_char_boundary(limits::TEXT));
        top.selected = 0;
        true
    }

    pub fn open(&mut self, page: Page) {
        let selected = self.form_of(&page, "").first;
        self.pages.pop_if(|top| top.page == page);
        self.pages.push(OpenPage { page, selected, search: String::new() });
    }

    /// Opens a page in place of all the others.
    pub fn open_alone(&mut self, page: Page) {
        self.pages.clear();
        self.open(page);
    }

    /// Makes an edit, or else tells the author why not. Says whether it was made.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let side_effect = side_effect(&edit, &self.document, self.messages);
        let outcome = self.document.edit(edit);
        match outcome {
            Ok(()) => {
                self.drop_stale_pages();
                if let Some(notice) = side_effect {
                    self.notify(notice, Tone::Warning);
                }
            }
            Err(error) => self.notify(refusal(error, self.messages), Tone::Bad),
        }
        outcome.is_ok()
    }

    /// Leaves the fields and the pages that a change has taken away.
    fn drop_stale_pages(&mut self) {
        self.move_near(self.cursor.into());
        self.pages.retain(|OpenPage { page, .. }| page.still_exists(&self.document));
    }

    /// Does one command after another, until an edit is refused or the front end is needed.
    pub fn perform(&mut self, commands: Vec<Command>) -> Option<Need> {
        for command in commands {
            match command {
                Command::Edit(edit) => self.edit(edit).then_some(())?,
                Command::Open(page) => self.open(page),
                Command::Back => drop(self.pages.pop()),
                Command::GoTo(field) => (self.cursor, self.pages) = (field, Vec::new()),
                Command::Ask(question) => return Some(Need::Answer(question)),
                Command::PickTarget(pick) => return Some(Need::Target(pick)),
                Command::PlaceDeck { deck, spacing } => self.place_deck(deck, spacing),
                Command::ImportAgain(cards, last, options) => {
                    self.import_again(cards, &last, *options);
                }
                Command::SetPlayers(players) => self.players = players,
                Command::Notify(notice) => self.notify(notice, Tone::Plain),
                Command::Request(request) => return Some(Need::Service(request)),
            }
        }
        None
    }

    fn place_deck(&mut self, deck: String, spacing: i64) {
        let fields = self.document.free_fields(spacing);
        let count = fields.len();
        if self.edit(Edit::DrawFrom(deck, fields)) {
            self.pages.clear();
            self.notify(tr!(self.messages, "editor-deck-placed", count = count), Tone::Plain);
        }
    }

    /// Puts the cursor on a field, or on the nearest that there is.
    pub fn move_near(&mut self, field: i64) {
        self.cursor = field.max(self.document.start()).min(self.document.finish().into()) as u16;
    }

    /// Replaces the cards of a list, now that the board is kept in the file named `copy`.
    pub fn replace_cards(&mut self, list: Place, cards: Vec<Draft>, copy: &str) {
        if self.edit(Edit::Set(list, Value::list(cards))) {
            self.notify(tr!(self.messages, "editor-cards-replaced", copy = copy), Tone::Plain);
        }
    }

    /// Inserts a plain field at the cursor.
    pub fn insert_field(&mut self) {
        let field = i64::from(self.cursor).max(self.document.start() + 1);
        if self.edit(Edit::InsertField(field)) {
            self.move_near(field);
            // A notice would hide the new warning that the board is too large to print.
            if self.document.finish() != MAX_FIELDS + 1 {
                self.notify(tr!(self.messages, "editor-inserted", field = field), Tone::Plain);
            }
        }
    }

    /// Removes the field at the cursor.
    pub fn remove_field(&mut self) {
        let field = i64::from(self.cursor);
        if self.edit(Edit::RemoveField(field)) {
            self.notify(tr!(self.messages, "editor-removed", field = field), Tone::Plain);
        }
    }

    pub fn undo(&mut self) {
        let m = self.messages;
        match self.document.undo() {
            Some(change) => self.show_change(change, tr!(m, "editor-undone")),
            None if self.document.has_dropped_history() => {
                self.notify(tr!(m, "editor-no-older-undo"), Tone::Plain);
            }
            None => self.notify(tr!(m, "editor-no-undo"), Tone::Plain),
        }
    }

    pub fn redo(&mut self) {
        match self.document.redo() {
            Some(change) => self.show_change(change, tr!(self.messages, "editor-redone")),
            None => self.notify(tr!(self.messages, "editor-no-redo"), Tone::Plain),
        }
    }

    /// Shows where an undo or a redo took place.
    fn show_change(&mut self, change: Change, done: String) {
        if let Some(field) = change.field.filter(|_| self.pages.is_empty()) {
            self.move_near(field);
        }
        self.drop_stale_pages();
        self.notify(done, Tone::Plain);
    }

    /// What copying, pasting and clearing act on: the selected row, or else the selected field.
    pub fn subject(&self) -> Option<Subject> {
        match self.page() {
            Some(_) => self.row()?.subject,
            None => Some(Subject::Table(Place::of_field(self.cursor.into()))),
        }
    }

    /// Copies the subject, and says whether it could.
    pub fn copy(&mut self) -> bool {
        let Some(subject) = self.subject() else { return false };
        let is_copied = self.clipboard.copy(&subject, &self.document).is_some();
        if is_copied {
            self.notify(tr!(self.messages, "editor-copied"), Tone::Plain);
        } else {
            self.notify(tr!(self.messages, "editor-not-copied"), Tone::Warning);
        }
        is_copied
    }

    pub fn paste(&mut self) {
        match self.subject().and_then(|subject| self.clipboard.paste(subject)) {
            Some(edit) => _ = self.edit(edit),
            None => self.notify(tr!(self.messages, "editor-no-copy"), Tone::Warning),
        }
    }

    pub fn clear(&mut self) {
        if let Some(edit) = self.subject().and_then(Subject::clear_edit) {
            self.edit(edit);
        }
    }
}
