//! The report's map: it can lift the fog, show the par route, and play the expedition back.

use std::time::{Duration, Instant};

use explorer::rules::{Debrief, Direction, Expedition};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use termio::lang::Messages;
use termio::screen::{Key, widgets};
use termio::tr;

use crate::keymap::{Keymap, Shortcut};
use crate::ui::hints::{self, Hint};
use crate::ui::map_screen::MapScreen;
use crate::ui::route_map::{Layers, RouteMap, Viewport, Zoom};
use crate::ui::style;
use crate::words;

const FOG: Shortcut = Shortcut('f', 3);
const PAR: Shortcut = Shortcut('p', 4);
const REPLAY: Shortcut = Shortcut('v', 8);

const REPLAY_STEP: Duration = Duration::from_millis(120);

#[derive(Debug, Clone, Copy)]
struct Replay {
    step: usize,
    /// `None` while it is paused, or at its end.
    next_at: Option<Instant>,
}

pub struct ReportMap<'a> {
    expedition: &'a Expedition,
    debrief: &'a Debrief,
    keymap: Keymap,
    layers: Layers,
    screen: MapScreen,
    replay: Option<Replay>,
}

impl<'a> ReportMap<'a> {
    pub fn new(expedition: &'a Expedition, debrief: &'a Debrief, keymap: Keymap) -> Self {
        let (layers, screen) = Default::default();
        Self { expedition, debrief, keymap, layers, screen, replay: None }
    }

    /// Switches a layer or the replay, and says whether the key was for that.
    pub fn switch(&mut self, key: Key, now: Instant) -> bool {
        if self.keymap.matches(key, FOG) {
            self.layers.unseen ^= true;
        } else if self.keymap.matches(key, PAR) && self.debrief.par().is_some() {
            self.layers.par ^= true;
            // The par route may lie outside the view, so the map is fitted again.
            self.screen.viewport = None;
        } else if !self.keymap.matches(key, REPLAY) {
            return false;
        } else if self.replay.is_some() {
            self.close();
        } else {
            self.go_to(0, Some(now));
        }
        true
    }

    /// Says whether the key was used.
    pub fn press(&mut self, key: Key, now: Instant) -> bool {
        let Some(Replay { step, next_at }) = self.replay else {
            return self.switch(key, now)
                || self.screen.press(key, self.keymap, self.expedition.position());
        };
        match (key, self.keymap.direction(key)) {
            (Key::Char(' '), _) if step == self.last_step() => self.go_to(0, Some(now)),
            (Key::Char(' '), _) => self.go_to(step, next_at.is_none().then_some(now)),
            (_, Some(Direction::West | Direction::North)) => {
                self.go_to(step.saturating_sub(1), None);
            }
            (_, Some(Direction::East | Direction::South)) => self.go_to(step + 1, None),
            _ => return self.switch(key, now),
        }
        true
    }

    /// Ends any replay, and fits the whole map when it is next drawn.
    pub fn close(&mut self) {
        (self.replay, self.screen) = Default::default();
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.replay?.next_at
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(Replay { step, next_at: Some(_) }) = self.replay {
            self.go_to(step + 1, Some(now));
        }
    }

    /// Shows a step of the replay, and goes on from it if it is `playing_since` a moment.
    fn go_to(&mut self, step: usize, playing_since: Option<Instant>) {
        let next_at =
            playing_since.filter(|_| step < self.last_step()).map(|now| now + REPLAY_STEP);
        self.replay = Some(Replay { step: step.min(self.last_step()), next_at });
    }

    fn last_step(&self) -> usize {
        self.expedition.steps_here()
    }

    fn map(&self) -> RouteMap {
        RouteMap::finished(
            self.expedition,
            self.debrief,
            self.layers,
            self.replay.map(|replay| replay.step),
        )
    }

    /// The small map of the summary.
    pub fn draw_preview(&self, frame: &mut Frame<'_>, area: Rect, messages: Messages) {
        let keys = self.switches([
            tr!(messages, "key-fog"),
            tr!(messages, "key-par"),
            tr!(messages, "key-replay"),
        ]);
        let panel =
            widgets::panel(&tr!(messages, "route")).title_bottom(hints::caption(&keys).centered());
        MapScreen::default().draw(frame, (panel, area), &self.map().bare());
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, messages: Messages) {
        let map = self.map();
        let keys = hints::caption(&self.switches([
            if self.layers.unseen {
                tr!(messages, "key-fog-back")
            } else {
                tr!(messages, "key-fog-lift")
            },
            tr!(messages, "key-par-route"),
            if self.replay.is_some() {
                tr!(messages, "key-whole-map")
            } else {
                tr!(messages, "key-replay")
            },
        ]));
        let Some(Replay { step, .. }) = self.replay else {
            let area = MapScreen::draw_hints(frame, self.keymap, messages);
            let panel = widgets::panel(&tr!(messages, "explored-world"))
                .title(keys)
                .title_bottom(map.legend(messages));
            return self.screen.draw(frame, (panel, area), &map);
        };
        let controls = [
            (tr!(messages, "key-name-space"), tr!(messages, "key-pause")),
            ("←→".into(), tr!(messages, "key-step")),
            (self.keymap.label(Shortcut::MAP), tr!(messages, "key-back")),
        ];
        let area = hints::draw(frame, &controls);
        let title = tr!(messages, "replay-step", step = step, steps = self.last_step());
        let mut entries = self.expedition.journal_here().iter().zip(&self.debrief.entry_steps);
        let latest = entries
            .rfind(|&(_, &at)| at <= step)
            .map(|(entry, _)| words::event(entry.event, messages));
        let latest = style::caption(&latest.unwrap_or_default(), Style::new().not_dim());
        let panel = widgets::panel(&title).title(keys).title_bottom(latest);
        let viewport = Some(Viewport { centre: map.hero(), zoom: Zoom::NEAREST });
        MapScreen { viewport }.draw(frame, (panel, area), &map);
    }

    fn switches(&self, names: [String; 3]) -> Vec<Hint> {
        let switches = [FOG, PAR, REPLAY].into_iter().zip(names);
        let usable =
            switches.filter(|&(shortcut, _)| shortcut != PAR || self.debrief.par().is_some());
        usable.map(|(shortcut, name)| (self.keymap.label(shortcut), name)).collect()
    }
}
