//! A throw as one word of a save, such as `3+6`, or `4o2c17w`.
//!
//! The pips come first, if there are dice. Then, in the order in which they were given: `c` and a
//! card, `o` and an option, both counted from 1; `r` or `w` for a right or a wrong answer; and `p`
//! if the others played on after this throw had won.

use crate::board::dice::Dice;
use crate::board::house_rules::HouseRules;
use crate::engine::state::Input;

pub(super) fn write(inputs: &[Input]) -> String {
    let part = |input: &Input| match *input {
        Input::Dice(dice) => dice.to_string(),
        Input::Card(card) => format!("c{}", card + 1),
        Input::Choice(option) => format!("o{}", option + 1),
        Input::Answer(is_right) => if is_right { "r" } else { "w" }.to_owned(),
        Input::PlayOn => "p".to_owned(),
        // Turns that are sat out follow from the rest.
        Input::Pass => String::new(),
    };
    inputs.iter().map(part).collect()
}

pub(super) fn read(word: &str, rules: &HouseRules) -> Option<Vec<Input>> {
    let is_letter = |c: char| c.is_ascii_lowercase();
    let mut numbers = word.split(is_letter);
    let mut inputs = Vec::new();
    if let Some(pips) = numbers.next().filter(|pips| !pips.is_empty()) {
        let pips: Vec<u8> =
            pips.split('+').map(|pip| pip.parse::<u8>().ok()).collect::<Option<_>>()?;
        inputs.push(Input::Dice(Dice::new(&pips, rules)?));
    }
    for (letter, number) in word.matches(is_letter).zip(numbers) {
        inputs.push(match (letter, number) {
            ("c", card) => Input::Card(card.parse::<u16>().ok()?.checked_sub(1)?),
            ("o", option) => Input::Choice(option.parse::<u8>().ok()?.checked_sub(1)?),
            ("r" | "w", "") => Input::Answer(letter == "r"),
            ("p", "") => Input::PlayOn,
            _ => return None,
        });
    }
    Some(inputs)
}
