//! The loop that joins the editor to the terminal, the disk and the threads that work for it.

use std::time::{Duration, Instant};

use anyhow::bail;
use termio::screen::{Input, Terminal, theme};
use termio::{text, tr};

use super::command::Request;
use super::file::{SaveError, SaveTarget};
use super::page::Page;
use super::recovery::{self, Autosaver, RecoveryCopy, UnsavedWork};
use super::review::Reviewer;
use super::state::Editor;
use super::view;
use crate::board::limits;
use crate::edit::Edit;
use crate::tui::play;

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
    /// Recovered work that has not been saved since. Undoing the recovery must not lose it.
    recovered: Option<UnsavedWork>,
}

impl Session {
    pub fn new(editor: Editor, target: SaveTarget, recovered: Option<RecoveryCopy>) -> Self {
        let (inherited, recovered) = recovered.map(|copy| (copy.path, copy.work)).unzip();
        let (autosaver, reviewer) = (Autosaver::new(inherited), Reviewer::new());
        Self { editor, target, autosaver, reviewer, submitted: 0, typed: None, recovered }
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
            self.reviewer.submit(&self.editor.document);
        }
        if revision != self.submitted || typed != self.typed {
            self.autosaver.keep(self.unsaved_work());
        }
        (self.submitted, self.typed) = (revision, typed);
    }

    /// Takes in the reviewer's answers, and says whether there were any.
    fn collect(&mut self, patience: Duration) -> bool {
        let review = self.reviewer.review(patience).map(|review| self.editor.review = review);
        let length = self.reviewer.length().map(|length| self.editor.length = length);
        review.or(length).is_some()
    }

    fn unsaved_work(&self) -> Option<UnsavedWork> {
        let typed = self.editor.typed_edit();
        match self.editor.is_unsaved() || typed.is_some() {
            true => Some(UnsavedWork::new(&self.target, self.editor.document.text(), typed)),
            false => self.recovered.clone(),
        }
    }

    /// Does what the editor asks for, and says whether that ends the session.
    fn handle_request(&mut self, request: Request, terminal: &mut Terminal) -> bool {
        match request {
            Request::Save => self.save(self.target.clone(), SaveTarget::save),
            Request::SaveAs(path) => self.save(self.target.elsewhere(&path), SaveTarget::save),
            Request::Overwrite(target) => self.save(target, SaveTarget::overwrite),
            Request::Leave => true,
            Request::TryOut => {
                self.collect(REVIEW_TIMEOUT);
                if let Some(board) = self.editor.playable_board() {
                    play::try_out(terminal, board, self.editor.messages);
                }
                false
            }
        }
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
