//! Playing a game: what each key does. [`view`] draws it.

mod animation;
mod dice;
mod overlay;
mod pips;
mod view;

use std::path::PathBuf;
use std::time::Instant;

use ratatui::Frame;
use termio::lang::Messages;
use termio::screen::{Input, Key, Terminal};
use termio::tr;

use super::Farewell;
use super::dialog::{self, PathAnswer, PathPrompt};
use super::pager::Pager;
use super::screen::Screen;
use crate::storage::saves::{self, NotSaved};
use crate::system::random_seed;
use crate::table::session::{Autosave, Session};
use crate::table::setup::{USUAL_PLAYERS, usual_name};
use crate::terminal::track;
use crate::words;
use crate::{Board, DiceMode, Event, Game};
use animation::Animation;
use overlay::Overlay;
use pips::{PipEntry, Typed};

/// Plays the game, and any rematches, until the players leave.
pub fn run(terminal: &mut Terminal, session: Session, messages: Messages) -> Farewell {
    let mut play = Play::new(session, messages);
    play.run(terminal);
    play.session.leave(messages)
}

/// Plays a game for two that is not saved, until the player leaves it.
pub fn try_out(terminal: &mut Terminal, board: Board, messages: Messages) {
    let names = (0..USUAL_PLAYERS).map(|seat| usual_name(seat, messages));
    if let Ok(game) = Game::new(board, names, random_seed()) {
        let mut play = Play::new(Session::new(game, Autosave::Off), messages);
        (play.is_trial, play.notice) = (true, Some(tr!(messages, "play-trial")));
        play.run(terminal);
    }
}

pub struct Play {
    session: Session,
    /// The last throw, while it is still being shown. The game is already past it.
    animation: Option<Animation>,
    entry: PipEntry,
    overlay: Option<Overlay>,
    /// Kept while it is closed, with the name that was last typed.
    save_prompt: PathPrompt,
    /// Shown under the log until the next command.
    notice: Option<String>,
    /// Whether the game has changed since it was last saved.
    changed: bool,
    /// In the editor's trial game, `s` would be taken for saving the board.
    is_trial: bool,
    messages: Messages,
}

impl Play {
    pub fn new(session: Session, messages: Messages) -> Self {
        let overlay = match session.occupied_file() {
            Some(path) => Some(Overlay::ReplaceAutosave(path)),
            None => session.game.outcome().map(|_| Overlay::Result),
        };
        Self {
            changed: !matches!(overlay, Some(Overlay::ReplaceAutosave(_))),
            session,
            animation: None,
            entry: PipEntry::default(),
            overlay,
            save_prompt: PathPrompt::new(
                tr!(messages, "play-save-as"),
                &tr!(messages, "play-save-name"),
            ),
            notice: None,
            is_trial: false,
            messages,
        }
    }

    /// Obeys a key while nothing covers the board. An answer leaves the game.
    fn command(&mut self, key: Key, at: Instant) -> Option<()> {
        let (m, is_over) = (self.messages, self.session.game.outcome().is_some());
        match key.lowercase() {
            Key::Char('q') => return self.leave(),
            Key::Char('u') => self.undo(),
            Key::Char('r') => self.redo(at),
            Key::Char('n') if is_over => {
                *self = Self { is_trial: self.is_trial, ..Self::new(self.session.rematch(), m) };
            }
            Key::Char('d') => self.switch_dice(),
            Key::Char('s') if self.is_trial => self.notice = Some(tr!(m, "play-trial")),
            Key::Char('s') => self.overlay = Some(Overlay::SaveAs),
            Key::Char('l') => self.overlay = Some(Overlay::Log(Pager::at_end())),
            Key::Char('?' | 'h') | Key::F(1) => {
                self.overlay = Some(Overlay::Help(Pager::default()));
            }
            Key::Char(' ') | Key::Enter if is_over => self.overlay = Some(Overlay::Result),
            key if !is_over => self.throw(key, at),
            _ => {}
        }
        None
    }

    fn throw(&mut self, key: Key, at: Instant) {
        let (m, game) = (self.messages, &self.session.game);
        match (game.dice_mode(), key) {
            (DiceMode::Computer, Key::Char(' ') | Key::Enter) => {
                self.show_throw(at, |game| game.roll().ok());
            }
            (DiceMode::Computer, Key::Char('0'..='9')) => {
                self.notice = Some(tr!(m, "play-computer-throws"));
            }
            (DiceMode::Computer, _) => {}
            (DiceMode::Manual, key) => match self.entry.press(key, game.board().rules()) {
                Typed::Unfinished => {}
                Typed::Impossible => self.notice = Some(words::pips_wanted(game.board(), m)),
                Typed::Pips(pips) => _ = self.show_throw(at, |game| game.throw(&pips).ok()),
            },
        }
    }

    /// Starts showing the throw that `make` makes, and says whether it made one.
    fn show_throw(
        &mut self,
        at: Instant,
        make: impl FnOnce(&mut Game) -> Option<Vec<Event>>,
    ) -> bool {
        let game = &mut self.session.game;
        let before = track::game::pawns(game).into_iter().map(|(_, field)| field).collect();
        let Some(events) = make(game) else { return false };
        self.animation = Some(Animation::new(game, before, &events, at));
        self.note_change(None);
        true
    }

    fn end_animation(&mut self) {
        if self.animation.take().is_some() && self.session.game.outcome().is_some() {
            self.overlay = Some(Overlay::Result);
        }
    }

    fn undo(&mut self) {
        match self.session.game.undo() {
            true => self.note_change(Some(tr!(self.messages, "undone"))),
            false => self.notice = Some(tr!(self.messages, "nothing-to-undo")),
        }
    }

    fn redo(&mut self, at: Instant) {
        if !self.show_throw(at, Game::redo) {
            self.notice = Some(tr!(self.messages, "nothing-to-redo"));
        }
    }

    fn switch_dice(&mut self) {
        let mode = self.session.game.dice_mode().other();
        self.session.game.set_dice_mode(mode);
        self.note_change(Some(words::dice_mode(mode, self.messages)));
    }

    fn note_change(&mut self, notice: Option<String>) {
        (self.changed, self.notice, self.entry) = (true, notice, PipEntry::default());
    }

    /// Leaves at once, unless that would lose the game.
    fn leave(&mut self) -> Option<()> {
        self.notice = self.session.autosave(self.messages);
        if self.session.is_at_risk() {
            self.overlay = Some(Overlay::LeaveUnsaved);
            return None;
        }
        Some(())
    }

    fn save_as(&mut self, path: PathBuf) -> Option<Overlay> {
        match self.session.saver.save(&self.session.game, &path) {
            Err(NotSaved::Occupied) => return Some(Overlay::ReplaceFile(path)),
            saved => self.notice = Some(saves::report(saved, &path, self.messages)),
        }
        None
    }

    /// Gives input to the overlay, and gives back what covers the board after that.
    fn answer_overlay(&mut self, mut overlay: Overlay, input: &Input) -> Option<Overlay> {
        let key = if let Input::Key(key, _) = *input { Some(key.lowercase()) } else { None };
        match (&mut overlay, key, key.and_then(dialog::confirms)) {
            (Overlay::SaveAs, ..) => match self.save_prompt.handle(input) {
                Some(PathAnswer::Path(path)) => return self.save_as(path),
                Some(PathAnswer::Cancelled) => return None,
                None => {}
            },
            (Overlay::Help(pager) | Overlay::Log(pager), Some(key), _) => {
                return pager.press(key).then_some(overlay);
            }
            (Overlay::ReplaceFile(path), _, Some(true)) => {
                let saved = self.session.saver.replace(&self.session.game, path);
                self.notice = Some(saves::report(saved, path, self.messages));
                return None;
            }
            (Overlay::ReplaceAutosave(path), _, Some(replace)) => {
                if replace {
                    self.session.saver.adopt(path);
                }
                self.changed = true;
                return None;
            }
            (Overlay::ReplaceFile(_) | Overlay::LeaveUnsaved, _, Some(false)) => return None,
            (Overlay::Result, Some(Key::Esc | Key::Char('b')), _) => return None,
            _ => {}
        }
        Some(overlay)
    }
}

impl Screen for Play {
    type Answer = ();

    fn draw(&self, frame: &mut Frame<'_>) {
        view::draw(self, frame);
        if let Some(overlay) = &self.overlay {
            overlay.draw(self, frame);
        }
    }

    fn handle(&mut self, input: Input) -> Option<()> {
        match (&mut self.animation, &input) {
            (Some(animation), Input::Timeout) if animation.is_last_scene() => self.end_animation(),
            (Some(animation), Input::Timeout) => animation.advance(),
            (Some(animation), &Input::Key(key, at)) => {
                // Whoever hurries a pawn along does not mean to throw for the next player.
                let only_skips =
                    animation.was_seen(at) && matches!(key, Key::Char(' ') | Key::Enter | Key::Esc);
                self.end_animation();
                if only_skips {
                    return None;
                }
            }
            _ => {}
        }
        match (self.overlay.take(), &input) {
            (None, &Input::Key(key, at)) => return self.command(key, at),
            (Some(Overlay::Result), &Input::Key(key, at)) if Overlay::is_result_key(key) => {
                return self.command(key, at);
            }
            (Some(Overlay::LeaveUnsaved), &Input::Key(key, _))
                if dialog::confirms(key) == Some(true) =>
            {
                return Some(());
            }
            (overlay, _) => {
                self.overlay = overlay.and_then(|overlay| self.answer_overlay(overlay, &input));
            }
        }
        None
    }

    fn deadline(&self) -> Option<Instant> {
        self.animation.as_ref().map(Animation::deadline)
    }

    fn after_draw(&mut self) -> bool {
        let trouble =
            std::mem::take(&mut self.changed).then(|| self.session.autosave(self.messages));
        trouble.flatten().map(|trouble| self.notice = Some(trouble)).is_some()
    }
}
