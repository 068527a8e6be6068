//! The engine: all that one throw does. Play, undo, validation and analysis all call [`throw`].

use super::event::{Event, Reprieve, Walk};
use super::turn::{Pawn, is_held, others};
use crate::board::dice::Dice;
use crate::board::field::{Action, Card, Effect, Movement, Rival};
use crate::board::house_rules::{Collision, Overshoot};
use crate::board::limits;
use crate::board::{Board, START};

/// The most fields that act in one throw.
const MAX_CHAIN: usize = 100;

/// What follows a throw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Sequel {
    ThrowsAgain,
    TurnEnds,
    Wins,
    Draw,
}

/// Plays the dice for the pawn in `seat`.
///
/// `draw` picks the index of a chance card, and is asked at most once. `tell` hears every event.
pub(crate) fn throw<'a>(
    board: &'a Board,
    pawns: &mut [Pawn],
    seat: usize,
    dice: Dice,
    draw: impl FnOnce(&'a [Card]) -> usize,
    tell: impl FnMut(Event),
) -> Sequel {
    let throw = Throw {
        board,
        origin: pawns[seat].field,
        pawns,
        seat,
        dice,
        draw: Some(draw),
        tell,
        heading: Heading::Forward,
        skip: 0,
        again: false,
        swapped: false,
    };
    throw.play()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Heading {
    Forward,
    Backward,
}

/// Whether a pawn has come to a field that may act.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Motion {
    Lands,
    Rests,
}

struct Throw<'a, 'p, Draw, Tell> {
    board: &'a Board,
    pawns: &'p mut [Pawn],
    seat: usize,
    dice: Dice,
    /// Taken when the throw's one card is drawn.
    draw: Option<Draw>,
    tell: Tell,
    origin: u16,
    heading: Heading,
    /// What the fields have given so far.
    skip: u8,
    again: bool,
    swapped: bool,
}

impl<'a, Draw: FnOnce(&'a [Card]) -> usize, Tell: FnMut(Event)> Throw<'a, '_, Draw, Tell> {
    fn play(mut self) -> Sequel {
        (self.tell)(Event::Threw { seat: self.seat, dice: self.dice });
        if self.set_out() == Motion::Lands {
            self.follow_fields();
        }
        if self.field() == self.board.finish() {
            return Sequel::Wins;
        }
        self.collide();
        self.conclude()
    }

    fn field(&self) -> u16 {
        self.pawns[self.seat].field
    }

    /// Puts the pawn on a field, and gives the one it left.
    fn place(&mut self, field: u16) -> u16 {
        std::mem::replace(&mut self.pawns[self.seat].field, field)
    }

    fn set_out(&mut self) -> Motion {
        if self.origin == START
            && let Some(to) = self.board.rules.opening_for(self.dice)
        {
            self.place(to);
            (self.tell)(Event::Opened { seat: self.seat, to });
            return Motion::Lands;
        }
        self.walk(self.dice.total().into(), Walk::Throw)
    }

    fn walk(&mut self, steps: i32, cause: Walk) -> Motion {
        let (seat, finish) = (self.seat, i32::from(self.board.finish()));
        let mut target = i32::from(self.field()) + steps;
        let mut bounced = false;
        if target > finish {
            match self.board.rules.overshoot {
                Overshoot::Win => {}
                Overshoot::Stay => {
                    let field = self.field();
                    (self.tell)(Event::Overshot { seat, field });
                    return Motion::Rests;
                }
                Overshoot::Bounce => {
                    target = finish - (target - finish);
                    self.heading = Heading::Backward;
                    bounced = true;
                }
            }
        }
        let to = target.clamp(START.into(), finish) as u16;
        let from = self.place(to);
        (self.tell)(Event::Walked { seat, from, to, cause, bounced });
        Motion::Lands
    }

    /// Lets the field that the pawn landed on act, and each that it is moved to, until it rests.
    fn follow_fields(&mut self) {
        let (board, seat) = (self.board, self.seat);
        let most = if board.rules.chain { MAX_CHAIN } else { 1 };
        let mut acted: Vec<(u16, Heading)> = Vec::new();
        while let Some(special) = board.field(self.field()) {
            let (field, heading) = (self.field(), self.heading);
            let reprieve = match special.effect() {
                None | Some(Effect::Hold) => None,
                Some(_) if acted.len() == most => Some(Reprieve::EndOfChain),
                Some(_) if acted.contains(&(field, heading)) => Some(Reprieve::Circle),
                Some(Effect::Chance(_)) if self.draw.is_none() => Some(Reprieve::SecondCard),
                Some(_) => None,
            };
            if let Some(reason) = reprieve {
                return (self.tell)(Event::Spared { seat, field, reason });
            }

            (self.tell)(Event::Arrived { seat, field });
            let action = match special.effect() {
                None | Some(Effect::Hold) => return,
                Some(Effect::Act(action)) => *action,
                Some(Effect::Chance(cards)) => self.draw_card(cards),
            };
            if self.act(action) == Motion::Rests {
                return;
            }
            acted.push((field, heading));
        }
    }

    fn draw_card(&mut self, cards: &'a [Card]) -> Action {
        let (seat, field) = (self.seat, self.field());
        let card = self.draw.take().map_or(0, |draw| draw(cards));
        (self.tell)(Event::Drew { seat, field, card });
        cards[card].action
    }

    fn act(&mut self, action: Action) -> Motion {
        self.skip = (self.skip + action.skip).min(limits::SKIP);
        self.again |= action.again;
        let total = i32::from(self.dice.total());
        match (action.movement, self.heading) {
            (None, _) => Motion::Rests,
            (Some(Movement::Goto(to)), _) => {
                let from = self.place(to);
                (self.tell)(Event::Jumped { seat: self.seat, from, to });
                Motion::Lands
            }
            (Some(Movement::Move(steps)), _) => self.walk(steps.into(), Walk::Move),
            (Some(Movement::Repeat), Heading::Forward) => self.walk(total, Walk::Repeat),
            (Some(Movement::Repeat), Heading::Backward) => self.walk(-total, Walk::Repeat),
            (Some(Movement::Swap(rival)), _) => {
                self.swap_with(rival);
                Motion::Rests
            }
        }
    }

    fn swap_with(&mut self, rival: Rival) {
        let (seat, from) = (self.seat, self.field());
        let distance = |other: usize| match rival {
            Rival::Leader => self.pawns[other].field.saturating_sub(from),
            Rival::Last => from.saturating_sub(self.pawns[other].field),
        };
        // Of tied pawns `min_by_key` takes the first, which is the next in seat order.
        let furthest = others(self.pawns.len(), seat)
            .filter(|&other| distance(other) > 0)
            .min_by_key(|&other| std::cmp::Reverse(distance(other)));
        let Some(other) = furthest else {
            return (self.tell)(Event::FoundNoRival { seat, rival });
        };
        let to = std::mem::replace(&mut self.pawns[other].field, from);
        self.place(to);
        self.swapped = true;
        (self.tell)(Event::Swapped { seat, other, from, to });
    }

    fn collide(&mut self) {
        let (seat, field) = (self.seat, self.field());
        if field == self.origin {
            return;
        }
        for other in others(self.pawns.len(), seat) {
            if self.pawns[other].field != field {
                continue;
            }
            if self.board.holds(field) {
                (self.tell)(Event::Freed { seat: other, by: seat });
                continue;
            }
            let to = match self.board.rules.collision {
                _ if self.swapped => return,
                Collision::Share => return,
                Collision::Block => return self.turn_back(),
                Collision::Swap | Collision::SendHome if field == START => return,
                Collision::Swap => self.origin,
                Collision::SendHome => START,
            };
            self.pawns[other].field = to;
            (self.tell)(Event::Displaced { seat: other, by: seat, from: field, to });
        }
    }

    fn turn_back(&mut self) {
        let from = self.place(self.origin);
        (self.skip, self.again) = (0, false);
        (self.tell)(Event::Blocked { seat: self.seat, from, to: self.origin });
    }

    fn conclude(mut self) -> Sequel {
        let (board, seat, field) = (self.board, self.seat, self.field());
        self.pawns[seat].skip = self.skip;
        if self.skip > 0 {
            (self.tell)(Event::Delayed { seat, turns: self.skip });
        }
        if is_held(board, self.pawns, seat) {
            (self.tell)(Event::Caught { seat, field });
            if others(self.pawns.len(), seat).all(|other| is_held(board, self.pawns, other)) {
                return Sequel::Draw;
            }
        }
        let earned = self.again || board.rules.again_on.contains(&self.dice.total());
        if earned && self.skip == 0 && !board.holds(field) {
            (self.tell)(Event::EarnedThrow { seat });
            return Sequel::ThrowsAgain;
        }
        if earned {
            (self.tell)(Event::LostThrow { seat });
        }
        Sequel::TurnEnds
    }
}
