//! The rules that a board may choose.

use super::dice::Dice;

/// The `[rules]` of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HouseRules {
    pub(crate) dice: u8,
    pub(crate) sides: u8,
    pub(crate) overshoot: Overshoot,
    pub(crate) collision: Collision,
    pub(crate) chain: bool,
    pub(crate) again_on: Vec<u8>,
    /// The dice of each are sorted.
    pub(crate) openings: Vec<(Dice, u16)>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            dice: 1,
            sides: 6,
            overshoot: Overshoot::Win,
            collision: Collision::Share,
            chain: true,
            again_on: Vec::new(),
            openings: Vec::new(),
        }
    }
}

impl HouseRules {
    /// How many dice are thrown.
    pub fn dice(&self) -> u8 {
        self.dice
    }

    /// How many sides each has.
    pub fn sides(&self) -> u8 {
        self.sides
    }

    /// What becomes of a walk past FINISH.
    pub fn overshoot(&self) -> Overshoot {
        self.overshoot
    }

    /// What happens when a pawn comes to rest on others.
    pub fn collision(&self) -> Collision {
        self.collision
    }

    /// Whether a field that a pawn is moved to acts as well.
    pub fn chain(&self) -> bool {
        self.chain
    }

    /// The totals that earn another throw.
    pub fn again_on(&self) -> &[u8] {
        &self.again_on
    }

    /// The throws from START that jump, each with the field that it lands on.
    pub fn openings(&self) -> impl Iterator<Item = (Dice, u16)> {
        self.openings.iter().copied()
    }

    /// Where these dice, in any order, take a pawn from START, if they are an opening.
    pub(crate) fn opening_for(&self, dice: Dice) -> Option<u16> {
        let thrown = dice.sorted();
        self.openings().find(|&(opening, _)| opening == thrown).map(|(_, field)| field)
    }
}

/// What becomes of a walk that would pass FINISH.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overshoot {
    /// It wins.
    Win,
    /// It is not made.
    Stay,
    /// The rest is counted backwards.
    Bounce,
}

/// What happens when a pawn comes to rest on others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collision {
    /// Nothing.
    Share,
    /// They go to where its throw began.
    Swap,
    /// It goes back to where its throw began.
    Block,
    /// They go to START.
    SendHome,
}
