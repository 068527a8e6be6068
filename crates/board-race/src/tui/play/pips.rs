//! Typing the pips of real dice, or the number of a real card, with no Enter where a number can only be complete.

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
}

impl PipEntry {
    pub fn pips(&self) -> &[u16] {
        &self.pips
    }

    /// Takes a key towards so many numbers, each from 1 to `sides`.
    pub fn press(&mut self, key: Key, dice: u8, sides: u16) -> Typed {
        match key {
            Key::Char(digit @ '0'..='9') => {
                let tens =
                    if std::mem::take(&mut self.last_is_open) { self.pips.pop() } else { None };
                let number = tens.unwrap_or(0) * 10 + u16::from(digit as u8 - b'0');
                if !(1..=sides).contains(&number) {
                    return Typed::Impossible;
                }
                self.pips.push(number);
                self.last_is_open = number * 10 <= sides;
            }
            Key::Char(' ' | '+' | ',') | Key::Enter => self.last_is_open = false,
            Key::Backspace | Key::Delete => {
                self.pips.pop();
                self.last_is_open = false;
            }
            _ => {}
        }
        if self.pips.len() == usize::from(dice) && !self.last_is_open {
            Typed::Pips(std::mem::take(&mut self.pips))
        } else {
            Typed::Unfinished
        }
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
    fn an_impossible_number_costs_nothing() {
        assert_eq!(typed("7", 1, 6), Typed::Impossible);
        assert_eq!(typed("13", 1, 12), Typed::Impossible);
        assert_eq!(typed("3705", 2, 6), Typed::Pips(vec![3, 5]));
    }
}
