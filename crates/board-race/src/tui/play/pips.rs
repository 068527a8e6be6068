//! Typing the pips of real dice, one die at a time, or the number of a real card.
//!
//! Enter is needed only where the keys so far could mean something else.

use std::mem;

use termio::screen::Key;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Typed {
    Unfinished,
    /// No die shows that number. The dice typed before it are kept.
    Impossible,
    Pips(Vec<u16>),
}

#[derive(Debug, Clone, Default)]
pub struct PipEntry {
    /// The last may be the first digit of a longer number.
    pips: Vec<u16>,
    last_is_open: bool,
    /// Whether the player has ended a number with a key of its own, such as Space.
    is_separated: bool,
}

impl PipEntry {
    pub fn with(pips: Vec<u16>) -> Self {
        Self { pips, ..Self::default() }
    }

    pub fn pips(&self) -> &[u16] {
        &self.pips
    }

    /// Whether another digit would lengthen the last number.
    pub fn last_is_open(&self) -> bool {
        self.last_is_open
    }

    /// Whether all the dice are there. They wait for Enter only if they could be a total, as 12 could.
    pub fn is_complete(&self, dice: u8) -> bool {
        self.pips.len() == usize::from(dice) && !self.last_is_open
    }

    /// Takes a key towards so many numbers, each from 1 to `sides`.
    pub fn press(&mut self, key: Key, dice: u8, sides: u16) -> Typed {
        match key {
            Key::Char('0'..='9') if self.is_complete(dice) => return Typed::Unfinished,
            Key::Char(digit @ '0'..='9') => {
                let digit = u16::from(digit as u8 - b'0');
                let could_be_total = !self.is_separated
                    && !self.last_is_open
                    && matches!(self.pips[..], [tens] if tens * 10 + digit <= sides * u16::from(dice));
                let tens = if mem::take(&mut self.last_is_open) { self.pips.pop() } else { None };
                let number = tens.unwrap_or(0) * 10 + digit;
                if !(1..=sides).contains(&number) {
                    // The 1 of a total of 10 must not stay behind as a die.
                    if could_be_total {
                        self.pips.clear();
                    }
                    return Typed::Impossible;
                }
                self.pips.push(number);
                self.last_is_open = number * 10 <= sides;
                if could_be_total {
                    return Typed::Unfinished;
                }
            }
            Key::Char(' ' | '+' | ',') | Key::Enter => {
                (self.last_is_open, self.is_separated) = (false, !self.pips.is_empty());
            }
            Key::Backspace | Key::Delete => {
                self.pips.pop();
                (self.last_is_open, self.is_separated) = (false, false);
            }
            _ => return Typed::Unfinished,
        }
        if self.is_complete(dice) { Typed::Pips(mem::take(self).pips) } else { Typed::Unfinished }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str, dice: u8, sides: u16) -> Typed {
        let mut entry = PipEntry::default();
        keys.chars().map(|key| entry.press(Key::Char(key), dice, sides)).last().unwrap()
    }

    #[test]
    fn a_number_is_taken_as_soon_as_it_is_certain() {
        assert_eq!(typed("4", 1, 6), Typed::Pips(vec![4]));
        assert_eq!(typed("3 6", 2, 6), Typed::Pips(vec![3, 6]));
        assert_eq!(typed("1", 1, 12), Typed::Unfinished);
        assert_eq!(typed("1 122", 3, 12), Typed::Pips(vec![1, 12, 2]));
        assert_eq!(typed("20", 1, 20), Typed::Pips(vec![20]));
    }

    #[test]
    fn digits_that_could_be_a_total_are_not_guessed_at() {
        assert_eq!(typed("12", 2, 6), Typed::Unfinished);
        assert_eq!(typed("12 ", 2, 6), Typed::Pips(vec![1, 2]));
        assert_eq!(typed("1 2", 2, 6), Typed::Pips(vec![1, 2]));
        assert_eq!(typed("13", 2, 6), Typed::Pips(vec![1, 3]));
        assert_eq!(typed("1046", 2, 6), Typed::Pips(vec![4, 6]));
    }

    #[test]
    fn an_impossible_number_costs_nothing() {
        assert_eq!(typed("7", 1, 6), Typed::Impossible);
        assert_eq!(typed("13", 1, 12), Typed::Impossible);
        assert_eq!(typed("3705", 2, 6), Typed::Pips(vec![3, 5]));
    }
}
