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
            RoundCommand::Withdraw { seat } => {
                let answers = &mut self.sheet(&[seat])?.answers;
                answers.retain(|answer| answer.seat != seat || answer.pupil.is_some());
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

#[cfg(test)]
mod tests {
    use race_core::{Board, Game, Score};

    use super::*;
    use crate::session::Command;

    /// The first option is the right one.
    fn asking() -> Session {
        let board = "finish = 50\nrules.rounds = 'q'\n\
            decks.q.cards = [{ ask = '?', answer = 1, wrong_answers = [2], answer_position = 1 }]";
        let game = Game::new(Board::from_toml(board).unwrap(), ["Owls", "Foxes"], 1).unwrap();
        let mut session = Session::new(game);
        session.execute(Command::Round(RoundCommand::Ask)).unwrap();
        session
    }

    fn answer(seat: usize, pupil: &str, given: Given) -> Command {
        Command::Round(RoundCommand::Answer { seat, pupil: Some(pupil.into()), given })
    }

    fn close(silent: &[&str]) -> Command {
        let silent = silent.iter().map(|&pupil| (0, Some(pupil.into()))).collect();
        Command::Round(RoundCommand::Close { silent })
    }

    #[test]
    fn an_answer_can_be_changed_until_the_question_closes_and_survives_a_save() {
        let mut session = asking();
        for (pupil, option) in [("Ola", 1), ("Jan\t\"\"\"\n", 0), ("Ola", 0)] {
            session.execute(answer(0, pupil, Given::Picked(option))).unwrap();
        }
        let saved = Game::from_toml(&session.game().to_toml()).unwrap();
        assert_eq!(&saved, session.game());

        let mut session = Session::new(saved);
        session.execute(close(&["Ola", "Ewa"])).unwrap();
        assert_eq!(session.execute(answer(0, "Ewa", Given::Picked(0))), Err(Refusal::NotAwaited));
        let scores = [Score { right: 2, of: 3 }, Score { right: 0, of: 0 }];
        assert_eq!(session.game().round().unwrap().scores, scores);
    }

    #[test]
    fn what_does_not_fit_an_open_question_is_refused_and_shows_no_answer() {
        let mut session = asking();
        let before = session.game().clone();
        for command in [
            answer(2, "Ola", Given::Picked(0)),
            answer(0, "Ola", Given::Picked(2)),
            answer(0, "Ola", Given::Typed("1".into())),
            Command::Round(RoundCommand::Mark { seat: 0, pupil: None, is_right: true }),
            Command::Round(RoundCommand::Ask),
            Command::Roll,
            Command::Reveal,
            Command::Pick(0),
            Command::Type("1".into()),
            Command::Judge(true),
            Command::ComputerStep,
        ] {
            assert_eq!(session.execute(command.clone()), Err(Refusal::NotAwaited), "{command:?}");
        }
        assert!(session.game() == &before && !session.is_revealed());
    }

    #[test]
    fn undo_returns_to_the_closed_question_and_a_new_mark_changes_only_that_team() {
        let mut session = asking();
        let fields =
            |session: &Session| [0, 1].map(|seat| session.game().players()[seat].position());
        for command in [answer(0, "Ola", Given::Picked(1)), answer(1, "Jan", Given::Picked(0))] {
            session.execute(command).unwrap();
        }
        session.execute(close(&[])).unwrap();
        session.execute(Command::Roll).unwrap();
        let [owls, foxes] = fields(&session);
        assert!(owls == 0 && foxes > 0);

        session.execute(Command::Undo).unwrap();
        let mark = RoundCommand::Mark { seat: 0, pupil: Some("Ola".into()), is_right: true };
        session.execute(Command::Round(mark)).unwrap();
        assert_eq!(session.execute(Command::Redo), Err(Refusal::NothingToRedo));
        session.execute(Command::Roll).unwrap();
        assert!(fields(&session)[0] > 0 && fields(&session)[1] == foxes);
    }
}
