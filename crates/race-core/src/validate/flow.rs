//! Follows a lone pawn everywhere it can go, to find traps, circles and unreachable fields.

use std::collections::BTreeMap;
use std::iter::successors;

use super::problem::{Fault, FieldList, Problem};
use crate::board::Board;
use crate::board::house_rules::Overshoot;
use crate::board::place::Place;
use crate::board::schema::Key;
use crate::engine::event::{Event, Reprieve};
use crate::engine::lone::LoneStates;
use crate::engine::odds::Odds;
use crate::engine::state::State;

/// The steps and events of the engine to spend on one search, which take about a second.
const BUDGET: usize = 200_000_000;

pub(super) fn check(board: &Board) -> Vec<Problem> {
    check_within(board, BUDGET)
}

fn check_within(board: &Board, budget: usize) -> Vec<Problem> {
    let Some(survey) = Survey::of(board, budget) else {
        return vec![Problem::new(Place::TOP.key(Key::Fields), Fault::Unchecked)];
    };
    let at_field = |number: u16, fault| Problem::new(Place::of_field(number.into()), fault);

    let mut problems: Vec<_> = trap(board, &survey).into_iter().collect();
    // Behind a trap everything is out of reach, and saying so would only bury the cause.
    if problems.is_empty() {
        let specials = board.fields().map(|(number, _)| number);
        let unreached = specials.filter(|&number| !survey.visited[usize::from(number)]);
        problems.extend(unreached.map(|number| at_field(number, Fault::Unreached(number))));
    }
    for (first, fields) in survey.circles {
        problems.push(at_field(first, Fault::Circle(fields)));
    }
    problems
}

/// One problem for all the traps, pointing at their likeliest cause.
fn trap(board: &Board, survey: &Survey) -> Option<Problem> {
    let traps = survey.traps(board);
    let furthest = *traps.last()?;

    let mut lenient = board.clone();
    lenient.rules.overshoot = Overshoot::Win;
    let by_overshoot = lenient != *board
        && Survey::of(&lenient, BUDGET).is_some_and(|survey| survey.traps(board).is_empty());
    let in_the_way = board.fields().find(|&(number, field)| {
        let is_special = field.effect.is_some() || field.stop;
        (number > furthest && is_special) || (number == furthest && !field.until.is_empty())
    });
    let place = match in_the_way {
        _ if by_overshoot => Place::of_rule(Key::Overshoot),
        Some((number, _)) => Place::of_field(number.into()),
        None => Place::TOP.key(Key::Finish),
    };
    Some(Problem::new(place, Fault::Trap { fields: FieldList(traps), by_overshoot }))
}

/// Where a lone pawn can go, if holds let it leave: a depth-first search of its [`LoneStates`].
struct Survey {
    /// For each state that a throw leads to, the index of the last such throw.
    last_throw: Vec<Option<u32>>,
    /// The state that each throw is from, and the throw before it that leads to the same state.
    throws: Vec<(u32, Option<u32>)>,
    /// For each special field, whether a pawn can get there at all.
    visited: Vec<bool>,
    /// Each circle, by its lowest field.
    circles: BTreeMap<u16, FieldList>,
}

impl Survey {
    /// `None` if the search takes more than the budget.
    fn of(board: &Board, budget: usize) -> Option<Self> {
        let (start, finish) = (usize::from(board.start()), usize::from(board.finish()));
        let mut states = LoneStates::new(board);
        let mut survey = Self {
            last_throw: vec![None; states.count()],
            throws: Vec::new(),
            visited: vec![false; finish + 1],
            circles: BTreeMap::new(),
        };
        survey.visited[start] = true;
        survey.note_throw(start, start);

        let mut odds = Odds::of_any_player(board).within(budget);
        let mut unexplored = vec![start];
        while let Some(origin) = unexplored.pop() {
            odds.each_branch(&State::throwing(board, states.position(origin)), |branch| {
                survey.note_visits(branch.events);
                let Some(end) = branch.onward().map(|(field, turn)| states.insert(field, turn))
                else {
                    return;
                };
                if survey.note_throw(origin, end) && end != finish {
                    unexplored.push(end);
                }
            });
        }
        (!odds.has_given_up()).then_some(survey)
    }

    /// Notes that a throw leads from one state to another, and says whether that one is new.
    fn note_throw(&mut self, origin: usize, end: usize) -> bool {
        if end == self.last_throw.len() {
            self.last_throw.push(None);
        }
        let last = self.last_throw[end];
        if last.is_none_or(|last| self.throws[last as usize].0 != origin as u32) {
            self.last_throw[end] = Some(self.throws.len() as u32);
            self.throws.push((origin as u32, last));
        }
        last.is_none()
    }

    /// The states from which one throw can lead to this one.
    fn sources(&self, state: usize) -> impl Iterator<Item = usize> {
        let throw = |index: Option<u32>| Some(self.throws[index? as usize]);
        let throws = successors(throw(self.last_throw[state]), move |&(_, before)| throw(before));
        throws.map(|(origin, _)| origin as usize)
    }

    #[inline]
    fn note_visits(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Arrived { field, .. } | Event::Spared { field, .. } = *event {
                self.visited[usize::from(field)] = true;
                if let Event::Spared { reason: Reprieve::Circle, .. } = event {
                    self.note_circle(field, events);
                }
            }
        }
    }

    #[cold]
    fn note_circle(&mut self, closing: u16, events: &[Event]) {
        let acted = events.iter().rev().filter_map(|event| match *event {
            Event::Arrived { field, .. } => Some(field),
            _ => None,
        });
        let circle = acted.take_while(|&field| field != closing).chain([closing]);
        let lowest = circle.clone().fold(closing, u16::min);
        self.circles.entry(lowest).or_insert_with(|| {
            let mut fields: Vec<u16> = circle.collect();
            fields.sort_unstable();
            fields.dedup();
            FieldList(fields)
        });
    }

    /// The fields on which a pawn can rest, but from which no throws lead to FINISH.
    fn traps(&self, board: &Board) -> Vec<u16> {
        let mut trapped: Vec<_> = self.last_throw.iter().map(Option::is_some).collect();
        let mut free = vec![usize::from(board.finish())];
        trapped[free[0]] = false;
        while let Some(state) = free.pop() {
            free.extend(self.sources(state).filter(|&source| std::mem::take(&mut trapped[source])));
        }
        (board.start()..board.finish()).filter(|&field| trapped[usize::from(field)]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_runs_out_of_work_warns_and_claims_nothing_else() {
        let board = Board::from_toml("finish = 50\nrules.dice = 2\nfields.1.skip = 1").unwrap();
        let found = |budget| -> Vec<_> {
            let problems = check_within(&board, budget).into_iter();
            problems.map(|problem| (problem.is_error(), problem.fault)).collect()
        };
        assert_eq!(found(BUDGET), [(false, Fault::Unreached(1))]);
        assert_eq!(found(100), [(false, Fault::Unchecked)]);
    }
}
