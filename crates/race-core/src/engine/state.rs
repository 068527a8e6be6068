//! The engine as a state machine: what it needs next, and the step that takes it.

use super::event::{Event, Outcome};
use super::position::Position;
use super::round::{Score, Teams};
use super::throw::{Throw, Thrower};
use crate::board::Board;
use crate::board::dice::Dice;
use crate::board::effect::Effect;
use crate::board::source::Source;

/// The [`Input`] that the engine waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Dice,
    Card(Source),
    Choice(Source),
    Answer(Source),
    /// The card whose question begins a round.
    Question,
    /// How the team in turn did on that question. The pawns move once every team has its score.
    Score(Source),
    /// The player in turn misses it, is held, or had no right answer in the round.
    Pass,
    /// The game has ended. After a win it may take [`Input::PlayOn`].
    Nothing(Outcome),
}

impl Need {
    /// What an effect at this source waits for, if anything.
    pub(super) fn of(effect: &Effect, source: Source) -> Option<Self> {
        match effect {
            Effect::Act(_) | Effect::Hold => None,
            Effect::Chance(_) | Effect::Draw(_) => Some(Self::Card(source)),
            Effect::Choose(_) => Some(Self::Choice(source)),
            Effect::Ask(_) => Some(Self::Answer(source)),
        }
    }
}

/// One piece of luck, or one decision. Cards and options are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Dice(Dice),
    Card(u16),
    Choice(u8),
    /// Whether it is right.
    Answer(bool),
    Pass,
    /// Goes on with the pawns that have not finished.
    PlayOn,
    Score(Score),
    /// A score for the question at which the game is finished early. It moves no pawn.
    LastScore(Score),
    /// Drops a round's question, in place of the scores.
    ThrowOut,
    /// Ends the game as the pawns stand.
    Finish,
}

/// How a throw, or a turn without one, ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    ThrowsAgain,
    TurnEnds,
    Wins,
    Draw,
}

/// A game at any moment, even in the middle of a throw.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct State {
    pub(super) position: Position,
    throw: Throw,
    pub(super) need: Need,
    /// Only in a game of rounds.
    pub(super) teams: Option<Box<Teams>>,
}

impl State {
    /// At the start of a game.
    pub fn opening(board: &Board, players: usize) -> Self {
        Self::opening_at(board, Position::opening(board, players))
    }

    /// At the start of a game whose pawns stand in this position.
    pub(super) fn opening_at(board: &Board, position: Position) -> Self {
        let state = Self::new(board, position);
        if board.has_rounds() {
            return Self { need: Need::Question, teams: Some(Box::default()), ..state };
        }
        state
    }

    /// At the start of a throw, or of a turn that is sat out. Even on a board with rounds, the pawns
    /// then take turns and walk their whole throws, which is how the track is searched for traps.
    pub fn new(board: &Board, position: Position) -> Self {
        let mut state = Self::throwing(board, position);
        state.begin_turn(board);
        state
    }

    /// At the start of a throw, even if the pawn is held.
    pub fn throwing(board: &Board, position: Position) -> Self {
        let throw = Throw::starting_on(position.pawn().field);
        Self { position, throw, need: first_need(board), teams: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn need(&self) -> Need {
        self.need
    }

    /// Whether this is an input that it waits for, and the board has such a card or option.
    pub fn accepts(&self, board: &Board, input: Input) -> bool {
        match (self.need, input) {
            (Need::Dice, Input::Dice(_)) | (Need::Pass, Input::Pass) => true,
            (Need::Answer(_), Input::Answer(_)) => true,
            (Need::Card(at), Input::Card(card)) => usize::from(card) < board.cards_at(at).len(),
            (Need::Choice(at), Input::Choice(option)) => {
                usize::from(option) < board.options_at(at).len()
            }
            (Need::Question, Input::Card(card)) => {
                usize::from(card) < board.cards_at(Source::THROW).len()
            }
            (Need::Score(_), Input::Score(score) | Input::LastScore(score)) => {
                score.right <= score.of
            }
            (Need::Score(_), Input::ThrowOut) => self.position.seat() == 0,
            (need, Input::Finish) => !matches!(need, Need::Nothing(_)),
            (Need::Nothing(Outcome::Won(_)), Input::PlayOn) if self.teams.is_none() => {
                self.position.racing(board).count() > 1 && !self.position.is_deadlocked(board)
            }
            _ => false,
        }
    }

    /// Takes an input that it [`accepts`](Self::accepts), and plays on until it needs another.
    ///
    /// `tell` hears every event. The result is `None` while the throw is not over.
    pub fn step(&mut self, board: &Board, input: Input, tell: impl FnMut(Event)) -> Option<Ending> {
        let Self { position, throw, need, teams } = self;
        let mut thrower = Thrower { board, seat: position.seat(), position, throw, need, tell };
        let ending = match (input, *thrower.need) {
            (Input::Dice(dice), _) => thrower.throw_dice(dice, teams.as_deref_mut()),
            (Input::Card(card), Need::Card(at)) => thrower.draw(Source { card: Some(card), ..at }),
            (Input::Choice(option), Need::Choice(at)) => {
                thrower.choose(Source { option: Some(option), ..at })
            }
            (Input::Answer(is_right), Need::Answer(at)) => {
                if let Some(teams) = teams {
                    teams[thrower.seat].count(Score::of_one(is_right));
                }
                thrower.answer(at, is_right)
            }
            (Input::Pass, _) => Some(thrower.sit_out()),
            (Input::PlayOn, _) => Some(Ending::TurnEnds),
            (
                Input::Card(_)
                | Input::Score(_)
                | Input::LastScore(_)
                | Input::ThrowOut
                | Input::Finish,
                _,
            ) => {
                let tell = thrower.tell;
                self.step_for_all(board, input, tell);
                None
            }
            (Input::Choice(_) | Input::Answer(_), _) => None,
        }?;
        self.end_throw(board, ending);
        Some(ending)
    }

    /// Between two throws: lets `play` move the position on, to the start of a later throw.
    #[inline]
    pub fn fast_forward<T>(&mut self, board: &Board, play: impl FnOnce(&mut Position) -> T) -> T {
        let result = play(&mut self.position);
        self.begin_turn(board);
        result
    }

    #[inline]
    fn end_throw(&mut self, board: &Board, ending: Ending) {
        match ending {
            Ending::ThrowsAgain => self.begin_throw(board),
            _ if self.teams.is_some() => self.end_turn_in_round(board),
            Ending::TurnEnds => {
                self.position.pass_turn(board);
                self.begin_turn(board);
            }
            Ending::Wins => self.need = Need::Nothing(Outcome::Won(self.position.seat())),
            Ending::Draw => self.need = Need::Nothing(Outcome::Draw),
        }
    }

    #[inline]
    pub(super) fn begin_turn(&mut self, board: &Board) {
        self.begin_throw(board);
        if self.position.sits_out(board, self.position.seat()) {
            self.need = Need::Pass;
        }
    }

    #[inline]
    fn begin_throw(&mut self, board: &Board) {
        self.throw.restart_on(self.position.pawn().field);
        self.need = first_need(board);
    }
}

/// What a throw begins with: the dice, or what takes their place.
#[inline]
fn first_need(board: &Board) -> Need {
    let instead = board.rules.throw.as_ref().and_then(|effect| Need::of(effect, Source::THROW));
    instead.unwrap_or(Need::Dice)
}
