//! What a throw reports.

use super::round::Score;
use crate::board::action::Rival;
use crate::board::dice::Dice;
use crate::board::house_rules::Penalty;
use crate::board::source::Source;

/// One thing that happened in a game. A `seat` is an index into [`Game::players`](crate::Game::players).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[expect(missing_docs, reason = "each variant's sentence explains its fields")]
pub enum Event {
    /// The player threw these dice.
    Threw { seat: usize, dice: Dice },
    /// The dice were an opening, and took the pawn from START to this field.
    Opened { seat: usize, to: u16 },
    /// The pawn walked, by way of FINISH if it `bounced`.
    Walked { seat: usize, from: u16, to: u16, cause: Walk, bounced: bool },
    /// A walk from this field would have passed FINISH, and was not made.
    Overshot { seat: usize, field: u16 },
    /// The pawn arrived on a special field, which now tells its story and acts.
    Arrived { seat: usize, field: u16 },
    /// The pawn arrived on a special field that does not act this time.
    Spared { seat: usize, field: u16, reason: Reprieve },
    /// A `goto` moved the pawn.
    Jumped { seat: usize, from: u16, to: u16 },
    /// A `swap` took the pawn `from` one field `to` another, and the `other` pawn the opposite way.
    Swapped { seat: usize, other: usize, from: u16, to: u16 },
    /// A `swap` found no such pawn.
    FoundNoRival { seat: usize, rival: Rival },
    /// The field was taken, so the pawn went back to where its throw began.
    Blocked { seat: usize, from: u16, to: u16 },
    /// The pawn was moved off its field `by` the player who came to rest there.
    Displaced { seat: usize, by: usize, from: u16, to: u16 },
    /// The player has so many turns to miss.
    Delayed { seat: usize, turns: u8 },
    /// The pawn is alone on a `hold` field.
    Caught { seat: usize, field: u16 },
    /// The pawn on a `hold` field has been joined `by` another, and may leave.
    Freed { seat: usize, by: usize },
    /// The player throws again.
    EarnedThrow { seat: usize },
    /// The player earned another throw, but has turns to miss or stands on a `hold` field.
    LostThrow { seat: usize },
    /// The player missed a turn, and has so many more to miss.
    MissedTurn { seat: usize, left: u8 },
    /// The player spent a turn alone on a `hold` field.
    Waited { seat: usize, field: u16 },
    /// The game is over.
    Ended(Outcome),
    /// The player drew a card from a named deck or from a `chance`. [`Board::card`](crate::Board::card)
    /// finds it.
    Dealt { seat: usize, source: Source },
    /// The player took an option.
    Chose { seat: usize, source: Source },
    /// The player answered a question, or did a task or not.
    Answered { seat: usize, source: Source, right: bool },
    /// A `back` returned the pawn to where its throw began.
    Returned { seat: usize, from: u16, to: u16 },
    /// This `stop` field cut the walk short.
    Stopped { seat: usize, field: u16 },
    /// The total was not one of this field's `until`, so the throw did nothing.
    Stuck { seat: usize, field: u16 },
    /// The throw was one lucky throw too many, and was not walked. The pawn may have stayed.
    Penalized { seat: usize, penalty: Penalty, from: u16, to: u16 },
    /// In playing on after a win, the player took this place, counted from 1.
    Placed { seat: usize, place: usize },
    /// A round began, with this question for every team.
    Asked { source: Source },
    /// The round's question was thrown out, and counts for nobody.
    ThrownOut { source: Source },
    /// The team did so well on the round's question.
    Scored { seat: usize, score: Score },
    /// Only some of the team were right, so its throw is worth so many steps.
    Shortened { seat: usize, steps: u8 },
    /// The game was finished early, with the pawns as they stood.
    Finished,
}

impl Event {
    /// The field that it brings the thrower's pawn to, if that counts as a visit.
    ///
    /// Being sent back by a rule does not, and nor does what happens to the other pawns.
    pub(crate) fn visited_field(self) -> Option<u16> {
        use Event::*;
        match self {
            Opened { to, .. } | Walked { to, .. } | Jumped { to, .. } => Some(to),
            Swapped { to, .. } | Returned { to, .. } => Some(to),
            Blocked { .. } | Penalized { .. } | Displaced { .. } => None,
            Threw { .. } | Overshot { .. } | Stopped { .. } | Stuck { .. } => None,
            Arrived { .. } | Spared { .. } | FoundNoRival { .. } => None,
            Dealt { .. } | Chose { .. } | Answered { .. } => None,
            Delayed { .. } | Caught { .. } | Freed { .. } | MissedTurn { .. } | Waited { .. } => {
                None
            }
            EarnedThrow { .. } | LostThrow { .. } | Ended(_) | Placed { .. } => None,
            Asked { .. } | ThrownOut { .. } | Scored { .. } | Shortened { .. } | Finished => None,
        }
    }
}

/// Why a pawn walks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Walk {
    /// The throw itself.
    Throw,
    /// A field or a card that says `move`.
    Move,
    /// A field or a card that says `repeat`.
    Repeat,
    /// A field or a card that says `next`.
    Next,
}

/// Why a special field does not act.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Reprieve {
    /// It has acted in this throw already, with the same heading.
    Circle,
    /// As many fields have acted as may in one throw: one, or a hundred with `chain`.
    EndOfChain,
    /// It asks, draws or offers a choice, and another such field has acted in this throw.
    OneAThrow,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Outcome {
    /// The player in this seat reached FINISH, or led when the game was finished early.
    Won(usize),
    /// Every pawn is alone on a `hold` field.
    Draw,
    /// It was stopped after 100,000 throws.
    Unfinished,
    /// Several share the first place. [`Game::standings`](crate::Game::standings) says who.
    Tied,
}
