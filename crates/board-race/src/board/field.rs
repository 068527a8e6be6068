//! Special fields and what they do.

use super::draft::{Draft, Value};
use super::keyword::keywords;
use super::schema::Key;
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

    pub(crate) fn from_draft(draft: &Draft) -> Self {
        Self {
            label: draft.text(Key::Label).cloned(),
            text: draft.text(Key::Text).cloned(),
            effect: Effect::from_draft(draft),
        }
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self { label, text, effect } = self;
        let draft = effect.as_ref().map(Effect::to_draft).unwrap_or_default();
        draft.with_some(Key::Label, label.clone()).with_some(Key::Text, text.clone())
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

impl Effect {
    pub(crate) fn from_draft(draft: &Draft) -> Option<Self> {
        if draft.has(Key::Chance) {
            let cards = draft.items(Key::Chance).map(|card| Card::from_draft(card.table()));
            Some(Self::Chance(cards.collect()))
        } else if draft.switch(Key::Hold) {
            Some(Self::Hold)
        } else {
            let action = Action::from_draft(draft);
            (action != Action::default()).then_some(Self::Act(action))
        }
    }

    fn to_draft(&self) -> Draft {
        match self {
            Self::Act(action) => action.to_draft(),
            Self::Hold => Draft::default().with(Key::Hold, true),
            Self::Chance(cards) => {
                Draft::default().with(Key::Chance, Value::list(cards.iter().map(Card::to_draft)))
            }
        }
    }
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

    pub(crate) fn from_draft(draft: &Draft) -> Self {
        let movement = (draft.number(Key::Goto).map(Movement::Goto))
            .or_else(|| draft.number(Key::Move).map(Movement::Move))
            .or_else(|| draft.switch(Key::Repeat).then_some(Movement::Repeat))
            .or_else(|| draft.keyword(Key::Swap).map(Movement::Swap));
        let skip = draft.number(Key::Skip).unwrap_or(0);
        Self { movement, skip, again: draft.switch(Key::Again) }
    }

    pub(crate) fn to_draft(self) -> Draft {
        let Self { movement, skip, again } = self;
        let draft = Draft::default();
        let draft = match movement {
            None => draft,
            Some(Movement::Goto(field)) => draft.with(Key::Goto, field),
            Some(Movement::Move(steps)) => draft.with(Key::Move, steps),
            Some(Movement::Repeat) => draft.with(Key::Repeat, true),
            Some(Movement::Swap(rival)) => draft.with(Key::Swap, rival),
        };
        draft.with_some(Key::Skip, (skip > 0).then_some(skip)).with(Key::Again, again)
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

keywords!(Rival { Leader = "leader", Last = "last" });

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

    pub(crate) fn from_draft(draft: &Draft) -> Self {
        Self {
            weight: draft.number(Key::Weight).unwrap_or(1),
            text: draft.text(Key::Text).cloned(),
            action: Action::from_draft(draft),
        }
    }

    fn to_draft(&self) -> Draft {
        let Self { weight, text, action } = self;
        action.to_draft().with(Key::Weight, *weight).with_some(Key::Text, text.clone())
    }
}

/// The sum of the cards' weights.
pub(crate) fn deck_size(cards: &[Card]) -> u32 {
    cards.iter().map(|card| u32::from(card.weight)).sum()
}
