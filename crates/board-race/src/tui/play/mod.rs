//! Playing a game: what each key does. [`view`] draws it.

mod animation;
mod overlay;
mod pips;
mod view;

use std::path::PathBuf;
use std::time::Instant;

use ratatui::Frame;
use termio::lang::Messages;
use termio::screen::{Input, Key, Terminal};
use termio::tr;

use super::ExitMessage;
use super::dialog::{self, PathAnswer, PathPrompt};
use super::pager::Pager;
use super::screen::Screen;
use crate::storage::saves::SaveFailure;
use crate::system::random_seed;
use crate::table::setup::{DEFAULT_PLAYERS, default_name};
use crate::table::{Autosave, Command, Refusal, Reply, Session};
use crate::terminal::track::{self, Token};
use crate::words;
use crate::{Board, DiceMode, Game};
use animation::{Animation, Pace};
use overlay::Overlay;
use pips::{PipEntry, Typed};

/// Plays the game, and any rematches, until the players leave.
pub fn run(
    terminal: &mut Terminal,
    session: Session,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let mut play = Play::new(session, messages);
    play.run(terminal);
    play.session.leave(messages)
}

/// Plays a game for two that is not saved, until the player leaves it.
pub fn try_out(terminal: &mut Terminal, board: Board, messages: Messages) {
    let names = (0..DEFAULT_PLAYERS).map(|seat| default_name(seat, messages));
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
    pace: Pace,
    /// In seat order. Each stays with its owner when a rematch moves the seats.
    tokens: Vec<Token>,
    entry: PipEntry,
    overlay: Option<Overlay>,
    /// Kept while it is closed, with the name that was last typed.
    save_prompt: PathPrompt,
    /// Shown under the log until the next command.
    notice: Option<String>,
    /// In the editor's trial game, `s` would be taken for saving the board.
    is_trial: bool,
    messages: Messages,
}

impl Play {
    pub fn new(session: Session, messages: Messages) -> Self {
        let overlay = match session.occupied_file() {
            Some(path) => Some(Overlay::ReplaceAutosave(path)),
            None => session.game().outcome().map(|_| Overlay::Result),
        };
        let pawns = track::game::pawns(session.game()).into_iter().zip(session.game().players());
        Self {
            tokens: pawns.map(|((token, _), player)| token.named(player.name())).collect(),
            session,
            animation: None,
            pace: Pace::default(),
            entry: PipEntry::default(),
            overlay,
            save_prompt: save_prompt(messages),
            notice: None,
            is_trial: false,
            messages,
        }
    }

    /// Handles a key while nothing covers the board. An answer leaves the game.
    fn press(&mut self, key: Key, at: Instant) -> Option<()> {
        let (m, game) = (self.messages, self.session.game());
        let is_over = game.outcome().is_some();
        match key.lowercase() {
            Key::Char('q') => return self.leave(),
            Key::Char('u') => self.execute(Command::Undo, at),
            Key::Char('r') => self.execute(Command::Redo, at),
            Key::Char('n') if is_over => self.execute(Command::Rematch, at),
            Key::Char('d') => self.execute(Command::SetDice(game.dice_mode().other()), at),
            Key::Char('s') if self.is_trial => self.notice = Some(tr!(m, "play-trial")),
            Key::Char('s') => self.overlay = Some(Overlay::SaveAs),
            Key::Char('f') => self.switch_pace(),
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
        let (m, game) = (self.messages, self.session.game());
        match (game.dice_mode(), key) {
            (DiceMode::Computer, Key::Char(' ') | Key::Enter) => self.execute(Command::Roll, at),
            (DiceMode::Computer, Key::Char('0'..='9')) => {
                self.notice = Some(tr!(m, "play-computer-throws"));
            }
            (DiceMode::Computer, _) => {}
            (DiceMode::Manual, key) => match self.entry.press(key, game.board().rules()) {
                Typed::Unfinished => {}
                Typed::Impossible => self.notice = Some(words::pips_wanted(game.board(), m)),
                Typed::Pips(pips) => self.execute(Command::Throw(pips), at),
            },
        }
    }

    /// Gives the session a command, and shows what comes of it.
    fn execute(&mut self, command: Command, at: Instant) {
        let before = self.session.game().players().iter().map(|it| it.position()).collect();
        let result = self.session.execute(command);
        let (m, game) = (self.messages, self.session.game());
        match result {
            Ok(Reply::Played(events)) => {
                let told = (&*events, &*words::passages(game, &events, m));
                self.animation = Some(Animation::new(game, before, told, self.pace, at));
                (self.notice, self.entry) = (None, PipEntry::default());
            }
            Ok(reply @ Reply::Restarted { .. }) => {
                self.tokens.rotate_left(1);
                (self.notice, self.save_prompt) = (Some(reply.describe(game, m)), save_prompt(m));
            }
            Ok(reply @ (Reply::Undone | Reply::DiceSet(_))) => {
                (self.notice, self.entry) = (Some(reply.describe(game, m)), PipEntry::default());
            }
            Ok(
                reply @ (Reply::Saved(_) | Reply::Advice(_) | Reply::Revealed | Reply::PlayingOn),
            ) => self.notice = Some(reply.describe(game, m)),
            Err(Refusal::NotSaved(path, SaveFailure::Occupied)) => {
                self.overlay = Some(Overlay::ReplaceFile(path));
            }
            Err(refusal) => self.notice = Some(refusal.describe(game, m)),
        }
    }

    fn switch_pace(&mut self) {
        (self.pace, self.notice) = match self.pace {
            Pace::Counting => (Pace::Quick, Some(tr!(self.messages, "play-pace-quick"))),
            Pace::Quick => (Pace::Counting, Some(tr!(self.messages, "play-pace-counting"))),
        };
    }

    fn end_animation(&mut self) {
        if self.animation.take().is_some() && self.session.game().outcome().is_some() {
            self.overlay = Some(Overlay::Result);
        }
    }

    /// Leaves at once, unless that would lose the game.
    fn leave(&mut self) -> Option<()> {
        self.notice = self.session.save().map(|warning| warning.describe(self.messages));
        if self.session.is_at_risk() {
            self.overlay = Some(Overlay::LeaveUnsaved);
            return None;
        }
        Some(())
    }

    /// Gives the question to ask next, if the file holds something else.
    fn save_as(&mut self, path: PathBuf, replace: bool) -> Option<Overlay> {
        self.execute(Command::SaveAs { path, replace }, Instant::now());
        self.overlay.take()
    }

    /// Gives input to the overlay, and gives back what covers the board after that.
    fn answer_overlay(&mut self, mut overlay: Overlay, input: &Input) -> Option<Overlay> {
        let key = if let Input::Key(key, _) = *input { Some(key.lowercase()) } else { None };
        match (&mut overlay, key, key.and_then(dialog::confirms)) {
            (Overlay::SaveAs, ..) => match self.save_prompt.handle(input) {
                Some(PathAnswer::Path(path)) => return self.save_as(path, false),
                Some(PathAnswer::Cancelled) => return None,
                None => {}
            },
            (Overlay::Help(pager) | Overlay::Log(pager), Some(key), _) => {
                return pager.press(key).then_some(overlay);
            }
            (Overlay::ReplaceFile(path), _, Some(true)) => {
                return self.save_as(path.clone(), true);
            }
            (Overlay::ReplaceAutosave(_), _, Some(replace)) => {
                if replace {
                    self.session.allow_replacing_file();
                }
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
            (None, &Input::Key(key, at)) => return self.press(key, at),
            (Some(Overlay::Result), &Input::Key(key, at)) if Overlay::is_result_key(key) => {
                return self.press(key, at);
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
        // Nothing is saved until the players have said where.
        if matches!(self.overlay, Some(Overlay::ReplaceAutosave(_))) {
            return false;
        }
        let Some(warning) = self.session.autosave() else { return false };
        self.notice = Some(warning.describe(self.messages));
        true
    }
}

fn save_prompt(messages: Messages) -> PathPrompt {
    PathPrompt::new(tr!(messages, "play-save-as"), &tr!(messages, "play-save-name"))
}
