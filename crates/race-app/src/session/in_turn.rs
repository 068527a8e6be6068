//! A round at one keyboard, where the teams' answers are given in turn.

use race_core::Waiting;
use race_core::engine::answers::Given;

use super::{Command, RoundCommand, Session};

/// What the keyboard is to give next, while a round's question is in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundStep {
    /// What the team in this seat picks or types.
    Answer(usize),
    /// The sign that everybody has answered.
    Reveal,
    /// Whether the team in this seat was right in what it said or did.
    Judge(usize),
    /// The sign to move the pawns.
    Move,
}

impl Session {
    pub fn round_step(&self) -> Option<RoundStep> {
        let round = self.game.round()?;
        // The computer's teams have their scores from the start.
        let due = round.scores.iter().position(|score| score.of == 0);
        Some(match (due, round.is_closed) {
            (Some(seat), false) if !round.is_aloud() => RoundStep::Answer(seat),
            (_, false) => RoundStep::Reveal,
            (Some(seat), true) if round.is_aloud() => RoundStep::Judge(seat),
            (_, true) => RoundStep::Move,
        })
    }

    /// The seat whose input is due, unless that is one for everybody.
    pub fn seat_at_keyboard(&self) -> Option<usize> {
        match self.round_step() {
            Some(RoundStep::Answer(seat) | RoundStep::Judge(seat)) => Some(seat),
            Some(RoundStep::Reveal | RoundStep::Move) => None,
            None if self.game.waiting_for() == Some(Waiting::Round) => None,
            None => self.game.seat_in_play(),
        }
    }

    /// What the command of a single player means at this step of a round. Outside one, it is itself.
    pub fn in_turn(&self, command: Command) -> Command {
        let answer = |seat, given| RoundCommand::Answer { seat, pupil: None, given };
        let mark = |seat, is_right| RoundCommand::Mark { seat, pupil: None, is_right };
        let Some((step, round)) = self.round_step().zip(self.game.round()) else { return command };
        let last_of_a_team = round.answers.iter().rfind(|answer| answer.pupil.is_none());
        Command::Round(match (step, command) {
            (RoundStep::Answer(seat), Command::Pick(option)) => answer(seat, Given::Picked(option)),
            (RoundStep::Answer(seat), Command::Type(typed)) if typed.trim().is_empty() => {
                answer(seat, Given::Nothing)
            }
            (RoundStep::Answer(seat), Command::Type(typed)) => answer(seat, Given::Typed(typed)),
            (RoundStep::Answer(seat), Command::Judge(false)) => answer(seat, Given::Nothing),
            (RoundStep::Reveal, Command::Reveal) => RoundCommand::Close { silent: Vec::new() },
            (RoundStep::Judge(seat), Command::Judge(is_right)) => mark(seat, is_right),
            (RoundStep::Move, Command::Choose(seat))
                if let Some(own) = round.answers.iter().find(|answer| answer.seat == seat)
                    && own.pupil.is_none() =>
            {
                mark(seat, !own.is_right)
            }
            (RoundStep::Answer(_) | RoundStep::Reveal | RoundStep::Judge(_), Command::Undo)
                if let Some(last) = last_of_a_team =>
            {
                RoundCommand::Withdraw { seat: last.seat }
            }
            // Other teams would be left without their marks.
            (RoundStep::Judge(_), Command::Roll) => return Command::Reveal,
            (_, command) => return command,
        })
    }
}
