//! Typing the pips of real dice, with no Enter where a number can only be complete.

use termio::screen::Key;

use crate::HouseRules;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Typed {
    Unfinished,
    /// No die shows that number. The dice typed before it are kept.
    Impossible,
    Pips(Vec<u8>),
}

#[derive(Debug, Clone, Default)]
pub struct PipEntry {
    /// The last may be the first digit of a longer number.
    pips: Vec<u8>,
    last_is_open: bool,
}

impl PipEntry {
    pub fn pips(&self) -> &[u8] {
        &self.pips
    }

    pub fn press(&mut self, key: Key, rules: &HouseRules) -> Typed {
        match key {
            Key::Char(digit @ '0'..='9') => {
                let tens =
                    if std::mem::take(&mut self.last_is_open) { self.pips.pop() } else { None };
                let number = tens.unwrap_or(0) * 10 + (digit as u8 - b'0');
                if !(1..=rules.sides()).contains(&number) {
                    return Typed::Impossible;
                }
                self.pips.push(number);
                self.last_is_open = number * 10 <= rules.sides();
            }
            Key::Char(' ' | '+' | ',') | Key::Enter => self.last_is_open = false,
            Key::Backspace | Key::Delete => {
                self.pips.pop();
                self.last_is_open = false;
            }
            _ => {}
        }
        match self.pips.len() == usize::from(rules.dice()) && !self.last_is_open {
            true => Typed::Pips(std::mem::take(&mut self.pips)),
            false => Typed::Unfinished,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str, dice: u8, sides: u8) -> Typed {
        let (mut entry, rules) =
            (PipEntry::default(), HouseRules { dice, sides, ..HouseRules::default() });
        keys.chars().map(|key| entry.press(Key::Char(key), &rules)).last().unwrap()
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
