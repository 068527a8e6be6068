//! Reading the Windows console's events.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::alt_code::HeldKeys;
use super::burst;
use crate::screen::Input;

const POLL_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Keyboard {
    held: HeldKeys,
}

impl Keyboard {
    /// The next inputs, if any come soon. Fails once the console is gone.
    pub fn read(&mut self) -> io::Result<Vec<Input>> {
        burst::read(POLL_INTERVAL, |timeout| self.next_input(timeout))
    }

    fn next_input(&mut self, timeout: Duration) -> io::Result<Option<Input>> {
        while event::poll(timeout)? {
            match event::read()? {
                Event::Key(event) if let Some(key) = self.held.typed(event) => {
                    return Ok(Some(Input::Key(key, Instant::now())));
                }
                Event::Resize(..) => return Ok(Some(Input::Resized)),
                // The keys that are down will come up in another window.
                Event::FocusLost => self.held = HeldKeys::default(),
                _ => {}
            }
        }
        Ok(None)
    }
}
