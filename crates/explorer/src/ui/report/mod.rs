//! The report of an ended expedition: what its keys do.

mod map;
mod plain;
mod story;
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
use crate::store::{Ending, Store, StoreResult};
use crate::words;
use map::ReportMap;

// No function key that takes a turn in play may leave the report: pressed once too often at the end
// of an expedition, it would start the next.
const RETRY: Shortcut = Shortcut('r', 12);
const EVENTS: Shortcut = Shortcut('e', 5);
const CHALLENGE: Shortcut = Shortcut('c', 1);

/// Two keys leave the report, but run and whistle in play. They may come just after the end.
pub fn is_shared_with_play(key: Key) -> bool {
    [Key::Char(RETRY.0), Key::Char(CHALLENGE.0)].contains(&key.lowercase())
}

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
        let scroll =
            if expedition.plan().is_journey() { Scroll::default() } else { Scroll::at_end() };
        Self { expedition, debrief, stored, keymap, is_plain, view: View::Summary, scroll, map }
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
                if self.expedition.plan().is_journey() {
                    self.scroll = Scroll::default();
                }
                return None;
            }
        }
        if keymap.matches(key, Shortcut::MAP) {
            self.view = View::Map;
        } else if keymap.matches(key, EVENTS) {
            (self.view, self.scroll) = (View::Events, Scroll::default());
        } else if keymap.matches(key, CHALLENGE) {
            return self.suggestion().map(ReportChoice::Challenge);
        } else if keymap.matches(key, RETRY) {
            return Some(ReportChoice::Retry);
        }
        keymap.matches(key, Shortcut::NEW).then_some(ReportChoice::New)
    }

    /// The deadline has passed.
    pub fn tick(&mut self, now: Instant) {
        self.map.tick(now);
    }

    /// After a win, the next trophy to go for.
    fn suggestion(&self) -> Option<Challenges> {
        let ranking = self.stored.ranking.as_ref().ok()?;
        ranking.trophies.next().filter(|_| self.has_won_expedition())
    }

    fn has_won_expedition(&self) -> bool {
        self.debrief.outcome == Outcome::Won && !self.expedition.plan().is_journey()
    }

    fn suggestion_text(&self, messages: Messages) -> Option<String> {
        if let Some(rank) = self.stored.ranking.as_ref().ok()?.opened {
            let key = self.keymap.label(Shortcut::NEW);
            return Some(tr!(messages, "rank-opened", rank = rank.get(), key = key));
        }
        let name = words::challenges(self.suggestion()?, messages);
        Some(tr!(messages, "suggestion", name = name, key = self.keymap.label(CHALLENGE)))
    }

    fn error_text(&self, messages: Messages) -> Option<String> {
        if let Err(error) = &self.stored.ranking {
            return Some(words::not_recorded(error, messages));
        }
        let error = words::error(self.stored.report.as_ref().err()?, messages);
        Some(format!("{} {error}", tr!(messages, "not-reported")))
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
