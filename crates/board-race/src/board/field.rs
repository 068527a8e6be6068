//! Special fields and what they do.

use super::text::Text;

/// A field with a name, a story or an effect.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Field {
    pub(crate) label: Option<Text>,
    pub(crate) text: Option<Text>,
    pub(crate) effect: Option<Effect>,
}

impl Field {
    /// A short name for the drawing.
    pub fn label(&self) -> Option<&Text> {
        self.label.as_ref()
    }

    /// The story told on arrival.
    pub fn text(&self) -> Option<&Text> {
        self.text.as_ref()
    }

    /// What it does to a pawn, if anything.
    pub fn effect(&self) -> Option<&Effect> {
        self.effect.as_ref()
    }
}

/// What a field does to a pawn.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// The same every time.
    Act(Action),
    /// A pawn alone here cannot throw.
    Hold,
    /// One of these cards is drawn. There is at least one.
    Chance(Vec<Card>),
}

/// What a field or a card tells a pawn to do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Action {
    pub(crate) movement: Option<Movement>,
    pub(crate) skip: u8,
    pub(crate) again: bool,
}

impl Action {
    /// Where the pawn goes, if anywhere.
    pub fn movement(self) -> Option<Movement> {
        self.movement
    }

    /// How many turns it misses.
    pub fn skip(self) -> u8 {
        self.skip
    }

    /// Whether it throws again.
    pub fn again(self) -> bool {
        self.again
    }
}

/// A way for a field or a card to move a pawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Movement {
    /// Go to this field.
    Goto(u16),
    /// Walk so many fields forward or, below zero, back.
    Move(i16),
    /// Walk the throw's total once more, in the current heading.
    Repeat,
    /// Change places with another pawn.
    Swap(Rival),
}

/// The pawn that a `swap` looks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rival {
    /// The one furthest ahead of the field.
    Leader,
    /// The one furthest behind it.
    Last,
}

/// One card of a chance field.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Card {
    pub(crate) weight: u16,
    pub(crate) text: Option<Text>,
    pub(crate) action: Action,
}

impl Card {
    /// How many copies of it the deck holds.
    pub fn weight(&self) -> u16 {
        self.weight
    }

    /// What is written on it.
    pub fn text(&self) -> Option<&Text> {
        self.text.as_ref()
    }

    /// What it does.
    pub fn action(&self) -> Action {
        self.action
    }
}

/// The sum of the cards' weights.
pub(crate) fn deck_size(cards: &[Card]) -> u32 {
    cards.iter().map(|card| u32::from(card.weight)).sum()
}
