//! Tells a key that was pressed twice, or held down, from one that is meant anew.

use std::time::{Duration, Instant};

use super::Key;

/// A second press this soon belongs to the first. A held key begins to repeat within this time too.
pub const DOUBLE_PRESS: Duration = Duration::from_millis(700);
/// A held key repeats faster than this.
const REPEAT: Duration = Duration::from_millis(130);

/// Keeps the key that brought something onto the screen from also acting on it.
#[derive(Debug, Clone, Copy, Default)]
pub struct RepeatGuard {
    /// The key, and until when it is ignored.
    held: Option<(Key, Instant)>,
}

impl RepeatGuard {
    /// Notes that this key has changed what the screen asks for.
    pub fn hold(&mut self, key: Key, at: Instant) {
        self.held = Some((normalized(key), at + DOUBLE_PRESS));
    }

    /// Whether the key only repeats that one. Every key must be shown to it.
    pub fn is_repeat(&mut self, key: Key, at: Instant) -> bool {
        let held = self.held.filter(|&(held, until)| held == normalized(key) && at < until);
        self.held = held.map(|(held, until)| (held, until.max(at + REPEAT)));
        self.held.is_some()
    }
}

/// Space does what Enter does, and a capital what its small letter does.
fn normalized(key: Key) -> Key {
    if key == Key::Char(' ') { Key::Enter } else { key.lowercase() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each key is a repeat, when it comes so many milliseconds after Enter has acted.
    fn repeats(keys: &[(u64, Key)]) -> Vec<bool> {
        let (mut guard, start) = (RepeatGuard::default(), Instant::now());
        guard.hold(Key::Enter, start);
        let after = |millis| start + Duration::from_millis(millis);
        keys.iter().map(|&(millis, key)| guard.is_repeat(key, after(millis))).collect()
    }

    #[test]
    fn a_key_is_a_repeat_until_a_pause_or_another_key() {
        let held: Vec<_> = (660..3000).step_by(40).map(|millis| (millis, Key::Enter)).collect();
        assert!(!repeats(&held).contains(&false));
        assert_eq!(repeats(&[(500, Key::Enter), (1000, Key::Enter)]), [true, false]);
        assert_eq!(repeats(&[(1, Key::Down), (2, Key::Enter)]), [false, false]);
    }
}
