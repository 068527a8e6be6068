//! Reading the Windows console's events.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::burst;
use crate::screen::{Input, Key};

const POLL_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Keyboard {}

impl Keyboard {
    /// The next inputs, if any come soon. Fails once the console is gone.
    pub fn read(&mut self) -> io::Result<Vec<Input>> {
        burst::read(POLL_INTERVAL, next_input)
    }
}

fn next_input(timeout: Duration) -> io::Result<Option<Input>> {
    while event::poll(timeout)? {
        match event::read()? {
            Event::Key(event) if let Some(key) = Key::pressed(event) => {
                return Ok(Some(Input::Key(key, Instant::now())));
            }
            Event::Resize(..) => return Ok(Some(Input::Resized)),
            _ => {}
        }
    }
    Ok(None)
}
