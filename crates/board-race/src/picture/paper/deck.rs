//! How to draw a chance card at a table, with exactly the odds that the board gives it.

use std::ops::RangeInclusive;

use crate::Card;

/// More cards than anyone would cut out.
const MAX_CARDS: u32 = 64;

/// What stands in for the computer's draw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Deck {
    /// So many copies of each card, to cut out.
    CutOut(Vec<u32>),
    Table(DiceTable),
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

impl Deck {
    /// One throw is the least trouble, then cards, then several throws.
    pub fn of(cards: &[Card], sides: u8) -> Self {
        let weights = cards.iter().map(|card| u32::from(card.weight()));
        let common = weights.clone().fold(0, greatest_common_divisor);
        let copies: Vec<u32> = weights.map(|weight| weight / common).collect();
        let (sides, size) = (u32::from(sides), copies.iter().sum());
        if (sides + 1..=MAX_CARDS).contains(&size) {
            return Self::CutOut(copies);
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
    use crate::Action;

    fn deck(weights: &[u16], sides: u8) -> Deck {
        let card =
            |&weight: &u16| Card { weight, text: None, action: Action::default(), question: None };
        Deck::of(&weights.iter().map(card).collect::<Vec<_>>(), sides)
    }

    fn rows(weights: &[u16], sides: u8) -> Vec<String> {
        let Deck::Table(table) = deck(weights, sides) else { panic!("not a table") };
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
        assert_eq!(deck(&[40, 20, 10], 6), Deck::CutOut(vec![4, 2, 1]));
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
                let Deck::Table(table) = deck(weights, sides) else { panic!("not a table") };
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
