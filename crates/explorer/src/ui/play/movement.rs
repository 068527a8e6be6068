//! Keys while exploring: steps, the guard against bumping again, runs and walks.

use std::time::{Duration, Instant};

use explorer::rules::{Action, Cell, Direction, Event, Travel};
use termio::screen::Key;

use super::commands::Command;
use super::{Clock, Exit, Notice, Play, Query, View};

/// After a bump, its direction is ignored until it has not been pressed for this long.
const BUMP_GUARD: Duration = Duration::from_secs(1);

/// What the last key began, if that affects the next key.
#[derive(Debug, Default)]
pub enum Motion {
    #[default]
    None,
    Bumped {
        direction: Direction,
        last_press: Instant,
        is_told: bool,
    },
    AwaitingDirection,
    Travelling(Travel),
}

pub fn is_shifted(key: Key) -> bool {
    matches!(key, Key::ShiftUp | Key::ShiftDown | Key::ShiftLeft | Key::ShiftRight)
}

impl Play {
    /// Takes a key of the main view that was read `at` that moment.
    pub(super) fn press_on_map(&mut self, key: Key, at: Instant, now: Instant) -> Option<Exit> {
        match (std::mem::take(&mut self.motion), self.commands.keymap.direction(key)) {
            (Motion::Travelling(_), _) => self.idle_since = now,
            (Motion::AwaitingDirection, Some(direction)) => {
                return self.travel(Travel::run(direction), now);
            }
            (_, Some(direction)) if is_shifted(key) => {
                return self.travel(Travel::run(direction), now);
            }
            (Motion::Bumped { direction, last_press, is_told }, Some(pressed))
                if pressed == direction && at < last_press + BUMP_GUARD =>
            {
                self.motion = Motion::Bumped { direction, last_press: at, is_told: true };
                // A screen keeps showing it, but a screen reader must not say it at every repeat.
                self.notice = (!(is_told && self.is_plain)).then_some(Notice::StillBlocked);
            }
            (_, Some(direction)) => return self.step(direction, at, now),
            (_, None) => match self.commands.of(key) {
                Some(command) => return self.run_command(command, now),
                None if matches!(key, Key::Esc | Key::Other) => {}
                None => self.notice = Some(Notice::WhichKeys),
            },
        }
        None
    }

    pub(super) fn run_command(&mut self, command: Command, now: Instant) -> Option<Exit> {
        match command {
            Command::Wait => return self.act(Action::Wait, now),
            Command::Whistle => return self.act(Action::Whistle, now),
            Command::Food => return self.walk_to(Cell::Food, now),
            Command::Treasure => return self.walk_to(Cell::Treasure, now),
            Command::Explore => return self.travel(Travel::explore(), now),
            Command::Go => self.view = View::Picking(self.expedition.position()),
            Command::Use(tool) if self.expedition.allows(Action::Use(tool)) => {
                return self.act(Action::Use(tool), now);
            }
            Command::Use(tool) if self.expedition.is_ready(tool) => {
                self.notice = Some(Notice::NoTarget(tool));
            }
            Command::Use(tool) => self.notice = Some(Notice::Spent(tool)),
            Command::Quit => return Some(Exit::Requested),
            Command::Run => {
                (self.motion, self.notice) = (Motion::AwaitingDirection, Some(Notice::RunWhere));
            }
            Command::Map => self.ask(Query::Map),
            Command::Help => self.ask(Query::Help),
            Command::Status => self.ask(Query::Status),
            Command::Pause if self.clock == Clock::Paused => {
                (self.clock, self.idle_since) = (Clock::Running, now);
                self.notice = self.is_plain.then_some(Notice::Unpaused);
            }
            Command::Pause => self.clock = Clock::Paused,
        }
        None
    }

    fn step(&mut self, direction: Direction, at: Instant, now: Instant) -> Option<Exit> {
        if !self.expedition.allows(Action::Move(direction)) {
            self.notice = Some(Notice::NoFighting);
            return None;
        }
        let entries = self.expedition.journal().len();
        let exit = self.act(Action::Move(direction), now);
        let first_event = self.expedition.journal().get(entries).map(|entry| entry.event);
        if matches!(first_event, Some(Event::HitObstacle { .. })) {
            self.motion = Motion::Bumped { direction, last_press: at, is_told: false };
        }
        exit
    }

    fn walk_to(&mut self, kind: Cell, now: Instant) -> Option<Exit> {
        match Travel::to_nearest(kind, &self.expedition) {
            Ok(travel) => return self.travel(travel, now),
            Err(stop) => self.notice = Some(Notice::Stopped(stop)),
        }
        None
    }

    /// Takes the next step of a travel.
    pub(super) fn travel(&mut self, mut travel: Travel, now: Instant) -> Option<Exit> {
        let turn = self.expedition.turn();
        match travel.advance(&mut self.expedition) {
            Ok(()) => self.motion = Motion::Travelling(travel),
            Err(stop) => self.notice = Some(Notice::Stopped(stop)),
        }
        // A run that cannot begin must not hold up a live clock.
        if self.expedition.turn() == turn { None } else { self.after_turn(now) }
    }
}
