//! Numbered lines of text, of a bounded length.

use std::io::{BufRead, BufReader, Read};

use super::error::ErrorKind;

pub const LINE_LIMIT_KIB: usize = 64;
const LINE_LIMIT: usize = LINE_LIMIT_KIB << 10;
const CRLF: &[u8] = b"\r\n";

pub struct Lines {
    source: BufReader<Box<dyn Read>>,
    number: u64,
}

impl Lines {
    pub fn new(utf8: Box<dyn Read>) -> Self {
        Self { source: BufReader::with_capacity(64 << 10, utf8), number: 0 }
    }

    /// The line last asked for, counted from 1, whether or not it was there.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next line without its end, or `None` after the last.
    pub fn next(&mut self) -> Result<Option<String>, ErrorKind> {
        self.number += 1;
        let mut line = Vec::new();
        let mut bounded = self.source.by_ref().take((LINE_LIMIT + CRLF.len()) as u64);
        if bounded.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        line.pop_if(|end| *end == b'\n');
        line.pop_if(|end| *end == b'\r');

        // UTF-16 without a BOM is valid UTF-8, so it is detected by its zero bytes.
        if line.contains(&0) {
            Err(ErrorKind::Encoding)
        } else if line.trim_ascii().contains(&b'\r') {
            Err(ErrorKind::BareCarriageReturn)
        } else if line.len() > LINE_LIMIT {
            Err(ErrorKind::LineTooLong)
        } else {
            String::from_utf8(line).map(Some).map_err(|_| ErrorKind::Encoding)
        }
    }

    /// The fast path. Nearly all of a large input is lines of one printable ASCII character, so
    /// this takes up to `max` of them straight from the buffer, and says how many it took.
    /// It may take none: [`Self::next`] reads whatever it leaves.
    ///
    /// `WIDTH` is the length of such a line: 2 with LF, 3 with CRLF.
    pub fn take_ascii_guesses<const WIDTH: usize>(
        &mut self,
        max: u64,
        into: &mut Vec<char>,
    ) -> u64 {
        let (lines, _) = self.source.buffer().as_chunks::<WIDTH>();
        let lines = &lines[..max.min(lines.len() as u64) as usize];
        let count = count_ascii_guesses(lines);
        into.extend(lines[..count].iter().map(|line| char::from(line[0])));

        self.source.consume(count * WIDTH);
        self.number += count as u64;
        count as u64
    }
}

fn count_ascii_guesses<const WIDTH: usize>(lines: &[[u8; WIDTH]]) -> usize {
    const BLOCK: usize = 16;
    let end = &CRLF[3 - WIDTH..];
    let is_guess = |line: &[u8; WIDTH]| matches!(line[0], b' '..=b'~') & (line[1..] == *end);
    // With no early exit inside a block, the compiler vectorizes the test.
    let all_guesses =
        |block: &&[_; BLOCK]| block.iter().fold(true, |all, line| all & is_guess(line));

    let in_blocks = BLOCK * lines.as_chunks().0.iter().take_while(all_guesses).count();
    in_blocks + lines[in_blocks..].iter().take_while(|line| is_guess(line)).count()
}
