//! The one validator, which turns a [`Draft`] into a [`Board`] or into the list of its problems.

pub(crate) mod endless;
mod flow;
pub mod problem;
mod tables;
mod values;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::Board;
use crate::board::action::{Action, Movement};
use crate::board::draft::{Draft, Value};
use crate::board::effect::Effect;
use crate::board::field::Field;
use crate::board::place::{Place, Step};
use crate::board::schema::{Key, Role};
use problem::{Fault, Problem};

/// What validation makes of a draft.
#[derive(Debug, Clone)]
pub struct Verdict {
    /// There unless one of the problems is an error.
    pub board: Option<Board>,
    pub problems: Vec<Problem>,
}

/// Finds every problem of a draft. `problems` are those already met while making it.
pub fn validate(draft: &Draft, mut problems: Vec<Problem>) -> Verdict {
    values::check(draft, &mut problems);
    let errors: Vec<_> = problems.iter().filter(|problem| problem.is_error()).collect();
    if errors.iter().any(|error| hides_the_flow(error)) {
        return Verdict { board: None, problems };
    }
    let board = Board::from_draft(draft);
    if errors.is_empty() {
        problems.extend(flow::check(&board));
    } else {
        let found = flow::check(&with_faulty_fields_winning(board.clone(), &errors));
        // What a faulty field would have reached is unknown.
        problems
            .extend(found.into_iter().filter(|found| !matches!(found.fault, Fault::Unreached(_))));
    }
    Verdict { board: (!problems.iter().any(Problem::is_error)).then_some(board), problems }
}

/// A draft without its faulty values, and with this FINISH. It can be drawn, but not played.
pub fn sketch(draft: &Draft, finish: u16) -> Board {
    let (mut top, mut problems) = (draft.clone().with(Key::Finish, finish), Vec::new());
    values::check(&top, &mut problems);
    let mut fields: BTreeMap<_, _> =
        draft.fields().map(|(at, field)| (at, field.clone())).collect();
    for error in problems.iter().filter(|problem| problem.is_error()) {
        match error.place.steps() {
            [_, Step::Field(number), Step::Key(key), ..] => {
                fields.entry(*number).and_modify(|field| *field = field.clone().without(*key));
            }
            [Step::Key(Key::Finish | Key::Fields | Key::Decks), ..] => {}
            [Step::Key(key), ..] => top = top.without(*key),
            _ => {}
        }
    }
    Board::from_draft(&top.with(Key::Fields, Value::fields(fields)))
}

/// Whether an error leaves it unknown how pawns move on the board as a whole.
fn hides_the_flow(error: &Problem) -> bool {
    use Key::{Collision, Color, Decks, Fields, Finish, Rules, Start, Stop, Until};
    match error.place.steps() {
        _ if matches!(error.fault, Fault::Syntax(_)) => true,
        _ if is_decoration(&error.place) => false,
        // A stray key hides nothing, and a lone pawn meets no other.
        [Step::Key(Rules)] => !matches!(error.fault, Fault::UnknownKey { nearest: None, .. }),
        [Step::Key(Rules), Step::Key(Collision)] => false,
        [Step::Key(Rules | Decks), ..] | [Step::Key(Finish | Start | Fields)] => true,
        // These act on pawns that have not landed on the field.
        [_, Step::Field(_), Step::Key(Color | Stop | Until), ..] => true,
        _ => false,
    }
}

fn is_decoration(place: &Place) -> bool {
    place
        .steps()
        .iter()
        .any(|step| matches!(step, Step::Key(key) if key.role() == Role::Decoration))
}

/// Gives each faulty field the benefit of the doubt, so that any trap found is a real one.
fn with_faulty_fields_winning(mut board: Board, errors: &[&Problem]) -> Board {
    let (start, finish) = (i64::from(board.start()), board.finish());
    let wins = Action { movement: Some(Movement::Goto(finish)), ..Action::default() };
    let track = Arc::make_mut(&mut board.track);
    for place in errors.iter().map(|error| &error.place).filter(|place| !is_decoration(place)) {
        if let Some(number) = place.field().filter(|at| (start + 1..finish.into()).contains(at)) {
            track[number as usize] =
                Some(Field { effect: Some(Effect::Act(wins)), ..Field::default() });
        }
    }
    board
}
