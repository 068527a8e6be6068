//! Finding the text among the Windows console's key releases.
//!
//! The console pastes a symbol that the keyboard lacks, such as `×`, as if its Alt code were typed.
//! crossterm drops the code's digits, and reports only a release of the symbol, with no press.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use crate::screen::Key;

/// A dead key is also reported by its release alone, but its accent belongs to the next letter.
const DEAD_KEYS: &str = "´¨¸˛ˇ˘˙˝˚΄";

/// The characters whose keys are down, in lower case.
#[derive(Default)]
pub struct HeldKeys(Vec<Key>);

impl HeldKeys {
    /// The key that an event types, if any.
    pub fn typed(&mut self, event: KeyEvent) -> Option<Key> {
        let KeyCode::Char(c) = event.code else { return Key::pressed(event) };
        let key = Key::Char(c).lowercase();
        let place = self.0.iter().position(|&held| held == key);
        if event.kind != KeyEventKind::Release {
            // crossterm reports no release of a character that takes two UTF-16 units.
            if place.is_none() && c.len_utf16() == 1 {
                self.0.push(key);
            }
            return Key::pressed(event);
        }
        if !self.0.is_empty() {
            // A key that went down as `a` comes up as `ą` if AltGr was pressed meanwhile.
            self.0.remove(place.unwrap_or(0));
            return None;
        }
        // A shortcut that the terminal kept for itself, such as Ctrl-V, leaves a lone release too.
        let is_text = !c.is_ascii() && event.modifiers.is_empty() && !DEAD_KEYS.contains(c);
        is_text.then_some(Key::Char(c))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    /// The text of events such as `+a` for a press, `-a` for a release, and `^a` for one with Ctrl.
    fn text(events: &str) -> String {
        let mut held = HeldKeys::default();
        let typed = events.split(' ').filter_map(|event| {
            let (kind, modifiers) = match &event[..1] {
                "+" => (KeyEventKind::Press, KeyModifiers::NONE),
                "-" => (KeyEventKind::Release, KeyModifiers::NONE),
                _ => (KeyEventKind::Release, KeyModifiers::CONTROL),
            };
            let code = KeyCode::Char(event[1..].parse().unwrap());
            match held.typed(KeyEvent::new_with_kind(code, modifiers, kind))? {
                Key::Char(c) => Some(c),
                key => panic!("{key:?} is no text"),
            }
        });
        typed.collect()
    }

    #[test]
    fn a_symbol_that_comes_as_a_release_alone_is_text() {
        assert_eq!(text("+2 -2 -× +3 -3 -÷ -÷ +😀 -°"), "2×3÷÷😀°");
        assert_eq!(text("+a +a +A -A -×"), "aaA×");
    }

    #[test]
    fn the_release_of_a_typed_key_adds_nothing() {
        assert_eq!(text("+× -× +ł +ó -ł -ó"), "×łó");
        assert_eq!(text("+a -ą +Ż -z +é -e -×"), "aŻé×");
    }

    #[test]
    fn nor_does_a_dead_key_or_a_shortcut_of_the_terminal() {
        assert_eq!(text("-´ +é -e -v ^v ^м"), "é");
    }
}
