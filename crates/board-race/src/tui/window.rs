//! The terminal, as one screen hands it to the next.

use std::io;
use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::Size;
use termio::lang::Messages;
use termio::screen::{Input, RepeatGuard, Terminal};
use termio::tr;

/// The smallest window in which every screen can be used.
const MINIMUM: Size = Size::new(60, 20);

pub struct Window {
    terminal: Terminal,
    /// It keeps the Enter that has closed one screen from also answering the next.
    pub guard: RepeatGuard,
}

impl Window {
    pub fn open(messages: Messages) -> io::Result<Self> {
        let notice = tr!(messages, "too-small", columns = MINIMUM.width, rows = MINIMUM.height);
        Ok(Self { terminal: Terminal::open(MINIMUM, notice)?, guard: RepeatGuard::default() })
    }

    pub fn draw(&mut self, render: &mut dyn FnMut(&mut Frame<'_>)) {
        self.terminal.draw(render);
    }

    pub fn next(&mut self, deadline: Option<Instant>) -> Input {
        loop {
            match self.terminal.next(deadline) {
                Input::Key(key, at) if self.guard.is_repeat(key, at) => {}
                input @ Input::Paste(_) => {
                    self.guard = RepeatGuard::default();
                    return input;
                }
                input => return input,
            }
        }
    }
}
