//! The filter: games in, transcript out.

use std::io::Write;

use anyhow::Context;

use crate::input::Input;
use crate::{CANNOT_WRITE, transcript};

/// How much of the transcript to gather for one write. A batch fits in a pipe's usual 64 KiB, so
/// the reader can empty the pipe while the next is made; larger batches are much slower.
pub const BATCH_BYTES: usize = 48 << 10;

/// Writes every game's transcript. On faulty input, the games before the fault are written whole.
pub fn solve(input: &mut Input, out: &mut impl Write, batch_bytes: usize) -> anyhow::Result<()> {
    let mut batch = Vec::new();
    let end_of_input = loop {
        match input.next_case() {
            Ok(Some(case)) => transcript::append(&case, &mut batch),
            Ok(None) => break Ok(()),
            Err(error) => break Err(error),
        }
        if batch.len() >= batch_bytes {
            out.write_all(&batch).context(CANNOT_WRITE)?;
            batch.clear();
        }
    };
    out.write_all(&batch).and_then(|()| out.flush()).context(CANNOT_WRITE)?;
    Ok(end_of_input?)
}
