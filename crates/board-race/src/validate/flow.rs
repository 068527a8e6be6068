//! Follows a lone pawn everywhere it can go, to find traps, circles and unreachable fields.

use std::collections::BTreeMap;

use super::problem::{Fault, FieldList, Problem};
use crate::board::house_rules::Overshoot;
use crate::board::place::Place;
use crate::board::schema::Key;
use crate::board::{Board, START};
use crate::engine::event::{Event, Reprieve};
use crate::engine::odds::Odds;
use crate::engine::turn::Pawn;

pub(super) fn check(board: &Board) -> Vec<Problem> {
    let survey = Survey::of(board);
    let at_field = |number: u16, fault| Problem::new(Place::of_field(number.into()), fault);

    let mut problems = Vec::from_iter(trap(board, &survey));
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
    let traps = survey.traps();
    let furthest = *traps.last()?;

    let mut lenient = board.clone();
    lenient.rules.overshoot = Overshoot::Win;
    let by_overshoot = lenient != *board && Survey::of(&lenient).traps().is_empty();
    let in_the_way =
        board.fields().find(|&(number, field)| number > furthest && field.effect.is_some());
    let place = match in_the_way {
        _ if by_overshoot => Place::of_rule(Key::Overshoot),
        Some((number, _)) => Place::of_field(number.into()),
        None => Place::TOP.key(Key::Finish),
    };
    Some(Problem::new(place, Fault::Trap { fields: FieldList(traps), by_overshoot }))
}

/// Where a lone pawn can go, if holds let it leave. Each `Vec` has an entry for every field.
struct Survey {
    /// Whether a pawn can come to rest on the field.
    rests: Vec<bool>,
    /// For a special field, whether a pawn can get there at all.
    visited: Vec<bool>,
    /// The fields from which one throw can end on this one.
    sources: Vec<Vec<u16>>,
    /// Each circle, by its lowest field.
    circles: BTreeMap<u16, FieldList>,
}

impl Survey {
    fn of(board: &Board) -> Self {
        let size = usize::from(board.finish()) + 1;
        let mut survey = Self {
            rests: vec![false; size],
            visited: vec![false; size],
            sources: vec![Vec::new(); size],
            circles: BTreeMap::new(),
        };
        (survey.rests[0], survey.visited[0]) = (true, true);

        let mut odds = Odds::new(board);
        let mut unexplored = vec![START];
        while let Some(origin) = unexplored.pop() {
            odds.each_branch(&[Pawn { field: origin, skip: 0 }], 0, |branch| {
                survey.note_visits(branch.events);
                let end = branch.pawns[0].field;
                let sources = &mut survey.sources[usize::from(end)];
                if sources.last() != Some(&origin) {
                    sources.push(origin);
                }
                let known = std::mem::replace(&mut survey.rests[usize::from(end)], true);
                if !known && end != board.finish() {
                    unexplored.push(end);
                }
            });
        }
        survey
    }

    fn note_visits(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Arrived { field, .. } | Event::Spared { field, .. } = *event {
                self.visited[usize::from(field)] = true;
            }
            if let Event::Spared { field, reason: Reprieve::Circle, .. } = *event {
                self.note_circle(field, events);
            }
        }
    }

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
    fn traps(&self) -> Vec<u16> {
        let mut trapped = self.rests.clone();
        let mut free = vec![self.rests.len() - 1];
        trapped[free[0]] = false;
        while let Some(field) = free.pop() {
            let sources = self.sources[field].iter().map(|&source| usize::from(source));
            free.extend(sources.filter(|&source| std::mem::take(&mut trapped[source])));
        }
        (START..).zip(trapped).filter_map(|(field, is_trap)| is_trap.then_some(field)).collect()
    }
}
