//! How to draw a card at a table, with exactly the odds that the board gives it.

use std::ops::RangeInclusive;

use termio::lang::Messages;
use termio::tr;

use race_core::{Board, Card, Effect};
use race_words as words;

/// More copies than anyone would cut out, unless there are half as many different cards.
const MAX_COPIES: u32 = 64;
const MAX_SECTORS: usize = 12;
/// The thinnest sector of a spinner is one part in so many.
const THINNEST_SECTOR: u32 = 24;

/// A named deck, or the cards of a `chance`.
#[derive(Debug)]
pub struct Pile<'a> {
    /// No two have the same.
    pub title: String,
    pub cards: &'a [Card],
    pub put_back: bool,
    pub form: Form,
    /// The first of those that draw from it.
    drawer: &'a Effect,
}

/// What stands in for the computer's draw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    /// So many copies of each card, to cut out.
    Cards(Vec<u32>),
    Spinner,
    Table(DiceTable),
}

impl<'a> Pile<'a> {
    /// Each that something draws from, once.
    pub fn all(board: &'a Board, messages: Messages) -> Vec<Self> {
        let of_throw = board.rules().throw.iter().map(|it| (tr!(messages, "print-turn"), it));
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
                    Effect::Draw(it) => {
                        (words::deck_name(&it.deck, messages), it.deck.put_back, true)
                    }
                    _ => (place.clone(), true, board.rules().throw.is_some()),
                };
                let mut titles =
                    [name.clone()].into_iter().chain((2..).map(|n| format!("{name} {n}")));
                let title = titles.find(|it| piles.iter().all(|pile| pile.title != *it));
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

    /// Those that are spinners. A lone one goes without its title.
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
pub struct DiceTable {
    sides: u32,
    pub throws: u32,
    /// The ways that choose each card, numbered from 0 in dictionary order.
    pub rows: Vec<RangeInclusive<u32>>,
    /// The ways that cannot be shared out fairly, after which the die is thrown anew.
    pub spare: Option<RangeInclusive<u32>>,
}

impl Form {
    /// For cards that are put back. A spinner or one throw is the least trouble, then cards, then
    /// several throws. Questions are best on cards.
    fn for_odds(cards: &[Card], sides: u8, may_spin: bool) -> Self {
        let weights = cards.iter().map(|card| u32::from(card.weight()));
        let common = weights.clone().fold(0, greatest_common_divisor);
        let copies: Vec<u32> = weights.map(|weight| weight / common).collect();
        let (sides, size): (u32, u32) = (sides.into(), copies.iter().sum());
        let asks = cards.iter().any(|card| card.question().is_some());
        let is_few = (2..=MAX_SECTORS).contains(&cards.len());
        if may_spin && !asks && is_few && copies.iter().all(|it| it * THINNEST_SECTOR >= size) {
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
        Self::Table(DiceTable {
            sides,
            throws,
            rows,
            spare: (given < ways).then(|| given..=ways - 1),
        })
    }
}

impl DiceTable {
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
        let card =
            |&weight: &u16| Card { weight, text: None, action: Action::default(), question: None };
        Form::for_odds(&weights.iter().map(card).collect::<Vec<_>>(), sides, false)
    }

    fn rows(weights: &[u16], sides: u8) -> Vec<String> {
        let Form::Table(table) = deck(weights, sides) else { panic!("not a table") };
        table.rows.iter().chain(&table.spare).map(|ways| table.pips(ways)).collect()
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
    fn a_table_keeps_the_odds_with_any_die() {
        let largest: Vec<u16> = (937..=1_000).collect();
        for sides in 2..=20 {
            for weights in [&[1, 1][..], &[215, 1], &[1_000, 3, 64], &largest] {
                let Form::Table(table) = deck(weights, sides) else { panic!("not a table") };
                let ways: Vec<usize> = table.rows.iter().map(|row| row.clone().count()).collect();
                let (all, size): (usize, u16) = (ways.iter().sum(), weights.iter().sum());
                for (ways, &weight) in ways.iter().zip(weights) {
                    assert_eq!(ways * usize::from(size), usize::from(weight) * all);
                }
                let spare = table.spare.map_or(0, Iterator::count);
                assert_eq!(all + spare, usize::from(sides).pow(table.throws));
                assert!(spare < all);
            }
        }
    }
}
