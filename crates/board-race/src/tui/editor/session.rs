//! The loop that joins the editor to the terminal, the disk and the threads that work for it.

use std::time::{Duration, Instant};

use anyhow::bail;
use termio::screen::{Input, Terminal, theme};
use termio::{text, tr};

use super::deed::Request;
use super::file::{SaveError, Target};
use super::forms::Page;
use super::recovery::{self, Keeper, RecoveryCopy, Work};
use super::review::Reviewer;
use super::state::Editor;
use super::view;
use crate::board::limits;
use crate::tui::play;

/// How often to look for the reviewer's answers, while it has work.
const POLL: Duration = Duration::from_millis(25);
/// How long a key that needs a fresh review waits for one.
const PATIENCE: Duration = Duration::from_millis(250);
/// After a pause this long, a digit begins a new number.
const DIALLING: Duration = Duration::from_secs(2);

pub struct Session {
    editor: Editor,
    target: Target,
    keeper: Keeper,
    reviewer: Reviewer,
    /// The revision that the keeper and the reviewer were last given.
    submitted: u64,
    /// Recovered work that has not been saved since. Undoing the recovery must not lose it.
    recovered: Option<Work>,
}

impl Session {
    pub fn new(editor: Editor, target: Target, recovered: Option<RecoveryCopy>) -> Self {
        let (inherited, recovered) = recovered.map(|copy| (copy.path, copy.work)).unzip();
        let (keeper, reviewer) = (Keeper::new(inherited), Reviewer::new());
        Self { editor, target, keeper, reviewer, submitted: 0, recovered }
    }

    pub fn run(mut self, terminal: &mut Terminal) -> anyhow::Result<()> {
        let mut last_key = Instant::now();
        loop {
            if self.editor.shows_problems() {
                self.submit();
                self.collect(PATIENCE);
            }
            terminal.draw(|frame| {
                self.editor.size = frame.area().as_size();
                view::draw(frame, &self.editor);
            });
            self.submit();
            let request = match self.next(terminal) {
                Input::Key(key, at) => {
                    self.editor.is_dialling &= at < std::mem::replace(&mut last_key, at) + DIALLING;
                    self.editor.press(key)
                }
                Input::Paste(text) => {
                    self.editor.paste(&text);
                    None
                }
                Input::Quit => return self.rescue(),
                Input::Timeout | Input::Resized | Input::Resumed => None,
            };
            if request.is_some_and(|request| self.serve(request, terminal)) {
                // With changes unsaved, the author was asked, and chose to lose them.
                let kept = self.recovered.filter(|_| !self.editor.is_unsaved());
                return Ok(self.keeper.finish(kept)?);
            }
        }
    }

    /// Waits for input. A timeout means that the reviewer has news.
    fn next(&mut self, terminal: &mut Terminal) -> Input {
        loop {
            let input = terminal.next(self.reviewer.is_busy().then(|| Instant::now() + POLL));
            if self.collect(Duration::ZERO) || input != Input::Timeout {
                return input;
            }
        }
    }

    fn submit(&mut self) {
        let revision = self.editor.document.revision();
        if std::mem::replace(&mut self.submitted, revision) != revision {
            self.reviewer.submit(&self.editor.document);
            self.keeper.keep(self.unsaved_work());
        }
    }

    /// Takes in the reviewer's answers, and says whether there were any.
    fn collect(&mut self, patience: Duration) -> bool {
        let review = self.reviewer.review(patience).map(|review| self.editor.review = review);
        let length = self.reviewer.length().map(|length| self.editor.length = length);
        review.or(length).is_some()
    }

    fn unsaved_work(&self) -> Option<Work> {
        match self.editor.is_unsaved() {
            true => Some(Work::new(&self.target, self.editor.document.text())),
            false => self.recovered.clone(),
        }
    }

    /// Does what the editor asks for, and says whether that ends the session.
    fn serve(&mut self, request: Request, terminal: &mut Terminal) -> bool {
        match request {
            Request::Save => self.save(self.target.clone(), Target::save),
            Request::SaveAs(path) => self.save(self.target.elsewhere(&path), Target::save),
            Request::Overwrite(target) => self.save(target, Target::overwrite),
            Request::Leave => true,
            Request::TryOut => {
                self.collect(PATIENCE);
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
        mut target: Target,
        write: fn(&mut Target, &str) -> Result<(), SaveError>,
    ) -> bool {
        let (messages, file) = (self.editor.messages, target.name());
        let page = match write(&mut target, self.editor.document.text()) {
            Ok(()) => {
                self.target = target;
                self.recovered.take_if(|_| self.editor.is_unsaved());
                self.keeper.keep(self.recovered.clone());
                self.editor.say(tr!(messages, "editor-saved", file = file.clone()), theme::GOOD);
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
    fn rescue(mut self) -> anyhow::Result<()> {
        self.editor.accept_typing();
        let work = self.unsaved_work();
        let Err(cause) = self.keeper.finish(work) else { return Ok(()) };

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
