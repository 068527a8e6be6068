//! One run of the game: the screens in their order, on a real terminal, clock and data folder.

use std::time::Instant;

use anyhow::{Context, anyhow};
use explorer::rules::{Expedition, Outcome, Plan};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use termio::lang::Messages;
use termio::screen::{DOUBLE_PRESS, Input, Key};
use termio::{random, tr};

use super::autosave::{Autosave, PAUSE};
use super::display::Display;
use super::error_dialog::ErrorDialog;
use super::form::{self, Form};
use super::play::{Exit, Play};
use super::report::{self, Report, ReportChoice};
use super::save_list::{Choice, SaveList};
use crate::cli::{InterfaceOptions, StartOptions};
use crate::keymap::{Keymap, Shortcut};
use crate::store::{Ending, Save, SavedGames, Slot, Store, StoreError};
use crate::{daily, words};

/// The lines to print after the terminal is restored, or what could not be stored.
type Farewell = anyhow::Result<Vec<String>>;

/// The screen to show next.
enum Next {
    SaveList(StartOptions, Vec<Save>),
    Form(StartOptions),
    Play(Slot, Box<Expedition>),
    Leave(Farewell),
    /// Leave with nothing to say.
    Quit,
}

pub struct Session {
    display: Display,
    store: Store,
    messages: Messages,
    keymap: Keymap,
}

impl Session {
    pub fn open(
        store: Store,
        interface: InterfaceOptions,
        keymap: Keymap,
        messages: Messages,
    ) -> anyhow::Result<Self> {
        let display = Display::open(interface, messages).context("cannot use the terminal")?;
        Ok(Self { display, store, messages, keymap })
    }

    pub fn start(mut self, options: StartOptions, saved: SavedGames) -> Farewell {
        let next = self.show_errors(&saved.errors).unwrap_or(Next::SaveList(options, saved.saves));
        self.run(next)
    }

    pub fn resume(mut self, saved: SavedGames) -> Farewell {
        let leaving = self.show_errors(&saved.errors);
        let next =
            leaving.unwrap_or_else(|| self.continue_with(0, StartOptions::default(), saved.saves));
        self.run(next)
    }

    fn run(mut self, mut next: Next) -> Farewell {
        loop {
            next = match next {
                Next::SaveList(options, saves) if saves.is_empty() => self.start_new(options),
                Next::SaveList(options, saves) => self.show_saves(options, saves),
                Next::Form(options) => self.show_form(&options),
                Next::Play(slot, expedition) => self.play(slot, *expedition),
                Next::Leave(farewell) => return farewell,
                Next::Quit => return Ok(Vec::new()),
            };
            self.display.ignore_repeats();
        }
    }

    fn show_saves(&mut self, options: StartOptions, mut saves: Vec<Save>) -> Next {
        let mut list = SaveList::new(&saves, &options, self.keymap, TimeZone::system());
        let choice = loop {
            match self.display.show(&mut list) {
                Input::Quit => break Choice::Quit,
                Input::Key(key, _) if let Some(choice) = list.press(key) => {
                    break choice;
                }
                _ => {}
            }
        };
        match choice {
            Choice::Continue(index) => self.continue_with(index, options, saves),
            Choice::Delete(index) => {
                let save = saves.remove(index);
                // A save that was copied here, or is of an earlier version, has no note yet.
                self.store.note_seen(&save.summary.plan);
                let deleted = save.claim().and_then(|(slot, _)| slot.discard());
                self.show_errors(deleted.err().as_slice()).unwrap_or(Next::SaveList(options, saves))
            }
            Choice::New => self.start_new(options),
            Choice::Quit => Next::Quit,
        }
    }

    fn continue_with(&mut self, index: usize, options: StartOptions, mut saves: Vec<Save>) -> Next {
        match saves.remove(index).claim() {
            Ok((slot, mut expedition)) => {
                expedition.reseed_waits(random::fresh_seed());
                Next::Play(slot, Box::new(expedition))
            }
            Err(error) => self.show_errors(&[error]).unwrap_or(Next::SaveList(options, saves)),
        }
    }

    /// The first expedition of a run, which skips the form if the options leave nothing to ask.
    fn start_new(&self, options: StartOptions) -> Next {
        match options.is_complete().then(|| self.new_form(&options).plan()).flatten() {
            Some(plan) => self.begin(plan),
            None => Next::Form(options),
        }
    }

    fn new_form(&self, options: &StartOptions) -> Form {
        let context = form::Context {
            // Seven digits are easy to tell a friend, and cannot be a daily's seed, which has eight.
            fresh_seed: 1 + random::fresh_seed() % 9_999_999,
            today: daily::today(),
            keymap: self.keymap,
            // An unreadable score file is reported later, when a result cannot be added to it.
            history: self.store.history().unwrap_or_default(),
        };
        Form::new(options, context, self.messages)
    }

    fn show_form(&mut self, options: &StartOptions) -> Next {
        let mut form = self.new_form(options);
        let plan = loop {
            match self.display.show(&mut form) {
                Input::Quit => return Next::Quit,
                Input::Key(key, _) if let Some(plan) = form.press(key) => break plan,
                Input::Paste(text) => form.paste(&text),
                _ => {}
            }
        };
        let is_changed = std::mem::replace(&mut self.keymap, form.keymap()) != self.keymap;
        let error = is_changed.then(|| self.store.remember_keymap(self.keymap).err()).flatten();
        self.show_errors(error.as_slice()).unwrap_or_else(|| self.begin(plan))
    }

    fn begin(&self, mut plan: Plan) -> Next {
        let saved = self.store.saved_games();
        self.store.note_begun(&mut plan, &saved.saves);
        let expedition = Expedition::begin(plan, random::fresh_seed());
        Next::Play(self.store.new_slot(saved.latest), Box::new(expedition))
    }

    fn play(&mut self, mut slot: Slot, expedition: Expedition) -> Next {
        let mut play = Play::new(expedition, self.keymap, self.display.is_plain(), Instant::now());
        loop {
            let exit = self.play_until_exit(&mut play, &mut slot);
            if let Some(debrief) = play.expedition().debrief() {
                if self.display.is_plain() {
                    // The last turn has not been told yet.
                    self.display.show_play(&mut play);
                }
                let expedition = play.expedition().clone();
                return self.report(Ending { slot, expedition, debrief, at: Timestamp::now() });
            }
            match (slot.write(play.expedition()), exit) {
                (Ok(()), _) => return Next::Leave(Ok(vec![tr!(self.messages, "saved")])),
                (Err(error), Exit::Requested) => {
                    play.warn_before_leaving(error);
                    self.display.ignore_repeats();
                }
                (Err(error), _) => {
                    return Next::Leave(Err(anyhow!(words::not_saved(&error, self.messages))));
                }
            }
        }
    }

    fn play_until_exit(&mut self, play: &mut Play, slot: &mut Slot) -> Exit {
        let (mut autosave, mut has_paused) = (Autosave::new(play.expedition()), false);
        loop {
            let waiting = self.display.waiting_input();
            if waiting.is_none() && !has_paused {
                self.display.show_play(play);
            }
            // Saving comes after drawing, so that a slow disk does not delay the frame.
            if has_paused || autosave.is_due(play.expedition()) {
                autosave = Autosave::new(play.expedition());
                if play.note_save(slot.write(play.expedition())) {
                    self.display.show_play(play);
                }
            }
            let pause = autosave.is_behind(play.expedition()).then(|| Instant::now() + PAUSE);
            let deadline = play.deadline().into_iter().chain(pause).min();
            let input = waiting.unwrap_or_else(|| self.display.next(deadline));
            has_paused = input == Input::Timeout && deadline == pause;
            if !has_paused && let Some(exit) = play.handle(input, Instant::now()) {
                return exit;
            }
        }
    }

    fn report(&mut self, mut ending: Ending) -> Next {
        let messages = self.messages;
        let mut stored = report::store_ending(&self.store, &mut ending, messages);
        let (opened, is_plain) = (Instant::now(), self.display.is_plain());
        let mut report =
            Report::new(&ending.expedition, &ending.debrief, &stored, self.keymap, is_plain);
        self.display.ignore_repeats();
        let choice = loop {
            match self.display.show(&mut report) {
                Input::Quit => break ReportChoice::Quit,
                // A key read before the report opened was meant for play: `r` was a run, not a retry.
                Input::Key(key, at) if at < opened && !self.keymap.matches(key, Shortcut::QUIT) => {
                }
                Input::Key(key, at)
                    if at < opened + DOUBLE_PRESS && report::is_shared_with_play(key) => {}
                Input::Key(key, at) if let Some(choice) = report.press(key, at) => break choice,
                Input::Timeout => report.tick(Instant::now()),
                _ => {}
            }
        };
        // The player has been told what failed, and may have made room since.
        if !stored.is_complete() {
            stored = report::store_ending(&self.store, &mut ending, messages);
        }
        let (plan, tally) = (ending.expedition.plan().clone(), ending.expedition.tally());
        match choice {
            ReportChoice::New if ending.debrief.outcome == Outcome::Won => {
                // Without a rank, the form offers the highest that is open.
                Next::Form(StartOptions { rank: None, ..StartOptions::from_plan(plan) })
            }
            ReportChoice::New => Next::Form(StartOptions::from_plan(plan)),
            ReportChoice::Challenge(challenges) => {
                Next::Form(StartOptions::from_plan(Plan { challenges, ..plan }))
            }
            ReportChoice::Retry => self.begin(Plan { retried: true, ..plan }),
            ReportChoice::Quit => Next::Leave(match stored.ranking {
                Ok(ranking) => {
                    let note = |path| tr!(messages, "report-file", path = path);
                    let file = stored.report.ok().map(|path| note(path.display().to_string()));
                    let share_line = words::share_line(&plan, tally, ranking.streak, messages);
                    Ok(file.into_iter().chain(share_line).collect())
                }
                Err(error) => Err(anyhow!(words::not_recorded(&error, messages))),
            }),
        }
    }

    /// Shows the errors until Enter is pressed. Returns `Some` if the player quits instead.
    fn show_errors(&mut self, errors: &[StoreError]) -> Option<Next> {
        let mut dialog = ErrorDialog { errors, keymap: self.keymap };
        if errors.is_empty() {
            return None;
        }
        self.display.ignore_repeats();
        loop {
            match self.display.show(&mut dialog) {
                Input::Key(Key::Enter, _) => {
                    self.display.ignore_repeats();
                    return None;
                }
                Input::Key(key, _) if self.keymap.matches(key, Shortcut::QUIT) => {
                    return Some(Next::Quit);
                }
                Input::Quit => return Some(Next::Quit),
                _ => {}
            }
        }
    }
}
