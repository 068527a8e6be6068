//! Keeping the first and last lines that a solution writes, in constant memory.
//!
//! The cause of a crash comes first from a sanitizer or Java, and last from Python.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const LINES_AT_EACH_END: usize = 6;
const LINE_LIMIT: u64 = 200;
/// How long to wait for the pipe to close. Only a process that could not be killed keeps it open.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// A thread that drains the pipe, so that the solution never blocks on it.
pub struct Capture(Receiver<Excerpt>);

#[derive(Clone, Default)]
pub struct Excerpt {
    first: Vec<Vec<u8>>,
    omitted: u64,
    last: VecDeque<Vec<u8>>,
}

impl Capture {
    /// Also gives the end of the pipe that the solution writes to.
    pub fn start() -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(Excerpt::read(BufReader::new(reader))))?;
        Ok((Self(receiver), writer))
    }

    pub fn finish(self) -> Excerpt {
        self.0.recv_timeout(CLOSE_TIMEOUT).unwrap_or_default()
    }
}

impl Excerpt {
    pub fn read(mut reader: impl BufRead) -> Self {
        let mut excerpt = Self::default();
        while let Ok(Some(line)) = read_line_start(&mut reader) {
            if excerpt.first.len() < LINES_AT_EACH_END {
                excerpt.first.push(line);
                continue;
            }
            if excerpt.last.len() == LINES_AT_EACH_END {
                excerpt.last.pop_front();
                excerpt.omitted += 1;
            }
            excerpt.last.push_back(line);
        }
        excerpt
    }

    /// The lines, without control characters, and a note in place of those left out.
    pub fn lines(&self) -> Vec<String> {
        let text =
            |line: &Vec<u8>| termio::text::printable(String::from_utf8_lossy(line).trim_end());
        let gap = (self.omitted > 0).then(|| format!("({} more)", self.omitted));
        self.first.iter().map(text).chain(gap).chain(self.last.iter().map(text)).collect()
    }

    /// Only the last few of those lines, without the empty ones that close a turn or a game.
    pub fn last_lines(&self) -> Vec<String> {
        let mut lines = self.lines();
        lines.drain(..lines.len().saturating_sub(LINES_AT_EACH_END));
        while lines.pop_if(|line| line.is_empty()).is_some() {}
        lines
    }
}

/// Reads a whole line, and keeps at most [`LINE_LIMIT`] bytes of it.
fn read_line_start(reader: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    reader.take(LINE_LIMIT).read_until(b'\n', &mut line)?;
    if !line.ends_with(b"\n") && reader.skip_until(b'\n')? > 1 {
        line.extend("…".bytes());
    }
    Ok((!line.is_empty()).then_some(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_of_a_long_text_are_kept() {
        let text: String = (1..=100).map(|number| format!("{number}\n")).collect();
        let lines = Excerpt::read(text.as_bytes()).lines();
        assert_eq!(lines.join(" "), "1 2 3 4 5 6 (88 more) 95 96 97 98 99 100");
    }

    #[test]
    fn the_last_lines_end_with_text() {
        let text = "earlier\n".repeat(20) + "_ A\n\nYou won!\nSecret: A\n\n\n";
        let lines = Excerpt::read(text.as_bytes()).last_lines();
        assert_eq!(lines, ["_ A", "", "You won!", "Secret: A"]);
    }

    #[test]
    fn lines_are_cut_and_cannot_act_on_the_terminal() {
        let text = format!("{}\n\x1b[2J\r\nlast", "x".repeat(1000));
        let cut = "x".repeat(200) + "…";
        assert_eq!(Excerpt::read(text.as_bytes()).lines(), [&cut, "�[2J", "last"]);
    }
}
