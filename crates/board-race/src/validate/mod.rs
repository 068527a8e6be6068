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
use crate::board::place::{Key, Part};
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
    let board = values::check(draft, &mut problems);
    if problems.is_empty() {
        problems = flow::check(&board);
    } else if !problems.iter().any(hides_the_flow) {
        let found = flow::check(&with_faulty_fields_winning(board.clone(), &problems));
        // What a faulty field would have reached is unknown.
        problems.extend(found.into_iter().filter(|it| !matches!(it.fault, Fault::Unreached(_))));
    }
    Verdict { board: (!problems.iter().any(Problem::is_error)).then_some(board), problems }
}

/// Whether an error leaves it unknown how pawns move on the board as a whole.
fn hides_the_flow(problem: &Problem) -> bool {
    use Key::{Chain, Dice, Fields, Finish, Opening, Overshoot, Rules, Sides};
    match (problem.place.part, problem.place.key) {
        _ if matches!(problem.fault, Fault::Syntax(_)) => true,
        (Part::Opening(_), _) => true,
        (_, Some(Finish | Rules | Fields | Dice | Sides | Overshoot | Chain | Opening)) => true,
        _ => false,
    }
}

/// Gives each faulty field the benefit of the doubt, so that any trap found is a real one.
fn with_faulty_fields_winning(mut board: Board, problems: &[Problem]) -> Board {
    let finish = board.finish();
    let wins = Action { movement: Some(Movement::Goto(finish)), ..Action::default() };
    let track = Arc::make_mut(&mut board.track);
    for place in problems.iter().map(|problem| problem.place) {
        if let Some(number) = place.part.field()
            && (1..finish.into()).contains(&number)
            && !matches!(place.key, Some(Key::Label | Key::Text))
        {
            track[number as usize] =
                Some(Field { effect: Some(Effect::Act(wins)), ..Field::default() });
        }
    }
    board
}
