//! Standard output, with errors instead of panics and without control characters.

use std::io::{self, Write};

use anyhow::Context;
use termio::text;

/// The width that line-by-line output keeps to.
pub const COLUMNS: u16 = 80;

/// Prints text of one or more lines, and ends the last.
pub fn print(text: &str) -> anyhow::Result<()> {
    write(&(text::printable_lines(&format!("{text}\n")) + "\n"))
}

/// Prints a question, and leaves the cursor after it.
pub fn prompt(question: &str) -> anyhow::Result<()> {
    write(&(text::printable(question) + " "))
}

/// Prints one JSON object on one line.
pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    // JSON lets some control characters through as they are.
    let escape = |c: char| match c {
        c if text::is_control(c) => format!("\\u{:04x}", u32::from(c)),
        c => c.to_string(),
    };
    write(&(serde_json::to_string(value)?.chars().map(escape).collect::<String>() + "\n"))
}

fn write(text: &str) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    written.context("cannot write to standard output")
}
