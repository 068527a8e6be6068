//! The loop that joins the editor to the terminal, the disk and the threads that work for it.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::bail;
use termio::screen::{Input, Terminal, theme};
use termio::{text, tr};

use super::command::Request;
use super::file::{SaveError, SaveTarget};
use super::page::Page;
use super::recovery::{self, Autosaver, RecoveryCopy, UnsavedWork};
use super::review::Reviewer;
use super::state::{Editor, Overlay};
use super::view;
use crate::storage::{pages, question_file};
use crate::tui::pager::Pager;
use crate::tui::play;
use race_core::Board;
use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_edit::Edit;
use race_import::Options;

/// How often to look for the reviewer's answers, while it has work.
const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// How long a key that needs a fresh review waits for one.
const REVIEW_TIMEOUT: Duration = Duration::from_millis(250);
/// After a pause this long, a digit begins a new number.
const DIGIT_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Session {
    editor: Editor,
    target: SaveTarget,
    autosaver: Autosaver,
    reviewer: Reviewer,
    /// The revision that the autosaver and the reviewer were last given.
    submitted: u64,
    /// What was being typed then.
    typed: Option<Edit>,
    /// The number of players that the length was last asked for.
    measured_for: usize,
    /// Recovered work that has not been saved since. Undoing the recovery must not lose it.
    recovered: Option<UnsavedWork>,
}

impl Session {
    pub fn new(editor: Editor, target: SaveTarget, recovered: Option<RecoveryCopy>) -> Self {
        let (inherited, recovered) = recovered.map(|copy| (copy.path, copy.work)).unzip();
        let (autosaver, reviewer) = (Autosaver::new(inherited), Reviewer::new());
        let measured_for = editor.players;
        Self {
            measured_for,
            editor,
            target,
            autosaver,
            reviewer,
            submitted: 0,
            typed: None,
            recovered,
        }
    }

    pub fn run(mut self, terminal: &mut Terminal) -> anyhow::Result<()> {
        let mut last_key = Instant::now();
        loop {
            if self.editor.shows_problems() {
                self.submit();
                self.collect(REVIEW_TIMEOUT);
            }
            terminal.draw(|frame| {
                self.editor.size = frame.area().as_size();
                view::draw(frame, &self.editor);
            });
            self.submit();
            let request = match self.next(terminal) {
                Input::Key(key, at) => {
                    self.editor.is_typing_number &=
                        at < std::mem::replace(&mut last_key, at) + DIGIT_TIMEOUT;
                    self.editor.press(key)
                }
                Input::Paste(text) => {
                    self.editor.paste(&text);
                    None
                }
                Input::Quit => return self.keep_unsaved_work(),
                Input::Timeout | Input::Resized | Input::Resumed => None,
            };
            if request.is_some_and(|request| self.handle_request(request, terminal)) {
                // With changes unsaved, the author was asked, and chose to lose them.
                let kept = self.recovered.filter(|_| !self.editor.is_unsaved());
                return Ok(self.autosaver.finish(kept)?);
            }
        }
    }

    /// Waits for input. A timeout means that the reviewer has news.
    fn next(&mut self, terminal: &mut Terminal) -> Input {
        loop {
            let input =
                terminal.next(self.reviewer.is_busy().then(|| Instant::now() + POLL_INTERVAL));
            if self.collect(Duration::ZERO) || input != Input::Timeout {
                return input;
            }
        }
    }

    fn submit(&mut self) {
        let (revision, typed) = (self.editor.document.revision(), self.editor.typed_edit());
        if revision != self.submitted {
            self.reviewer.reviews.submit((self.editor.document.text().to_owned(), revision));
        }
        if self.editor.players != self.measured_for {
            self.measure();
        }
        if revision != self.submitted || typed != self.typed {
            self.autosaver.keep(self.unsaved_work());
        }
        (self.submitted, self.typed) = (revision, typed);
    }

    /// Takes in the reviewer's answers, and says whether there were any.
    fn collect(&mut self, timeout: Duration) -> bool {
        let review = self.reviewer.reviews.take(timeout).map(|review| {
            self.editor.review = review;
            self.measure();
        });
        let length = self.reviewer.lengths.take(Duration::ZERO).map(|it| self.editor.length = it);
        let report = self.reviewer.reports.take(Duration::ZERO).map(|report| {
            if let Some(overlay @ Overlay::Report(..)) = &mut self.editor.overlay {
                // The answers are at the end.
                *overlay = Overlay::Report(Some(report), Pager::at_end());
            }
        });
        review.or(length).or(report).is_some()
    }

    fn measure(&mut self) {
        self.measured_for = self.editor.players;
        self.reviewer.lengths.submit((self.editor.review.board.clone(), self.editor.players));
    }

    fn unsaved_work(&self) -> Option<UnsavedWork> {
        let typed = self.editor.typed_edit();
        if self.editor.is_unsaved() || typed.is_some() {
            Some(UnsavedWork::new(&self.target, self.editor.document.text(), typed))
        } else {
            self.recovered.clone()
        }
    }

    /// Does what the editor asks for, and says whether that ends the session.
    fn handle_request(&mut self, request: Request, terminal: &mut Terminal) -> bool {
        match request {
            Request::Save => return self.save(self.target.clone(), SaveTarget::save),
            Request::SaveAs(path) => {
                return self.save(self.target.elsewhere(&path), SaveTarget::save);
            }
            Request::Overwrite(target) => return self.save(target, SaveTarget::overwrite),
            Request::Leave => return true,
            Request::Import(path, list) => self.import(&path, list),
            Request::TryOut => {
                self.with_board(|it, board| play::try_out(terminal, board, it.editor.messages));
            }
            Request::Analyze => self.with_board(Self::analyze),
            Request::Print => self.with_board(Self::print),
        }
        false
    }

    /// Does something with the board as it is now, unless it has errors.
    fn with_board(&mut self, work: impl FnOnce(&mut Self, Board)) {
        self.collect(REVIEW_TIMEOUT);
        if let Some(board) = self.editor.playable_board() {
            work(self, board);
        }
    }

    fn analyze(&mut self, board: Board) {
        self.reviewer.reports.submit((board, self.editor.players, self.editor.messages));
        self.editor.overlay = Some(Overlay::Report(None, Pager::default()));
    }

    /// Writes a PDF beside the board's file.
    fn print(&mut self, board: Board) {
        let (path, m) = (self.target.path.with_extension("pdf"), self.editor.messages);
        let (title, message) = match pages::print_pdf(&board, &path, m) {
            Ok(done) => (tr!(m, "editor-printed"), done),
            Err(error) => (tr!(m, "editor-not-printed"), format!("{error:#}")),
        };
        self.editor.open(Page::Message(title, message));
    }

    fn import(&mut self, path: &Path, list: Option<Place>) {
        let m = self.editor.messages;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let list = list.unwrap_or_else(|| Place::of_deck(&name).key(Key::Cards));
        self.editor.open(match question_file::read(path, &Options::default(), m) {
            Ok(readings) => Page::Import(list, readings.into()),
            Err(error) => Page::Message(tr!(m, "editor-not-imported"), format!("{error:#}")),
        });
    }

    /// Says whether the board is saved, and the author was on the way out.
    fn save(
        &mut self,
        mut target: SaveTarget,
        write: fn(&mut SaveTarget, &str) -> Result<(), SaveError>,
    ) -> bool {
        let (messages, file) = (self.editor.messages, target.name());
        let page = match write(&mut target, self.editor.document.text()) {
            Ok(()) => {
                self.target = target;
                self.recovered.take_if(|_| self.editor.is_unsaved());
                self.autosaver.keep(self.recovered.clone());
                self.editor.notify(tr!(messages, "editor-saved", file = file.clone()), theme::GOOD);
                return self.editor.mark_saved(file);
            }
            Err(SaveError::Changed) => Page::Overwrite(target),
            Err(SaveError::TooLarge) => {
                Page::SaveFailed(tr!(messages, "fault-too-large", limit = limits::FILE_MIB))
            }
            Err(SaveError::Io(cause)) => {
                Page::SaveFailed(format!("{}: {cause}", target.path.display()))
            }
        };
        self.editor.open(page);
        false
    }

    /// Keeps the unsaved work without asking: in the data folder, or else beside the board's file.
    fn keep_unsaved_work(mut self) -> anyhow::Result<()> {
        self.editor.accept_typing();
        let work = self.unsaved_work();
        let Err(cause) = self.autosaver.finish(work) else { return Ok(()) };

        let (messages, cause) = (self.editor.messages, cause.to_string());
        for attempt in 1..100 {
            let path = recovery::beside(&self.target.path, attempt);
            if self.target.elsewhere(&path).save(self.editor.document.text()).is_ok() {
                let file = text::printable(&path.display().to_string());
                bail!(tr!(messages, "editor-work-beside", cause = cause, file = file));
            }
        }
        bail!(tr!(messages, "editor-work-lost", cause = cause))
    }
}
