//! Playing a game full-screen: its state and its clock. [`keys`] changes it, and [`view`] draws it.

mod animation;
mod answers;
mod keys;
mod overlay;
mod pips;
mod view;

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use race_app::session::{Command, Reply};
use race_app::setup;
use race_core::Board;
use race_words::{Answers, PromptBody};
use ratatui::Frame;
use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::screen::{Input, Key, RepeatGuard};
use termio::tr;

use super::ExitMessage;
use super::dialog::{self, PathPrompt};
use super::pager::Pager;
use super::screen::Screen;
use crate::storage::autosave::{Autosave, SavedSession};
use crate::terminal::track::{self, Geometry, Token};
use crate::tui::window::Window;
use animation::{Animation, Pace, reading_time};
use overlay::Overlay;
use pips::PipEntry;

/// Before a computer player's step. A question or a choice adds the time to read it.
const COMPUTER_PAUSE: Duration = Duration::from_millis(800);
/// Nobody reacts to the screen faster than this, so an earlier key was meant for what was there before.
const REACTION: Duration = Duration::from_millis(200);

/// Plays the game, and any rematches, until the players leave.
pub fn run(
    window: &mut Window,
    session: SavedSession,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let mut play = Play::new(session, messages);
    // Enter has opened the game, in a form, a list or the shell.
    play.guard.hold(Key::Enter, Instant::now());
    play.run(window);
    play.session.leave(messages)
}

/// Plays a game for two that is not saved, until the player leaves it.
pub fn try_out(window: &mut Window, board: Board, messages: Messages) {
    if let Ok(game) = setup::trial(board, fresh_seed(), messages) {
        let mut play = Play::new(SavedSession::new(game, Autosave::Off), messages);
        (play.is_trial, play.notice) = (true, Some(tr!(messages, "play-trial")));
        play.run(window);
    }
}

pub struct Play {
    session: SavedSession,
    /// The last throw, while it is still being shown. The game is already past it.
    animation: Option<Animation>,
    /// When the last animation ended.
    animation_ended: Option<Instant>,
    guard: RepeatGuard,
    pace: Pace,
    /// In seat order. Each stays with its owner when a rematch moves the seats.
    tokens: Vec<Token>,
    /// It is measured once, since a board may have 10,000 fields.
    widest_heading: u16,
    /// For the help. It takes a search of the whole board, which another thread makes at the start.
    fine_print: Arc<OnceLock<Vec<String>>>,
    entry: PipEntry,
    /// What the last key has thrown, if that key may be held down.
    double: Option<keys::Double>,
    panel: Panel,
    /// When the computer player in turn takes its next step.
    computer_due: Option<Instant>,
    overlay: Option<Overlay>,
    /// It is kept while it is closed, so that it offers the name that was last typed.
    save_prompt: PathPrompt,
    /// Shown under the log until the next command.
    notice: Option<String>,
    /// In the editor's trial game, `s` would be taken for saving the board.
    is_trial: bool,
    messages: Messages,
}

/// How the question or the choice in play is shown.
#[derive(Default)]
struct Panel {
    pager: Pager,
    /// Put away, to see the board.
    is_hidden: bool,
    /// The option that the computer would take, once that has been asked.
    advice: Option<usize>,
    /// The answer so far, to a question that takes a typed one.
    typed: String,
}

impl Play {
    pub fn new(session: SavedSession, messages: Messages) -> Self {
        let overlay = match session.occupied_file() {
            Some(path) => Some(Overlay::ReplaceAutosave(path)),
            None => session.is_over().then_some(Overlay::Result),
        };
        let pawns = track::game::pawns(session.game()).into_iter().zip(session.game().players());
        let fine_print = Arc::new(OnceLock::new());
        let (found, board) = (Arc::clone(&fine_print), session.game().board().clone());
        thread::spawn(move || found.set(race_words::fine_print(&board, messages)));
        let mut play = Self {
            fine_print,
            panel: Panel::default(),
            computer_due: None,
            widest_heading: Geometry::widest_heading(session.game().board()),
            tokens: pawns.map(|((token, _), player)| token.named(player.name())).collect(),
            session,
            animation: None,
            animation_ended: None,
            guard: RepeatGuard::default(),
            pace: Pace::default(),
            entry: PipEntry::default(),
            double: None,
            overlay,
            save_prompt: save_prompt(messages),
            notice: None,
            is_trial: false,
            messages,
        };
        play.schedule_computer();
        play
    }

    /// Gives the session a command, and shows what comes of it.
    fn execute(&mut self, command: Command, at: Instant) {
        let before = self.session.game().players().iter().map(|player| player.position()).collect();
        let result = self.session.execute(self.session.in_turn(command));
        let (m, game) = (self.messages, self.session.game());
        let reply = match result {
            Ok(reply) => reply,
            Err(refusal) => {
                self.notice = Some(refusal.describe(game, m));
                return;
            }
        };
        self.notice = None;
        match reply {
            Reply::Played(events) => {
                self.animation = Animation::new(game, (before, &events), self.pace, at, m);
                self.begin_step();
                self.show_any_result();
            }
            Reply::Advice(option) => self.panel.advice = Some(option),
            Reply::Revealed => self.panel.pager = Pager::at_end(),
            Reply::Noted if self.session.is_revealed() => self.panel.pager = Pager::at_end(),
            Reply::Noted => self.panel.typed.clear(),
            Reply::Restarted { .. }
            | Reply::Undone
            | Reply::Reopened
            | Reply::DiceSet(_)
            | Reply::PlayingOn => {
                self.notice = Some(reply.describe(game, m));
                if matches!(reply, Reply::Restarted { .. }) {
                    self.tokens.rotate_left(1);
                    self.save_prompt = save_prompt(m);
                }
                self.begin_step();
            }
        }
    }

    /// Forgets what belonged to the game's last step.
    fn begin_step(&mut self) {
        (self.entry, self.panel, self.computer_due) = Default::default();
    }

    fn end_animation(&mut self, at: Instant) {
        (self.animation, self.animation_ended) = (None, Some(at));
        self.show_any_result();
    }

    fn show_any_result(&mut self) {
        if self.animation.is_none() && self.session.is_over() {
            self.overlay = Some(Overlay::Result);
        }
    }

    /// Sets the time of a computer player's next step. It waits while anything else is shown.
    fn schedule_computer(&mut self) {
        let is_due = self.session.game().is_computers_turn()
            && self.animation.is_none()
            && self.overlay.is_none();
        let reading = self.session.prompt(self.messages).map(|prompt| {
            let mut texts: Vec<_> = prompt.story.into_iter().collect();
            match prompt.body {
                PromptBody::Choice(options) => {
                    texts.extend(
                        options.into_iter().map(|option| option.name.unwrap_or(option.effect)),
                    );
                }
                PromptBody::Question { ask, answers: Answers::Listed(answers), .. } => {
                    texts.extend(answers.into_iter().chain([ask]));
                }
                PromptBody::Question { ask, .. } => texts.push(ask),
            }
            reading_time(texts.concat().chars().count())
        });
        let due = Instant::now() + self.pace.of(COMPUTER_PAUSE + reading.unwrap_or_default());
        self.computer_due = is_due.then(|| self.computer_due.unwrap_or(due));
    }

    /// An answer leaves the game.
    fn react(&mut self, input: &Input) -> Option<()> {
        if let &Input::Key(key, at) = input {
            self.take_back_held_digit(key, at);
            if self.is_too_early(key, at) {
                return None;
            }
        }
        match (&mut self.animation, input) {
            (Some(animation), Input::Timeout) if animation.is_last_scene() => {
                self.end_animation(Instant::now());
            }
            (Some(animation), Input::Timeout) => animation.advance(),
            (None, Input::Timeout) if self.computer_due.is_some() => {
                self.execute(Command::ComputerStep, Instant::now());
            }
            _ => {}
        }
        match (self.overlay.take(), input) {
            (None, &Input::Key(key, at)) => return self.press(key, at),
            (Some(Overlay::Result), &Input::Key(key, at)) if Overlay::is_result_key(key) => {
                return self.press(key, at);
            }
            (Some(Overlay::LeaveUnsaved), &Input::Key(key, _))
                if dialog::confirms(key) == Some(true) =>
            {
                return Some(());
            }
            (Some(overlay), _) => {
                self.overlay = self.answer_overlay(overlay, input);
                if let (None, &Input::Key(key, at)) = (&self.overlay, input) {
                    self.guard.hold(key, at);
                }
            }
            (None, Input::Paste(pasted)) if self.is_typing() => self.type_answer(pasted.trim()),
            (None, _) => {}
        }
        None
    }

    /// Lets a key hurry the animation, and says whether that is all that it may do. No key throws,
    /// answers or starts a rematch before the players can have seen what the screen asks for.
    fn is_too_early(&mut self, key: Key, at: Instant) -> bool {
        let is_repeat = self.guard.is_repeat(key, at);
        let decides = match key.lowercase() {
            Key::Char(' ') | Key::Enter => true,
            Key::Char('n' | 'p') if self.session.is_over() => true,
            _ => self.answer(key).is_some(),
        };
        if self.animation.is_some() {
            self.end_animation(at);
            let only_hurries = decides || is_repeat || key == Key::Esc;
            if only_hurries {
                self.guard.hold(key, at);
            }
            return only_hurries;
        }
        let is_unseen = self.animation_ended.is_some_and(|ended| at < ended + REACTION);
        let hurries_computer = decides && self.session.game().is_computers_turn();
        (is_repeat || (decides && is_unseen)) && !hurries_computer
    }

    /// Leaves at once, unless that would lose the game.
    fn leave(&mut self) -> Option<()> {
        self.notice = self.session.save().map(|warning| warning.describe(self.messages));
        if self.session.has_unsaved_game() {
            self.overlay = Some(Overlay::LeaveUnsaved);
            return None;
        }
        Some(())
    }
}

impl Screen for Play {
    type Answer = ();

    fn draw(&self, frame: &mut Frame<'_>) {
        if !matches!(self.overlay, Some(Overlay::Help(_) | Overlay::Log(_))) {
            view::draw(self, frame);
        }
        if let Some(overlay) = &self.overlay {
            overlay.draw(self, frame);
        }
    }

    fn handle(&mut self, input: Input) -> Option<()> {
        let answer = self.react(&input);
        self.schedule_computer();
        answer
    }

    fn deadline(&self) -> Option<Instant> {
        self.animation.as_ref().map(Animation::deadline).or(self.computer_due)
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
