//! An expedition under way: what each key, and the passing of time, does to it.

mod help;
mod journal;
mod main_view;
mod reaction_panel;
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

use super::map_screen::MapScreen;
use super::scroll::Scroll;
use super::style;
use crate::store::StoreError;
use crate::words;
use reaction_panel::ReactionPanel;

/// Why play stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Ended,
    /// The player asks to leave, and can be told if saving fails.
    Requested,
    /// Leave at once, even if saving fails.
    Quit,
}

#[derive(Debug)]
enum View {
    Main,
    MapScreen(MapScreen),
    Help(Scroll),
    ReactionPanel(ReactionPanel),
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
    save_error: Option<StoreError>,
}

impl Play {
    pub fn new(expedition: Expedition, now: Instant) -> Self {
        // Someone who comes back to a live game needs a moment to see where they are.
        let is_return = expedition.plan().live.is_some() && expedition.turn() > 0;
        let is_paused = is_return && expedition.test().is_none();
        let mut play =
            Self { expedition, view: View::Main, is_paused, idle_since: now, save_error: None };
        play.show_current_phase(now);
        play
    }

    pub fn expedition(&self) -> &Expedition {
        &self.expedition
    }

    /// Notes how a save went, and says whether the screen has to show the difference.
    pub fn saved(&mut self, result: Result<(), StoreError>) -> bool {
        let had_failed = self.save_error.is_some();
        self.save_error = result.err();
        had_failed != self.save_error.is_some()
    }

    pub fn warn_before_leaving(&mut self, error: StoreError) {
        (self.view, self.save_error) = (View::Unsaved, Some(error));
    }

    /// When something will happen without a key.
    pub fn deadline(&self) -> Option<Instant> {
        match &self.view {
            View::Main if self.is_paused => None,
            View::Main => Some(self.idle_since + self.expedition.plan().live?.duration()),
            View::ReactionPanel(panel) => panel.reaction.deadline(),
            View::MapScreen(_) | View::Help(_) | View::Unsaved => None,
        }
    }

    /// The latest frame reached the terminal at this moment.
    pub fn flushed(&mut self, at: Instant) {
        if let View::ReactionPanel(panel) = &mut self.view {
            panel.reaction.flushed(at);
        }
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Option<Exit> {
        match (input, &self.view) {
            (Input::Quit, _) => return Some(Exit::Quit),
            (Input::Paste(_) | Input::Resized, _) => {}
            (input, View::ReactionPanel(_)) => return self.fight(&input, now),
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
            View::MapScreen(map_screen) => map_screen.press(key, &self.expedition),
            View::Help(scroll) => scroll.press(key),
            _ => false,
        };
        match (key, &self.view) {
            _ if was_used => {}
            (Key::Char('q'), View::Unsaved) => return Some(Exit::Quit),
            (Key::Char('q'), _) => return Some(Exit::Requested),
            (_, View::MapScreen(_) | View::Help(_) | View::Unsaved) => {
                return self.show_current_phase(now);
            }
            (Key::Char('m'), _) => self.view = View::MapScreen(MapScreen::default()),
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
        self.show_current_phase(now)
    }

    fn fight(&mut self, input: &Input, now: Instant) -> Option<Exit> {
        let View::ReactionPanel(panel) = &mut self.view else { return None };
        let answer = match (input, panel.reaction.stage()) {
            (Input::Key(Key::Char('q' | 'Q'), _), Stage::GetReady { .. } | Stage::Wait { .. }) => {
                return Some(Exit::Requested);
            }
            (&Input::Key(_, at), _) => panel.reaction.key(at),
            (Input::Resumed, Stage::Verdict { .. }) => None,
            // The player could not see the round, so it begins again.
            (Input::Resumed, _) => return self.show_current_phase(now),
            _ => panel.reaction.tick(now),
        };
        if let Some(answer) = answer {
            self.expedition.answer(answer);
        }
        match panel.reaction.stage() {
            Stage::Over => return self.show_current_phase(now),
            Stage::FalseStart => {
                *panel = ReactionPanel::begin(&mut self.expedition, now)?.after_false_start();
            }
            _ => {}
        }
        None
    }

    /// Shows the pending reaction test, or else the main view. Exits if the expedition is over.
    fn show_current_phase(&mut self, now: Instant) -> Option<Exit> {
        self.view =
            ReactionPanel::begin(&mut self.expedition, now).map_or(View::Main, View::ReactionPanel);
        self.idle_since = now;
        self.expedition.outcome().map(|_| Exit::Ended)
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let expedition = &self.expedition;
        let hints = match &mut self.view {
            View::MapScreen(map_screen) => return map_screen.draw(frame, expedition, messages),
            View::Help(scroll) => return help::draw(frame, scroll, expedition.plan(), messages),
            View::Main => main_view::hints(expedition.plan(), messages),
            View::ReactionPanel(_) | View::Unsaved => Vec::new(),
        };
        let area = style::above_hints(frame, &hints);
        let error_text = self.save_error.as_ref().map(|error| words::not_saved(error, messages));
        let above = journal::draw(frame, area, expedition, error_text.as_deref(), messages);
        match &self.view {
            View::ReactionPanel(panel) => panel.draw(frame, above, expedition, messages),
            _ => main_view::draw(frame, above, expedition, self.is_paused, messages),
        }
        if let (View::Unsaved, Some(error_text)) = (&self.view, error_text) {
            let hints =
                [("q", tr!(messages, "key-quit-anyway")), ("Esc", tr!(messages, "key-back"))];
            style::notice(frame, &tr!(messages, "trouble"), &error_text, &hints);
        }
    }
}
