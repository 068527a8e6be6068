//! Keeps a double Enter from passing over a step unseen.

use std::time::Instant;

use ratatui::Frame;
use termio::screen::{Input, Key, RepeatGuard};

use crate::tui::screen::Screen;

/// A screen that Enter has just led to, and that a repeat of that Enter must not confirm.
pub struct AfterEnter<'a, S> {
    screen: &'a mut S,
    guard: RepeatGuard,
}

impl<'a, S> AfterEnter<'a, S> {
    pub fn new(screen: &'a mut S) -> Self {
        let mut guard = RepeatGuard::default();
        guard.hold(Key::Enter, Instant::now());
        Self { screen, guard }
    }
}

impl<S: Screen> Screen for AfterEnter<'_, S> {
    type Answer = S::Answer;

    fn draw(&self, frame: &mut Frame<'_>) {
        self.screen.draw(frame);
    }

    fn handle(&mut self, input: Input) -> Option<S::Answer> {
        match input {
            Input::Key(key, at) if self.guard.is_repeat(key, at) => return None,
            // Enter can also lead on within a step, from a question to its outcome.
            Input::Key(Key::Enter, at) => self.guard.hold(Key::Enter, at),
            _ => {}
        }
        self.screen.handle(input)
    }

    fn after_draw(&mut self) -> bool {
        self.screen.after_draw()
    }
}
