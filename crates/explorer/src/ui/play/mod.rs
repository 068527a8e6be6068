//! An expedition under way: what each key, and the passing of time, does to it.

mod duel;
mod field;
mod help;
mod journal;
mod scenes;
mod status;
#[cfg(test)]
mod tests;

use std::time::Instant;

use explorer::rules::{Action, Expedition, Stage};
use ratatui::Frame;
use termio::lang::Messages;
use termio::screen::{Input, Key};
use termio::tr;

use super::atlas::Atlas;
use super::look;
use super::scroll::Scroll;
use crate::store::Fault;
use crate::words;
use duel::Duel;

/// Why play stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Ended,
    /// The player asks to leave, and can be told if saving fails.
    Leaving,
    /// There is no asking.
    Quit,
}

#[derive(Debug)]
enum View {
    Field,
    Atlas(Atlas),
    Help(Scroll),
    Duel(Duel),
    /// Leaving would lose turns, since saving has failed.
    Unsaved,
}

#[derive(Debug)]
pub struct Play {
    expedition: Expedition,
    view: View,
    /// Until the next move, or `p` again.
    is_paused: bool,
    /// A live turn is timed from here.
    idle_since: Instant,
    save_fault: Option<Fault>,
}

impl Play {
    pub fn new(expedition: Expedition, now: Instant) -> Self {
        // Someone who comes back to a live game needs a moment to see where they are.
        let is_return = expedition.plan().live.is_some() && expedition.turn() > 0;
        let is_paused = is_return && expedition.test().is_none();
        let mut play =
            Self { expedition, view: View::Field, is_paused, idle_since: now, save_fault: None };
        play.show_what_is_due(now);
        play
    }

    pub fn expedition(&self) -> &Expedition {
        &self.expedition
    }

    /// Notes how a save went, and says whether the screen has to show the difference.
    pub fn saved(&mut self, result: Result<(), Fault>) -> bool {
        let had_failed = self.save_fault.is_some();
        self.save_fault = result.err();
        had_failed != self.save_fault.is_some()
    }

    pub fn warn_before_leaving(&mut self, fault: Fault) {
        (self.view, self.save_fault) = (View::Unsaved, Some(fault));
    }

    /// When something will happen without a key.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.view {
            View::Field if self.is_paused => None,
            View::Field => Some(self.idle_since + self.expedition.plan().live?.duration()),
            View::Duel(duel) => duel.reaction.deadline(),
            View::Atlas(_) | View::Help(_) | View::Unsaved => None,
        }
    }

    /// The latest frame reached the terminal at this moment.
    pub fn flushed(&mut self, at: Instant) {
        if let View::Duel(duel) = &mut self.view {
            duel.reaction.flushed(at);
        }
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Option<Exit> {
        match (input, &self.view) {
            (Input::Quit, _) => return Some(Exit::Quit),
            (Input::Paste(_) | Input::Resized, _) => {}
            (input, View::Duel(_)) => return self.fight(&input, now),
            (Input::Key(key, _), _) => return self.press(key.lowercase(), now),
            (Input::Resumed, _) => self.idle_since = now,
            (Input::Timeout, _) if self.deadline().is_some_and(|due| due <= now) => {
                return self.act(Action::Wait, now);
            }
            (Input::Timeout, _) => {}
        }
        None
    }

    fn press(&mut self, key: Key, now: Instant) -> Option<Exit> {
        let is_live = self.expedition.plan().live.is_some();
        let was_used = match &mut self.view {
            View::Atlas(atlas) => atlas.press(key, &self.expedition),
            View::Help(scroll) => scroll.press(key),
            _ => false,
        };
        match (key, &self.view) {
            _ if was_used => {}
            (Key::Char('q'), View::Unsaved) => return Some(Exit::Quit),
            (Key::Char('q'), _) => return Some(Exit::Leaving),
            (_, View::Atlas(_) | View::Help(_) | View::Unsaved) => {
                return self.show_what_is_due(now);
            }
            (Key::Char('m'), _) => self.view = View::Atlas(Atlas::default()),
            (Key::Char('?' | 'h') | Key::F(1), _) => self.view = View::Help(Scroll::default()),
            (Key::Char('p'), _) if is_live => {
                (self.is_paused, self.idle_since) = (!self.is_paused, now);
            }
            (Key::Char('.'), _) => return self.act(Action::Wait, now),
            _ => return self.act(Action::Move(super::direction(key)?), now),
        }
        None
    }

    fn act(&mut self, action: Action, now: Instant) -> Option<Exit> {
        self.is_paused = false;
        self.expedition.act(action);
        self.show_what_is_due(now)
    }

    fn fight(&mut self, input: &Input, now: Instant) -> Option<Exit> {
        let View::Duel(duel) = &mut self.view else { return None };
        let answer = match (input, duel.reaction.stage()) {
            (Input::Key(Key::Char('q' | 'Q'), _), Stage::GetReady { .. } | Stage::Wait { .. }) => {
                return Some(Exit::Leaving);
            }
            (&Input::Key(_, at), _) => duel.reaction.key(at),
            (Input::Resumed, Stage::Verdict { .. }) => None,
            // The player could not see the round, so it begins again.
            (Input::Resumed, _) => return self.show_what_is_due(now),
            _ => duel.reaction.tick(now),
        };
        if let Some(answer) = answer {
            self.expedition.answer(answer);
        }
        match duel.reaction.stage() {
            Stage::Over => return self.show_what_is_due(now),
            Stage::FalseStart => {
                *duel = Duel::begin(&mut self.expedition, now)?.after_false_start();
            }
            _ => {}
        }
        None
    }

    /// Goes to the test that must be answered, else to the field, unless it is all over.
    fn show_what_is_due(&mut self, now: Instant) -> Option<Exit> {
        self.view = Duel::begin(&mut self.expedition, now).map_or(View::Field, View::Duel);
        self.idle_since = now;
        self.expedition.outcome().map(|_| Exit::Ended)
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let expedition = &self.expedition;
        let hints = match &mut self.view {
            View::Atlas(atlas) => return atlas.draw(frame, expedition, messages),
            View::Help(scroll) => return help::draw(frame, scroll, expedition.plan(), messages),
            View::Field => field::hints(expedition.plan(), messages),
            View::Duel(_) | View::Unsaved => Vec::new(),
        };
        let area = look::above_hints(frame, &hints);
        let trouble = self.save_fault.as_ref().map(|fault| words::not_saved(fault, messages));
        let above = journal::draw(frame, area, expedition, trouble.as_deref(), messages);
        match &self.view {
            View::Duel(duel) => duel.draw(frame, above, expedition, messages),
            _ => field::draw(frame, above, expedition, self.is_paused, messages),
        }
        if let (View::Unsaved, Some(trouble)) = (&self.view, trouble) {
            let hints =
                [("q", tr!(messages, "key-quit-anyway")), ("Esc", tr!(messages, "key-back"))];
            look::notice(frame, &tr!(messages, "trouble"), &trouble, &hints);
        }
    }
}
