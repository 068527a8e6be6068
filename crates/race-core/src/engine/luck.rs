//! The computer's dice, cards and answers.

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::board::deck::Card;
use crate::board::dice::Dice;
use crate::board::house_rules::HouseRules;
use crate::board::limits;

/// All the luck of a game, fixed by a seed.
///
/// Each piece is looked up by its number in the game, so going back never changes what comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Luck {
    pub seed: u64,
}

/// A sequence of luck that the others do not affect.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    Dice,
    /// The cards of all `chance` keys together.
    Chance,
    /// Whether the computer answers right.
    Answers,
    /// The order of the answers to a multiple-choice question.
    Order,
    /// The cards of the deck with this number. The number after the last is for rounds.
    Deck(usize),
}

impl Luck {
    /// The generator for the piece of a stream that follows so many `earlier` ones.
    ///
    /// Saved games rest on these offsets, so they never change.
    pub fn generator(self, stream: Stream, earlier: usize) -> Pcg64 {
        /// 2^128 over the golden ratio, whose multiples lie far apart in the generator's cycle.
        const FAR: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        const DICE: u128 = limits::DICE as u128;
        let (first, stride) = match stream {
            Stream::Dice => (0, DICE + 1),
            Stream::Chance => (DICE, DICE + 1),
            Stream::Answers => (FAR, 1),
            Stream::Order => (FAR.wrapping_mul(2), 8),
            Stream::Deck(number) => (FAR.wrapping_mul(3 + number as u128), 1),
        };
        let mut generator = Pcg64::seed_from_u64(self.seed);
        generator.advance(first.wrapping_add(earlier as u128 * stride));
        generator
    }
}

/// Throws a board's dice.
pub fn roll(generator: &mut impl Rng, rules: &HouseRules) -> Dice {
    Dice::from_fn(rules, |_| below(generator, rules.sides.into()) as u8 + 1)
}

/// Draws from a whole deck, and gives the card's index.
pub fn draw(generator: &mut impl Rng, cards: &[Card]) -> usize {
    pick_by_weight(generator, cards.iter().map(Card::weight))
}

/// Whether a player who knows so many percent of the answers knows this one.
pub fn knows(generator: &mut impl Rng, percent: u8) -> bool {
    below(generator, 100) < percent.into()
}

/// The numbers below `count` in a random order, by the Fisher–Yates shuffle.
///
/// `rand`'s own shuffle gives another order, which would move the answers of a saved question.
pub(super) fn shuffled(generator: &mut impl Rng, count: usize) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    for last in (1..count).rev() {
        order.swap(last, below(generator, last as u32 + 1) as usize);
    }
    order
}

/// The index of one of the weights, each as likely as it is large.
pub(super) fn pick_by_weight(
    generator: &mut impl Rng,
    weights: impl Iterator<Item = u16> + Clone,
) -> usize {
    let mut weights = weights.map(u32::from);
    let drawn = below(generator, weights.clone().sum());
    let mut passed = 0;
    let is_drawn = |weight| {
        passed += weight;
        drawn < passed
    };
    weights.position(is_drawn).unwrap_or_default()
}

/// A number in `0..bound`.
///
/// Saved games rest on each number taking 64 bits of the generator, so the range is one of `u64`.
/// The games in `fixtures/` would show it if `rand` came to sample differently.
#[inline]
pub fn below(generator: &mut impl Rng, bound: u32) -> u32 {
    generator.random_range(0..u64::from(bound)) as u32
}
