//! Helpers for the games' tests and benchmarks. They panic to fail a test.
#![expect(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod arguments;
#[cfg(unix)]
pub mod faults;
#[cfg(unix)]
mod pty;
mod translations;

use ratatui::Frame;
use ratatui::backend::TestBackend;

use crate::width;
pub use arguments::assert_arguments_translated;
#[cfg(unix)]
pub use pty::{Launch, Pty, Signal, keys};
pub use translations::assert_translated;

/// The rows that `render` draws on a screen of this size, without their trailing spaces.
pub fn rows(columns: u16, rows: u16, render: impl FnOnce(&mut Frame<'_>)) -> Vec<String> {
    let mut terminal = ratatui::Terminal::new(TestBackend::new(columns, rows)).unwrap();
    let buffer = terminal.draw(render).unwrap().buffer;
    let row = |y: u16| {
        let mut text = String::new();
        let mut x = 0;
        while x < columns {
            let symbol = buffer[(x, y)].symbol();
            text += symbol;
            x += width::of(symbol).max(1) as u16;
        }
        text.trim_end().to_owned()
    };
    (0..rows).map(row).collect()
}

/// Fails, and shows the text, unless it has each of the parts.
#[track_caller]
pub fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "there is no {part:?} in:\n{text}");
    }
}

/// Polish, for tests of its sentences.
pub fn polish() -> crate::lang::Lang {
    crate::lang::Lang::from_code("pl").unwrap()
}
