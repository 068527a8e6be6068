//! All that one throw does, from its first input until it is known who throws next.

use super::event::{Event, Reprieve, Walk};
use super::position::{Position, Turn};
use super::round::Teams;
use super::state::{Ending, Need};
use crate::board::Board;
use crate::board::dice::Dice;
use crate::board::effect::{Choice, Effect};
use crate::board::house_rules::{Collision, Penalty};
use crate::board::source::Source;

/// The most fields that act in one throw.
const MAX_CHAIN: usize = 100;

/// All that the rules see of the dice. Dice that give the same `Roll` do the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Roll {
    total: u8,
    /// Where an opening takes the pawn.
    opening: Option<u16>,
    /// Whether the dice earn another throw.
    is_lucky: bool,
}

impl Roll {
    pub fn of(dice: Dice, board: &Board, is_on_start: bool) -> Self {
        let opening = if is_on_start { board.rules.opening_for(dice) } else { None };
        Self { total: dice.total(), opening, is_lucky: board.rules.is_lucky(dice) }
    }
}

/// What a throw remembers until it ends.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Throw {
    /// The field on which it began.
    pub origin: u16,
    pub total: u8,
    is_lucky: bool,
    pub heading: Heading,
    /// What fields and cards have given so far.
    pub skip: u8,
    pub again: bool,
    pub has_swapped: bool,
    /// The fields that have acted, each with the heading that the pawn had.
    acted: Vec<(u16, Heading)>,
    /// Whether a field has asked, drawn or offered a choice. Only one may in a throw.
    has_waited: bool,
}

impl Throw {
    pub fn starting_on(origin: u16) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Like [`starting_on`](Self::starting_on), without a new allocation.
    pub fn restart_on(&mut self, origin: u16) {
        self.acted.clear();
        *self = Self { origin, acted: std::mem::take(&mut self.acted), ..Self::default() };
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Heading {
    #[default]
    Forward,
    Backward,
}

/// What has just become of the pawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    /// It has come to a field, which may act.
    Lands,
    Rests,
    /// The throw needs an input.
    Waits,
}

/// Plays an input for the pawn in turn, and says how the throw ended, unless it has set a new `need`.
///
/// The walks and jumps are in `movement.rs`.
pub(super) struct Thrower<'a, Tell> {
    pub board: &'a Board,
    pub position: &'a mut Position,
    pub throw: &'a mut Throw,
    pub need: &'a mut Need,
    pub seat: usize,
    pub tell: Tell,
}

impl<Tell: FnMut(Event)> Thrower<'_, Tell> {
    pub fn throw_dice(&mut self, dice: Dice, teams: Option<&mut Teams>) -> Option<Ending> {
        (self.tell)(Event::Threw { seat: self.seat, dice });
        let roll = Roll::of(dice, self.board, self.throw.origin == self.board.start());
        self.walk_roll(roll, teams)
    }

    pub fn draw(&mut self, source: Source) -> Option<Ending> {
        (self.tell)(Event::Dealt { seat: self.seat, source });
        let motion = match self.board.card(source) {
            Some(card) if card.question.is_some() => self.wait_for(Need::Answer(source)),
            card => self.act(card.map(|card| card.action).unwrap_or_default()),
        };
        self.go_on(motion)
    }

    pub fn choose(&mut self, source: Source) -> Option<Ending> {
        (self.tell)(Event::Chose { seat: self.seat, source });
        let effect = self.board.choice(source).and_then(Choice::effect);
        let motion = effect.map_or(Motion::Rests, |effect| self.apply(effect, source));
        self.go_on(motion)
    }

    pub fn answer(&mut self, source: Source, right: bool) -> Option<Ending> {
        (self.tell)(Event::Answered { seat: self.seat, source, right });
        let motion = self.act(self.board.consequences(source).action(right));
        self.go_on(motion)
    }

    /// Spends a turn without a throw. That of a team with no right answer needs no event.
    pub fn sit_out(&mut self) -> Ending {
        let (seat, pawn) = (self.seat, self.position.pawn());
        match pawn.skip.checked_sub(1) {
            Some(left) => (self.tell)(Event::MissedTurn { seat, left }),
            None if self.position.is_held(self.board, seat) => {
                (self.tell)(Event::Waited { seat, field: pawn.field });
            }
            None => {}
        }
        self.position.pawn_mut().sit_out();
        Ending::TurnEnds
    }

    fn walk_roll(&mut self, mut roll: Roll, teams: Option<&mut Teams>) -> Option<Ending> {
        let (seat, origin) = (self.seat, self.throw.origin);
        (self.throw.total, self.throw.is_lucky) = (roll.total, roll.is_lucky);
        let until = self.board.field(origin).map_or(&[][..], |field| &field.until);
        if !until.is_empty() && !until.contains(&roll.total) {
            (self.tell)(Event::Stuck { seat, field: origin });
            return Some(self.conclude(false));
        }
        if let Some(penalty) = self.count_streak() {
            self.penalize(penalty);
            return Some(self.conclude(false));
        }
        if let Some(team) = teams.map(|teams| &mut teams[seat])
            && team.score.right < team.score.of
        {
            (self.throw.total, roll.opening) = (team.steps(roll.total), None);
            (self.tell)(Event::Shortened { seat, steps: self.throw.total });
        }
        let motion = match roll.opening {
            Some(to) => {
                self.place(to);
                (self.tell)(Event::Opened { seat, to });
                Motion::Lands
            }
            None if self.throw.total == 0 => Motion::Rests,
            None => self.walk(self.throw.total.into(), Walk::Throw),
        };
        self.go_on(motion)
    }

    /// Counts the throw towards a `streak`, and gives the penalty if it is one too many.
    fn count_streak(&mut self) -> Option<Penalty> {
        let streak = self.board.rules.streak?;
        let Turn { lucky, began_on } = &mut self.position.turn;
        *lucky = if self.throw.is_lucky { *lucky + 1 } else { 0 };
        if streak.penalty == Penalty::UndoTurn {
            began_on.get_or_insert(self.throw.origin);
        }
        (*lucky == streak.throws).then_some(streak.penalty)
    }

    fn penalize(&mut self, penalty: Penalty) {
        let to = match penalty {
            Penalty::LoseThrow => self.throw.origin,
            Penalty::UndoTurn => self.position.turn.began_on.unwrap_or(self.throw.origin),
            Penalty::SendHome => self.board.start(),
        };
        let from = self.place(to);
        (self.tell)(Event::Penalized { seat: self.seat, penalty, from, to });
    }

    /// Lets each field that the pawn lands on act, until it rests or has to wait.
    fn go_on(&mut self, mut motion: Motion) -> Option<Ending> {
        loop {
            motion = match motion {
                Motion::Lands => self.land(),
                Motion::Waits => return None,
                Motion::Rests if self.field() == self.board.finish() => return Some(Ending::Wins),
                Motion::Rests => {
                    self.collide();
                    return Some(self.conclude(self.throw.again || self.throw.is_lucky));
                }
            }
        }
    }

    fn land(&mut self) -> Motion {
        let (seat, field) = (self.seat, self.field());
        let Some(special) = self.board.field(field) else { return Motion::Rests };
        let effect = special.effect().filter(|effect| !matches!(effect, Effect::Hold));
        if let Some(reason) = effect.and_then(|effect| self.reprieve(effect)) {
            (self.tell)(Event::Spared { seat, field, reason });
            return Motion::Rests;
        }
        (self.tell)(Event::Arrived { seat, field });
        let Some(effect) = effect else { return Motion::Rests };
        let heading = self.throw.heading;
        let motion = self.apply(effect, Source::of_field(field));
        if motion != Motion::Rests {
            self.throw.acted.push((field, heading));
        }
        self.throw.has_waited |= motion == Motion::Waits;
        motion
    }

    /// Why the effect of the pawn's field does not act, if it does not.
    fn reprieve(&self, effect: &Effect) -> Option<Reprieve> {
        let (field, Throw { acted, heading, has_waited, .. }) = (self.field(), &*self.throw);
        if acted.len() == if self.board.rules.chain { MAX_CHAIN } else { 1 } {
            return Some(Reprieve::EndOfChain);
        }
        if acted.contains(&(field, *heading)) {
            return Some(Reprieve::Circle);
        }
        Need::of(effect, Source::of_field(field))
            .filter(|_| *has_waited)
            .map(|_| Reprieve::OneAThrow)
    }

    fn apply(&mut self, effect: &Effect, source: Source) -> Motion {
        match effect {
            Effect::Act(action) => self.act(*action),
            _ => Need::of(effect, source).map_or(Motion::Rests, |need| self.wait_for(need)),
        }
    }

    fn wait_for(&mut self, need: Need) -> Motion {
        *self.need = need;
        Motion::Waits
    }

    fn collide(&mut self) {
        let (seat, field, start) = (self.seat, self.field(), self.board.start());
        let is_shared = || self.position.pawns_on(field) > 1;
        if field == self.throw.origin || !is_shared() {
            return;
        }
        for other in self.position.others() {
            if self.position.pawns()[other].field != field {
                continue;
            }
            if self.board.holds(field) {
                (self.tell)(Event::Freed { seat: other, by: seat });
                continue;
            }
            let to = match self.board.rules.collision {
                _ if self.throw.has_swapped => return,
                Collision::Share => return,
                Collision::Block => return self.turn_back(),
                Collision::Swap | Collision::SendHome if field == start => return,
                Collision::Swap => self.throw.origin,
                Collision::SendHome => start,
            };
            self.position.pawns_mut()[other].field = to;
            (self.tell)(Event::Displaced { seat: other, by: seat, from: field, to });
        }
    }

    fn turn_back(&mut self) {
        let from = self.place(self.throw.origin);
        (self.throw.skip, self.throw.again) = (0, false);
        (self.tell)(Event::Blocked { seat: self.seat, from, to: self.throw.origin });
    }

    fn conclude(&mut self, has_earned_throw: bool) -> Ending {
        let (board, seat, field, skip) = (self.board, self.seat, self.field(), self.throw.skip);
        self.position.pawns_mut()[seat].skip = skip;
        if skip > 0 {
            (self.tell)(Event::Delayed { seat, turns: skip });
        }
        if self.position.is_held(board, seat) {
            (self.tell)(Event::Caught { seat, field });
            if self.position.is_deadlocked(board) {
                return Ending::Draw;
            }
        }
        if has_earned_throw && skip == 0 && !board.holds(field) {
            (self.tell)(Event::EarnedThrow { seat });
            return Ending::ThrowsAgain;
        }
        if has_earned_throw {
            (self.tell)(Event::LostThrow { seat });
        }
        Ending::TurnEnds
    }
}
