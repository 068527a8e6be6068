//! Progress on standard error: one line that is redrawn at a terminal, or a few lines in a log.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Dropping it clears the line.
pub struct Progress {
    is_terminal: bool,
    /// The length of the longest line so far.
    width: usize,
    last_logged: Option<Instant>,
}

impl Progress {
    pub fn new() -> Self {
        Self { is_terminal: io::stderr().is_terminal(), width: 0, last_logged: None }
    }

    /// For work whose results are printed as they come, so that a log needs no more.
    pub fn at_terminal_only() -> Self {
        let mut progress = Self::new();
        progress.last_logged = Some(Instant::now());
        progress
    }

    /// Makes the next line go to a log however soon it comes.
    pub fn start_stage(&mut self) {
        self.last_logged = None;
    }

    pub fn show(&mut self, text: impl Display) {
        let text = text.to_string();
        if self.is_terminal {
            // Padding covers the old line without escape codes, which not every console knows.
            write_stderr(&format!("\r{text:0$}", self.width));
            self.width = self.width.max(text.len());
        } else if self.last_logged.is_none_or(|time| time.elapsed() >= LOG_INTERVAL) {
            write_stderr(&(text + "\n"));
            self.last_logged = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            // Two more columns cover the `^C` that the terminal echoes.
            write_stderr(&format!("\r{}\r", " ".repeat(self.width + 2)));
        }
    }
}

/// A failure to show progress is no reason to stop.
fn write_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
