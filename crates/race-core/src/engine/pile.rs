//! A deck in play.

use rand::Rng;

use super::luck::pick_by_weight;
use crate::board::deck::Deck;

/// What is left of a deck since it was last shuffled. The default is a deck that is about to be.
///
/// Picking each card at random from those left is the same as shuffling them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pile {
    /// The copies of each card, or nothing once they are all dealt.
    left: Vec<u16>,
    last: Option<usize>,
    /// How many cards have been drawn in the whole game.
    drawn: usize,
}

impl Pile {
    pub fn drawn(&self) -> usize {
        self.drawn
    }

    /// The index of the next card. It stays in the pile until it is [taken](Self::take).
    pub fn pick(&self, deck: &Deck, generator: &mut impl Rng) -> usize {
        if !self.left.is_empty() {
            return pick_by_weight(generator, self.left.iter().copied());
        }
        // After a shuffle, no copy of the card that was drawn last comes first.
        let barred = self.last.filter(|_| !deck.put_back && deck.cards.len() > 1);
        let cards = deck.cards.iter().enumerate();
        pick_by_weight(
            generator,
            cards.map(|(index, card)| if Some(index) == barred { 0 } else { card.weight }),
        )
    }

    /// Notes that a card was drawn. One from a real deck may be any, even one whose copies are
    /// all dealt.
    pub fn take(&mut self, deck: &Deck, card: usize) {
        (self.last, self.drawn) = (Some(card), self.drawn + 1);
        if deck.put_back {
            return;
        }
        if self.left.is_empty() {
            self.left.extend(deck.cards.iter().map(|card| card.weight));
        }
        self.left[card] = self.left[card].saturating_sub(1);
        if self.left.iter().all(|&copies| copies == 0) {
            self.left.clear();
        }
    }
}
