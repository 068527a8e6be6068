//! How players with no computer draw a card, with exactly the odds that the board gives it.

use std::ops::RangeInclusive;

use race_core::{Board, Card, Effect};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

/// Nobody would cut out more cards than this, unless most of them differ.
const MAX_COPIES: u32 = 64;
const MAX_SECTORS: usize = 12;
/// The thinnest sector of a spinner is 1/24 of the wheel.
const THINNEST_SECTOR: u32 = 24;

/// A named deck, or the cards of a `chance`.
#[derive(Debug)]
pub struct Pile<'a> {
    /// No two piles have the same title.
    pub title: String,
    pub cards: &'a [Card],
    pub put_back: bool,
    pub form: Form,
    /// The first effect that draws from it.
    drawer: &'a Effect,
}

/// What stands in for the computer's draw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    /// So many copies of each card, to cut out.
    Cards(Vec<u32>),
    Spinner,
    Chart(DiceChart),
}

impl<'a> Pile<'a> {
    /// Every pile that some effect draws from.
    pub fn all(board: &'a Board, messages: Messages) -> Vec<Self> {
        let of_throw =
            board.rules().throw.iter().map(|effect| (tr!(messages, "print-turn"), effect));
        let of_fields = board.fields().filter_map(|(number, field)| {
            let unnamed = || tr!(messages, "print-field", field = number);
            Some((
                words::given_text(field.label(), messages).unwrap_or_else(unnamed),
                field.effect()?,
            ))
        });
        let mut piles: Vec<Self> = Vec::new();
        for (place, effect) in of_throw.chain(of_fields) {
            for drawer in effect.with_options() {
                let is_known = piles.iter().any(|pile| pile.serves(drawer));
                let Some(cards) = drawer.cards().filter(|_| !is_known) else { continue };
                // A `chance` has no spinner of its own where there is a die to throw for it.
                let (name, put_back, may_spin) = match drawer {
                    Effect::Draw(draw) => {
                        (words::deck_name(&draw.deck, messages), draw.deck.put_back, true)
                    }
                    _ => (place.clone(), true, board.rules().throw.is_some()),
                };
                let mut titles =
                    [name.clone()].into_iter().chain((2..).map(|n| format!("{name} {n}")));
                let title = titles.find(|title| piles.iter().all(|pile| pile.title != *title));
                let form = if put_back {
                    Form::for_odds(cards, board.rules().sides(), may_spin)
                } else {
                    Form::Cards(cards.iter().map(|card| card.weight().into()).collect())
                };
                piles.push(Self { title: title.unwrap_or(name), cards, put_back, form, drawer });
            }
        }
        piles
    }

    /// The piles that are spinners.
    pub fn spinners(piles: &[Self]) -> impl Iterator<Item = &Self> {
        piles.iter().filter(|pile| pile.form == Form::Spinner)
    }

    /// Whether an effect draws from it.
    pub fn serves(&self, effect: &Effect) -> bool {
        match (self.drawer, effect) {
            (Effect::Draw(one), Effect::Draw(other)) => one.deck.number == other.deck.number,
            (one, other) => one == other,
        }
    }
}

/// Shares out the ways in which one die can fall in a number of throws.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DiceChart {
    sides: u32,
    pub throws: u32,
    /// The ways that choose each card, numbered from 0 in dictionary order.
    pub rows: Vec<RangeInclusive<u32>>,
    /// The ways that cannot be shared out fairly, after which the die is thrown anew.
    pub spare: Option<RangeInclusive<u32>>,
}

impl Form {
    /// For cards that are put back. A spinner or one throw is the least trouble, then cards, then
    /// several throws. Questions and pictures are best on cards.
    fn for_odds(cards: &[Card], sides: u8, may_spin: bool) -> Self {
        let weights = cards.iter().map(|card| u32::from(card.weight()));
        let common = weights.clone().fold(0, greatest_common_divisor);
        let copies: Vec<u32> = weights.map(|weight| weight / common).collect();
        let (sides, size): (u32, u32) = (sides.into(), copies.iter().sum());
        let asks = cards.iter().any(|card| card.question().is_some() || card.picture.is_some());
        let is_few = (2..=MAX_SECTORS).contains(&cards.len());
        if may_spin && !asks && is_few && copies.iter().all(|count| count * THINNEST_SECTOR >= size)
        {
            return Self::Spinner;
        }
        if (asks || size > sides) && size <= MAX_COPIES.max(2 * cards.len() as u32) {
            return Self::Cards(copies);
        }
        let throws = (size - 1).checked_ilog(sides).map_or(1, |digits| digits + 1);
        let (ways, mut given) = (sides.pow(throws), 0);
        let row = |copies: &u32| {
            let first = given;
            given += copies * (ways / size);
            first..=given - 1
        };
        let rows = copies.iter().map(row).collect();
        Self::Chart(DiceChart {
            sides,
            throws,
            rows,
            spare: (given < ways).then(|| given..=ways - 1),
        })
    }
}

impl DiceChart {
    /// The pips for a row: `4`, `1–3`, or for several throws `1·1·1 – 2·6·4`.
    pub fn pips(&self, ways: &RangeInclusive<u32>) -> String {
        let [first, last] = [ways.start(), ways.end()].map(|way| {
            let pip = |place: u32| (way / self.sides.pow(place) % self.sides + 1).to_string();
            (0..self.throws).rev().map(pip).collect::<Vec<_>>().join("·")
        });
        match self.throws {
            _ if first == last => first,
            1 => format!("{first}–{last}"),
            _ => format!("{first} – {last}"),
        }
    }
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use race_core::Action;

    fn deck(weights: &[u16], sides: u8) -> Form {
        let card = |&weight: &u16| Card {
            weight,
            text: None,
            action: Action::default(),
            question: None,
            picture: None,
        };
        Form::for_odds(&weights.iter().map(card).collect::<Vec<_>>(), sides, false)
    }

    fn rows(weights: &[u16], sides: u8) -> Vec<String> {
        let Form::Chart(chart) = deck(weights, sides) else { panic!("not a chart") };
        chart.rows.iter().chain(&chart.spare).map(|ways| chart.pips(ways)).collect()
    }

    #[test]
    fn a_small_deck_takes_one_throw() {
        assert_eq!(rows(&[7], 6), ["1–6"]);
        assert_eq!(rows(&[200, 100], 6), ["1–4", "5–6"]);
        assert_eq!(rows(&[3, 1], 6), ["1–3", "4", "5–6"]);
    }

    #[test]
    fn a_middling_deck_is_cut_out_in_its_lowest_terms() {
        assert_eq!(deck(&[40, 20, 10], 6), Form::Cards(vec![4, 2, 1]));
    }

    #[test]
    fn a_huge_deck_takes_several_throws() {
        assert_eq!(rows(&[99, 1], 6), ["1·1·1 – 6·3·6", "6·4·1 – 6·4·2", "6·4·3 – 6·6·6"]);
    }

    #[test]
    fn a_chart_keeps_the_odds_with_any_die() {
        let largest: Vec<u16> = (937..=1_000).collect();
        for sides in 2..=20 {
            for weights in [&[1, 1][..], &[215, 1], &[1_000, 3, 64], &largest] {
                let Form::Chart(chart) = deck(weights, sides) else { panic!("not a chart") };
                let ways: Vec<usize> = chart.rows.iter().map(|row| row.clone().count()).collect();
                let (all, size): (usize, u16) = (ways.iter().sum(), weights.iter().sum());
                for (ways, &weight) in ways.iter().zip(weights) {
                    assert_eq!(ways * usize::from(size), usize::from(weight) * all);
                }
                let spare = chart.spare.map_or(0, Iterator::count);
                assert_eq!(all + spare, usize::from(sides).pow(chart.throws));
                assert!(spare < all);
            }
        }
    }
}
