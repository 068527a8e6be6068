//! What each key does in a game.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use race_app::session::{Command, RoundCommand, RoundStep};
use race_core::board::limits;
use race_core::{DiceMode, Waiting};
use race_words as words;
use termio::screen::{Input, Key};
use termio::text::printable;
use termio::tr;

use super::animation::Pace;
use super::overlay::Overlay;
use super::pips::{PipEntry, Typed};
use super::{Play, answers};
use crate::storage::saves::{self, SaveFailure};
use crate::tui::dialog::{self, PathAnswer};
use crate::tui::pager::Pager;

/// A held key repeats faster than this, and no finger does.
const KEY_REPEAT: Duration = Duration::from_millis(100);

/// A throw of real dice whose last two were typed with the same key, and when it was.
pub struct Double {
    pips: Vec<u16>,
    key: Key,
    at: Instant,
}

impl Play {
    /// Handles a key while no overlay covers the board. An answer leaves the game.
    pub(super) fn press(&mut self, key: Key, at: Instant) -> Option<()> {
        if let Some(command) = self.answer(key) {
            self.decide(command, key, at);
            return None;
        }
        let (m, game, is_over) = (self.messages, self.session.game(), self.session.is_over());
        let has_panel = self.session.prompt(m).is_some();
        match key.lowercase() {
            _ if self.is_typing()
                && let Key::Char(typed) = key =>
            {
                self.type_answer(&typed.to_string());
            }
            Key::Backspace if self.is_typing() => _ = self.panel.typed.pop(),
            Key::Esc if self.is_typing() => self.panel.is_hidden = true,
            Key::Char('q') => return self.leave(),
            Key::Char('u') => self.execute(Command::Undo, at),
            Key::Char('r') => self.execute(Command::Redo, at),
            Key::Char('n') if is_over => self.decide(Command::Rematch, key, at),
            Key::Char('p') if is_over => self.decide(Command::PlayOn, key, at),
            Key::Char('d') => self.execute(Command::SetDice(game.dice_mode().other()), at),
            Key::Char('s') if self.is_trial => self.notice = Some(tr!(m, "play-trial")),
            Key::Char('s') => self.overlay = Some(Overlay::SaveAs),
            Key::Char('x') if game.round().is_some() => {
                self.execute(Command::Round(RoundCommand::ThrowOut), at);
            }
            Key::Char('!') => self.execute(Command::Finish, at),
            Key::Char('f') => self.switch_pace(),
            Key::Char('l') => self.overlay = Some(Overlay::Log(Pager::at_end())),
            Key::Char('?' | 'h') | Key::F(1) => {
                self.overlay = Some(Overlay::Help(Pager::default()));
            }
            Key::Char(' ') | Key::Enter if is_over => self.overlay = Some(Overlay::Result),
            Key::Char(' ') | Key::Enter if game.is_computers_turn() => {
                self.decide(Command::ComputerStep, key, at);
            }
            Key::Tab if has_panel => self.panel.is_hidden ^= true,
            Key::Char(' ') | Key::Enter if has_panel => {
                self.panel.is_hidden = false;
                self.guard.hold(key, at);
            }
            key if has_panel => _ = self.panel.pager.press(key),
            Key::Char('0'..='9') if game.is_computers_turn() => {
                self.notice = Some(tr!(m, "computers-turn"));
            }
            key => self.throw(key, at),
        }
        None
    }

    /// Carries out a command after which the same key would mean something else.
    fn decide(&mut self, command: Command, key: Key, at: Instant) {
        // One team after another may well give the same answer.
        let is_for_a_team =
            matches!(self.session.round_step(), Some(RoundStep::Answer(_) | RoundStep::Judge(_)));
        if !is_for_a_team || key == Key::Enter {
            self.guard.hold(key, at);
        }
        self.execute(command, at);
    }

    /// What a key does to the question or the choice that a person has on show, if anything.
    pub(super) fn answer(&self, key: Key) -> Option<Command> {
        let is_on_show = !self.panel.is_hidden && !self.session.game().is_computers_turn();
        let prompt = self.session.prompt(self.messages).filter(|_| is_on_show)?;
        answers::command(&prompt.body, self.session.round_step(), self.panel.typed.trim(), key)
    }

    /// Whether letters go into an answer, and so are no commands.
    pub(super) fn is_typing(&self) -> bool {
        !self.panel.is_hidden && self.session.question_to_type().is_some()
    }

    pub(super) fn type_answer(&mut self, text: &str) {
        let room = limits::TEXT.saturating_sub(self.panel.typed.chars().count());
        self.panel.typed.extend(printable(text).chars().take(room));
    }

    fn throw(&mut self, key: Key, at: Instant) {
        let (m, game) = (self.messages, self.session.game());
        let (rules, waiting) = (game.board().rules(), game.waiting_for());
        let typed = match (game.dice_mode(), key, &waiting) {
            (DiceMode::Computer, Key::Char(' ') | Key::Enter, _)
            | (_, Key::Char(' ') | Key::Enter, Some(Waiting::Round)) => {
                return self.decide(Command::Roll, key, at);
            }
            (DiceMode::Computer, Key::Char('0'..='9'), Some(_)) => {
                self.notice =
                    Some(tr!(m, "play-computer-throws", with = words::thrown_with(rules)));
                return;
            }
            (DiceMode::Manual, _, Some(Waiting::Throw)) => {
                self.entry.press(key, rules.dice(), rules.sides().into())
            }
            (DiceMode::Manual, _, Some(Waiting::Card(cards))) => {
                self.entry.press(key, 1, cards.len() as u16)
            }
            _ => return,
        };
        match typed {
            Typed::Unfinished if matches!(key, Key::Char('0'..='9')) => self.notice = None,
            Typed::Unfinished => {}
            Typed::Impossible => self.notice = Some(words::wanted(game, m)),
            Typed::Pips(pips) if waiting == Some(Waiting::Throw) => {
                let thrown = pips.iter().map(|&pips| pips as u8).collect();
                self.decide(Command::Throw(thrown), key, at);
                let is_double = matches!(pips[..], [.., one, other] if one == other);
                // In a round, undo would take back the other teams' throws too.
                let may_undo = !self.session.game().board().has_rounds();
                self.double = (may_undo && is_double && matches!(key, Key::Char('0'..='9')))
                    .then_some(Double { pips, key, at });
            }
            Typed::Pips(number) => self.decide(Command::Card(usize::from(number[0]) - 1), key, at),
        }
    }

    /// Takes back a double if this key shows that its digit was only held down. Until the second
    /// repeat, a held key cannot be told from one that was pressed twice.
    pub(super) fn take_back_held_digit(&mut self, key: Key, at: Instant) {
        if let Some(Double { mut pips, .. }) =
            self.double.take().filter(|last| last.key == key && at < last.at + KEY_REPEAT)
        {
            (self.animation, self.overlay) = (None, None);
            self.execute(Command::Undo, at);
            pips.dedup();
            (self.entry, self.notice) = (PipEntry::with(pips), None);
        }
    }

    fn switch_pace(&mut self) {
        (self.pace, self.notice) = match self.pace {
            Pace::Counting => (Pace::Quick, Some(tr!(self.messages, "play-pace-quick"))),
            Pace::Quick => (Pace::Counting, Some(tr!(self.messages, "play-pace-counting"))),
        };
    }

    /// Gives the question to ask next, if the file holds something else.
    fn save_as(&mut self, path: PathBuf, replace: bool) -> Option<Overlay> {
        self.notice = Some(match self.session.save_copy(&path, replace) {
            Ok(()) => saves::saved_to(&path, self.messages),
            Err(SaveFailure::Occupied) => return Some(Overlay::ReplaceFile(path)),
            Err(failure) => failure.describe(&path, self.messages),
        });
        None
    }

    /// Gives input to the overlay, and gives back what covers the board after that.
    pub(super) fn answer_overlay(
        &mut self,
        mut overlay: Overlay,
        input: &Input,
    ) -> Option<Overlay> {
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
