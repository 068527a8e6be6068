//! A throw as a series of scenes: the dice tumble, and the pawn walks field by field.

use std::time::{Duration, Instant};

use crate::{DiceMode, Event, Game};

const TUMBLE: Duration = Duration::from_millis(70);
const TUMBLES: u8 = 4;
const STEP: Duration = Duration::from_millis(130);
/// A rest before each thing that a field or a collision does.
const PAUSE: Duration = Duration::from_millis(550);
/// A longer walk goes in strides.
const MOST_STEPS: usize = 14;
/// Nobody reacts to a screen faster than this.
const REACTION: Duration = Duration::from_millis(150);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    /// In seat order.
    pub positions: Vec<u16>,
    /// How many of the events have happened by now.
    pub told: usize,
    /// How many more times the dice turn before they settle.
    pub tumbles: u8,
    lasts: Duration,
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
        let mut film =
            Film { scenes: Vec::new(), now: Scene { positions, told: 0, tumbles: 0, lasts: STEP } };
        if game.dice_mode() == DiceMode::Computer {
            let tumble = |tumbles: u8| Scene { tumbles, lasts: TUMBLE, ..film.now.clone() };
            film.scenes = (1..=TUMBLES).rev().map(tumble).collect();
        }
        for &event in events {
            film.add(event, game.board().finish());
        }
        Self { scenes: film.scenes, current: 0, started }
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
            + self.scenes[..=self.current].iter().map(|scene| scene.lasts).sum::<Duration>()
    }

    /// Whether a key pressed then can be an answer to the animation, and was not typed ahead.
    pub fn was_seen(&self, at: Instant) -> bool {
        at > self.started + REACTION
    }
}

struct Film {
    scenes: Vec<Scene>,
    now: Scene,
}

impl Film {
    fn add(&mut self, event: Event, finish: u16) {
        match event {
            Event::Walked { seat, from, to, bounced: true, .. } => {
                self.walk(seat, from, finish);
                self.walk(seat, finish, to);
            }
            Event::Walked { seat, from, to, .. } => self.walk(seat, from, to),
            Event::Opened { seat, to }
            | Event::Jumped { seat, to, .. }
            | Event::Blocked { seat, to, .. }
            | Event::Displaced { seat, to, .. } => self.now.positions[seat] = to,
            Event::Swapped { seat, other, .. } => self.now.positions.swap(seat, other),
            _ => {}
        }
        self.now.told += 1;
        match event {
            Event::Arrived { .. } | Event::Drew { .. } | Event::Ended(_) => self.shoot(PAUSE),
            Event::Threw { .. }
            | Event::Opened { .. }
            | Event::Jumped { .. }
            | Event::Walked { .. } => self.shoot(STEP * 2),
            _ => {}
        }
    }

    /// Films the steps between two fields.
    fn walk(&mut self, seat: usize, from: u16, to: u16) {
        let distance = usize::from(from.abs_diff(to));
        let stride = distance.div_ceil(MOST_STEPS).max(1);
        for walked in (stride..=distance).step_by(stride).map(|walked| walked as u16) {
            self.now.positions[seat] = if to > from { from + walked } else { from - walked };
            self.shoot(STEP);
        }
        self.now.positions[seat] = to;
    }

    fn shoot(&mut self, lasts: Duration) {
        self.scenes.push(Scene { lasts, ..self.now.clone() });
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
