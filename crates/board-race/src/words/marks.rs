//! The signs of effects. The terminal, the editor and the pictures all take theirs from here.

use crate::{Action, Effect, Movement, Rival};

/// The sign of FINISH.
pub const GOAL: &str = "★";

/// One sign on a field or a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A jump forward, to this field.
    Ladder(u16),
    /// A jump back, to this field.
    Snake(u16),
    Walk(i16),
    Repeat,
    Swap(Rival),
    Skip(u8),
    Again,
    Hold,
    Chance,
    /// A field with words and no effect.
    Story,
    /// START or FINISH.
    Flag,
}

/// What a sign means for a pawn, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    Waiting,
    Luck,
    Neutral,
}

impl Mark {
    /// The signs for an effect on field `number`, the main one first.
    pub fn of_effect(effect: Option<&Effect>, number: u16) -> Vec<Self> {
        match effect {
            None => vec![Self::Story],
            Some(Effect::Hold) => vec![Self::Hold],
            Some(Effect::Chance(_)) => vec![Self::Chance],
            Some(Effect::Act(action)) => Self::of_action(*action, number),
            _ => todo!(),
        }
    }

    fn of_action(Action { movement, skip, again }: Action, number: u16) -> Vec<Self> {
        let movement = movement.map(|movement| match movement {
            Movement::Goto(to) if to > number => Self::Ladder(to),
            Movement::Goto(to) => Self::Snake(to),
            Movement::Move(steps) => Self::Walk(steps),
            Movement::Repeat => Self::Repeat,
            Movement::Swap(rival) => Self::Swap(rival),
            _ => todo!(),
        });
        let skip = (skip > 0).then_some(Self::Skip(skip));
        [movement, skip, again.then_some(Self::Again)].into_iter().flatten().collect()
    }

    /// Its characters in a terminal, without its number.
    pub fn symbol(self) -> &'static str {
        self.look().0
    }

    pub fn tone(self) -> Tone {
        self.look().2
    }

    /// The symbol, the number after it, and the tone.
    fn look(self) -> (&'static str, Option<u16>, Tone) {
        match self {
            Self::Ladder(to) => ("▲", Some(to), Tone::Good),
            Self::Snake(to) => ("▼", Some(to), Tone::Bad),
            Self::Walk(steps @ 0..) => ("+", Some(steps.unsigned_abs()), Tone::Good),
            Self::Walk(steps) => ("-", Some(steps.unsigned_abs()), Tone::Bad),
            Self::Repeat => ("×2", None, Tone::Good),
            Self::Swap(Rival::Leader) => ("↔▲", None, Tone::Good),
            Self::Swap(Rival::Last) => ("↔▼", None, Tone::Bad),
            Self::Skip(turns) => ("z", Some(turns.into()), Tone::Waiting),
            Self::Again => ("↻", None, Tone::Good),
            Self::Hold => ("■", None, Tone::Waiting),
            Self::Chance => ("?", None, Tone::Luck),
            Self::Story | Self::Flag => ("", None, Tone::Neutral),
        }
    }

    /// The symbol with its number: `▲38`, `-3`, `z2`.
    pub fn text(self) -> String {
        match self.look() {
            (symbol, Some(number), _) => format!("{symbol}{number}"),
            (symbol, None, _) => symbol.to_owned(),
        }
    }
}

/// All the signs for an effect on field `number`, as text: `▲38↻`.
pub fn sign(effect: &Effect, number: u16, finish: u16) -> String {
    let text = |mark: Mark| match mark == Mark::Ladder(finish) {
        true => format!("{}{GOAL}", mark.symbol()),
        false => mark.text(),
    };
    Mark::of_effect(Some(effect), number).into_iter().map(text).collect()
}
