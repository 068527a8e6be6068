//! A game at one moment: the engine's state, with the counts and the result that it does not keep.

use crate::board::Board;
use crate::board::effect::Effect;
use crate::engine::event::{Event, Outcome};
use crate::engine::position::MAX_THROWS;
use crate::engine::state::{Input, Need, State};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Moment {
    pub state: State,
    /// Whether a throw has begun and not ended. A round counts as two throws: its question, and
    /// then the scores and the moves of all the teams.
    pub is_in_throw: bool,
    /// The throws begun, and the inputs that the last of them has had.
    pub throws: usize,
    pub inputs: usize,
    /// The luck used up: dice, cards of `chance` keys, cards of named decks, and questions.
    pub dice: usize,
    pub chance_cards: usize,
    pub deck_cards: usize,
    pub questions: usize,
    /// As the game first ended, even if the others have played on.
    pub outcome: Option<Outcome>,
    pub places: Vec<usize>,
    pub has_played_on: bool,
    pub is_finished_early: bool,
    /// The rounds that have been scored.
    pub rounds: usize,
}

impl Moment {
    pub fn opening(board: &Board, players: usize) -> Self {
        Self {
            state: State::opening(board, players),
            is_in_throw: false,
            throws: 0,
            inputs: 0,
            dice: 0,
            chance_cards: 0,
            deck_cards: 0,
            questions: 0,
            outcome: None,
            places: Vec::new(),
            has_played_on: false,
            is_finished_early: false,
            rounds: 0,
        }
    }

    /// What the game waits for, unless it is over. It is never a pass.
    pub fn need(&self) -> Option<Need> {
        let is_over = |need: &Need| matches!(need, Need::Nothing(_)) || self.is_out_of_throws();
        Some(self.state.need()).filter(|need| !is_over(need))
    }

    fn is_out_of_throws(&self) -> bool {
        self.throws == MAX_THROWS && !self.is_in_throw
    }

    pub fn accepts(&self, board: &Board, input: Input) -> bool {
        !self.is_out_of_throws() && !self.is_finished_early && self.state.accepts(board, input)
    }

    /// Whether an input would be the first of a throw. Playing on belongs to the winning throw.
    pub fn begins_throw(&self, input: Input) -> bool {
        !self.is_in_throw && input != Input::PlayOn
    }

    /// Takes an input that it [`accepts`](Self::accepts), and goes on to the next that a player gives.
    pub fn take(&mut self, board: &Board, input: Input, events: &mut Vec<Event>) {
        self.count(board, input);
        let seat = self.state.position().seat();
        let ending = self.state.step(board, input, |event| events.push(event));
        while board.has_rounds() && self.state.need() == Need::Pass {
            // A team that stays uses up its dice, so that a corrected score changes nobody else's.
            self.dice += 1;
            self.state.step(board, Input::Pass, |event| events.push(event));
        }
        self.is_in_throw = match self.state.need() {
            Need::Question | Need::Nothing(_) => false,
            Need::Score(_) => {
                self.state.position().seat() > 0 || matches!(input, Input::LastScore(_))
            }
            _ => ending.is_none() || board.has_rounds(),
        };
        let outcome = match self.state.need() {
            Need::Nothing(outcome) => Some(outcome),
            _ => self.is_out_of_throws().then_some(Outcome::Unfinished),
        };
        match (outcome, self.outcome) {
            (Some(first), None) => {
                self.outcome = outcome;
                if let Outcome::Won(winner) = first {
                    self.places.push(winner);
                }
                events.push(Event::Ended(first));
            }
            (Some(Outcome::Won(_)), Some(_)) if !self.is_finished_early => {
                self.finish_later(board, seat, events);
            }
            _ => {}
        }
        while self.need() == Some(Need::Pass) {
            self.state.step(board, Input::Pass, |event| events.push(event));
        }
    }

    fn count(&mut self, board: &Board, input: Input) {
        if self.begins_throw(input) {
            (self.throws, self.inputs) = (self.throws + 1, 0);
        }
        self.inputs += 1;
        self.has_played_on |= input == Input::PlayOn;
        self.is_finished_early |= input == Input::Finish;
        let position = self.state.position();
        match self.state.need() {
            _ if input == Input::Finish => {}
            Need::Dice => self.dice += 1,
            Need::Score(_) if input == Input::ThrowOut => self.questions += 1,
            Need::Score(_) if position.seat_after(position.seat()) == 0 => {
                (self.questions, self.rounds) = (self.questions + 1, self.rounds + 1);
            }
            Need::Card(source) => match board.effect_at(source) {
                Some(Effect::Draw(_)) => self.deck_cards += 1,
                _ => self.chance_cards += 1,
            },
            Need::Answer(_) => self.questions += 1,
            Need::Question | Need::Score(_) | Need::Choice(_) | Need::Pass | Need::Nothing(_) => {}
        }
    }

    /// Gives its place to a pawn that finishes after the winner, and to the last if one is left.
    fn finish_later(&mut self, board: &Board, finisher: usize, events: &mut Vec<Event>) {
        let racing: Vec<_> = self.state.position().racing(board).collect();
        let last = if let [last] = racing[..] { Some(last) } else { None };
        for seat in [finisher].into_iter().chain(last) {
            self.places.push(seat);
            events.push(Event::Placed { seat, place: self.places.len() });
        }
        if self.accepts(board, Input::PlayOn) {
            self.state.step(board, Input::PlayOn, |event| events.push(event));
        }
    }
}
