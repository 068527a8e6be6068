//! The cards and answers that a throw can get, each with its probability.

use super::state::{Input, Need};
use crate::board::Board;
use crate::board::deck::deck_size;
use crate::board::effect::Effect;

/// Shows `visit` each card or answer that can meet a need, with decks full and so many percent of
/// the answers `right`. Of cards that differ only in their words, the first stands for all.
pub(super) fn each_chance(board: &Board, need: Need, right: u8, mut visit: impl FnMut(Input, f64)) {
    match need {
        Need::Answer(_) => {
            for (is_right, percent) in [(true, right), (false, 100 - right)] {
                if percent > 0 {
                    visit(Input::Answer(is_right), f64::from(percent) / 100.0);
                }
            }
        }
        Need::Card(source) => {
            if let Some(Effect::Draw(draw)) = board.effect_at(source) {
                let size: u32 = draw.deck.groups.iter().map(|group| group.copies).sum();
                for group in &draw.deck.groups {
                    visit(
                        Input::Card(group.first as u16),
                        f64::from(group.copies) / f64::from(size),
                    );
                }
            } else {
                let cards = board.cards_at(source);
                let size = f64::from(deck_size(cards));
                for (index, card) in (0..).zip(cards) {
                    visit(Input::Card(index), f64::from(card.weight) / size);
                }
            }
        }
        Need::Dice | Need::Choice(_) | Need::Pass | Need::Nothing(_) => {}
        Need::Question | Need::Score(_) => {}
    }
}
