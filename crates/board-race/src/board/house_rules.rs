//! The rules that a board may choose.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::draft::{Draft, Value};
use super::keyword::keywords;
use super::schema::Key;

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
        Self::from_draft(&Draft::default())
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

    pub(crate) fn from_draft(draft: &Draft) -> Self {
        let totals = |key| BTreeSet::from_iter(draft.items(key).filter_map(Value::number::<u8>));
        let rules = Self {
            dice: draft.number(Key::Dice).unwrap_or_default(),
            sides: draft.number(Key::Sides).unwrap_or_default(),
            overshoot: draft.keyword(Key::Overshoot).unwrap_or(Overshoot::Win),
            collision: draft.keyword(Key::Collision).unwrap_or(Collision::Share),
            chain: draft.switch(Key::Chain),
            again_on: totals(Key::AgainOn).into_iter().collect(),
            openings: Vec::new(),
        };
        let opening = |opening: &Draft| {
            let pips: Vec<u8> = opening.items(Key::OpeningDice).filter_map(Value::number).collect();
            Some((Dice::new(&pips, &rules)?.sorted(), opening.number(Key::OpeningGoto)?))
        };
        let openings = draft.items(Key::Opening).map(Value::table).filter_map(opening).collect();
        Self { openings, ..rules }
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self { dice, sides, overshoot, collision, chain, again_on, openings } = self.clone();
        let opening = |(dice, field): (Dice, u16)| {
            let pips = Value::list(dice.pips().to_vec());
            Draft::default().with(Key::OpeningDice, pips).with(Key::OpeningGoto, field)
        };
        Draft::default()
            .with(Key::Dice, dice)
            .with(Key::Sides, sides)
            .with(Key::Overshoot, overshoot)
            .with(Key::Collision, collision)
            .with(Key::Chain, chain)
            .with(Key::AgainOn, Value::list(again_on))
            .with(Key::Opening, Value::list(openings.into_iter().map(opening)))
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

keywords!(Overshoot { Win = "win", Stay = "stay", Bounce = "bounce" });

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

keywords!(Collision { Share = "share", Swap = "swap", Block = "block", SendHome = "send-home" });
