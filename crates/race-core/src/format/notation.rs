//! A throw as one word of a save, such as `3+6`, or `4o2c17w`.
//!
//! The pips come first, if there are dice. Then, in the order in which they were given: `c` and a
//! card, `o` and an option, both counted from 1; `r` or `w` for a right or a wrong answer; and `p`
//! if the others played on after this throw had won. `f` finishes the game early.
//!
//! A round takes two words. The first is its card. The second is `x` if the question was thrown
//! out, and else `s3/4` for each team's score and then the throws, with `d` before each one's pips.
//! If the game was finished at that question, it is `l3/4` for each team, and then `f`.

use std::collections::BTreeMap;

use crate::board::dice::Dice;
use crate::board::house_rules::HouseRules;
use crate::engine::answers::{Answer, Given, Sheet};
use crate::engine::round::Score;
use crate::engine::state::Input;

pub(super) fn write(inputs: &[Input]) -> String {
    let part = |(index, input): (usize, &Input)| match *input {
        Input::Dice(dice) if index == 0 => dice.to_string(),
        Input::Dice(dice) => format!("d{dice}"),
        Input::Score(Score { right, of }) => format!("s{right}/{of}"),
        Input::LastScore(Score { right, of }) => format!("l{right}/{of}"),
        Input::ThrowOut => "x".to_owned(),
        Input::Finish => "f".to_owned(),
        Input::Card(card) => format!("c{}", card + 1),
        Input::Choice(option) => format!("o{}", option + 1),
        Input::Answer(is_right) => if is_right { "r" } else { "w" }.to_owned(),
        Input::PlayOn => "p".to_owned(),
        // Turns that are sat out follow from the rest.
        Input::Pass => String::new(),
    };
    inputs.iter().enumerate().map(part).collect()
}

pub(super) fn read(word: &str, rules: &HouseRules) -> Option<Vec<Input>> {
    let is_letter = |c: char| c.is_ascii_lowercase();
    let mut numbers = word.split(is_letter);
    let dice = |pips: &str| {
        let pips: Vec<u8> = pips.split('+').map(|pip| pip.parse().ok()).collect::<Option<_>>()?;
        Dice::new(&pips, rules).map(Input::Dice)
    };
    let mut inputs = Vec::new();
    if let Some(pips) = numbers.next().filter(|pips| !pips.is_empty()) {
        inputs.push(dice(pips)?);
    }
    for (letter, number) in word.matches(is_letter).zip(numbers) {
        inputs.push(match (letter, number) {
            ("c", card) => Input::Card(card.parse::<u16>().ok()?.checked_sub(1)?),
            ("o", option) => Input::Choice(option.parse::<u8>().ok()?.checked_sub(1)?),
            ("r" | "w", "") => Input::Answer(letter == "r"),
            ("p", "") => Input::PlayOn,
            ("d", pips) => dice(pips)?,
            ("s" | "l", score) => {
                let (right, of) = score.split_once('/')?;
                let score = Score { right: right.parse().ok()?, of: of.parse().ok()? };
                if letter == "s" { Input::Score(score) } else { Input::LastScore(score) }
            }
            ("x", "") => Input::ThrowOut,
            ("f", "") => Input::Finish,
            _ => return None,
        });
    }
    Some(inputs)
}

/// A line for each answer, with tabs between the question's number, the seat, `r` or `w`, what was
/// given, and any pupil's name. A line with `closed` after the number ends a round's answers.
pub(super) fn write_answers(sheets: &BTreeMap<usize, Sheet>) -> String {
    let mut lines = String::new();
    for (number, sheet) in sheets.iter().map(|(index, sheet)| (index + 1, sheet)) {
        for Answer { seat, pupil, given, is_right } in &sheet.answers {
            let given = match given {
                Given::Picked(option) => format!("picked {}", option + 1),
                Given::Typed(typed) => format!("typed {typed}"),
                Given::Aloud => "aloud".to_owned(),
                Given::Nothing => "nothing".to_owned(),
            };
            let pupil = pupil.as_ref().map(|name| format!("\t{name}")).unwrap_or_default();
            let verdict = if *is_right { 'r' } else { 'w' };
            lines += &format!("{number}\t{}\t{verdict}\t{given}{pupil}\n", seat + 1);
        }
        if sheet.is_closed {
            lines += &format!("{number}\tclosed\n");
        }
    }
    lines
}

pub(super) fn read_answers(lines: &str, seats: usize) -> Option<BTreeMap<usize, Sheet>> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let mut sheets = BTreeMap::<_, Sheet>::new();
    for line in lines.lines() {
        let parts: Vec<_> = line.splitn(5, '\t').collect();
        let sheet = sheets.entry(index(parts[0])?).or_default();
        match parts[1..] {
            ["closed"] => sheet.is_closed = true,
            [seat, verdict @ ("r" | "w"), given, ref pupil @ ..] => sheet.answers.push(Answer {
                seat: index(seat).filter(|&seat| seat < seats)?,
                pupil: pupil.first().map(|&name| name.to_owned()),
                given: match given.split_once(' ').unwrap_or((given, "")) {
                    ("picked", option) => Given::Picked(index(option)?),
                    ("typed", typed) => Given::Typed(typed.to_owned()),
                    ("aloud", "") => Given::Aloud,
                    ("nothing", "") => Given::Nothing,
                    _ => return None,
                },
                is_right: verdict == "r",
            }),
            _ => return None,
        }
    }
    Some(sheets)
}
