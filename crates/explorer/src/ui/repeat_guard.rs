//! Keeping a key that is pressed twice, or held, from acting on a screen that has just opened.

use std::time::{Duration, Instant};

use termio::screen::Key;

/// Longer than a slow double press, and than a keyboard waits before it repeats a held key.
const SECOND_PRESS: Duration = Duration::from_millis(700);
/// Longer than the time between two repeats of a held key.
const REPEAT: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct RepeatGuard {
    last_key: Option<Key>,
    ignored: Vec<Key>,
    until: Option<Instant>,
}

impl RepeatGuard {
    /// Ignores the last key and `others` for a moment, and then for as long as one is held.
    pub fn raise(&mut self, others: &[Key], now: Instant) {
        self.ignored = others.iter().copied().chain(self.last_key).collect();
        self.until = Some(now + SECOND_PRESS);
    }

    /// Whether a key that was read `at` that moment should act.
    pub fn admits(&mut self, key: Key, at: Instant) -> bool {
        let key = key.lowercase();
        if let Some(until) = self.until.filter(|&until| at < until && self.ignored.contains(&key)) {
            self.until = Some(until.max(at + REPEAT));
            return false;
        }
        // Once another key has been pressed, the last one can no longer be a repeat.
        let previous = self.last_key.replace(key);
        self.ignored.retain(|&ignored| Some(ignored) != previous);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each key acts, when it comes so many milliseconds after Enter has opened a screen.
    fn admitted(keys: &[(u64, Key)]) -> Vec<bool> {
        let (mut guard, opened) = (RepeatGuard::default(), Instant::now());
        guard.admits(Key::Enter, opened);
        guard.raise(&[Key::Char('r')], opened);
        let after = |millis| opened + Duration::from_millis(millis);
        keys.iter().map(|&(millis, key)| guard.admits(key, after(millis))).collect()
    }

    #[test]
    fn a_second_press_and_a_held_key_are_ignored_but_a_later_press_is_not() {
        assert_eq!(admitted(&[(500, Key::Enter), (1000, Key::Enter)]), [false, true]);
        let held: Vec<_> = (660..3000).step_by(40).map(|millis| (millis, Key::Enter)).collect();
        assert!(!admitted(&held).contains(&true));
    }

    #[test]
    fn another_key_frees_the_last_one_but_not_those_that_were_named() {
        let keys = [(1, Key::Down), (2, Key::Enter), (3, Key::Char('R'))];
        assert_eq!(admitted(&keys), [true, true, false]);
    }
}
