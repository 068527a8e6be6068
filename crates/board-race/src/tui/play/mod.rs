//! Playing a game full-screen: its state and its clock. [`keys`] changes it, and [`view`] draws it.

mod animation;
mod answers;
mod keys;
mod overlay;
mod pips;
mod view;

use std::time::{Duration, Instant};

use ratatui::Frame;
use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::screen::{Input, Key, Terminal};
use termio::tr;

use super::ExitMessage;
use super::dialog::{self, PathPrompt};
use super::pager::Pager;
use super::screen::Screen;
use crate::storage::autosave::{Autosave, SavedSession};
use crate::terminal::track::{self, Geometry, Token};
use animation::{Animation, Pace, reading_time};
use overlay::Overlay;
use pips::PipEntry;
use race_app::session::{Command, Reply};
use race_app::setup::{DEFAULT_PLAYERS, default_name};
use race_core::{Board, Game};
use race_words::{Answers, PromptBody};

/// Before a computer player's step. A question or a choice adds the time to read it.
const COMPUTER_PAUSE: Duration = Duration::from_millis(800);

/// Plays the game, and any rematches, until the players leave.
pub fn run(
    terminal: &mut Terminal,
    session: SavedSession,
    messages: Messages,
) -> anyhow::Result<ExitMessage> {
    let mut play = Play::new(session, messages);
    play.run(terminal);
    play.session.leave(messages)
}

/// Plays a game for two that is not saved, until the player leaves it.
pub fn try_out(terminal: &mut Terminal, board: Board, messages: Messages) {
    let names = (0..DEFAULT_PLAYERS).map(|seat| default_name(seat, messages));
    if let Ok(game) = Game::new(board, names, fresh_seed()) {
        let mut play = Play::new(SavedSession::new(game, Autosave::Off), messages);
        (play.is_trial, play.notice) = (true, Some(tr!(messages, "play-trial")));
        play.run(terminal);
    }
}

pub struct Play {
    session: SavedSession,
    /// The last throw, while it is still being shown. The game is already past it.
    animation: Option<Animation>,
    pace: Pace,
    /// In seat order. Each stays with its owner when a rematch moves the seats.
    tokens: Vec<Token>,
    /// Measured once, since a board may have 10,000 fields.
    widest_heading: u16,
    entry: PipEntry,
    panel: Panel,
    /// When the computer player in turn takes its next step.
    computer_due: Option<Instant>,
    overlay: Option<Overlay>,
    /// Kept while it is closed, with the name that was last typed.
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
}

impl Play {
    pub fn new(session: SavedSession, messages: Messages) -> Self {
        let overlay = match session.occupied_file() {
            Some(path) => Some(Overlay::ReplaceAutosave(path)),
            None => session.is_over().then_some(Overlay::Result),
        };
        let pawns = track::game::pawns(session.game()).into_iter().zip(session.game().players());
        let mut play = Self {
            panel: Panel::default(),
            computer_due: None,
            widest_heading: Geometry::widest_heading(session.game().board()),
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
        };
        play.schedule_computer();
        play
    }

    /// Gives the session a command, and shows what comes of it.
    fn execute(&mut self, command: Command, at: Instant) {
        let before = self.session.game().players().iter().map(|it| it.position()).collect();
        let result = self.session.execute(command);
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
            Reply::Restarted { .. } | Reply::Undone | Reply::DiceSet(_) | Reply::PlayingOn => {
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

    fn end_animation(&mut self) {
        self.animation = None;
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
                    texts.extend(options.into_iter().map(|it| it.name.unwrap_or(it.effect)));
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

    fn react(&mut self, input: &Input) -> Option<()> {
        match (&mut self.animation, input) {
            (Some(animation), Input::Timeout) if animation.is_last_scene() => self.end_animation(),
            (Some(animation), Input::Timeout) => animation.advance(),
            (None, Input::Timeout) if self.computer_due.is_some() => {
                self.execute(Command::ComputerStep, Instant::now());
            }
            (Some(animation), &Input::Key(key, at)) => {
                // Whoever hurries a pawn along means neither to throw for the next player, nor to
                // answer a question that is not yet on show.
                let was_seen = animation.was_seen(at);
                self.end_animation();
                let skips = matches!(key, Key::Char(' ') | Key::Enter | Key::Esc);
                if was_seen && (skips || self.answer(key).is_some()) {
                    return None;
                }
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
            (overlay, _) => {
                self.overlay = overlay.and_then(|overlay| self.answer_overlay(overlay, input));
            }
        }
        None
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
        view::draw(self, frame);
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
