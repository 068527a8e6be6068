//! What a field or a card of a draft does, read leniently so that a faulty one can be shown too.

use termio::lang::Messages;
use termio::tr;

use crate::board::draft::{ActionDraft, FieldDraft};
use crate::words::Mark;
use crate::{Action, Effect, Movement, Rival};

/// The effect to draw. A chance field's cards are left out.
pub fn of_field(field: &FieldDraft) -> Option<Effect> {
    match field.action {
        _ if field.chance.is_some() => Some(Effect::Chance(Vec::new())),
        _ if field.hold => Some(Effect::Hold),
        action if action == ActionDraft::default() => None,
        action => Some(Effect::Act(of_action(action))),
    }
}

pub fn of_action(draft: ActionDraft) -> Action {
    let movements = [
        draft.goto.map(|field| Movement::Goto(field.clamp(0, u16::MAX.into()) as u16)),
        draft.steps.map(|steps| Movement::Move(steps.clamp(-32_767, 32_767) as i16)),
        draft.repeat.then_some(Movement::Repeat),
        draft.swap.map(Movement::Swap),
    ];
    Action {
        movement: movements.into_iter().flatten().next(),
        skip: draft.skip.unwrap_or(0).clamp(0, u8::MAX.into()) as u8,
        again: draft.again,
    }
}

/// The main thing that a field or a card does: what an author chooses first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Nothing,
    Goto,
    Forward,
    Back,
    Skip,
    Again,
    Repeat,
    Swap(Rival),
    Hold,
    Chance,
}

impl Kind {
    pub const OF_CARDS: [Self; 9] = [
        Self::Nothing,
        Self::Goto,
        Self::Forward,
        Self::Back,
        Self::Skip,
        Self::Again,
        Self::Repeat,
        Self::Swap(Rival::Leader),
        Self::Swap(Rival::Last),
    ];
    pub const OF_FIELDS_ONLY: [Self; 2] = [Self::Hold, Self::Chance];

    pub fn of(effect: Option<&Effect>) -> Self {
        match effect {
            None => Self::Nothing,
            Some(Effect::Hold) => Self::Hold,
            Some(Effect::Chance(_)) => Self::Chance,
            Some(Effect::Act(action)) => match action.movement() {
                Some(Movement::Goto(_)) => Self::Goto,
                Some(Movement::Move(0..)) => Self::Forward,
                Some(Movement::Move(_)) => Self::Back,
                Some(Movement::Repeat) => Self::Repeat,
                Some(Movement::Swap(rival)) => Self::Swap(rival),
                None if action.skip() > 0 => Self::Skip,
                None if action.again() => Self::Again,
                None => Self::Nothing,
            },
        }
    }

    pub fn moves(self) -> bool {
        matches!(self, Self::Goto | Self::Forward | Self::Back | Self::Repeat | Self::Swap(_))
    }

    /// Its sign on the board, without a number.
    pub fn sign(self) -> String {
        let marks = match self {
            Self::Nothing => vec![],
            Self::Goto => vec![Mark::Ladder(0), Mark::Snake(0)],
            Self::Forward => vec![Mark::Walk(1)],
            Self::Back => vec![Mark::Walk(-1)],
            Self::Skip => vec![Mark::Skip(1)],
            Self::Again => vec![Mark::Again],
            Self::Repeat => vec![Mark::Repeat],
            Self::Swap(rival) => vec![Mark::Swap(rival)],
            Self::Hold => vec![Mark::Hold],
            Self::Chance => vec![Mark::Chance],
        };
        marks.into_iter().map(Mark::symbol).collect()
    }

    /// Its name, and a sentence that explains it.
    pub fn words(self, m: Messages) -> (String, String) {
        match self {
            Self::Nothing => (tr!(m, "editor-kind-nothing"), tr!(m, "editor-about-nothing")),
            Self::Goto => (tr!(m, "editor-kind-goto"), tr!(m, "editor-about-goto")),
            Self::Forward => (tr!(m, "editor-kind-forward"), tr!(m, "editor-about-forward")),
            Self::Back => (tr!(m, "editor-kind-back"), tr!(m, "editor-about-back")),
            Self::Skip => (tr!(m, "editor-kind-skip"), tr!(m, "editor-about-skip")),
            Self::Again => (tr!(m, "editor-kind-again"), tr!(m, "editor-about-again")),
            Self::Repeat => (tr!(m, "editor-kind-repeat"), tr!(m, "effect-repeat")),
            Self::Swap(Rival::Leader) => {
                (tr!(m, "editor-kind-leader"), tr!(m, "effect-swap-leader"))
            }
            Self::Swap(Rival::Last) => (tr!(m, "editor-kind-last"), tr!(m, "effect-swap-last")),
            Self::Hold => (tr!(m, "editor-kind-hold"), tr!(m, "effect-hold")),
            Self::Chance => (tr!(m, "editor-kind-chance"), tr!(m, "editor-about-chance")),
        }
    }
}
