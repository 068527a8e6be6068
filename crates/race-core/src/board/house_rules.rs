//! The rules that a board may choose.

use std::sync::Arc;

use super::deck::Deck;
use super::dice::Dice;
use super::draft::{Draft, Value};
use super::effect::{Draw, Effect};
use super::keyword::keywords;
use super::schema::Key;

/// The `[rules]` of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HouseRules {
    #[doc(hidden)]
    pub dice: u8,
    #[doc(hidden)]
    pub sides: u8,
    #[doc(hidden)]
    pub overshoot: Overshoot,
    #[doc(hidden)]
    pub collision: Collision,
    #[doc(hidden)]
    pub chain: bool,
    #[doc(hidden)]
    pub again_on: Vec<u8>,
    #[doc(hidden)]
    pub again_on_double: bool,
    #[doc(hidden)]
    pub streak: Option<Streak>,
    /// The dice of each are sorted.
    #[doc(hidden)]
    pub openings: Vec<(Dice, u16)>,
    /// The question, draw or choice that takes the place of the dice.
    #[doc(hidden)]
    pub throw: Option<Effect>,
    /// The draw of the question that is put to every team in a round.
    #[doc(hidden)]
    pub rounds: Option<Effect>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self::from_draft(&Draft::default(), &[])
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

    /// Whether these dice earn another throw.
    pub(crate) fn is_lucky(&self, dice: Dice) -> bool {
        let is_double = || dice.pips().iter().all(|&pips| pips == dice.pips()[0]);
        (!self.again_on.is_empty() && self.again_on.contains(&dice.total()))
            || (self.again_on_double && is_double())
    }

    /// Whether a pawn's moves can depend on the other pawns, whatever the fields do.
    pub(crate) fn involve_other_pawns(&self) -> bool {
        // Every rule is named, so that a new one has to be considered here.
        #[rustfmt::skip]
        let Self {
            collision, throw,
            dice: _, sides: _, overshoot: _, chain: _,
            again_on: _, again_on_double: _, streak: _, openings: _, rounds: _,
        } = self;
        *collision != Collision::Share || throw.as_ref().is_some_and(Effect::involves_other_pawns)
    }

    /// Whether a throw can depend on earlier ones by more than where they left the pawns.
    pub(crate) fn remember_throws(&self) -> bool {
        #[rustfmt::skip]
        let Self {
            streak,
            dice: _, sides: _, overshoot: _, collision: _, chain: _,
            again_on: _, again_on_double: _, openings: _, throw: _, rounds: _,
        } = self;
        streak.is_some()
    }

    pub(crate) fn from_draft(draft: &Draft, decks: &[Arc<Deck>]) -> Self {
        let streak = draft.table(Key::Streak);
        let streak = streak.number(Key::Throws).zip(streak.keyword(Key::Penalty));
        let rules = Self {
            dice: draft.number(Key::Dice).unwrap_or_default(),
            sides: draft.number(Key::Sides).unwrap_or_default(),
            overshoot: draft.keyword(Key::Overshoot).unwrap_or(Overshoot::Win),
            collision: draft.keyword(Key::Collision).unwrap_or(Collision::Share),
            chain: draft.switch(Key::Chain),
            again_on: draft.totals(Key::AgainOn),
            again_on_double: draft.switch(Key::AgainOnDouble),
            streak: streak.map(|(throws, penalty)| Streak { throws, penalty }),
            openings: Vec::new(),
            throw: Effect::from_draft(draft.table(Key::Throw), decks),
            rounds: draft.name(Key::Rounds).map(|name| Effect::Draw(Draw::of_deck(name, decks))),
        };
        let opening = |opening: &Draft| {
            let pips: Vec<u8> =
                opening.items(Key::OpeningDice).filter_map(Value::number::<u8>).collect();
            Some((Dice::new(&pips, &rules)?.sorted(), opening.number(Key::OpeningGoto)?))
        };
        let openings = draft.items(Key::Opening).map(Value::table).filter_map(opening).collect();
        Self { openings, ..rules }
    }

    pub(crate) fn to_draft(&self) -> Draft {
        #[rustfmt::skip]
        let Self {
            dice, sides, overshoot, collision, chain,
            again_on, again_on_double, streak, openings, throw, rounds,
        } = self.clone();
        let streak = streak.map(|Streak { throws, penalty }| {
            Draft::default().with(Key::Throws, throws).with(Key::Penalty, penalty)
        });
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
            .with_items(Key::AgainOn, again_on)
            .with(Key::AgainOnDouble, again_on_double)
            .with_some(Key::Streak, streak)
            .with_items(Key::Opening, openings.into_iter().map(opening))
            .with_some(Key::Throw, throw.as_ref().map(Effect::to_draft))
            .with_some(Key::Rounds, rounds.and_then(|draw| draw.to_draft().get(Key::Draw).cloned()))
    }
}

/// What becomes of a walk that would pass FINISH.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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

/// The last of so many lucky throws in a row is not walked, and brings a penalty.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Streak {
    pub throws: u8,
    pub penalty: Penalty,
}

/// What one lucky throw too many costs. Each ends the turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Penalty {
    /// The pawn stays.
    LoseThrow,
    /// It returns to where the turn began.
    UndoTurn,
    /// It goes to START.
    SendHome,
}

keywords!(Penalty { LoseThrow = "lose-throw", UndoTurn = "undo-turn", SendHome = "send-home" });
