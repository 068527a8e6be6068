//! One run of the game: the screens in their order, on a real terminal, clock and data folder.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use explorer::rules::{Expedition, Plan};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::Frame;
use ratatui::layout::Size;
use termio::lang::Messages;
use termio::screen::{Input, Key, Terminal};
use termio::tr;

use super::autosave::Autosave;
use super::form::{Form, Seeds};
use super::play::{Exit, Play};
use super::report::{self, Report, ReportChoice};
use super::save_list::{Choice, SaveList};
use super::style;
use crate::cli::StartOptions;
use crate::store::{Ending, Record, Save, SavedGames, Slot, Store, StoreError};
use crate::words;

/// Two rows short of the classic size, which leaves room for a status bar.
const SMALLEST: Size = Size::new(80, 22);

/// What to print after the terminal is restored.
pub enum ExitMessage {
    Silent,
    Saved,
    NotSaved(StoreError),
    NotRecorded(StoreError),
    Reported(PathBuf),
}

/// The screen to show next.
enum Next {
    SaveList(StartOptions, Vec<Save>),
    Form(StartOptions),
    Play(Slot, Box<Expedition>),
    Leave(ExitMessage),
}

pub struct Session {
    terminal: Terminal,
    store: Store,
    messages: Messages,
    /// Of the saves deleted in this run, whose worlds the player has seen.
    abandoned_seeds: Vec<u64>,
}

impl Session {
    pub fn open(store: Store, messages: Messages) -> anyhow::Result<Self> {
        let notice = tr!(messages, "too-small", columns = SMALLEST.width, rows = SMALLEST.height);
        let terminal = Terminal::open(SMALLEST, notice).context("cannot use the terminal")?;
        Ok(Self { terminal, store, messages, abandoned_seeds: Vec::new() })
    }

    pub fn start(mut self, options: StartOptions, saved: SavedGames) -> ExitMessage {
        let next = self.show_errors(&saved.errors).unwrap_or(Next::SaveList(options, saved.saves));
        self.run(next)
    }

    pub fn resume(mut self, saved: SavedGames) -> ExitMessage {
        let leaving = self.show_errors(&saved.errors);
        let next =
            leaving.unwrap_or_else(|| self.continue_with(0, StartOptions::default(), saved.saves));
        self.run(next)
    }

    fn run(mut self, mut next: Next) -> ExitMessage {
        loop {
            next = match next {
                Next::SaveList(options, saves) if saves.is_empty() => self.start_new(options),
                Next::SaveList(options, saves) => self.save_list(options, saves),
                Next::Form(options) => self.show_form(&options),
                Next::Play(slot, expedition) => self.play(slot, *expedition),
                Next::Leave(exit_message) => return exit_message,
            }
        }
    }

    fn save_list(&mut self, options: StartOptions, mut saves: Vec<Save>) -> Next {
        let (mut save_list, messages) = (SaveList::new(&options, &saves), self.messages);
        let choice = loop {
            match self.show(|frame| save_list.draw(frame, &saves, messages)) {
                Input::Quit => break Choice::Quit,
                Input::Key(key, _) if let Some(choice) = save_list.press(key, &saves) => {
                    break choice;
                }
                _ => {}
            }
        };
        match choice {
            Choice::Continue(index) => self.continue_with(index, options, saves),
            Choice::Delete(index) => {
                let save = saves.remove(index);
                self.abandoned_seeds.push(save.expedition.plan().seed);
                let deleted = save.claim().and_then(|(slot, _)| slot.discard());
                self.show_errors(deleted.err().as_slice()).unwrap_or(Next::SaveList(options, saves))
            }
            Choice::New => self.start_new(options),
            Choice::Quit => Next::Leave(ExitMessage::Silent),
        }
    }

    fn continue_with(&mut self, index: usize, options: StartOptions, mut saves: Vec<Save>) -> Next {
        match saves.remove(index).claim() {
            Ok((slot, expedition)) => Next::Play(slot, Box::new(expedition)),
            Err(error) => self.show_errors(&[error]).unwrap_or(Next::SaveList(options, saves)),
        }
    }

    /// The first expedition of a run, whose form suggests whoever played last.
    fn start_new(&mut self, mut options: StartOptions) -> Next {
        if options.is_complete()
            && let Some(plan) = Form::new(&options, seeds(), self.messages).plan()
        {
            return self.begin(plan);
        }
        if let Some(latest) =
            self.past_records().into_iter().max_by_key(|record| record.finished_at)
        {
            options.hero.get_or_insert(latest.plan.hero);
        }
        Next::Form(options)
    }

    fn show_form(&mut self, options: &StartOptions) -> Next {
        let messages = self.messages;
        let mut form = Form::new(options, seeds(), messages);
        loop {
            match self.show(|frame| form.draw(frame, messages)) {
                Input::Quit => return Next::Leave(ExitMessage::Silent),
                Input::Key(key, _) if let Some(plan) = form.press(key) => return self.begin(plan),
                Input::Paste(text) => form.paste(&text),
                _ => {}
            }
        }
    }

    fn begin(&self, mut plan: Plan) -> Next {
        let saves = self.store.saved_games().saves;
        plan.retried |= self.abandoned_seeds.contains(&plan.seed)
            || self.past_records().iter().any(|record| record.plan.seed == plan.seed)
            || saves.iter().any(|save| save.expedition.plan().seed == plan.seed);
        Next::Play(self.store.new_slot(), Box::new(Expedition::begin(plan, rand::random())))
    }

    /// An unreadable score file is reported later, when a result cannot be added to it.
    fn past_records(&self) -> Vec<Record> {
        self.store.scores().unwrap_or_default()
    }

    fn play(&mut self, mut slot: Slot, expedition: Expedition) -> Next {
        let mut autosave = Autosave::new(&expedition);
        let mut play = Play::new(expedition, Instant::now());
        loop {
            let exit = self.play_until_exit(&mut play, &mut slot, &mut autosave);
            if let Some(outcome) = play.expedition().outcome() {
                let expedition = play.expedition().clone();
                return self.report(Ending { slot, expedition, outcome, at: Timestamp::now() });
            }
            match (slot.write(play.expedition()), exit) {
                (Ok(()), _) => return Next::Leave(ExitMessage::Saved),
                (Err(error), Exit::Requested) => play.warn_before_leaving(error),
                (Err(error), _) => return Next::Leave(ExitMessage::NotSaved(error)),
            }
        }
    }

    fn play_until_exit(
        &mut self,
        play: &mut Play,
        slot: &mut Slot,
        autosave: &mut Autosave,
    ) -> Exit {
        let messages = self.messages;
        loop {
            let waiting = self.waiting_input();
            if waiting.is_none() {
                let flushed = self.terminal.draw(|frame| play.draw(frame, messages));
                play.flushed(flushed);
            }
            // After the frame, so that no key waits for the disk to be seen.
            if autosave.take_if_due(play.expedition()) && play.saved(slot.write(play.expedition()))
            {
                self.terminal.draw(|frame| play.draw(frame, messages));
            }
            let input = waiting.unwrap_or_else(|| self.terminal.next(play.deadline()));
            if let Some(exit) = play.handle(input, Instant::now()) {
                return exit;
            }
        }
    }

    fn report(&mut self, mut ending: Ending) -> Next {
        let messages = self.messages;
        let mut stored = report::store_ending(&self.store, &mut ending, messages);
        let mut report = Report::new(&ending.expedition, ending.outcome, &stored);
        let choice = loop {
            match self.show(|frame| report.draw(frame, messages)) {
                Input::Quit => break ReportChoice::Quit,
                Input::Key(key, _) if let Some(choice) = report.press(key) => break choice,
                _ => {}
            }
        };
        // The player has been told what failed, and may have made room since.
        if !stored.is_complete() {
            stored = report::store_ending(&self.store, &mut ending, messages);
        }
        let plan = ending.expedition.plan().clone();
        match choice {
            ReportChoice::New => Next::Form(StartOptions::from_plan(plan)),
            ReportChoice::Retry => self.begin(Plan { retried: true, ..plan }),
            ReportChoice::Quit => Next::Leave(match stored.ranking {
                Ok(_) => stored.report.map_or(ExitMessage::Silent, ExitMessage::Reported),
                Err(error) => ExitMessage::NotRecorded(error),
            }),
        }
    }

    /// Shows the errors until Enter is pressed. Returns `Some` if the player quits instead.
    fn show_errors(&mut self, errors: &[StoreError]) -> Option<Next> {
        let messages = self.messages;
        let hints = [("Enter", tr!(messages, "key-continue")), ("q", tr!(messages, "key-quit"))];
        let mut texts: Vec<String> = errors.iter().map(|it| words::error(it, messages)).collect();
        texts.dedup();
        let (title, text) = (tr!(messages, "trouble"), texts.join("\n\n"));
        while !text.is_empty() {
            match self.show(|frame| style::notice(frame, &title, &text, &hints)) {
                Input::Key(Key::Enter, _) => break,
                Input::Quit | Input::Key(Key::Char('q' | 'Q'), _) => {
                    return Some(Next::Leave(ExitMessage::Silent));
                }
                _ => {}
            }
        }
        None
    }

    /// Draws a screen that has no clock, and waits for input.
    fn show(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> Input {
        self.terminal.draw(draw);
        self.terminal.next(None)
    }

    /// Input that has come already. A burst of keys is drawn once, at its end.
    fn waiting_input(&mut self) -> Option<Input> {
        Some(self.terminal.next(Some(Instant::now()))).filter(|input| *input != Input::Timeout)
    }
}

/// A fresh seed is short enough to tell a friend, and too short to be a date.
fn seeds() -> Seeds {
    let today = Timestamp::now().to_zoned_datetime(TimeZone::UTC).date();
    let daily = today.year() as u64 * 10_000 + today.month() as u64 * 100 + today.day() as u64;
    Seeds { fresh: rand::random_range(1..10_000_000), daily }
}
