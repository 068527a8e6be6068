//! What an action does to the pawn in turn.

use std::cmp::Reverse;

use super::event::{Event, Walk};
use super::throw::{Heading, Motion, Thrower};
use crate::board::action::{Action, Movement, Rival};
use crate::board::color::Colors;
use crate::board::house_rules::Overshoot;
use crate::board::limits;

impl<Tell: FnMut(Event)> Thrower<'_, Tell> {
    pub fn field(&self) -> u16 {
        self.position.pawn().field
    }

    /// Puts the pawn on a field, and gives the one it left.
    pub fn place(&mut self, field: u16) -> u16 {
        std::mem::replace(&mut self.position.pawn_mut().field, field)
    }

    pub fn act(&mut self, Action { movement, skip, again }: Action) -> Motion {
        self.throw.skip = (self.throw.skip + skip).min(limits::SKIP);
        self.throw.again |= again;
        let Some(movement) = movement else { return Motion::Rests };
        let total = i32::from(self.throw.total);
        match (movement, self.throw.heading) {
            (Movement::Goto(to), _) => self.jump(to),
            (Movement::Move(steps), _) => self.walk(steps.into(), Walk::Move),
            (Movement::Repeat, Heading::Forward) => self.walk(total, Walk::Repeat),
            (Movement::Repeat, Heading::Backward) => self.walk(-total, Walk::Repeat),
            (Movement::Swap(rival), _) => self.swap_with(rival),
            (Movement::Back, _) => self.go_back(),
            (Movement::Next(colors), _) => self.walk_to_next(colors),
        }
    }

    pub fn walk(&mut self, steps: i32, cause: Walk) -> Motion {
        let (seat, from, finish) = (self.seat, self.field(), i32::from(self.board.finish()));
        let mut target = i32::from(from) + steps;
        let stop = self.board.next_stop(from).filter(|&stop| i32::from(stop) < target);
        let mut bounced = false;
        if let Some(stop) = stop {
            target = stop.into();
        } else if target > finish {
            match self.board.rules.overshoot {
                Overshoot::Win => {}
                Overshoot::Stay => {
                    (self.tell)(Event::Overshot { seat, field: from });
                    return Motion::Rests;
                }
                Overshoot::Bounce => {
                    target = finish - (target - finish);
                    self.throw.heading = Heading::Backward;
                    bounced = true;
                }
            }
        }
        let to = target.clamp(self.board.start().into(), finish) as u16;
        self.place(to);
        (self.tell)(Event::Walked { seat, from, to, cause, bounced });
        if let Some(field) = stop {
            (self.tell)(Event::Stopped { seat, field });
        }
        Motion::Lands
    }

    fn walk_to_next(&mut self, colors: Colors) -> Motion {
        let (board, from) = (self.board, self.field());
        let to = colors.iter().try_fold(from, |field, color| board.next_of_color(color, field));
        self.walk((to.unwrap_or(board.finish()) - from).into(), Walk::Next)
    }

    fn jump(&mut self, to: u16) -> Motion {
        let from = self.place(to);
        (self.tell)(Event::Jumped { seat: self.seat, from, to });
        Motion::Lands
    }

    fn go_back(&mut self) -> Motion {
        let to = self.throw.origin;
        let from = self.place(to);
        if from != to {
            (self.tell)(Event::Returned { seat: self.seat, from, to });
        }
        Motion::Rests
    }

    fn swap_with(&mut self, rival: Rival) -> Motion {
        let (seat, from, position) = (self.seat, self.field(), &*self.position);
        let distance = |other: usize| match rival {
            Rival::Leader => position.pawns()[other].field.saturating_sub(from),
            Rival::Last => from.saturating_sub(position.pawns()[other].field),
        };
        // Of tied pawns `min_by_key` takes the first, which is the next in seat order.
        let furthest = (position.others())
            .filter(|&other| distance(other) > 0 && !position.has_finished(self.board, other))
            .min_by_key(|&other| Reverse(distance(other)));
        let Some(other) = furthest else {
            (self.tell)(Event::FoundNoRival { seat, rival });
            return Motion::Rests;
        };
        let to = std::mem::replace(&mut self.position.pawns_mut()[other].field, from);
        self.place(to);
        self.throw.has_swapped = true;
        (self.tell)(Event::Swapped { seat, other, from, to });
        Motion::Rests
    }
}
