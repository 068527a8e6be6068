//! Play in lines of text, for a screen reader: what has happened since the last lines.

use std::mem::{self, Discriminant};

use explorer::rules::{
    Answer, Cell, Event, Expedition, LOW_HEALTH, LOW_HUNGER, Position, Stage, Stop,
};
use termio::lang::Messages;
use termio::tr;

use super::chooser::Chooser;
use super::commands::Command;
use super::{Motion, Notice, Play, Query, View, help, picker, signal, status, surroundings};
use crate::ui::hints;
use crate::words;

/// What has been told, so that only what is new is told next.
#[derive(Debug, Default)]
pub struct Narrator {
    pub query: Option<Query>,
    /// `None` before the introduction.
    told: Option<Progress>,
    near: String,
    pub chooser: Option<Chooser>,
    is_picking: bool,
    /// Which way the last lead lay, north and east.
    lead: Option<(i32, i32)>,
    /// The stage of the reaction test, and the false starts so far.
    stage: Option<(Discriminant<Stage>, u32)>,
    clock_notice: Option<Notice>,
    has_told_save_error: bool,
    /// A key has been pressed since the last lines.
    pub is_answering: bool,
}

#[derive(Debug, Clone, Copy)]
struct Progress {
    turn: u32,
    entries: usize,
    position: Position,
    hunger: i32,
}

impl Progress {
    fn of(expedition: &Expedition) -> Self {
        Self {
            turn: expedition.turn(),
            entries: expedition.journal().len(),
            position: expedition.position(),
            hunger: expedition.hunger().get(),
        }
    }
}

impl Play {
    /// The lines to print now. A travel is told as a whole, when it ends.
    pub fn narrate(&mut self, messages: Messages) -> Vec<String> {
        if matches!(self.motion, Motion::Travelling(_)) {
            return Vec::new();
        }
        let is_answering = mem::take(&mut self.narrator.is_answering);
        let before = self.narrator.told.replace(Progress::of(&self.expedition));
        let mut lines = match before {
            None => self.introduction(messages),
            Some(before) => vec![self.news(before, is_answering, messages)],
        };
        let query = self.narrator.query.take();
        lines.extend(query.map(|query| self.answer(query, messages)).unwrap_or_default());

        lines.extend(self.narrate_choice(is_answering, messages));
        let was_in_test = self.narrator.stage.is_some();
        lines.extend(self.narrate_test(messages));
        if matches!(self.view, View::Main) && self.expedition.outcome().is_none() {
            // A turn that passes by itself is told only if something is different.
            let near = surroundings::near(&self.expedition, messages);
            let has_moved =
                is_answering && before.is_some_and(|before| before.turn != self.expedition.turn());
            if has_moved
                || was_in_test
                || query == Some(Query::Status)
                || near != self.narrator.near
            {
                lines.push(near.clone());
            }
            self.narrator.near = near;
            lines.extend(self.narrate_lead(query, messages));
        }
        let clock_notice = self.clock_notice();
        if mem::replace(&mut self.narrator.clock_notice, clock_notice) != clock_notice {
            lines.extend(clock_notice.and_then(|notice| notice.text(&self.commands, messages)));
        }
        lines.extend(self.narrate_save_error(is_answering, messages));
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn introduction(&self, messages: Messages) -> Vec<String> {
        let plan = self.expedition.plan();
        let aim = match self.expedition.journey() {
            Some(journey) => format!(
                "{} {}",
                tr!(messages, "opening-journey", key = self.commands.label(Command::Explore)),
                words::land_character(journey.land(), messages),
            ),
            None => tr!(messages, "motto"),
        };
        let mut lines = vec![format!("{}: {}. {aim}", plan.hero, plan.title)];
        lines.extend(
            plan.challenges.iter().map(|challenge| words::challenge_summary(challenge, messages)),
        );
        lines.extend([self.keys(messages), self.status(messages)]);
        lines
    }

    /// The move, its events, and why a key did nothing or a travel stopped.
    fn news(&mut self, before: Progress, is_answering: bool, messages: Messages) -> String {
        let now = Progress::of(&self.expedition);
        let events: Vec<_> =
            self.expedition.journal()[before.entries..].iter().map(|entry| entry.event).collect();
        let mut parts = Vec::new();
        let has_moved = now.position != before.position
            && !events.iter().any(|event| matches!(event, Event::Entered { .. }));
        if has_moved {
            parts.push(tr!(
                messages,
                "plain-moved",
                offset = words::offset(before.position, now.position, messages)
            ));
        } else if is_answering && now.turn != before.turn && events.is_empty() {
            parts.push(tr!(messages, "plain-waited"));
        }
        for run in events.chunk_by(|a, b| a == b) {
            let times = if run.len() > 1 { format!(" (×{})", run.len()) } else { String::new() };
            parts.push(words::event(run[0], messages) + &times);
        }
        if has_moved && events.iter().any(|event| event.is_victory()) {
            // The step into an enemy's cell comes after the fight.
            parts.rotate_left(1);
        }
        let health = self.expedition.health().get();
        if events.iter().any(|event| {
            event.hurts()
                || matches!(
                    event,
                    Event::Toughened { .. } | Event::Rested { .. } | Event::Entered { .. }
                )
        }) {
            parts.push(format!("{} {health}.", tr!(messages, "health")));
            parts.extend(
                (1..=LOW_HEALTH).contains(&health).then(|| tr!(messages, "warning-health")),
            );
        }
        let turned_low = before.hunger > LOW_HUNGER && now.hunger <= LOW_HUNGER;
        if turned_low
            || events
                .iter()
                .any(|event| matches!(event, Event::Ate { .. } | Event::RobbedFox { .. }))
        {
            parts.push(format!("{} {}.", tr!(messages, "hunger"), now.hunger));
            parts.extend(turned_low.then(|| tr!(messages, "warning-hunger")));
        }
        // What has come into sight, or is in the way, is on the next line anyway.
        let is_told_anyway = |notice: &Notice| {
            now.turn != before.turn
                && matches!(
                    notice,
                    Notice::Stopped(Stop::Sighted(_) | Stop::Blocked(Cell::Obstacle))
                )
        };
        let notice = self.notice.take().filter(|notice| !is_told_anyway(notice));
        parts.extend(notice.and_then(|notice| notice.text(&self.commands, messages)));
        parts.join(" ")
    }

    fn answer(&self, query: Query, messages: Messages) -> Vec<String> {
        match query {
            Query::Status => vec![self.status(messages)],
            Query::Map => surroundings::survey(&self.expedition, messages).into(),
            Query::Help => [
                vec![self.keys(messages)],
                help::describe(&self.expedition, &self.commands, messages),
            ]
            .concat(),
        }
    }

    fn keys(&self, messages: Messages) -> String {
        let mut commands = self.commands.hints(|_| true, messages);
        // A screen reader does not say punctuation.
        for (key, _) in &mut commands {
            match key.as_str() {
                "." => *key = tr!(messages, "key-name-dot"),
                "?" => *key = tr!(messages, "key-name-question"),
                _ => {}
            }
        }
        let commands = hints::sentence(&commands);
        format!("{} {commands}", words::movement_keys(self.commands.keymap, messages))
    }

    fn status(&self, messages: Messages) -> String {
        let expedition = &self.expedition;
        let status = tr!(
            messages,
            "plain-status",
            goal = expedition.plan().goal(),
            health = expedition.health().get(),
            hunger = expedition.hunger().get(),
            treasures = expedition.tally().treasures,
            turn = expedition.turn(),
            position = expedition.position().to_string(),
            weather = words::weather(expedition, messages),
        );
        let Some(journey) = expedition.journey() else { return status };
        let state = |&relic| {
            let state = status::relic_state(relic, expedition, messages)?;
            Some(format!(" {}: {state}.", words::relic(relic, messages)))
        };
        let states: String = journey.relics.iter().filter_map(state).collect();
        let (place, carried) =
            (words::whereabouts(journey, messages), words::carried(journey, messages));
        format!("{place}. {status} {carried}{states}")
    }

    /// A choice, or the cursor, when it appears and after every key.
    fn narrate_choice(&mut self, is_answering: bool, messages: Messages) -> Vec<String> {
        let before = self.narrator.chooser.take();
        let was_picking = mem::take(&mut self.narrator.is_picking);
        match self.view {
            View::Choosing(chooser) => {
                self.narrator.chooser = Some(chooser);
                if before.is_some() && !is_answering {
                    return Vec::new();
                }
                chooser.describe(before, &self.expedition, &self.commands, messages)
            }
            View::Picking(cursor) => {
                self.narrator.is_picking = true;
                let keys = hints::sentence(&picker::hints(tr!(messages, "plain-arrows"), messages));
                let text = is_answering.then(|| picker::text(cursor, &self.expedition, messages));
                text.into_iter().chain((!was_picking).then_some(keys)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The lead when it is asked for, and when it lies another way than before and is not in sight.
    fn narrate_lead(&mut self, query: Option<Query>, messages: Messages) -> Option<String> {
        let hero = self.expedition.position();
        let (at, _) = surroundings::lead(&self.expedition, messages)?;
        let way = Some(((at.y - hero.y).signum(), (at.x - hero.x).signum()));
        let is_news = !hero.is_within(self.expedition.sight() + 1, at)
            && mem::replace(&mut self.narrator.lead, way) != way;
        let is_asked = matches!(query, Some(Query::Map | Query::Status));
        surroundings::lead_sentence(&self.expedition, messages).filter(|_| is_news || is_asked)
    }

    /// Nothing is printed during the wait, where it would be taken for the signal.
    fn narrate_test(&mut self, messages: Messages) -> Option<String> {
        let View::Reaction(panel) = &self.view else {
            self.narrator.stage = None;
            return None;
        };
        let stage = (mem::discriminant(&panel.reaction.stage()), self.expedition.false_starts());
        let told = self.narrator.stage.replace(stage);
        let [now, how] = panel.instructions(messages);
        match panel.reaction.stage() {
            _ if told == Some(stage) => None,
            Stage::GetReady { .. } if told.is_none() => {
                Some(format!("{}. {how}", panel.title(messages)))
            }
            Stage::GetReady { .. } if panel.is_changing() => {
                Some(format!("{}. {now} {how}", panel.title(messages)))
            }
            Stage::GetReady { .. } => Some(format!("{}. {now}", panel.title(messages))),
            Stage::Feint { .. } => Some(tr!(messages, "signal-feint")),
            Stage::Signal { .. } => {
                Some(signal::text(&panel.reaction, self.commands.keymap, messages))
            }
            Stage::Verdict { answer: Answer::TooSlow, .. } => Some(tr!(messages, "reaction-slow")),
            Stage::Verdict { answer: Answer::WrongKey, .. } => {
                Some(signal::wanted(panel.reaction.wanted()?, self.commands.keymap, messages))
            }
            _ => None,
        }
    }

    fn narrate_save_error(&mut self, is_answering: bool, messages: Messages) -> Option<String> {
        let was_told =
            mem::replace(&mut self.narrator.has_told_save_error, self.save_error.is_some());
        let text = words::not_saved(self.save_error.as_ref()?, messages);
        match self.view {
            View::Unsaved if is_answering || !was_told => {
                Some(format!("{text} {}", hints::sentence(&self.unsaved_hints(messages))))
            }
            _ => (!was_told).then_some(text),
        }
    }
}
