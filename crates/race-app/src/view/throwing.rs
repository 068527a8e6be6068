//! What a board is thrown with: dice, a spinner or cards.

use std::collections::BTreeSet;

use race_core::{Board, Effect};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;
use termio::tr;

use super::beats::card_signs;

/// More signs would be too small on the spinner that the page draws.
const MAX_SECTORS: usize = 8;

/// The words and the icon for the dice, the spinner or the cards.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Throwing {
    name: String,
    icon: &'static str,
    /// What the big button says.
    action: String,
    /// Asks whether it is on the screen or real.
    question: String,
    /// The answer that it is real.
    real: String,
}

impl Throwing {
    pub fn new(board: &Board, messages: Messages) -> Self {
        let (rules, with) = (board.rules(), words::thrown_with(board.rules()));
        Self {
            name: tr!(messages, "form-dice", with = with),
            icon: match rules.throw {
                None => "🎲",
                // No emoji is a spinner, but a compass is a dial with a needle too.
                Some(_) if words::has_spinner(rules) => "🧭",
                Some(_) => "🃏",
            },
            action: tr!(messages, "web-throw", with = with),
            question: tr!(messages, "web-which-dice", with = with),
            real: tr!(messages, "web-real-dice", with = with),
        }
    }
}

/// The signs on a spinner's sectors, as SVG files, in the order of its cards. There are none unless
/// the sectors are few and equal, and can be told apart by their signs.
pub fn sectors(board: &Board) -> Vec<String> {
    let spinner = board.rules().throw.as_ref().filter(|_| words::has_spinner(board.rules()));
    let cards = spinner.and_then(Effect::cards).unwrap_or_default();
    if cards.len() > MAX_SECTORS || cards.iter().any(|card| card.weight != cards[0].weight) {
        return Vec::new();
    }
    let signs: Vec<_> = cards.iter().filter_map(|card| card_signs(card, None)).collect();
    if signs.iter().collect::<BTreeSet<_>>().len() == cards.len() { signs } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spinner_is_drawn_only_if_the_drawing_is_true_to_it() {
        for (cards, count) in [
            ("{ move = 1 }, { move = 2 }, { move = 3 }", 3),
            ("{ move = 1 }, { move = 2, weight = 2 }", 0),
            ("{ move = 1 }, { move = 1, text = 'Hop' }", 0),
            ("{ move = 1 }, { goto = 5 }", 0),
        ] {
            let board = Board::from_toml(&format!("finish = 9\nrules.throw.chance = [{cards}]"));
            assert_eq!(sectors(&board.unwrap()).len(), count, "{cards}");
        }
    }
}
