//! Which keys move, and which give commands. A movement key always wins over a command's letter.

use std::fmt;
use std::str::FromStr;

use explorer::rules::Direction;
use serde::{Deserialize, Serialize};
use termio::screen::Key;

/// The keys for up, left, down and right, in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Keymap([char; 4]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum KeymapError {
    #[error("expected four keys, for up, left, down and right, as in wasd or zqsd")]
    NotFour,
    #[error("{0:?} is given twice")]
    Repeated(char),
    #[error("{0:?} cannot be a movement key: digits, +, - and spaces have other uses")]
    Reserved(char),
}

/// A command's letter, and the function key that gives it on any keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shortcut(pub char, pub u8);

impl Shortcut {
    pub const MAP: Self = Self('m', 2);
    pub const NEW: Self = Self('n', 6);
    pub const QUIT: Self = Self('q', 9);
}

const DIRECTIONS: [Direction; 4] =
    [Direction::North, Direction::West, Direction::South, Direction::East];
const ARROWS: [Key; 4] = [Key::Up, Key::Left, Key::Down, Key::Right];
/// With Num Lock on. Without it the pad sends arrows.
const NUMBER_PAD: [char; 4] = ['8', '4', '2', '6'];

impl Keymap {
    /// Where a movement key, an arrow or a key of the number pad points.
    pub fn direction(self, key: Key) -> Option<Direction> {
        let keys =
            |index: usize| [Key::Char(self.0[index]), ARROWS[index], Key::Char(NUMBER_PAD[index])];
        (0..4).find(|&index| keys(index).contains(&key.lowercase())).map(|index| DIRECTIONS[index])
    }

    pub fn letter(self, direction: Direction) -> char {
        self.0[DIRECTIONS.iter().position(|&known| known == direction).unwrap_or_default()]
    }

    pub fn matches(self, key: Key, Shortcut(letter, function): Shortcut) -> bool {
        key == Key::F(function)
            || (key.lowercase() == Key::Char(letter) && !self.0.contains(&letter))
    }

    /// The key to show for a command: its letter, unless that moves or the keyboard seems to have
    /// no Latin letters.
    pub fn label(self, Shortcut(letter, function): Shortcut) -> String {
        let is_other_script = letter.is_alphabetic() && !self.0.iter().any(char::is_ascii);
        if is_other_script || self.0.contains(&letter) {
            format!("F{function}")
        } else {
            letter.to_string()
        }
    }
}

impl Default for Keymap {
    fn default() -> Self {
        Self(['w', 'a', 's', 'd'])
    }
}

impl FromStr for Keymap {
    type Err = KeymapError;

    fn from_str(text: &str) -> Result<Self, KeymapError> {
        let lowercase = text.trim().chars().filter_map(|c| c.to_lowercase().next());
        let keys: [char; 4] =
            lowercase.collect::<Vec<_>>().try_into().map_err(|_| KeymapError::NotFour)?;
        for (index, &key) in keys.iter().enumerate() {
            if matches!(key, '0'..='9' | '+' | '-')
                || key.is_whitespace()
                || termio::text::is_control(key)
            {
                return Err(KeymapError::Reserved(key));
            }
            if keys[..index].contains(&key) {
                return Err(KeymapError::Repeated(key));
            }
        }
        Ok(Self(keys))
    }
}

impl TryFrom<String> for Keymap {
    type Error = KeymapError;

    fn try_from(text: String) -> Result<Self, KeymapError> {
        text.parse()
    }
}

impl From<Keymap> for String {
    fn from(keymap: Keymap) -> Self {
        keymap.to_string()
    }
}

impl fmt::Display for Keymap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.into_iter().collect::<String>().fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use explorer::rules::Direction::{East, North, South, West};

    use super::*;

    #[test]
    fn the_keys_are_up_left_down_right_in_any_script_and_either_case() {
        for (keys, typed) in
            [("zqsd", "ZQSD"), ("ЦФЫВ", "цфыв"), ("цфыв", "ЦФЫВ"), (",aoe", "8426")]
        {
            let keymap: Keymap = keys.parse().unwrap();
            let directions = typed.chars().filter_map(|c| keymap.direction(Key::Char(c)));
            assert!(directions.eq([North, West, South, East]), "{keys}");
            assert_eq!(keymap.direction(Key::Left), Some(West));
            assert_eq!(keymap.direction(Key::Char('w')), None);
        }
    }

    #[test]
    fn bad_keys_are_refused_with_the_reason() {
        let cases = [
            ("was", KeymapError::NotFour),
            ("wasdx", KeymapError::NotFour),
            ("wasW", KeymapError::Repeated('w')),
            ("wa2d", KeymapError::Reserved('2')),
            ("wa d", KeymapError::Reserved(' ')),
            ("wa\x1bd", KeymapError::Reserved('\x1b')),
        ];
        for (keys, error) in cases {
            assert_eq!(keys.parse::<Keymap>(), Err(error));
        }
    }

    #[test]
    fn a_command_whose_letter_is_taken_shows_its_function_key() {
        for (keys, label, letter_works) in
            [("wasd", "q", true), ("zqsd", "F9", false), ("цфыв", "F9", true)]
        {
            let keymap: Keymap = keys.parse().unwrap();
            assert_eq!(keymap.label(Shortcut::QUIT), label);
            assert_eq!(keymap.matches(Key::Char('Q'), Shortcut::QUIT), letter_works);
            assert!(keymap.matches(Key::F(9), Shortcut::QUIT));
        }
    }
}
