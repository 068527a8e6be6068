//! The report of an ended expedition: what its keys do.

mod map;
mod plain;
mod summary;
pub mod text;
mod view;

use std::time::Instant;

use explorer::rules::{Challenges, Debrief, Expedition, Outcome};
use ratatui::Frame;
use termio::lang::Messages;
use termio::screen::Key;
use termio::tr;

use super::display::Screen;
use super::hints::Hint;
use super::scroll::Scroll;
use crate::keymap::{Keymap, Shortcut};
use crate::store::{Ending, Store, StoreError, StoreResult};
use crate::words;
use map::ReportMap;

// No function key that takes a turn in play may leave the report: pressed once too often at the end
// of an expedition, it would start the next.
const RETRY: Shortcut = Shortcut('r', 12);
const EVENTS: Shortcut = Shortcut('e', 5);
const CHALLENGE: Shortcut = Shortcut('c', 1);

/// These leave the report, but run and whistle in play. A player may press one just after the end.
pub const KEYS_SHARED_WITH_PLAY: [Key; 2] = [Key::Char(RETRY.0), Key::Char(CHALLENGE.0)];

/// Enters an ending in the scores, and writes its report.
pub fn store_ending(store: &Store, ending: &mut Ending, messages: Messages) -> StoreResult {
    store.finish(ending, |ending, ranking| {
        text::write(&ending.expedition, &ending.debrief, ranking, messages)
    })
}

/// What the player does next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReportChoice {
    New,
    Challenge(Challenges),
    Retry,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum View {
    Summary,
    Events,
    Map,
}

pub struct Report<'a> {
    expedition: &'a Expedition,
    debrief: &'a Debrief,
    stored: &'a StoreResult,
    keymap: Keymap,
    is_plain: bool,
    view: View,
    scroll: Scroll,
    map: ReportMap<'a>,
}

impl<'a> Report<'a> {
    pub fn new(
        expedition: &'a Expedition,
        debrief: &'a Debrief,
        stored: &'a StoreResult,
        keymap: Keymap,
        is_plain: bool,
    ) -> Self {
        let map = ReportMap::new(expedition, debrief, keymap);
        Self {
            expedition,
            debrief,
            stored,
            keymap,
            is_plain,
            view: View::Summary,
            scroll: Scroll::at_end(),
            map,
        }
    }

    pub fn press(&mut self, key: Key, now: Instant) -> Option<ReportChoice> {
        let keymap = self.keymap;
        if keymap.matches(key, Shortcut::QUIT) {
            return Some(ReportChoice::Quit);
        }
        match self.view {
            // In lines no view covers another, so the summary's keys work in all of them.
            _ if self.is_plain => self.view = View::Summary,
            View::Map if self.map.press(key, now) => return None,
            View::Summary | View::Events if self.scroll.press(key, keymap) => return None,
            View::Summary if self.map.switch(key, now) => self.view = View::Map,
            View::Summary => {}
            View::Map | View::Events => {
                self.view = View::Summary;
                self.map.close();
                return None;
            }
        }
        if keymap.matches(key, Shortcut::MAP) {
            self.view = View::Map;
        } else if keymap.matches(key, EVENTS) {
            (self.view, self.scroll) = (View::Events, Scroll::default());
        } else if keymap.matches(key, CHALLENGE) {
            return self.suggestion().map(ReportChoice::Challenge);
        }
        keymap.command(key, &[(Shortcut::NEW, ReportChoice::New), (RETRY, ReportChoice::Retry)])
    }

    /// The deadline has passed.
    pub fn tick(&mut self, now: Instant) {
        self.map.tick(now);
    }

    /// After a win, the next trophy to go for.
    fn suggestion(&self) -> Option<Challenges> {
        let ranking = self.stored.ranking.as_ref().ok()?;
        ranking.trophies.next().filter(|_| self.debrief.outcome == Outcome::Won)
    }

    fn suggestion_text(&self, messages: Messages) -> Option<String> {
        let name = words::challenges(self.suggestion()?, messages);
        Some(tr!(messages, "suggestion", name = name, key = self.keymap.label(CHALLENGE)))
    }

    fn error_text(&self, messages: Messages) -> Option<String> {
        let explain =
            |what, error: &StoreError| format!("{what} {}", words::error(error, messages));
        match (&self.stored.ranking, &self.stored.report) {
            (Err(error), _) => Some(explain(tr!(messages, "not-recorded"), error)),
            (Ok(_), Err(error)) => Some(explain(tr!(messages, "not-reported"), error)),
            (Ok(_), Ok(_)) => None,
        }
    }

    fn hints(&self, messages: Messages) -> [Hint; 5] {
        [
            (Shortcut::NEW, tr!(messages, "key-new")),
            (RETRY, tr!(messages, "key-retry")),
            (Shortcut::MAP, tr!(messages, "key-map")),
            (EVENTS, tr!(messages, "key-events")),
            (Shortcut::QUIT, tr!(messages, "key-quit")),
        ]
        .map(|(shortcut, does)| (self.keymap.label(shortcut), does))
    }
}

impl Screen for Report<'_> {
    fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        match self.view {
            View::Summary => self.draw_summary(frame, messages),
            View::Events => self.draw_all_events(frame, messages),
            View::Map => self.map.draw(frame, messages),
        }
    }

    fn describe(&self, messages: Messages) -> Vec<String> {
        match self.view {
            View::Summary => self.describe_summary(messages),
            View::Events => self.describe_events(messages),
            View::Map => self.describe_map(messages),
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.map.deadline()
    }
}
