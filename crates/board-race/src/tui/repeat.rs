//! Tells a key that is meant from one that is held, or pressed twice by accident.

use std::time::{Duration, Instant};

use ratatui::Frame;
use termio::screen::{Input, Key};

use super::screen::Screen;

/// A double press is quicker than this, and so is the first repeat of a held key.
const DOUBLE_PRESS: Duration = Duration::from_millis(700);
/// A held key repeats more quickly than this.
const HELD: Duration = Duration::from_millis(150);

/// The last key, and the moment from which it counts again.
#[derive(Default)]
pub struct Repeats(Option<(Key, Instant)>);

impl Repeats {
    /// Notes a key, and says whether it came too soon after the same key.
    pub fn is_repeat(&mut self, key: Key, at: Instant) -> bool {
        let early = self.0.filter(|&(last, counts_from)| last == key && at < counts_from);
        let counts_from = early.map_or(at + DOUBLE_PRESS, |(_, from)| from.max(at + HELD));
        self.0 = Some((key, counts_from));
        early.is_some()
    }
}

/// A screen that Enter has just led to, and that a repeat of that Enter must not confirm.
pub struct AfterEnter<'a, S>(&'a mut S, Repeats);

impl<'a, S> AfterEnter<'a, S> {
    pub fn new(screen: &'a mut S) -> Self {
        Self(screen, Repeats(Some((Key::Enter, Instant::now() + DOUBLE_PRESS))))
    }
}

impl<S: Screen> Screen for AfterEnter<'_, S> {
    type Answer = S::Answer;

    fn draw(&self, frame: &mut Frame<'_>) {
        self.0.draw(frame);
    }

    fn handle(&mut self, input: Input) -> Option<S::Answer> {
        match input {
            Input::Key(key, at) if self.1.is_repeat(key, at) && key == Key::Enter => None,
            input => self.0.handle(input),
        }
    }

    fn after_draw(&mut self) -> bool {
        self.0.after_draw()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_press_and_a_held_key_are_repeats() {
        let repeats_at = |millis: &[u64]| -> Vec<bool> {
            let (start, mut repeats) = (Instant::now(), Repeats::default());
            let moments = millis.iter().map(|&millis| start + Duration::from_millis(millis));
            moments.map(|at| repeats.is_repeat(Key::Enter, at)).collect()
        };
        assert_eq!(repeats_at(&[0, 500, 1000]), [false, true, false]);
        assert_eq!(repeats_at(&[0, 660, 750, 840, 1200]), [false, true, true, true, false]);
    }
}
