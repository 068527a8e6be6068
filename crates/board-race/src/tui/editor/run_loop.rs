//! The loop that joins the editor to the terminal, the disk and the threads that work for it.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::bail;
use race_app::editor::{Attempt, Editor, Length, Page, Request, Review, Slot, Tone};
use race_core::Board;
use race_core::analysis::figures::Pace;
use race_core::analysis::lineup::Skill;
use race_core::analysis::study::{Effort, Study};
use race_core::board::draft::{Draft, Value};
use race_core::board::limits;
use race_core::board::picture::{Album, Image, check_path};
use race_core::board::place::Place;
use race_core::board::schema::Key;
use race_core::engine::strategy::USUAL_RIGHT;
use race_core::validate::problem::PictureFault;
use race_edit::Edit;
use race_import::{List, Options};
use termio::screen::{Input, RepeatGuard};
use termio::{text, tr};

use super::keys::{EditorScreen, Overlay};
use super::view;
use super::worker::Worker;
use crate::storage::board_file::{BoardFile, typed_path};
use crate::storage::recovery::{Autosaver, RecoveryCopy, UnsavedWork};
use crate::storage::save_target::{OLD, SaveError, SaveTarget, UNSAVED, file_name};
use crate::storage::{archive, pages, pictures, question_file};
use crate::system;
use crate::terminal::report::report;
use crate::tui::pager::Pager;
use crate::tui::play;
use crate::tui::window::Window;

/// How often to look for the workers' answers, while they are busy.
const POLL_INTERVAL: Duration = Duration::from_millis(25);
/// How long a key that needs a fresh review waits for one.
const REVIEW_TIMEOUT: Duration = Duration::from_millis(250);
/// After a pause this long, a digit begins a new number.
const DIGIT_TIMEOUT: Duration = Duration::from_secs(2);

pub struct RunLoop {
    screen: EditorScreen,
    target: SaveTarget,
    /// The file that the author is being asked whether to replace.
    disputed: Option<SaveTarget>,
    autosaver: Autosaver,
    // There are three workers, so that a slow analysis never delays the list of problems.
    reviewer: Worker<Review>,
    measurer: Worker<Length>,
    analyst: Worker<String>,
    /// The revision that the autosaver and the reviewer were last given.
    submitted: u64,
    /// What was being typed then.
    typed: Option<Edit>,
    /// The number of players that the length was last asked for.
    measured_for: usize,
    /// Recovered work that has not been saved since. Undoing the recovery must not lose it.
    recovered: Option<UnsavedWork>,
    /// The pictures of lists that have been read. Each is stored once the board names it.
    imported: Vec<Image>,
}

impl RunLoop {
    pub fn new(editor: Editor, target: SaveTarget, recovered: Option<RecoveryCopy>) -> Self {
        let (inherited, recovered) = recovered.map(|copy| (copy.path, copy.work)).unzip();
        Self {
            measured_for: editor.players,
            screen: EditorScreen::new(editor),
            disputed: None,
            target,
            autosaver: Autosaver::new(inherited),
            reviewer: Worker::default(),
            measurer: Worker::default(),
            analyst: Worker::default(),
            submitted: 0,
            typed: None,
            recovered,
            imported: Vec::new(),
        }
    }

    pub fn run(mut self, window: &mut Window) -> anyhow::Result<()> {
        let (mut last_key, mut guard) = (Instant::now(), RepeatGuard::default());
        loop {
            if self.screen.editor.page() == Some(&Page::Problems) {
                self.submit();
                self.collect(REVIEW_TIMEOUT);
            }
            window.draw(&mut |frame| {
                self.screen.size = frame.area().as_size();
                view::draw(frame, &self.screen);
            });
            self.submit();
            let request = match self.next(window) {
                Input::Key(key, at) => {
                    self.screen.is_typing_number &=
                        at < std::mem::replace(&mut last_key, at) + DIGIT_TIMEOUT;
                    self.screen.is_repeat = guard.is_repeat(key, at);
                    if !self.screen.is_repeat {
                        guard.hold(key, at);
                    }
                    self.screen.press(key)
                }
                Input::Paste(text) => {
                    guard = RepeatGuard::default();
                    self.screen.is_repeat = false;
                    self.screen.paste(&text);
                    None
                }
                Input::Quit => return self.keep_unsaved_work(),
                Input::Timeout | Input::Resized | Input::Resumed => None,
            };
            if request.is_some_and(|request| self.handle_request(request, window)) {
                // With changes unsaved, the author was asked, and chose to lose them.
                let kept = self.recovered.filter(|_| !self.screen.editor.is_unsaved());
                return Ok(self.autosaver.finish(kept)?);
            }
        }
    }

    /// Waits for input. A timeout means that a worker has news.
    fn next(&mut self, window: &mut Window) -> Input {
        loop {
            let is_busy =
                self.reviewer.is_busy() || self.measurer.is_busy() || self.analyst.is_busy();
            let input = window.next(is_busy.then(|| Instant::now() + POLL_INTERVAL));
            if self.collect(Duration::ZERO) || input != Input::Timeout {
                return input;
            }
        }
    }

    fn submit(&mut self) {
        let (revision, typed) = (self.screen.editor.document.revision(), self.screen.typed_edit());
        if revision != self.submitted {
            let text = self.screen.editor.document.text().to_owned();
            self.store_imported(&text);
            let path = self.target.path.clone();
            self.reviewer.submit(move || Review::of(pictures::reading(&text, &path), revision));
        }
        if self.screen.editor.players != self.measured_for {
            self.measure();
        }
        if revision != self.submitted || typed != self.typed {
            self.autosaver.keep(self.unsaved_work());
        }
        (self.submitted, self.typed) = (revision, typed);
    }

    fn store_imported(&mut self, text: &str) {
        let named = self.imported.extract_if(.., |image| text.contains(&image.name)).collect();
        self.store(&named);
    }

    /// Says whether the images are now beside the board.
    fn store(&mut self, images: &Album) -> bool {
        let Err(cause) = pictures::store(&self.target.path, images) else { return true };
        let m = self.screen.editor.messages;
        let failure = tr!(m, "pictures-not-stored", file = self.target.name());
        self.screen.editor.notify(format!("{failure}: {}", system::cause(&cause, m)), Tone::Bad);
        false
    }

    /// Names a picture's file. One that is outside the board's folder is copied into it.
    fn name_picture(&mut self, typed: String, slot: &Slot) {
        let is_inside = check_path(&typed).is_ok()
            && self.target.path.with_file_name(&typed).exists()
            && archive::open(&self.target.path).is_none();
        let file = match pictures::load(&typed_path(&typed)) {
            _ if is_inside => typed,
            // The list of problems will say that it is missing.
            Err(PictureFault::Missing) => typed,
            Err(fault) => {
                let refusal =
                    race_words::picture_fault(&typed, &fault, self.screen.editor.messages);
                return self.screen.editor.notify(refusal, Tone::Bad);
            }
            Ok(image) if self.store(&[image.clone()].into_iter().collect()) => image.file(),
            Ok(_) => return,
        };
        self.screen.editor.edit(slot.set(Value::Name(file)));
    }

    /// Takes in the workers' answers, and says whether there were any.
    fn collect(&mut self, timeout: Duration) -> bool {
        let review = self.reviewer.take(timeout).map(|review| {
            self.screen.editor.review = review;
            self.measure();
        });
        let length = self.measurer.take(Duration::ZERO).map(|new| self.screen.editor.length = new);
        let report = self.analyst.take(Duration::ZERO).map(|report| {
            if let Some(overlay @ Overlay::Report(..)) = &mut self.screen.overlay {
                // The answers are at the end.
                *overlay = Overlay::Report(Some(report), Pager::at_end());
            }
        });
        review.or(length).or(report).is_some()
    }

    fn measure(&mut self) {
        let (board, players) =
            (self.screen.editor.review.board.clone(), self.screen.editor.players);
        self.measured_for = players;
        self.measurer.submit(move || Length::of(board.as_ref(), players));
    }

    fn unsaved_work(&self) -> Option<UnsavedWork> {
        let typed = self.screen.typed_edit();
        if self.screen.editor.is_unsaved() || typed.is_some() {
            Some(UnsavedWork::new(&self.target, self.screen.editor.document.text(), typed))
        } else {
            self.recovered.clone()
        }
    }

    /// Does what the editor asks for, and says whether the author is leaving.
    fn handle_request(&mut self, request: Request, window: &mut Window) -> bool {
        match request {
            Request::Save => return self.save(self.target.clone(), false),
            Request::SaveAs(name) => {
                return self.save(self.target.elsewhere(&typed_path(&name)), false);
            }
            Request::Overwrite => {
                return self.disputed.take().is_some_and(|target| self.save(target, true));
            }
            Request::ReplaceCards(list, cards) => self.replace_cards(list, cards),
            Request::Picture(typed, slot) => self.name_picture(typed, &slot),
            Request::Leave => return true,
            Request::Import(name, list) => self.import(&typed_path(&name), list),
            Request::TryOut => {
                self.with_board(|this, board| {
                    play::try_out(window, board, this.screen.editor.messages);
                });
            }
            Request::Analyze => self.with_board(Self::analyze),
            Request::Print => self.with_board(|this, board| this.print(board, window)),
        }
        false
    }

    /// Does something with the board as it is now, unless it has errors.
    fn with_board(&mut self, work: impl FnOnce(&mut Self, Board)) {
        self.collect(REVIEW_TIMEOUT);
        if let Some(board) = self.screen.editor.playable_board() {
            work(self, board);
        }
    }

    fn analyze(&mut self, board: Board) {
        let Editor { players, messages, .. } = self.screen.editor;
        self.analyst.submit(move || {
            let study = Study::analyze(
                &board,
                &Skill::alike(players, USUAL_RIGHT),
                Effort::QUICK,
                &mut |_| {},
            );
            study.map_or_else(
                |error| error.to_string(),
                |study| report(&study, Pace::default(), messages),
            )
        });
        self.screen.overlay = Some(Overlay::Report(None, Pager::default()));
    }

    /// Writes a PDF beside the board's file.
    fn print(&mut self, board: Board, window: &mut Window) {
        let (path, m) = (self.target.path.with_extension("pdf"), self.screen.editor.messages);
        if !crate::tui::print::confirm(window, &path, m) {
            return;
        }
        let (title, message) = match pages::print_pdf(&board, &path, m) {
            Ok(done) => (tr!(m, "editor-printed"), done),
            Err(error) => (tr!(m, "editor-not-printed"), system::describe(&error, m)),
        };
        self.screen.editor.open(Page::Message(title, message));
    }

    fn import(&mut self, path: &Path, list: Option<Place>) {
        let m = self.screen.editor.messages;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let list = list.unwrap_or_else(|| Place::of_deck(&name).key(Key::Cards));
        let bytes = question_file::bytes(path, m).map_err(|error| format!("{error:#}"));
        let attempt = bytes.and_then(|bytes| {
            let questions = List::new(bytes, m.lang());
            self.imported.extend(questions.images().cloned());
            Attempt::new(file_name(path), questions, Options::default(), m)
        });
        self.screen.editor.show_import(list, attempt);
    }

    fn replace_cards(&mut self, list: Place, cards: Vec<Draft>) {
        let m = self.screen.editor.messages;
        match self.target.write_beside(OLD, self.screen.editor.document.text()) {
            Ok(copy) => self.screen.editor.replace_cards(list, cards, &file_name(&copy)),
            Err(cause) => {
                let failure = tr!(m, "editor-no-old-copy", file = self.target.name());
                let (title, cause) = (tr!(m, "editor-not-imported"), system::cause(&cause, m));
                self.screen.editor.open(Page::Message(title, format!("{failure}: {cause}")));
            }
        }
    }

    /// Saves the board, and says whether the editor should now close.
    fn save(&mut self, mut target: SaveTarget, may_overwrite: bool) -> bool {
        let (text, images) = self.fitted_to(&target);
        let (messages, file) = (self.screen.editor.messages, target.name());
        let copy =
            if may_overwrite { target.overwrite(&text) } else { target.save(&text).map(|()| None) };
        let stored = |copy| pictures::store(&target.path, &images).map(|()| copy);
        let page = match copy.and_then(|copy| stored(copy).map_err(SaveError::Io)) {
            Ok(copy) => {
                self.target = target;
                if text != self.screen.editor.document.text() {
                    self.screen.editor.document.rewrite(text);
                }
                self.recovered.take_if(|_| self.screen.editor.is_unsaved());
                self.autosaver.keep(self.recovered.clone());
                let saved = match copy {
                    Some(copy) => tr!(messages, "editor-saved-over", copy = file_name(&copy)),
                    None => tr!(messages, "editor-saved", file = &*file),
                };
                self.screen.editor.notify(saved, Tone::Good);
                return self.screen.editor.mark_saved(file);
            }
            Err(SaveError::Changed) => {
                let has_changed = target.fingerprint.is_some();
                self.disputed = Some(target);
                Page::Overwrite { file, has_changed }
            }
            Err(SaveError::TooLarge) => {
                Page::SaveFailed(tr!(messages, "fault-too-large", limit = limits::FILE_MIB))
            }
            Err(SaveError::Io(cause)) => {
                let cause = system::cause(&cause, messages);
                Page::SaveFailed(format!("{}: {cause}", target.path.display()))
            }
        };
        self.screen.editor.open(page);
        false
    }

    /// The text to write to `target`, and the images that have to go with it. The text then names
    /// them by their content, since another folder may have other files under their old names.
    fn fitted_to(&self, target: &SaveTarget) -> (String, Album) {
        let (old, new) = (&self.target.path, &target.path);
        let text = self.screen.editor.document.text().to_owned();
        let has_them = if archive::is_named(old) || archive::is_named(new) {
            old == new && new.exists()
        } else {
            old.parent() == new.parent()
        };
        if has_them {
            return (text, Album::default());
        }
        BoardFile { path: old.clone(), text }.portable()
    }

    /// Keeps the unsaved work without asking: in the data folder, or else beside the board's file.
    fn keep_unsaved_work(mut self) -> anyhow::Result<()> {
        self.screen.accept_typing();
        let work = self.unsaved_work();
        let Err(cause) = self.autosaver.finish(work) else { return Ok(()) };

        let messages = self.screen.editor.messages;
        let cause = system::cause(&cause, messages);
        let Ok(path) = self.target.write_beside(UNSAVED, self.screen.editor.document.text()) else {
            bail!(tr!(messages, "editor-work-lost", cause = cause));
        };
        let file = text::printable(&path.display().to_string());
        bail!(tr!(messages, "editor-work-beside", cause = cause, file = file))
    }
}
