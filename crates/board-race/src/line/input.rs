//! What a line typed during a game asks for.

use std::path::PathBuf;

use race_app::session::{Command, RoundCommand};
use race_core::{DiceMode, Question, Waiting};

use crate::storage::board_file::typed_path;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    Command(Command),
    /// Saves to the game's own file.
    Save,
    SaveCopy(PathBuf),
    /// Stops or starts the drawing of the board.
    ToggleDrawing,
    Help,
    Quit,
}

impl Input {
    /// Reads the line that answers a typed question. Only a few harmless commands are still
    /// commands here, and not even those if they are the right answer.
    pub fn parse_typed(line: &str, question: &Question) -> Self {
        match Self::parse(line, None).filter(|_| !question.accepts(line)) {
            Some(input @ (Self::Quit | Self::Help | Self::Command(Command::Undo))) => input,
            Some(input @ Self::Command(Command::Round(_))) => input,
            Some(input @ Self::Command(Command::Finish)) if line.contains(' ') => input,
            _ => Self::Command(Command::Type(line.to_owned())),
        }
    }

    /// Reads a trimmed line, in either language and any letter case. What a number or an
    /// empty line means depends on what the game is `waiting` for.
    pub fn parse(line: &str, waiting: Option<&Waiting<'_>>) -> Option<Self> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(Self::Command(match (&*word.to_lowercase(), rest.trim()) {
            ("save" | "zapisz", "") => return Some(Self::Save),
            ("drawing" | "rysunek", "") => return Some(Self::ToggleDrawing),
            ("help" | "pomoc" | "?", "") => return Some(Self::Help),
            ("quit" | "koniec" | "q", "") => return Some(Self::Quit),
            ("right" | "dobrze", "") => Command::Judge(true),
            ("wrong" | "źle" | "zle", "") => Command::Judge(false),
            ("advice" | "podpowiedź" | "podpowiedz", "") => Command::Advise,
            ("play" | "graj", rest) if ["on", "dalej"].contains(&&*rest.to_lowercase()) => {
                Command::PlayOn
            }
            ("finish" | "zakończ" | "zakoncz", rest)
                if ["", "now", "teraz"].contains(&&*rest.to_lowercase()) =>
            {
                Command::Finish
            }
            ("throw" | "odrzuć" | "odrzuc", rest)
                if ["out", "pytanie"].contains(&&*rest.to_lowercase()) =>
            {
                Command::Round(RoundCommand::ThrowOut)
            }
            ("undo" | "cofnij", "") => Command::Undo,
            ("redo" | "ponów" | "ponow", "") => Command::Redo,
            ("rematch" | "rewanż" | "rewanz", "") => Command::Rematch,
            ("dice" | "kostki", mode) => Command::SetDice(dice_mode(mode)?),
            ("save" | "zapisz", file) => return Some(Self::SaveCopy(typed_path(file))),
            _ => response(line, waiting)?,
        }))
    }
}

fn response(line: &str, waiting: Option<&Waiting<'_>>) -> Option<Command> {
    // People may type `2.` or `2)`, as lists are often numbered.
    let item = line.trim_matches(['(', ')', '.']).to_lowercase();
    let index = || item.parse::<usize>().ok()?.checked_sub(1);
    match waiting {
        Some(Waiting::Answer { .. }) if line.is_empty() => Some(Command::Reveal),
        _ if line.is_empty() => Some(Command::Roll),
        None | Some(Waiting::Throw) => pips(line).map(Command::Throw),
        Some(Waiting::Round) => None,
        Some(Waiting::Scores { .. }) if item == "-" => Some(Command::Judge(false)),
        Some(Waiting::Scores { .. }) => {
            index().map(Command::Choose).or_else(|| yes_or_no(&item).map(Command::Judge))
        }
        Some(Waiting::Card(_)) => index().map(Command::Card),
        Some(Waiting::Choice(_)) => index().map(Command::Choose),
        Some(Waiting::Answer { .. }) => yes_or_no(&item).map(Command::Judge),
    }
}

pub fn yes_or_no(word: &str) -> Option<bool> {
    match &*word.to_lowercase() {
        "yes" | "y" | "tak" | "t" => Some(true),
        "no" | "n" | "nie" => Some(false),
        _ => None,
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
    fn yes_and_no_judge_an_answer_and_nothing_else() {
        let board = race_core::Board::from_toml("finish = 9\nfields.1.ask = 'Hop!'").unwrap();
        let mut game = race_core::Game::new(board, ["Ola"], 1).unwrap();
        game.respond(&race_core::Response::Dice(vec![1])).unwrap();
        for (line, is_right) in [("Tak", true), ("nie", false), ("y", true), ("NO", false)] {
            let judged = Input::Command(Command::Judge(is_right));
            assert_eq!(Input::parse(line, game.waiting_for().as_ref()), Some(judged));
            assert_eq!(Input::parse(line, Some(&Waiting::Throw)), None);
        }
    }

    #[test]
    fn lines_are_read_as_people_type_them() {
        let lines = [
            ("", Some(Command::Roll)),
            ("3  6", Some(Command::Throw(vec![3, 6]))),
            ("3+6", Some(Command::Throw(vec![3, 6]))),
            ("260", Some(Command::Throw(vec![0]))),
            ("UNDO", Some(Command::Undo)),
            ("Dice  Manual", Some(Command::SetDice(DiceMode::Manual))),
            ("dice", None),
            ("undo 2", None),
        ];
        for (line, command) in lines {
            assert_eq!(
                Input::parse(line, Some(&Waiting::Throw)),
                command.map(Input::Command),
                "{line}"
            );
        }
        let copy = Input::SaveCopy("Gra Łucji.toml".into());
        assert_eq!(Input::parse("save \"Gra Łucji.toml\"", None), Some(copy));
    }
}
