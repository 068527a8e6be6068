//! The pips of one throw.

use std::fmt;

use super::house_rules::HouseRules;
use super::limits;

/// The pips of one throw. Shown as `3+6`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice {
    /// Unused places hold 0.
    pips: [u8; limits::DICE],
    count: u8,
}

impl Dice {
    /// The throw with these pips, if the board's dice can show them.
    pub(crate) fn new(pips: &[u8], rules: &HouseRules) -> Option<Self> {
        let possible = pips.len() == usize::from(rules.dice)
            && pips.iter().all(|pip| (1..=rules.sides).contains(pip));
        possible.then(|| Self::from_fn(rules, |die| pips[die]))
    }

    /// Throws each of the board's dice with `face`, which must give one that it has.
    pub(crate) fn from_fn(rules: &HouseRules, mut face: impl FnMut(usize) -> u8) -> Self {
        let count = rules.dice;
        let pips = std::array::from_fn(|die| if die < count.into() { face(die) } else { 0 });
        Self { pips, count }
    }

    /// Every way that the board's dice can fall.
    pub(crate) fn all(rules: &HouseRules) -> impl ExactSizeIterator<Item = Self> {
        let sides = u32::from(rules.sides);
        (0..sides.pow(rules.dice.into())).map(move |way| {
            Self::from_fn(rules, |die| (way / sides.pow(die as u32) % sides + 1) as u8)
        })
    }

    /// What each die shows.
    pub fn pips(&self) -> &[u8] {
        &self.pips[..self.count.into()]
    }

    /// Their sum.
    pub fn total(self) -> u8 {
        self.pips.iter().sum()
    }

    pub(crate) fn sorted(mut self) -> Self {
        self.pips[..self.count.into()].sort_unstable();
        self
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (die, pips) in self.pips().iter().enumerate() {
            write!(formatter, "{}{pips}", if die == 0 { "" } else { "+" })?;
        }
        Ok(())
    }
}
