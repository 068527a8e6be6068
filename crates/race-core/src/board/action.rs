//! What a pawn is told to do.

use super::color::Colors;
use super::draft::{Draft, Value};
use super::keyword::keywords;
use super::schema::Key;

/// What a field or a card tells a pawn to do.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Action {
    #[doc(hidden)]
    pub movement: Option<Movement>,
    #[doc(hidden)]
    pub skip: u8,
    #[doc(hidden)]
    pub again: bool,
}

/// A way for a field or a card to move a pawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Movement {
    /// Go to this field.
    Goto(u16),
    /// Walk so many fields forward or, below zero, back.
    Move(i16),
    /// Walk the throw's total once more, in the current heading.
    Repeat,
    /// Change places with another pawn.
    Swap(Rival),
    /// Return to where the throw began, and rest there.
    Back,
    /// Walk forward to the nearest field of each colour in turn, or else to FINISH.
    Next(Colors),
}

/// The pawn that a `swap` looks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Rival {
    /// The one furthest ahead of the field.
    Leader,
    /// The one furthest behind it.
    Last,
}

keywords!(Rival { Leader = "leader", Last = "last" });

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

    /// Whether what it does depends on the other pawns, or changes them.
    pub(crate) fn involves_other_pawns(self) -> bool {
        use Movement::*;
        let Self { movement, skip: _, again: _ } = self;
        match movement {
            Some(Swap(_)) => true,
            None | Some(Goto(_) | Move(_) | Repeat | Back | Next(_)) => false,
        }
    }

    pub(crate) fn from_draft(draft: &Draft) -> Self {
        let colors = || Colors::new(draft.items(Key::Next).filter_map(Value::keyword));
        let movement = (draft.number(Key::Goto).map(Movement::Goto))
            .or_else(|| draft.number(Key::Move).map(Movement::Move))
            .or_else(|| draft.switch(Key::Repeat).then_some(Movement::Repeat))
            .or_else(|| draft.keyword(Key::Swap).map(Movement::Swap))
            .or_else(|| draft.switch(Key::Back).then_some(Movement::Back))
            .or_else(|| colors().map(Movement::Next));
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
            Some(Movement::Back) => draft.with(Key::Back, true),
            Some(Movement::Next(colors)) => draft.with(Key::Next, Value::list(colors.iter())),
        };
        draft.with_some(Key::Skip, (skip > 0).then_some(skip)).with(Key::Again, again)
    }
}
