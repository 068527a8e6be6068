//! A game being played, in any front end.
//!
//! A front end turns its input into a [`Command`], gives it to the [`Session`], and shows the
//! [`Reply`] or the [`Refusal`]. Saving is left to the program.

mod command;
mod in_turn;
mod round;

use race_core::engine::answers::{Answer, Given};
use race_core::{DiceMode, Event, Game, Question, Response, Waiting};
use race_words::{self as words, Answers, Prompt, PromptBody};
use termio::lang::Messages;
use termio::{text, width};

pub use command::{Command, Refusal, Reply, RoundCommand};
pub use in_turn::RoundStep;

/// So many columns of a mistyped answer are shown.
const MOST_SHOWN: usize = 100;

/// A game and its rematches.
///
/// ```
/// use race_app::session::{Command, Refusal, Session};
/// use race_core::{Board, Game};
///
/// let mut session = Session::new(Game::new(Board::from_toml("finish = 9")?, ["Ola"], 7)?);
/// assert_eq!(session.execute(Command::Undo), Err(Refusal::NothingToUndo));
/// assert!(session.execute(Command::Roll).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Session {
    game: Game,
    /// Whether the players have asked to see the answer to the question in play.
    is_revealed: bool,
    /// The typed answer that was not accepted, while the right one is shown.
    attempt: String,
}

impl Session {
    pub fn new(game: Game) -> Self {
        Self { game, is_revealed: false, attempt: String::new() }
    }

    /// Takes over the game as it has been played on somewhere else.
    pub fn replace_game(&mut self, game: Game) {
        (self.game, self.is_revealed) = (game, false);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether nobody is left to play. After a win, playing on makes it false again.
    pub fn is_over(&self) -> bool {
        self.game.seat_in_play().is_none()
    }

    /// Whether the game is not over, or the others could still race for places.
    pub fn can_go_on(&self) -> bool {
        !self.is_over() || self.game.can_play_on()
    }

    /// Whether the answer to the question in play has been shown.
    pub fn is_revealed(&self) -> bool {
        self.is_revealed || self.game.round().is_some_and(|round| round.is_closed)
    }

    /// The question or the choice that the game waits for, if it waits for one.
    pub fn prompt(&self, messages: Messages) -> Option<Prompt> {
        let mut prompt = words::prompt(&self.game, self.is_revealed(), messages)?;
        if let PromptBody::Question { answers: Answers::Missed { typed, .. }, .. } =
            &mut prompt.body
        {
            typed.clone_from(&self.attempt);
        }
        Some(prompt)
    }

    /// Carries out a command. One that is refused changes nothing.
    pub fn execute(&mut self, command: Command) -> Result<Reply, Refusal> {
        let reply = match command {
            Command::Roll if self.game.round().is_some() => self.score_round()?,
            Command::Roll if self.game.waiting_for() == Some(Waiting::Round) => {
                self.execute_in_round(RoundCommand::Ask)?
            }
            Command::Round(command) => self.execute_in_round(command)?,
            Command::Finish => Reply::Played(self.game.finish_now().or(Err(Refusal::GameOver))?),
            Command::Judge(is_right) if self.is_typed_answer_shown() => {
                let given = Given::Typed(self.attempt.clone());
                self.answer(&Response::Judged(is_right), given)?
            }
            Command::Roll => self.respond(&Response::Roll)?,
            Command::Throw(pips) => self.respond(&Response::Dice(pips))?,
            Command::Card(card) => self.respond(&Response::Card(card))?,
            Command::Choose(option) => self.respond(&Response::Choice(option))?,
            Command::Pick(answer) => self.respond(&Response::Pick(answer))?,
            Command::Type(typed) => return self.judge_typed(&typed),
            Command::Judge(is_right) => self.respond(&Response::Judged(is_right))?,
            Command::ComputerStep => self.respond(&Response::Computer)?,
            Command::Advise => {
                return self.game.advice().map(Reply::Advice).ok_or(Refusal::NothingToAdvise);
            }
            Command::Reveal => return self.reveal(),
            Command::PlayOn => {
                self.game.play_on().map(|_| Reply::PlayingOn).or(Err(Refusal::CannotPlayOn))?
            }
            Command::Undo if self.game.reopen() => Reply::Reopened,
            Command::Undo => {
                self.game.undo().then_some(Reply::Undone).ok_or(Refusal::NothingToUndo)?
            }
            Command::Redo => Reply::Played(self.game.redo().ok_or(Refusal::NothingToRedo)?),
            Command::SetDice(mode) => {
                self.game.set_dice_mode(mode);
                Reply::DiceSet(mode)
            }
            Command::Rematch => self.rematch()?,
        };
        self.is_revealed &= matches!(reply, Reply::DiceSet(_) | Reply::Noted);
        Ok(reply)
    }

    /// Passes a response on, if it is the right player's to give, and suits the dice mode.
    fn respond(&mut self, response: &Response) -> Result<Reply, Refusal> {
        let (waiting, mode) =
            (self.game.waiting_for().ok_or(Refusal::GameOver)?, self.game.dice_mode());
        let is_throw = matches!(waiting, Waiting::Throw | Waiting::Card(_));
        let is_allowed = match response {
            Response::Computer => self.game.is_computers_turn(),
            _ if self.game.is_computers_turn() => return Err(Refusal::ComputersTurn),
            Response::Dice(_) | Response::Card(_) | Response::Judged(_)
                if is_throw && mode == DiceMode::Computer =>
            {
                return Err(Refusal::ComputerThrows);
            }
            Response::Roll => mode == DiceMode::Computer,
            Response::Judged(_) => self.is_revealed || is_judged_by_players(&waiting),
            Response::Dice(_) | Response::Choice(_) | Response::Pick(_) => true,
            Response::Card(_) => waiting != Waiting::Round,
            Response::Scores(_) | Response::ThrowOut => false,
        };
        let events = is_allowed.then(|| self.game.respond(response).ok()).flatten();
        events.map(Reply::Played).ok_or(Refusal::NotAwaited)
    }

    /// Passes on an answer to the question of one seat, and records what was given.
    fn answer(&mut self, response: &Response, given: Given) -> Result<Reply, Refusal> {
        let reply = self.respond(response)?;
        if let Reply::Played(events) = &reply
            && let Some(&Event::Answered { seat, right: is_right, .. }) = events.first()
        {
            self.game.note_last(Answer { seat, pupil: None, given, is_right });
        }
        Ok(reply)
    }

    /// Whether a typed answer was not accepted, and waits to be judged.
    pub fn is_typed_answer_shown(&self) -> bool {
        let waiting = self.game.waiting_for();
        self.is_revealed
            && matches!(waiting, Some(Waiting::Answer { question, .. }) if question.is_typed())
    }

    fn reveal(&mut self) -> Result<Reply, Refusal> {
        let waiting = self.game.waiting_for().ok_or(Refusal::GameOver)?;
        let has_answer =
            matches!(waiting, Waiting::Answer { question, .. } if question.answer().is_some());
        self.is_revealed |= has_answer && is_judged_by_players(&waiting);
        self.is_revealed.then_some(Reply::Revealed).ok_or(Refusal::NotAwaited)
    }

    /// The question in play, if a person has yet to type its answer.
    pub fn question_to_type(&self) -> Option<&Question> {
        let question = match self.game.waiting_for()? {
            Waiting::Answer { question, .. } => question,
            Waiting::Scores { question, .. }
                if matches!(self.round_step(), Some(RoundStep::Answer(_))) =>
            {
                question
            }
            _ => return None,
        };
        (question.is_typed() && !self.is_revealed && !self.game.is_computers_turn())
            .then_some(question)
    }

    fn judge_typed(&mut self, typed: &str) -> Result<Reply, Refusal> {
        let question = self.question_to_type().filter(|_| self.game.round().is_none());
        let is_right = question.ok_or(Refusal::NotAwaited)?.accepts(typed);
        self.attempt = width::truncate(&text::printable(typed.trim()), MOST_SHOWN);
        self.is_revealed = true;
        if is_right { self.execute(Command::Judge(true)) } else { Ok(Reply::Revealed) }
    }

    fn rematch(&mut self) -> Result<Reply, Refusal> {
        if !self.is_over() {
            return Err(Refusal::GameNotOver);
        }
        self.game = self.game.rematch();
        Ok(Reply::Restarted { tally: self.game.wins() })
    }

    /// How many games each seat has won, this one included, once there has been a rematch.
    pub fn tally(&self) -> Option<Vec<u32>> {
        (!self.game.earlier_wins.is_empty()).then(|| self.game.wins())
    }
}

/// Whether it is a task or a question that is answered aloud. The program judges the others.
fn is_judged_by_players(waiting: &Waiting<'_>) -> bool {
    matches!(waiting, Waiting::Answer { question, answers } if answers.is_empty() && !question.is_typed())
}
