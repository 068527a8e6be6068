//! Which of the rarer rules can ever matter on a board. The engine finds that out, by playing every
//! throw from every field on which a pawn can rest.

use std::collections::BTreeSet;

use race_core::Board;
use race_core::engine::event::{Event, Reprieve, Walk};
use race_core::engine::odds::Odds;
use race_core::engine::position::Position;
use race_core::engine::state::State;

/// The steps and events of the engine to spend. After that, anything is taken to be possible.
const BUDGET: usize = 5_000_000;

/// Something that players need a rule for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Case {
    /// A field sends a pawn to another that acts, or that would if the board had chains.
    SentOn,
    /// A field does not act, because it has acted in this throw.
    Circle,
    /// A field acts again after a bounce.
    ActsTwice,
    SecondCard,
    RepeatsBackwards,
    LostThrow,
    NoColorAhead,
}

/// The cases that can come up. It is `None` if the search gave up.
pub struct Possible(Option<BTreeSet<Case>>);

impl Possible {
    pub fn on(board: &Board) -> Self {
        let mut odds = Odds::of_any_player(board).within(BUDGET);
        let (mut cases, mut unexplored) = (BTreeSet::new(), vec![board.start()]);
        let mut seen = BTreeSet::from([board.start(), board.finish()]);
        while let Some(field) = unexplored.pop() {
            // With no second pawn, the game would end as soon as the first is held.
            let mut position = Position::opening(board, 2);
            position.pawn_mut().field = field;
            odds.each_branch(&State::throwing(board, position), |branch| {
                note_cases(board, branch.events, &mut cases);
                let rest = branch.position.pawns()[0].field;
                unexplored.extend(seen.insert(rest).then_some(rest));
            });
        }
        Self((!odds.has_given_up()).then_some(cases))
    }

    pub fn has(&self, case: Case) -> bool {
        self.0.as_ref().is_none_or(|cases| cases.contains(&case))
    }
}

fn note_cases(board: &Board, throw: &[Event], cases: &mut BTreeSet<Case>) {
    let mut acted = Vec::new();
    for &event in throw {
        if let Event::Arrived { field, .. } = event
            && board.effect(field).is_some()
        {
            cases.extend(acted.contains(&field).then_some(Case::ActsTwice));
            cases.extend((board.rules().chain() && !acted.is_empty()).then_some(Case::SentOn));
            acted.push(field);
        }
        cases.extend(match event {
            Event::Spared { reason: Reprieve::EndOfChain, .. } => Some(Case::SentOn),
            Event::Spared { reason: Reprieve::Circle, .. } => Some(Case::Circle),
            Event::Spared { reason: Reprieve::OneAThrow, .. } => Some(Case::SecondCard),
            Event::LostThrow { .. } => Some(Case::LostThrow),
            Event::Walked { cause: Walk::Repeat, from, to, bounced: false, .. } if to < from => {
                Some(Case::RepeatsBackwards)
            }
            Event::Walked { cause: Walk::Next, to, .. } if to == board.finish() => {
                Some(Case::NoColorAhead)
            }
            _ => None,
        });
    }
}
