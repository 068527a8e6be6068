//! A throw as a series of scenes: the dice tumble, and the pawn walks field by field.

use std::time::{Duration, Instant};

use crate::{DiceMode, Event, Game};

const TUMBLE: Duration = Duration::from_millis(70);
const TUMBLES: u8 = 4;
const STEP: Duration = Duration::from_millis(130);
/// A rest before each thing that a field or a collision does.
const PAUSE: Duration = Duration::from_millis(550);
/// A longer walk goes in strides.
const MAX_STEPS: usize = 14;
/// Nobody reacts to a screen faster than this.
const REACTION: Duration = Duration::from_millis(150);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    /// In seat order.
    pub positions: Vec<u16>,
    /// How many of the events have happened by now.
    pub events_shown: usize,
    /// How many more times the dice turn before they settle.
    pub tumbles: u8,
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
    /// Shows the events of the game's last throw, before which the pawns stood on `positions`.
    pub fn new(game: &Game, positions: Vec<u16>, events: &[Event], started: Instant) -> Self {
        let mut builder = SceneBuilder {
            scenes: Vec::new(),
            now: Scene { positions, events_shown: 0, tumbles: 0, duration: STEP },
        };
        if game.dice_mode() == DiceMode::Computer {
            let tumble = |tumbles: u8| Scene { tumbles, duration: TUMBLE, ..builder.now.clone() };
            builder.scenes = (1..=TUMBLES).rev().map(tumble).collect();
        }
        for &event in events {
            builder.add(event, game.board().finish());
        }
        Self { scenes: builder.scenes, current: 0, started }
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

    /// Whether a key pressed then can be an answer to the animation, and was not typed ahead.
    pub fn was_seen(&self, at: Instant) -> bool {
        at > self.started + REACTION
    }
}

struct SceneBuilder {
    scenes: Vec<Scene>,
    now: Scene,
}

impl SceneBuilder {
    fn add(&mut self, event: Event, finish: u16) {
        let pause = match event {
            Event::Walked { seat, from, to, bounced, .. } => {
                let turning_point = if bounced { finish } else { to };
                self.walk(seat, from, turning_point);
                self.walk(seat, turning_point, to);
                Some(STEP * 2)
            }
            Event::Opened { seat, to } | Event::Jumped { seat, to, .. } => {
                self.now.positions[seat] = to;
                Some(STEP * 2)
            }
            Event::Blocked { seat, to, .. } | Event::Displaced { seat, to, .. } => {
                self.now.positions[seat] = to;
                None
            }
            Event::Swapped { seat, other, .. } => {
                self.now.positions.swap(seat, other);
                None
            }
            Event::Threw { .. } => Some(STEP * 2),
            Event::Arrived { .. } | Event::Drew { .. } | Event::Ended(_) => Some(PAUSE),
            Event::Overshot { .. }
            | Event::Spared { .. }
            | Event::FoundNoRival { .. }
            | Event::Delayed { .. }
            | Event::Caught { .. }
            | Event::Freed { .. }
            | Event::EarnedThrow { .. }
            | Event::LostThrow { .. }
            | Event::MissedTurn { .. }
            | Event::Waited { .. } => None,
        };
        self.now.events_shown += 1;
        if let Some(pause) = pause {
            self.push_scene(pause);
        }
    }

    /// Adds the steps between two fields.
    fn walk(&mut self, seat: usize, from: u16, to: u16) {
        let distance = usize::from(from.abs_diff(to));
        let stride = distance.div_ceil(MAX_STEPS).max(1);
        for walked in (stride..=distance).step_by(stride).map(|walked| walked as u16) {
            self.now.positions[seat] = if to > from { from + walked } else { from - walked };
            self.push_scene(STEP);
        }
        self.now.positions[seat] = to;
    }

    fn push_scene(&mut self, duration: Duration) {
        self.scenes.push(Scene { duration, ..self.now.clone() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Board;

    #[test]
    fn a_pawn_walks_field_by_field_to_finish_and_back_and_then_jumps() {
        let board =
            Board::from_toml("finish = 4\nrules.overshoot = 'bounce'\nfields.2.goto = 0").unwrap();
        let mut game = Game::new(board, ["Ola"], 0).unwrap();
        let events = game.throw(&[6]).unwrap();
        let animation = Animation::new(&game, vec![0], &events, Instant::now());
        let mut fields: Vec<u16> =
            animation.scenes.iter().map(|scene| scene.positions[0]).collect();
        fields.dedup();
        assert_eq!(fields, [0, 1, 2, 3, 4, 3, 2, 0]);
    }
}
