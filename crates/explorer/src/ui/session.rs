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
use super::look;
use super::offer::{Choice, Offer};
use super::play::{Exit, Play};
use super::report::{self, Report, Sequel};
use crate::cli::Wishes;
use crate::store::{Ending, Fault, Record, Save, Shelf, Slot, Store};
use crate::words;

/// Two rows short of the classic size, which leaves room for a status bar.
const SMALLEST: Size = Size::new(80, 22);

/// What is left to say once the terminal is back.
pub enum Farewell {
    Silent,
    Saved,
    NotSaved(Fault),
    NotRecorded(Fault),
    Reported(PathBuf),
}

/// Each screen gives the next, or the farewell.
enum Next {
    Offer(Wishes, Vec<Save>),
    Form(Wishes),
    Play(Slot, Box<Expedition>),
    Leave(Farewell),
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

    pub fn set_out(mut self, wishes: Wishes, shelf: Shelf) -> Farewell {
        let next = self.tell_of(&shelf.faults).unwrap_or(Next::Offer(wishes, shelf.saves));
        self.run(next)
    }

    pub fn resume(mut self, shelf: Shelf) -> Farewell {
        let leaving = self.tell_of(&shelf.faults);
        let next = leaving.unwrap_or_else(|| self.continue_with(0, Wishes::default(), shelf.saves));
        self.run(next)
    }

    fn run(mut self, mut next: Next) -> Farewell {
        loop {
            next = match next {
                Next::Offer(wishes, saves) if saves.is_empty() => self.start_afresh(wishes),
                Next::Offer(wishes, saves) => self.offer(wishes, saves),
                Next::Form(wishes) => self.ask(&wishes),
                Next::Play(slot, expedition) => self.play(slot, *expedition),
                Next::Leave(farewell) => return farewell,
            }
        }
    }

    fn offer(&mut self, wishes: Wishes, mut saves: Vec<Save>) -> Next {
        let (mut offer, messages) = (Offer::new(&wishes, &saves), self.messages);
        let choice = loop {
            match self.show(|frame| offer.draw(frame, &saves, messages)) {
                Input::Quit => break Choice::Quit,
                Input::Key(key, _) if let Some(choice) = offer.press(key, &saves) => break choice,
                _ => {}
            }
        };
        match choice {
            Choice::Continue(index) => self.continue_with(index, wishes, saves),
            Choice::Delete(index) => {
                let save = saves.remove(index);
                self.abandoned_seeds.push(save.expedition.plan().seed);
                let deleted = save.claim().and_then(|(slot, _)| slot.discard());
                self.tell_of(deleted.err().as_slice()).unwrap_or(Next::Offer(wishes, saves))
            }
            Choice::New => self.start_afresh(wishes),
            Choice::Quit => Next::Leave(Farewell::Silent),
        }
    }

    fn continue_with(&mut self, index: usize, wishes: Wishes, mut saves: Vec<Save>) -> Next {
        match saves.remove(index).claim() {
            Ok((slot, expedition)) => Next::Play(slot, Box::new(expedition)),
            Err(fault) => self.tell_of(&[fault]).unwrap_or(Next::Offer(wishes, saves)),
        }
    }

    /// The first expedition of a run, whose form suggests whoever played last.
    fn start_afresh(&mut self, mut wishes: Wishes) -> Next {
        if wishes.are_complete()
            && let Some(plan) = Form::new(&wishes, seeds(), self.messages).plan()
        {
            return self.begin(plan);
        }
        if let Some(latest) = self.past().into_iter().max_by_key(|record| record.finished_at) {
            wishes.hero.get_or_insert(latest.plan.hero);
        }
        Next::Form(wishes)
    }

    fn ask(&mut self, wishes: &Wishes) -> Next {
        let messages = self.messages;
        let mut form = Form::new(wishes, seeds(), messages);
        loop {
            match self.show(|frame| form.draw(frame, messages)) {
                Input::Quit => return Next::Leave(Farewell::Silent),
                Input::Key(key, _) if let Some(plan) = form.press(key) => return self.begin(plan),
                Input::Paste(text) => form.paste(&text),
                _ => {}
            }
        }
    }

    fn begin(&self, mut plan: Plan) -> Next {
        let saves = self.store.shelf().saves;
        plan.retried |= self.abandoned_seeds.contains(&plan.seed)
            || self.past().iter().any(|record| record.plan.seed == plan.seed)
            || saves.iter().any(|save| save.expedition.plan().seed == plan.seed);
        Next::Play(self.store.new_slot(), Box::new(Expedition::begin(plan, rand::random())))
    }

    /// A fault in the scores is told when an expedition cannot be entered in them.
    fn past(&self) -> Vec<Record> {
        self.store.scores().unwrap_or_default()
    }

    fn play(&mut self, mut slot: Slot, expedition: Expedition) -> Next {
        let mut autosave = Autosave::new(&expedition);
        let mut play = Play::new(expedition, Instant::now());
        loop {
            let exit = self.play_on(&mut play, &mut slot, &mut autosave);
            if let Some(outcome) = play.expedition().outcome() {
                let expedition = play.expedition().clone();
                return self.report(Ending { slot, expedition, outcome, at: Timestamp::now() });
            }
            match (slot.write(play.expedition()), exit) {
                (Ok(()), _) => return Next::Leave(Farewell::Saved),
                (Err(fault), Exit::Leaving) => play.warn_before_leaving(fault),
                (Err(fault), _) => return Next::Leave(Farewell::NotSaved(fault)),
            }
        }
    }

    fn play_on(&mut self, play: &mut Play, slot: &mut Slot, autosave: &mut Autosave) -> Exit {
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
        let mut filed = report::file(&self.store, &mut ending, messages);
        let mut report = Report::new(&ending.expedition, ending.outcome, &filed);
        let sequel = loop {
            match self.show(|frame| report.draw(frame, messages)) {
                Input::Quit => break Sequel::Quit,
                Input::Key(key, _) if let Some(sequel) = report.press(key) => break sequel,
                _ => {}
            }
        };
        // The player has been told what failed, and may have made room since.
        if !filed.is_whole() {
            filed = report::file(&self.store, &mut ending, messages);
        }
        let plan = ending.expedition.plan().clone();
        match sequel {
            Sequel::New => Next::Form(Wishes::like(plan)),
            Sequel::Retry => self.begin(Plan { retried: true, ..plan }),
            Sequel::Quit => Next::Leave(match filed.standing {
                Ok(_) => filed.report.map_or(Farewell::Silent, Farewell::Reported),
                Err(fault) => Farewell::NotRecorded(fault),
            }),
        }
    }

    /// Shows the faults until they are acknowledged, or else gives the way out.
    fn tell_of(&mut self, faults: &[Fault]) -> Option<Next> {
        let messages = self.messages;
        let hints = [("Enter", tr!(messages, "key-continue")), ("q", tr!(messages, "key-quit"))];
        let mut texts: Vec<String> = faults.iter().map(|it| words::fault(it, messages)).collect();
        texts.dedup();
        let (title, text) = (tr!(messages, "trouble"), texts.join("\n\n"));
        while !text.is_empty() {
            match self.show(|frame| look::notice(frame, &title, &text, &hints)) {
                Input::Key(Key::Enter, _) => break,
                Input::Quit | Input::Key(Key::Char('q' | 'Q'), _) => {
                    return Some(Next::Leave(Farewell::Silent));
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
