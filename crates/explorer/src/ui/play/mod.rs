//! An expedition under way: what each key, and the passing of time, does to it.

mod chooser;
mod commands;
mod help;
mod journal;
mod main_view;
mod movement;
mod narrator;
mod notice;
mod picker;
mod reaction_panel;
mod scenes;
mod signal;
mod status;
mod surroundings;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use explorer::rules::{Action, Event, Expedition, Position, Stage, Travel};
use termio::screen::{DOUBLE_PRESS, Input, Key};

use super::map_screen::MapScreen;
use super::scroll::Scroll;
use crate::keymap::{Keymap, Shortcut};
use crate::store::StoreError;
use chooser::Chooser;
use commands::{Command, Commands};
use movement::Motion;
use narrator::Narrator;
use notice::Notice;
use reaction_panel::ReactionPanel;

/// The time between the steps of a run: quick, but slow enough to watch and to stop.
const TRAVEL_STEP: Duration = Duration::from_millis(70);
/// In lines there is nothing to watch, and a long silence would seem a fault.
const PLAIN_TRAVEL_STEP: Duration = Duration::from_millis(15);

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
    Map(MapScreen),
    Help(Scroll),
    Reaction(ReactionPanel),
    Choosing(Chooser),
    /// The cursor with which a cell is picked to travel to.
    Picking(Position),
    /// Leaving would lose turns, since saving has failed.
    Unsaved,
}

/// Something the player wants to know. It opens a view, or in plain mode is answered in lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Query {
    Map,
    Help,
    Status,
}

/// The clock of a live game. In any other game it is always `Running`, and never due.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Clock {
    /// Until the first key.
    NotStarted,
    /// Until the next move, or the pause key again.
    Paused,
    Running,
}

#[derive(Debug)]
pub struct Play {
    expedition: Expedition,
    commands: Commands,
    is_plain: bool,
    view: View,
    motion: Motion,
    clock: Clock,
    /// A live turn, or the next step of a travel, is timed from here.
    idle_since: Instant,
    /// Shown until the next key.
    notice: Option<Notice>,
    /// As of the last turn or fight, to tell when it changes.
    was_hunted: bool,
    /// How much of the journal has been looked through for enemies to introduce.
    entries_noticed: usize,
    /// When Enter last settled something.
    confirmed_at: Option<Instant>,
    narrator: Narrator,
    save_error: Option<StoreError>,
}

impl Play {
    pub fn new(expedition: Expedition, keymap: Keymap, is_plain: bool, now: Instant) -> Self {
        let clock = match expedition.turn() {
            _ if expedition.plan().live.is_none() || expedition.test().is_some() => Clock::Running,
            0 => Clock::NotStarted,
            // Someone who comes back to a live game needs a moment to see where they are.
            _ => Clock::Paused,
        };
        let mut play = Self {
            commands: Commands::new(&expedition, keymap, is_plain),
            is_plain,
            view: View::Main,
            motion: Motion::None,
            clock,
            idle_since: now,
            notice: None,
            was_hunted: false,
            entries_noticed: expedition.journal().len(),
            confirmed_at: None,
            narrator: Narrator::default(),
            save_error: None,
            expedition,
        };
        play.show_current_phase(now);
        play
    }

    pub fn expedition(&self) -> &Expedition {
        &self.expedition
    }

    /// Notes how a save went, and says whether the screen has to show the difference.
    pub fn note_save(&mut self, result: Result<(), StoreError>) -> bool {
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
            View::Main if matches!(self.motion, Motion::Travelling(_)) => {
                Some(self.idle_since + if self.is_plain { PLAIN_TRAVEL_STEP } else { TRAVEL_STEP })
            }
            View::Main if self.clock != Clock::Running => None,
            View::Main => Some(self.idle_since + self.expedition.plan().live?.duration()),
            View::Reaction(panel) => panel.reaction.deadline(),
            View::Map(_) | View::Help(_) | View::Choosing(_) | View::Picking(_) | View::Unsaved => {
                None
            }
        }
    }

    /// Whether the next frame is the first to show a signal.
    pub fn is_signal_due(&self) -> bool {
        matches!(&self.view, View::Reaction(panel) if panel.reaction.stage() == Stage::Signal { shown: None })
    }

    /// The latest frame reached the terminal at this moment.
    pub fn flushed(&mut self, at: Instant) {
        if let View::Reaction(panel) = &mut self.view {
            panel.reaction.flushed(at);
        }
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Option<Exit> {
        match (input, &self.view) {
            (Input::Quit, _) => return Some(Exit::Quit),
            (Input::Paste(_) | Input::Resized, _) => {}
            (input, View::Reaction(_)) => return self.react(&input, now),
            (Input::Key(key, at), _) => return self.press(key, at, now),
            (Input::Resumed, _) => (self.motion, self.idle_since) = (Motion::None, now),
            (Input::Timeout, _) if self.deadline().is_some_and(|due| due <= now) => {
                return self.tick(now);
            }
            (Input::Timeout, _) => {}
        }
        None
    }

    fn tick(&mut self, now: Instant) -> Option<Exit> {
        match std::mem::take(&mut self.motion) {
            Motion::Travelling(travel) => self.travel(travel, now),
            motion => {
                self.motion = motion;
                self.act(Action::Wait, now)
            }
        }
    }

    fn press(&mut self, key: Key, at: Instant, now: Instant) -> Option<Exit> {
        self.notice = None;
        self.narrator.is_answering = true;
        if self.clock == Clock::NotStarted {
            (self.clock, self.idle_since) = (Clock::Running, now);
        }
        let keymap = self.commands.keymap;
        let was_used = match &mut self.view {
            View::Main => return self.press_on_map(key, at, now),
            View::Choosing(_) => return self.choose(key, at, now),
            &mut View::Picking(place) if key == Key::Enter => {
                self.show_current_phase(now);
                return self.travel(Travel::to(place), now);
            }
            View::Picking(cursor) => picker::press(*cursor, key, keymap, &self.expedition)
                .map(|to| *cursor = to)
                .is_some(),
            View::Map(MapScreen { viewport: Some(viewport) })
                if keymap.matches(key, Command::Go.shortcut())
                    && Chooser::begin(&self.expedition).is_none() =>
            {
                self.view = View::Picking(viewport.centre);
                true
            }
            View::Map(map) => map.press(key, keymap, self.expedition.position()),
            View::Help(scroll) => scroll.press(key, keymap),
            View::Reaction(_) | View::Unsaved => false,
        };
        match self.view {
            _ if was_used => None,
            _ if !keymap.matches(key, Shortcut::QUIT) => self.show_current_phase(now),
            View::Unsaved => Some(Exit::Quit),
            _ => Some(Exit::Requested),
        }
    }

    fn choose(&mut self, key: Key, at: Instant, now: Instant) -> Option<Exit> {
        if let Some(command) =
            self.commands.of(key).filter(|command| command.works_while_choosing())
        {
            return self.run_command(command, now);
        }
        let View::Choosing(chooser) = &mut self.view else { return None };
        // One choice can lead straight to another, which a second Enter must not settle unread.
        let last = std::mem::replace(&mut self.confirmed_at, (key == Key::Enter).then_some(at));
        if key == Key::Enter && last.is_some_and(|last| at < last + DOUBLE_PRESS) {
            return None;
        }
        let choice = chooser.press(key, self.commands.keymap, &self.expedition)?;
        self.expedition.choose(choice);
        self.narrator.chooser = None;
        self.show_current_phase(now)
    }

    fn ask(&mut self, query: Query) {
        match query {
            Query::Map if !self.is_plain => self.view = View::Map(MapScreen::default()),
            Query::Help if !self.is_plain => self.view = View::Help(Scroll::default()),
            _ => {
                self.narrator.query = Some(query);
                // Listening takes time, as looking at another screen does.
                if self.expedition.plan().live.is_some() {
                    self.clock = Clock::Paused;
                }
            }
        }
    }

    fn act(&mut self, action: Action, now: Instant) -> Option<Exit> {
        self.expedition.act(action);
        self.after_turn(now)
    }

    fn after_turn(&mut self, now: Instant) -> Option<Exit> {
        self.clock = Clock::Running;
        match (self.was_hunted, self.is_hunted()) {
            _ if self.expedition.outcome().is_some() => {}
            (false, true) => self.notice = Some(Notice::HuntBegan),
            (true, false) => self.notice = Some(Notice::HuntEnded),
            _ => {}
        }
        self.show_current_phase(now)
    }

    fn react(&mut self, input: &Input, now: Instant) -> Option<Exit> {
        let View::Reaction(panel) = &mut self.view else { return None };
        let keymap = self.commands.keymap;
        let answer = match (input, panel.reaction.stage()) {
            (&Input::Key(key, _), Stage::GetReady { .. } | Stage::Wait { .. })
                if keymap.matches(key, Shortcut::QUIT) =>
            {
                return Some(Exit::Requested);
            }
            (&Input::Key(key, at), _) => panel.reaction.key(keymap.direction(key), at),
            (Input::Resumed, Stage::Verdict { .. }) => None,
            // The player could not see the round, so it begins again.
            (Input::Resumed, _) => return self.show_current_phase(now),
            _ => panel.reaction.tick(now),
        };
        if let Some(answer) = answer {
            self.expedition.answer(answer);
        }
        match panel.reaction.stage() {
            Stage::Over => {
                let exit = self.show_current_phase(now);
                // The verdict has outlasted a held key already.
                if let View::Reaction(next) = &mut self.view
                    && !self.expedition.is_unfamiliar()
                {
                    next.reaction = next.reaction.ready_at(now);
                }
                return exit;
            }
            Stage::FalseStart => {
                self.expedition.count_false_start();
                *panel = ReactionPanel::begin(&mut self.expedition, now)?.after_false_start();
            }
            _ => {}
        }
        None
    }

    /// Shows the pending reaction test or choice, or else the main view. Exits if the expedition is
    /// over.
    fn show_current_phase(&mut self, now: Instant) -> Option<Exit> {
        let reaction = ReactionPanel::begin(&mut self.expedition, now).map(View::Reaction);
        let choice = Chooser::begin(&self.expedition).map(View::Choosing);
        self.view = reaction.or(choice).unwrap_or(View::Main);
        self.commands = Commands::new(&self.expedition, self.commands.keymap, self.is_plain);
        if matches!(self.view, View::Main) {
            self.introduce_enemy();
        } else {
            (self.motion, self.notice) = (Motion::None, None);
        }
        (self.idle_since, self.was_hunted) = (now, self.is_hunted());
        self.expedition.outcome().map(|_| Exit::Ended)
    }

    fn introduce_enemy(&mut self) {
        let journal = self.expedition.journal();
        for entry in &journal[std::mem::replace(&mut self.entries_noticed, journal.len())..] {
            if let Event::Sighted { foe } = entry.event {
                self.notice = Some(Notice::NewEnemy(foe));
            }
        }
    }

    fn is_hunted(&self) -> bool {
        !self.expedition.hunters().is_empty()
    }

    /// Why a live clock is not running, if it is not.
    fn clock_notice(&self) -> Option<Notice> {
        match self.clock {
            Clock::NotStarted => Some(Notice::ClockNotStarted),
            Clock::Paused => Some(Notice::Paused),
            Clock::Running => None,
        }
    }
}
