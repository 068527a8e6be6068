//! Turning a Unix terminal's bytes into keys and pastes.
//!
//! This module finds where each key's bytes end, by the grammar of ECMA-48 and by the pauses between
//! reads; `terminput` then names the key. Ending a sequence by its grammar, known or not, is what
//! keeps its tail from being taken for keys.
//!
//! termina's parser ends only the sequences that it knows. It reads Alt+Left (`ESC ESC [ D`) as the
//! letters `[D` and Shift+F2 (`ESC O 2 Q`) as `Q`, and after Alt+] it swallows keys, even Ctrl-C.

use std::mem;
use std::time::{Duration, Instant};

use crate::screen::{Input, Key};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const DELETE: u8 = 0x7f;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// After this long alone, the byte ESC is the key Esc.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(100);
/// The longest pause within a key on a slow line.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(500);
/// The longest pause within a paste. It ends one whose closing mark was lost.
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);

/// Collects bytes until they make a key or a paste. It reads no clock: the caller waits for
/// [`Self::timeout`], and then calls [`Self::time_out`].
#[derive(Default)]
pub struct Decoder {
    /// The start of a key or a paste.
    pending: Vec<u8>,
    /// Whether the ESC that begins `pending` has already been given as a key.
    has_given_escape: bool,
    /// When the latest bytes were read.
    read_at: Option<Instant>,
    inputs: Vec<Input>,
}

/// What a byte does to the bytes before it.
enum Step {
    Continue,
    Finish,
    /// It is no part of them, and starts a key of its own.
    Restart,
}

impl Decoder {
    /// Takes the bytes of one read, and gives what they complete.
    pub fn feed(&mut self, bytes: &[u8], read_at: Instant) -> Vec<Input> {
        self.read_at = Some(read_at);
        for (index, &byte) in bytes.iter().enumerate() {
            self.push(byte, index == 0);
        }
        mem::take(&mut self.inputs)
    }

    /// How long to wait for more bytes, if something is unfinished.
    pub fn timeout(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] if !self.has_given_escape => Some(ESCAPE_TIMEOUT),
            _ if self.pending.starts_with(PASTE_START) => Some(PASTE_TIMEOUT),
            _ => Some(SEQUENCE_TIMEOUT),
        }
    }

    /// Gives what the pending bytes are, now that no more have come.
    pub fn time_out(&mut self) -> Vec<Input> {
        if self.pending == [ESC] && !self.has_given_escape {
            // The byte stays pending, so that a still later tail is known for one.
            self.has_given_escape = true;
            self.give(Key::Esc);
        } else {
            self.abandon();
        }
        mem::take(&mut self.inputs)
    }

    fn push(&mut self, byte: u8, after_pause: bool) {
        match step(&self.pending, byte, after_pause) {
            Step::Continue => self.pending.push(byte),
            Step::Finish => {
                self.pending.push(byte);
                self.finish();
            }
            Step::Restart => {
                self.abandon();
                self.push(byte, after_pause);
            }
        }
    }

    fn finish(&mut self) {
        let bytes = mem::take(&mut self.pending);
        self.has_given_escape = false;
        if let Some(text) = bytes.strip_prefix(PASTE_START) {
            let text = text.strip_suffix(PASTE_END).unwrap_or(text);
            self.inputs.push(Input::Paste(String::from_utf8_lossy(text).into()));
        } else if let Some(key) = key_of(&bytes) {
            self.give(key);
        }
    }

    /// Ends what is pending without its last bytes.
    fn abandon(&mut self) {
        match self.pending[..] {
            [ESC] if !self.has_given_escape => self.give(Key::Esc),
            // `[` or `O`, typed soon after Esc.
            [ESC, byte] if self.has_given_escape => self.give(Key::Char(byte.into())),
            _ if self.pending.starts_with(PASTE_START) => self.finish(),
            _ => {}
        }
        self.pending.clear();
        self.has_given_escape = false;
    }

    fn give(&mut self, key: Key) {
        self.inputs.extend(self.read_at.map(|at| Input::Key(key, at)));
    }
}

/// `after_pause` says that `byte` came in a later read than `pending`. A terminal writes a key at
/// once, so a pause decides the cases that the grammar leaves open.
fn step(pending: &[u8], byte: u8, after_pause: bool) -> Step {
    if pending.starts_with(PASTE_START) {
        return if ends_with(pending, byte, PASTE_END) { Step::Finish } else { Step::Continue };
    }
    match (pending, byte) {
        ([], ESC) | ([ESC], b'[' | b'O') | ([ESC, b'['], b'[') => Step::Continue,

        // Alt with a key, which is ESC and that key.
        ([ESC], _) if after_pause => Step::Restart,
        ([ESC], b'\t' | b'\r' | DELETE) => Step::Finish,
        ([ESC], ..b' ') => Step::Restart,

        // A control string, which is a terminal's reply; or Alt with the key that would begin one.
        ([ESC], b']' | b'P' | b'X' | b'^' | b'_') => Step::Continue,
        ([ESC, b']' | b'P' | b'X' | b'^' | b'_', ..], _) => match byte {
            BELL => Step::Finish,
            _ if after_pause || byte.is_ascii_control() => Step::Restart,
            _ => Step::Continue,
        },

        // A control sequence; or Alt with `[` or `O`, and then another key.
        ([ESC, b'[' | b'O'], b' ' | b'a'..=b'z') if after_pause => Step::Restart,
        _ if ends_with(pending, byte, PASTE_START) => Step::Continue,
        // rxvt ends its shifted keys with `$`.
        ([ESC, b'[', b'0'..=b'9', ..], b'$') => Step::Finish,
        ([ESC, b'[' | b'O', ..], b' '..=b'?') => Step::Continue,
        ([ESC, b'[' | b'O', ..], b'@'..=b'~') => Step::Finish,
        ([ESC, b'[' | b'O', ..], _) => Step::Restart,

        ([ESC, start @ ..], _) | (start, _) => character_step(start, byte),
    }
}

/// `start` is the beginning of a character in UTF-8.
fn character_step(start: &[u8], byte: u8) -> Step {
    match str::from_utf8(&[start, &[byte]].concat()) {
        Err(error) if error.error_len().is_none() => Step::Continue,
        Err(_) if !start.is_empty() => Step::Restart,
        _ => Step::Finish,
    }
}

/// Whether `pending` and then `byte` end with `mark`.
fn ends_with(pending: &[u8], byte: u8, mark: &[u8]) -> bool {
    mark.strip_suffix(&[byte]).is_some_and(|start| pending.ends_with(start))
}

fn key_of(bytes: &[u8]) -> Option<Key> {
    // Mouse reports are not asked for, and terminput overflows on one at column 0.
    if matches!(bytes, [ESC, b'[', .., b'M' | b'm']) {
        return None;
    }
    match terminput::Event::parse_from(bytes) {
        Ok(Some(terminput::Event::Key(event))) => {
            Key::pressed(terminput_crossterm::to_crossterm_key(event))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests;
