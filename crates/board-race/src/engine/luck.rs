//! The computer's dice and cards.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::board::dice::Dice;
use crate::board::field::{Card, deck_size};
use crate::board::house_rules::HouseRules;
use crate::board::limits;

/// Each throw has its own stretch of the generator's sequence: its dice, then a card.
const NUMBERS_PER_THROW: u128 = limits::DICE as u128 + 1;

/// The dice and cards of a whole game, fixed by a seed.
///
/// They are looked up by their number in the game, so going back never changes what comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Luck {
    pub seed: u64,
}

impl Luck {
    /// The computer's dice for the throw that follows `earlier_throws`.
    pub fn dice(self, earlier_throws: usize, rules: &HouseRules) -> Dice {
        roll(&mut self.generator_at(earlier_throws, 0), rules)
    }

    /// The index of the card that follows `earlier_cards`.
    pub fn card(self, earlier_cards: usize, cards: &[Card]) -> usize {
        draw(&mut self.generator_at(earlier_cards, limits::DICE), cards)
    }

    fn generator_at(self, stretch: usize, offset: usize) -> Pcg64 {
        let mut generator = Pcg64::seed_from_u64(self.seed);
        generator.advance(stretch as u128 * NUMBERS_PER_THROW + offset as u128);
        generator
    }
}

/// Throws a board's dice.
pub(crate) fn roll(generator: &mut impl Rng, rules: &HouseRules) -> Dice {
    Dice::from_fn(rules, |_| below(generator, rules.sides.into()) as u8 + 1)
}

/// Draws a card by weight, and gives its index.
pub(crate) fn draw(generator: &mut impl Rng, cards: &[Card]) -> usize {
    let drawn = below(generator, deck_size(cards));
    let mut passed = 0;
    let is_drawn = |card: &Card| {
        passed += u32::from(card.weight);
        drawn < passed
    };
    cards.iter().position(is_drawn).unwrap_or_default()
}

/// A number in `0..bound`. Saved games depend on this, and `rand` may change how it samples a range.
fn below(generator: &mut impl Rng, bound: u32) -> u32 {
    ((u128::from(generator.next_u64()) * u128::from(bound)) >> u64::BITS) as u32
}
