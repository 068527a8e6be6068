//! The one validator, which turns a [`Draft`] into a [`Board`] or into the list of its problems.

mod flow;
pub(crate) mod problem;
mod values;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::board::Board;
use crate::board::draft::Draft;
use crate::board::field::{Action, Effect, Field, Movement};
use crate::board::place::Step;
use crate::board::schema::{Key, Role};
use problem::{Fault, Problem};

/// What validation makes of a draft.
#[derive(Debug, Clone)]
pub(crate) struct Verdict {
    /// There unless one of the problems is an error.
    pub board: Option<Board>,
    pub problems: Vec<Problem>,
}

/// Finds every problem of a draft. `problems` are those already met while making it.
pub(crate) fn validate(draft: &Draft, mut problems: Vec<Problem>) -> Verdict {
    values::check(draft, &mut problems);
    if problems.iter().any(hides_the_flow) {
        return Verdict { board: None, problems };
    }
    let board = Board::from_draft(draft);
    if problems.is_empty() {
        problems = flow::check(&board);
    } else {
        let found = flow::check(&with_faulty_fields_winning(board.clone(), &problems));
        // What a faulty field would have reached is unknown.
        problems.extend(found.into_iter().filter(|it| !matches!(it.fault, Fault::Unreached(_))));
    }
    Verdict { board: (!problems.iter().any(Problem::is_error)).then_some(board), problems }
}

/// Whether an error leaves it unknown how pawns move on the board as a whole.
fn hides_the_flow(problem: &Problem) -> bool {
    match problem.place.steps() {
        _ if matches!(problem.fault, Fault::Syntax(_)) => true,
        // A stray key hides nothing, and a lone pawn goes to the same fields whatever these say.
        [Step::Key(Key::Rules)] => {
            !matches!(problem.fault, Fault::UnknownKey { nearest: None, .. })
        }
        [Step::Key(Key::Rules), Step::Key(Key::Collision | Key::AgainOn)] => false,
        [Step::Key(Key::Rules), ..] | [Step::Key(Key::Finish | Key::Fields)] => true,
        _ => false,
    }
}

/// Gives each faulty field the benefit of the doubt, so that any trap found is a real one.
fn with_faulty_fields_winning(mut board: Board, problems: &[Problem]) -> Board {
    let finish = board.finish();
    let wins = Action { movement: Some(Movement::Goto(finish)), ..Action::default() };
    let track = Arc::make_mut(&mut board.track);
    for place in problems.iter().map(|problem| &problem.place) {
        if let Some(number) = place.field()
            && (1..finish.into()).contains(&number)
            && place.last_key().is_none_or(|key| key.role() != Role::Decoration)
        {
            track[number as usize] =
                Some(Field { effect: Some(Effect::Act(wins)), ..Field::default() });
        }
    }
    board
}
