//! A key press, the same on every platform.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// A key that was pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are those on the keyboard")]
pub enum Key {
    /// Text, as typed. Match commands on [`Key::lowercase`].
    Char(char),
    /// A letter with Ctrl, in lower case.
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Up,
    Down,
    Left,
    Right,
    ShiftUp,
    ShiftDown,
    ShiftLeft,
    ShiftRight,
    Home,
    End,
    PageUp,
    PageDown,
    F(u8),
    /// Any other key. It still counts as "any key".
    Other,
}

impl Key {
    /// The key as it would be without Shift or Caps Lock, in any script.
    pub fn lowercase(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(c.to_lowercase().next().unwrap_or(c)),
            Self::ShiftUp => Self::Up,
            Self::ShiftDown => Self::Down,
            Self::ShiftLeft => Self::Left,
            Self::ShiftRight => Self::Right,
            key => key,
        }
    }

    /// The key of an event. `None` for a release, which only Windows reports, and for Alt with a
    /// character, which is a shortcut meant for some other program.
    pub(super) fn pressed(event: KeyEvent) -> Option<Self> {
        if event.kind == KeyEventKind::Release {
            return None;
        }
        let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
        Some(match event.code {
            KeyCode::Char(c) => Self::of_character(c, event.modifiers)?,
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Insert => Self::Insert,
            KeyCode::Up if has_shift => Self::ShiftUp,
            KeyCode::Down if has_shift => Self::ShiftDown,
            KeyCode::Left if has_shift => Self::ShiftLeft,
            KeyCode::Right if has_shift => Self::ShiftRight,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::F(number) => Self::F(number),
            _ => Self::Other,
        })
    }

    fn of_character(c: char, modifiers: KeyModifiers) -> Option<Self> {
        let has = |modifier| modifiers.contains(modifier);
        match (has(KeyModifiers::CONTROL), has(KeyModifiers::ALT)) {
            (false, false) => Some(Self::Char(c)),
            (false, true) => None,
            // Windows reports AltGr, which types `ą` and `ł`, as Ctrl with Alt.
            (true, true) => (!c.is_ascii_alphabetic()).then_some(Self::Char(c)),
            (true, false) => Some(match c.to_ascii_lowercase() {
                // What some terminals send for these two keys.
                'h' => Self::Backspace,
                'j' => Self::Enter,
                letter => Self::Ctrl(letter),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_no_key() {
        let release =
            KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(Key::pressed(release), None);
    }

    #[test]
    fn altgr_types_text_but_alt_alone_is_no_key() {
        let (ctrl, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
        for (c, modifiers, key) in [
            ('ą', ctrl | alt, Some(Key::Char('ą'))),
            ('W', KeyModifiers::SHIFT, Some(Key::Char('W'))),
            ('C', ctrl, Some(Key::Ctrl('c'))),
            ('x', alt, None),
            ('1', alt, None),
            ('q', ctrl | alt, None),
        ] {
            assert_eq!(Key::pressed(KeyEvent::new(KeyCode::Char(c), modifiers)), key, "{c}");
        }
    }

    #[test]
    fn commands_ignore_shift_and_caps_lock() {
        let shifted = [Key::Char('W'), Key::Char('Ц'), Key::ShiftLeft];
        assert_eq!(shifted.map(Key::lowercase), [Key::Char('w'), Key::Char('ц'), Key::Left]);
    }
}
