//! The commands of a round, in which everybody answers the same question.

use race_core::engine::answers::{Answer, Given, Sheet};
use race_core::{Response, Waiting};

use super::{Refusal, Reply, RoundCommand, Session};

impl Session {
    pub(super) fn execute_in_round(&mut self, command: RoundCommand) -> Result<Reply, Refusal> {
        match command {
            RoundCommand::Ask if self.game.waiting_for() == Some(Waiting::Round) => {
                return self.play(&Response::Roll);
            }
            RoundCommand::Ask => return Err(self.not_awaited()),
            RoundCommand::ThrowOut => return self.play(&Response::ThrowOut),
            RoundCommand::Answer { seat, pupil, given } => {
                let round = self.game.round().filter(|round| !round.is_closed);
                let is_right = round.and_then(|round| round.judge(&given));
                let is_right = is_right.ok_or(self.not_awaited())?;
                self.sheet(&[seat])?.put(Answer { seat, pupil, given, is_right });
            }
            RoundCommand::Close { silent } => {
                self.game.round().filter(|round| !round.is_closed).ok_or(self.not_awaited())?;
                let sheet =
                    self.sheet(&silent.iter().map(|&(seat, _)| seat).collect::<Vec<_>>())?;
                sheet.is_closed = true;
                for (seat, pupil) in silent {
                    let answer = Answer { seat, pupil, given: Given::Nothing, is_right: false };
                    if sheet.find(&answer).is_none() {
                        sheet.put(answer);
                    }
                }
            }
            RoundCommand::Mark { seat, pupil, is_right } => {
                self.game.round().filter(|round| round.is_closed).ok_or(self.not_awaited())?;
                let sheet = self.sheet(&[seat])?;
                let mut answer = Answer { seat, pupil, given: Given::Aloud, is_right };
                let earlier = sheet.find(&answer).map(|index| sheet.answers[index].clone());
                if let Some(earlier) = earlier.filter(|earlier| earlier.given != Given::Nothing) {
                    answer = Answer { is_right, ..earlier };
                }
                sheet.put(answer);
            }
            RoundCommand::Rename { pupil, to } => {
                self.game.rename_pupil(&pupil, &to).then_some(()).ok_or(Refusal::NotAwaited)?;
            }
            RoundCommand::Forget { pupil } => self.game.forget_pupil(&pupil),
        }
        Ok(Reply::Noted)
    }

    /// Moves the pawns by the answers to a closed question.
    pub(super) fn score_round(&mut self) -> Result<Reply, Refusal> {
        let round = self.game.round().filter(|round| round.is_closed);
        let scores = round.ok_or(Refusal::NotAwaited)?.scores;
        self.play(&Response::Scores(scores))
    }

    fn play(&mut self, response: &Response) -> Result<Reply, Refusal> {
        self.game.respond(response).map(Reply::Played).or(Err(self.not_awaited()))
    }

    /// The round's answers, if people sit in all of these seats.
    fn sheet(&mut self, seats: &[usize]) -> Result<&mut Sheet, Refusal> {
        let players = self.game.players();
        if !seats.iter().all(|&seat| players.get(seat).is_some_and(|team| !team.is_computer())) {
            return Err(Refusal::NotAwaited);
        }
        self.game.sheet_mut().ok_or(Refusal::NotAwaited)
    }

    fn not_awaited(&self) -> Refusal {
        if self.is_over() { Refusal::GameOver } else { Refusal::NotAwaited }
    }
}
