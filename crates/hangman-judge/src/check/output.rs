//! A cursor over the lines of a solution's output.

use std::io::{BufRead, BufReader, Read};

use anyhow::Context;
use memchr::memchr_iter;

use crate::source::Source;

/// A longer line is read in pieces, to keep memory constant. No expected line comes near it.
const LINE_LIMIT: u64 = 64 << 10;

/// The output is read as bytes, because the contest judges bytes.
pub struct Output {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    lines_before: u64,
}

impl Output {
    /// Reads the first line.
    pub fn open(Source { name, reader }: Source) -> anyhow::Result<Self> {
        let reader = BufReader::with_capacity(64 << 10, reader);
        let mut output = Self { name, reader, line: Vec::new(), lines_before: 0 };
        output.advance()?;
        Ok(output)
    }

    /// The current line, with its line end.
    pub(super) fn line(&self) -> &[u8] {
        &self.line
    }

    pub(super) fn lines_before(&self) -> u64 {
        self.lines_before
    }

    /// Skips these whole lines if they follow the current one and are already in the buffer.
    pub(super) fn skip_if_next(&mut self, lines: &[u8]) -> bool {
        let is_next = self.reader.buffer().starts_with(lines);
        if is_next {
            self.reader.consume(lines.len());
            self.lines_before += memchr_iter(b'\n', lines).count() as u64;
        }
        is_next
    }

    pub(super) fn advance(&mut self) -> anyhow::Result<()> {
        let is_piece = self.line.len() as u64 == LINE_LIMIT && !self.line.ends_with(b"\n");
        self.lines_before += u64::from(!self.line.is_empty() && !is_piece);
        self.line.clear();
        let read = self.reader.by_ref().take(LINE_LIMIT).read_until(b'\n', &mut self.line);
        read.map(drop).with_context(|| format!("cannot read {}", self.name))
    }
}
