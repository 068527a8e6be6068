//! Every way that a throw can go, with its probability.

use std::collections::BTreeMap;

use super::event::Event;
use super::throw::{Sequel, throw};
use super::turn::{MAX_PLAYERS, Pawn};
use crate::board::dice::Dice;
use crate::board::field::deck_size;
use crate::board::house_rules::HouseRules;
use crate::board::{Board, START};

/// One way that a throw can go.
pub(crate) struct Branch<'a> {
    pub probability: f64,
    /// The pawns after it.
    pub pawns: &'a [Pawn],
    pub sequel: Sequel,
    pub events: &'a [Event],
}

/// Lists the branches of throws on one board, by playing each through the engine.
pub(crate) struct Odds<'a> {
    board: &'a Board,
    from_start: Vec<(Dice, f64)>,
    from_elsewhere: Vec<(Dice, f64)>,
    /// Kept for its allocation.
    events: Vec<Event>,
}

impl<'a> Odds<'a> {
    pub fn new(board: &'a Board) -> Self {
        let rules = board.rules();
        let from_elsewhere = distinct_throws(rules, |_| None);
        let from_start = match rules.openings.is_empty() {
            true => from_elsewhere.clone(),
            false => distinct_throws(rules, |dice| rules.opening_for(dice)),
        };
        Self { board, from_start, from_elsewhere, events: Vec::new() }
    }

    /// Shows `visit` each branch of a throw by the pawn in `seat`. Their probabilities add up to 1.
    pub fn each_branch(&mut self, before: &[Pawn], seat: usize, mut visit: impl FnMut(Branch<'_>)) {
        let on_start = before[seat].field == START;
        let mut room = [Pawn::default(); MAX_PLAYERS];
        let pawns = &mut room[..before.len()];
        for &(dice, probability) in if on_start { &self.from_start } else { &self.from_elsewhere } {
            // Playing the first card tells whether there are more.
            let (mut card, mut card_count, mut deck) = (0, 1, None);
            while card < card_count {
                let mut share = 1.0;
                let draw = |cards: &'a [_]| {
                    let size = *deck.get_or_insert_with(|| deck_size(cards));
                    (card_count, share) =
                        (cards.len(), f64::from(cards[card].weight) / f64::from(size));
                    card
                };
                pawns.copy_from_slice(before);
                self.events.clear();
                let sequel =
                    throw(self.board, pawns, seat, dice, draw, |event| self.events.push(event));
                visit(Branch {
                    probability: probability * share,
                    pawns,
                    sequel,
                    events: &self.events,
                });
                card += 1;
            }
        }
    }
}

/// One throw to stand for all that share a total and an opening, with their joint probability.
fn distinct_throws(rules: &HouseRules, opening: impl Fn(Dice) -> Option<u16>) -> Vec<(Dice, f64)> {
    let sides = u32::from(rules.sides);
    let all = sides.pow(rules.dice.into());
    let mut kinds = BTreeMap::new();
    for throw in 0..all {
        let dice = Dice::from_fn(rules, |die| (throw / sides.pow(die as u32) % sides + 1) as u8);
        kinds.entry((dice.total(), opening(dice))).or_insert((dice, 0)).1 += 1;
    }
    kinds.into_values().map(|(dice, ways)| (dice, f64::from(ways) / f64::from(all))).collect()
}
