//! What a line typed during a game asks for.

use std::path::PathBuf;

use crate::DiceMode;
use crate::storage::board_file::typed_path;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Order {
    Roll,
    /// Numbers, whether or not the dice can show them.
    Pips(Vec<u8>),
    Undo,
    Redo,
    Dice(DiceMode),
    Save(Option<PathBuf>),
    /// Stops or starts the drawing of the board.
    Drawing,
    Help,
    Quit,
}

impl Order {
    /// Reads a line without padding, in either language and any letter case.
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match (&*word.to_lowercase(), rest.trim()) {
            ("", _) => Self::Roll,
            ("undo" | "cofnij", "") => Self::Undo,
            ("redo" | "ponów" | "ponow", "") => Self::Redo,
            ("dice" | "kostki", mode) => Self::Dice(dice_mode(mode)?),
            ("save" | "zapisz", "") => Self::Save(None),
            ("save" | "zapisz", file) => Self::Save(Some(typed_path(file))),
            ("drawing" | "rysunek", "") => Self::Drawing,
            ("help" | "pomoc" | "?", "") => Self::Help,
            ("quit" | "koniec" | "q", "") => Self::Quit,
            _ => Self::Pips(pips(line)?),
        })
    }
}

pub fn dice_mode(word: &str) -> Option<DiceMode> {
    match &*word.to_lowercase() {
        "computer" | "komputer" | "c" | "k" => Some(DiceMode::Computer),
        "manual" | "ręcznie" | "recznie" | "m" | "r" => Some(DiceMode::Manual),
        _ => None,
    }
}

fn pips(line: &str) -> Option<Vec<u8>> {
    let numbers = line.split([' ', '\t', '+', ',']).filter(|number| !number.is_empty());
    // No die has 0 pips, so a number out of all range is refused like any other wrong one.
    numbers.map(|number| Some(number.parse::<i64>().ok()?.try_into().unwrap_or(0))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_read_as_people_type_them() {
        let lines = [
            ("", Some(Order::Roll)),
            ("3  6", Some(Order::Pips(vec![3, 6]))),
            ("3+6", Some(Order::Pips(vec![3, 6]))),
            ("260", Some(Order::Pips(vec![0]))),
            ("UNDO", Some(Order::Undo)),
            ("Dice  Manual", Some(Order::Dice(DiceMode::Manual))),
            ("save \"Gra Łucji.toml\"", Some(Order::Save(Some("Gra Łucji.toml".into())))),
            ("dice", None),
            ("undo 2", None),
        ];
        for (line, order) in lines {
            assert_eq!(Order::parse(line), order, "{line}");
        }
    }
}
