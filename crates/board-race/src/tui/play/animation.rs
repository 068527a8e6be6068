//! A throw as a series of scenes: the dice tumble, and the pawn walks field by field.

use std::time::{Duration, Instant};

use race_app::animation::{self, Beat, Motion};
use race_core::{DiceMode, Event, Game};
use race_words::{self as words, Quote};
use termio::lang::Messages;

/// The dice turn so many times, each turn slower than the last.
const TUMBLES: u8 = 8;
const FIRST_TUMBLE: Duration = Duration::from_millis(50);
const TUMBLE_SLOWDOWN: Duration = Duration::from_millis(12);
/// Slow enough for a child to count aloud.
const STEP: Duration = Duration::from_millis(420);
/// A walk of more steps than this hurries, to take no longer.
const COUNTED_STEPS: u32 = 12;
/// A rest to take in the dice, a jump or the end of a walk.
const PAUSE: Duration = Duration::from_millis(550);
/// The time to read a story or a card aloud: some for each character, between two limits.
const READING: Duration = Duration::from_millis(60);
const MIN_READING: Duration = Duration::from_millis(1_600);
const MAX_READING: Duration = Duration::from_secs(8);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Counting,
    Quick,
}

impl Pace {
    /// A duration at this pace.
    pub fn of(self, duration: Duration) -> Duration {
        if self == Self::Quick { duration / 3 } else { duration }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scene {
    /// In seat order.
    pub positions: Vec<u16>,
    /// How many of the events have happened by now.
    pub events_shown: usize,
    /// How many more times the dice turn before they settle.
    pub tumbles: u8,
    /// How many steps of its walk the pawn has made.
    pub steps: u16,
    /// The story or the card that is held up to be read.
    pub quote: Option<Quote>,
    duration: Duration,
}

#[derive(Debug, Clone)]
pub struct Animation {
    /// Never empty.
    scenes: Vec<Scene>,
    current: usize,
    started: Instant,
}

impl Animation {
    /// Shows the latest events of the game's last throw, before which the pawns stood on
    /// `positions`. There is nothing to show if they span several throws, as a redo's can.
    pub fn new(
        game: &Game,
        (positions, events): (Vec<u16>, &[Event]),
        pace: Pace,
        started: Instant,
        messages: Messages,
    ) -> Option<Self> {
        let throw = game.history().next_back()?;
        let first = throw.len().checked_sub(events.len())?;
        let now = Scene { positions, events_shown: first, ..Scene::default() };
        let mut builder = SceneBuilder { scenes: Vec::new(), now, pace };
        match events {
            // A round's question is read in its panel.
            [Event::Asked { .. }] | [Event::Finished, ..] => return None,
            [Event::Scored { .. }, ..] => {
                builder.now.events_shown = game.players().len();
                animation::together(game, events).iter().for_each(|stage| builder.add_stage(stage));
            }
            _ => {
                if first == 0 && tumbles(game, events) {
                    builder.tumble();
                }
                for Beat { event, motion } in animation::beats(game, events, messages) {
                    builder.add(first + event, motion);
                }
            }
        }
        builder.now.events_shown = throw.len();
        builder.push_scene(PAUSE / 2);
        Some(Self { scenes: builder.scenes, current: 0, started })
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.current]
    }

    pub fn is_last_scene(&self) -> bool {
        self.current + 1 == self.scenes.len()
    }

    pub fn advance(&mut self) {
        self.current = (self.current + 1).min(self.scenes.len() - 1);
    }

    /// When the current scene ends.
    pub fn deadline(&self) -> Instant {
        self.started
            + self.scenes[..=self.current].iter().map(|scene| scene.duration).sum::<Duration>()
    }
}

/// Whether a throw begins with dice or a spinner on the screen.
fn tumbles(game: &Game, events: &[Event]) -> bool {
    let is_computer = words::thrower(events).is_some_and(|seat| game.players()[seat].is_computer());
    let rules = game.board().rules();
    (is_computer || game.dice_mode() == DiceMode::Computer)
        && (rules.throw.is_none() || words::has_spinner(rules))
}

/// How long it takes to read so many characters aloud.
pub fn reading_time(characters: usize) -> Duration {
    (READING * characters as u32).clamp(MIN_READING, MAX_READING)
}

struct SceneBuilder {
    scenes: Vec<Scene>,
    now: Scene,
    pace: Pace,
}

impl SceneBuilder {
    fn tumble(&mut self) {
        for turned in 0..TUMBLES {
            self.now.tumbles = TUMBLES - turned;
            self.push_scene(FIRST_TUMBLE + TUMBLE_SLOWDOWN * turned.into());
        }
        self.now.tumbles = 0;
    }

    /// Adds the scenes of one motion, which belongs to the event with this index.
    fn add(&mut self, event: usize, motion: Motion) {
        if let Motion::Walk { seat, fields } = &motion {
            self.walk(*seat, fields);
        }
        self.now.events_shown = event + 1;
        match motion {
            Motion::Throw { .. } | Motion::Tell => self.push_scene(PAUSE / 2),
            Motion::HoldUp { quote, .. } => {
                let time = reading_time(quote.text.chars().count());
                self.now.quote = Some(quote);
                self.push_scene(time);
                self.now.quote = None;
            }
            Motion::Jump { seat, to, .. } => self.leap(&[(seat, to)]),
            Motion::Fly { moves } => self.leap(&moves),
            // The standings show what a reaction would.
            Motion::Walk { .. } | Motion::React { .. } => {}
        }
    }

    /// Adds the scenes in which all the pawns of a stage move at once.
    fn add_stage(&mut self, beats: &[Beat]) {
        let mut paths = Vec::new();
        for beat in beats {
            match &beat.motion {
                Motion::Walk { seat, fields } => paths.push((*seat, fields.clone())),
                &Motion::Jump { seat, to, .. } => paths.push((seat, vec![to])),
                Motion::Fly { moves } => {
                    paths.extend(moves.iter().map(|&(seat, to)| (seat, vec![to])));
                }
                Motion::Throw { .. }
                | Motion::Tell
                | Motion::HoldUp { .. }
                | Motion::React { .. } => {}
            }
        }
        let longest = paths.iter().map(|(_, fields)| fields.len()).max().unwrap_or_default();
        self.push_scene(PAUSE / 2);
        for step in 0..longest {
            for (seat, fields) in paths.iter().filter(|(_, fields)| step < fields.len()) {
                self.now.positions[*seat] = fields[step];
            }
            self.push_scene(STEP.min(STEP * COUNTED_STEPS / longest as u32));
        }
    }

    fn walk(&mut self, seat: usize, fields: &[u16]) {
        let step = STEP.min(STEP * COUNTED_STEPS / fields.len().max(1) as u32);
        for &field in fields {
            self.now.steps += field.abs_diff(self.now.positions[seat]);
            self.now.positions[seat] = field;
            self.push_scene(step);
        }
        self.now.steps = 0;
    }

    fn leap(&mut self, moves: &[(usize, u16)]) {
        for &(seat, field) in moves {
            self.now.positions[seat] = field;
        }
        self.push_scene(PAUSE);
    }

    fn push_scene(&mut self, duration: Duration) {
        self.scenes.push(Scene { duration: self.pace.of(duration), ..self.now.clone() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::english;
    use race_core::Board;

    #[test]
    fn a_pawn_walks_field_by_field_to_finish_and_back_and_then_jumps() {
        let board =
            Board::from_toml("finish = 4\nrules.overshoot = 'bounce'\nfields.2.goto = 0").unwrap();
        let mut game = Game::new(board, ["Ola"], 0).unwrap();
        let events = game.throw(&[6]).unwrap();
        let animation =
            Animation::new(&game, (vec![0], &events), Pace::Counting, Instant::now(), english())
                .unwrap();
        let mut fields: Vec<u16> =
            animation.scenes.iter().map(|scene| scene.positions[0]).collect();
        fields.dedup();
        assert_eq!(fields, [0, 1, 2, 3, 4, 3, 2, 0]);

        let steps = animation.scenes.iter().filter(|scene| scene.steps > 0);
        assert_eq!(steps.map(|scene| scene.steps).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    }
}
