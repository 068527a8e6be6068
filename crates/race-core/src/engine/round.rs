//! Rounds: one question for every team, and then a throw for each, walked as far as the team was right.

use super::event::{Event, Outcome};
use super::position::MAX_PLAYERS;
use super::state::{Input, Need, State};
use crate::board::Board;
use crate::board::source::Source;

/// A step has so many parts. Every number up to 16 divides it, so the shares of usual teams are exact.
const PARTS_OF_A_STEP: u64 = 720_720;

/// How a team did on a round's question. A team with nobody present has 0 of 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    /// How many of its answers were right.
    pub right: u16,
    /// How many answers were due.
    pub of: u16,
}

impl Score {
    /// The score of a team that gives one answer.
    pub fn of_one(is_right: bool) -> Self {
        Self { right: is_right.into(), of: 1 }
    }
}

/// What the rules remember of each seat in a game of rounds.
pub(super) type Teams = [Team; MAX_PLAYERS];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Team {
    /// In this round.
    pub score: Score,
    /// In the whole game.
    right: u64,
    answers: u64,
    /// The parts of a step that are left over. Rounding them would favour teams of some sizes.
    saved: u64,
}

impl Team {
    /// The whole steps that a throw is worth to a team that has a right answer.
    pub fn steps(&mut self, total: u8) -> u8 {
        let Score { right, of } = self.score;
        let parts = u64::from(total) * u64::from(right) * PARTS_OF_A_STEP / u64::from(of);
        let parts = self.saved + parts;
        self.saved = parts % PARTS_OF_A_STEP;
        (parts / PARTS_OF_A_STEP) as u8
    }

    pub fn count(&mut self, score: Score) {
        self.right += u64::from(score.right);
        self.answers += u64::from(score.of);
    }

    fn share(&self) -> f64 {
        self.right as f64 / self.answers.max(1) as f64
    }
}

impl State {
    /// Each seat's place, from 1: by its field, and then by its share of right answers in the
    /// game so far. Equals share a place.
    pub fn standings(&self) -> Vec<usize> {
        let pawns = self.position.pawns();
        let share = |seat: usize| self.teams.as_ref().map_or(0.0, |teams| teams[seat].share());
        let merit = |seat: usize| (pawns[seat].field, share(seat));
        let place = |seat| 1 + (0..pawns.len()).filter(|&other| merit(other) > merit(seat)).count();
        (0..pawns.len()).map(place).collect()
    }

    /// The seats that have the first place.
    pub fn leaders(&self) -> Vec<usize> {
        let standings = self.standings();
        (0..standings.len()).filter(|&seat| standings[seat] == 1).collect()
    }

    /// Takes an input that is no part of a pawn's throw.
    #[cold]
    pub(super) fn step_for_all(
        &mut self,
        board: &Board,
        input: Input,
        mut tell: impl FnMut(Event),
    ) {
        match (input, self.need, &mut self.teams) {
            (Input::Card(card), Need::Question, _) => {
                let source = Source { card: Some(card), ..Source::THROW };
                tell(Event::Asked { source });
                self.need = Need::Score(source);
            }
            (Input::ThrowOut, Need::Score(source), _) => {
                tell(Event::ThrownOut { source });
                self.need = Need::Question;
            }
            (Input::Score(score) | Input::LastScore(score), _, Some(teams)) => {
                let seat = self.position.seat();
                let team = &mut teams[seat];
                team.score = score;
                team.count(score);
                tell(Event::Scored { seat, score });
                if self.pass_turn_in_round() && matches!(input, Input::Score(_)) {
                    self.begin_turn_in_round(board);
                }
            }
            (Input::Finish, ..) => {
                tell(Event::Finished);
                self.end_with_leader();
            }
            _ => {}
        }
    }

    /// Goes on to the next team, even after one has reached FINISH, or else ends the round.
    #[cold]
    pub(super) fn end_turn_in_round(&mut self, board: &Board) {
        if !self.pass_turn_in_round() {
            self.begin_turn_in_round(board);
        } else if self.position.pawns_on(board.finish()) > 0 {
            self.end_with_leader();
        } else if self.position.is_deadlocked(board) {
            self.need = Need::Nothing(Outcome::Draw);
        } else {
            self.need = Need::Question;
        }
    }

    /// Gives the turn to the next seat, and says whether every seat has had one.
    fn pass_turn_in_round(&mut self) -> bool {
        self.position.give_turn_to(self.position.seat_after(self.position.seat()));
        self.position.seat() == 0
    }

    fn begin_turn_in_round(&mut self, board: &Board) {
        self.begin_turn(board);
        if self.teams.as_ref().is_some_and(|teams| teams[self.position.seat()].score.right == 0) {
            self.need = Need::Pass;
        }
    }

    fn end_with_leader(&mut self) {
        self.need = Need::Nothing(match self.leaders()[..] {
            [seat] => Outcome::Won(seat),
            _ => Outcome::Tied,
        });
    }
}
