//! Telling a paste from typing by its speed, for the Windows console, which sends both as keys.

use std::io;
use std::time::Duration;

use crate::screen::{Input, Key};

/// Fingers can land on two keys at once, so a shorter paste cannot be told from them.
const SHORTEST_PASTE: usize = 3;
/// Far less than the time between two keys, typed or repeated.
const BURST_GAP: Duration = Duration::from_millis(5);
/// A long paste comes in pieces, so one that has begun may pause this long.
const PASTE_GAP: Duration = Duration::from_millis(50);

/// Waits up to `timeout` for an input, and takes with it those that follow at once. `next` gives
/// an input if one comes in the given time.
pub fn read(
    mut timeout: Duration,
    mut next: impl FnMut(Duration) -> io::Result<Option<Input>>,
) -> io::Result<Vec<Input>> {
    let mut inputs = Vec::new();
    let after_burst = loop {
        match next(timeout)? {
            Some(input) if character(&input).is_some() => inputs.push(input),
            other => break other,
        }
        timeout = if inputs.len() < SHORTEST_PASTE { BURST_GAP } else { PASTE_GAP };
    };
    if inputs.len() >= SHORTEST_PASTE {
        inputs = vec![Input::Paste(inputs.iter().filter_map(character).collect())];
    }
    inputs.extend(after_burst);
    Ok(inputs)
}

fn character(input: &Input) -> Option<char> {
    match input {
        Input::Key(Key::Char(c), _) => Some(*c),
        Input::Key(Key::Enter, _) => Some('\n'),
        Input::Key(Key::Tab, _) => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;

    /// Reads keys that each come so many milliseconds after the one before. A paste is in brackets.
    fn read_all(keys: &[(u64, char)]) -> String {
        let mut keys: Vec<_> =
            keys.iter().rev().map(|&(gap, c)| (Duration::from_millis(gap), c)).collect();
        let mut text = String::new();
        while !keys.is_empty() {
            let next = |timeout| {
                let Some((_, c)) = keys.pop_if(|(gap, _)| *gap <= timeout) else { return Ok(None) };
                let key = match c {
                    '\n' => Key::Enter,
                    '←' => Key::Left,
                    c => Key::Char(c),
                };
                Ok(Some(Input::Key(key, Instant::now())))
            };
            for input in read(Duration::MAX, next).unwrap() {
                match input {
                    Input::Paste(pasted) => text += &format!("[{pasted}]"),
                    key => text.push(character(&key).unwrap_or('←')),
                }
            }
        }
        text
    }

    #[test]
    fn keys_that_come_at_once_are_a_paste() {
        assert_eq!(read_all(&[(0, 'q'), (0, 'ł'), (1, '\n'), (300, 'q')]), "[qł\n]q");
    }

    #[test]
    fn a_paste_goes_on_after_a_short_pause_and_ends_at_another_key() {
        assert_eq!(read_all(&[(0, 'a'), (0, 'b'), (0, 'c'), (30, 'q'), (0, '←')]), "[abcq]←");
    }

    #[test]
    fn a_held_key_and_two_keys_hit_together_are_keys() {
        assert_eq!(read_all(&[(30, 'd'); 5]), "ddddd");
        assert_eq!(read_all(&[(0, 'j'), (1, 'k'), (80, 'l')]), "jkl");
    }
}
