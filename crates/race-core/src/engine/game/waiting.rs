//! What a game waits for, and the responses that it takes.

use super::{DiceMode, Game, GameError};
use crate::board::deck::Card;
use crate::board::dice::Dice;
use crate::board::effect::{Choice, Effect};
use crate::board::question::Question;
use crate::board::source::Source;
use crate::board::text::Text;
use crate::engine::answers::{Answer, Given};
use crate::engine::event::Event;
use crate::engine::luck::{self, Stream};
use crate::engine::round::Score;
use crate::engine::state::{Input, Need};

/// What a [`Game`] waits for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Waiting<'a> {
    /// The dice: [`Response::Roll`] or [`Response::Dice`].
    Throw,
    /// One of these cards, which take the place of the dice: [`Response::Roll`] or
    /// [`Response::Card`].
    Card(&'a [Card]),
    /// One of these options: [`Response::Choice`].
    Choice(&'a [Choice]),
    /// [`Response::Judged`] or, if it is multiple choice, [`Response::Pick`].
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Answer {
        /// The question or the task.
        question: &'a Question,
        /// The answers to pick from, in the author's order or else in one fixed by the seed.
        /// Empty unless it is multiple choice.
        answers: Vec<&'a Text>,
    },
    /// The start of a round: [`Response::Roll`] draws its question.
    Round,
    /// How every team did on the round's question: [`Response::Scores`] or [`Response::ThrowOut`].
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Scores {
        /// The question or the task.
        question: &'a Question,
        /// The answers to pick from, as in [`Waiting::Answer`].
        answers: Vec<&'a Text>,
    },
}

/// What a player gives a [`Game`] that is [`Waiting`]. Cards, options and answers count from 0.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Response {
    /// The computer's dice, or its spin.
    Roll,
    /// The pips of real dice.
    Dice(Vec<u8>),
    /// The card that a real spinner or deck gave.
    Card(usize),
    /// The option that is taken.
    Choice(usize),
    /// One of the answers to a multiple-choice question.
    Pick(usize),
    /// Whether the answer was right, or the task done.
    Judged(bool),
    /// Whatever a computer player would give.
    Computer,
    /// The score of each team, in seat order. The computer's dice are then thrown for them all.
    Scores(Vec<Score>),
    /// Drops the round's question, which is not asked again.
    ThrowOut,
}

impl Game {
    /// What the game waits for, unless it is over.
    ///
    /// ```
    /// use race_core::{Board, Game, Response, Waiting};
    ///
    /// let board = Board::from_toml("finish = 9\nfields.3 = { ask = '7 × 8?', answer = 56 }")?;
    /// let mut game = Game::new(board, ["Ola"], 7)?;
    ///
    /// game.respond(&Response::Dice(vec![3]))?;
    /// let Some(Waiting::Answer { question, .. }) = game.waiting_for() else { unreachable!() };
    /// assert_eq!(question.ask().get("en"), "7 × 8?");
    ///
    /// game.respond(&Response::Judged(false))?;
    /// assert_eq!(game.players()[0].position(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn waiting_for(&self) -> Option<Waiting<'_>> {
        Some(match self.now.need()? {
            Need::Dice => Waiting::Throw,
            Need::Card(source) => Waiting::Card(self.board.cards_at(source)),
            Need::Choice(source) => Waiting::Choice(self.board.options_at(source)),
            need @ (Need::Answer(source) | Need::Score(source)) => {
                let question = self.board.question(source)?;
                let options = self.options(question, self.now.questions);
                let answers = options.into_iter().map(|(text, _)| text).collect();
                match need {
                    Need::Score(_) => Waiting::Scores { question, answers },
                    _ => Waiting::Answer { question, answers },
                }
            }
            Need::Question => Waiting::Round,
            Need::Pass | Need::Nothing(_) => return None,
        })
    }

    /// Gives the game what it is [waiting for](Self::waiting_for), and plays on until it waits
    /// again. The cards of fields are drawn on the way. A response that is refused costs nothing.
    pub fn respond(&mut self, response: &Response) -> Result<Vec<Event>, GameError> {
        let mut events = Vec::new();
        self.give(response, &mut events)?;
        while self.now.is_in_throw && matches!(self.now.need(), Some(Need::Score(_))) {
            self.give(response, &mut events)?;
        }
        while self.goes_on_by_itself() {
            self.give(&Response::Roll, &mut events)?;
        }
        self.forget_rest_of_throw();
        Ok(events)
    }

    /// Where the card, the choice or the question that the game waits for stands on the board.
    #[doc(hidden)]
    pub fn waiting_at(&self) -> Option<Source> {
        match self.now.need()? {
            Need::Card(source) | Need::Choice(source) | Need::Answer(source) => Some(source),
            Need::Score(source) => Some(source),
            Need::Dice | Need::Question | Need::Pass | Need::Nothing(_) => None,
        }
    }

    /// Whether a throw has begun, and waits for more.
    #[doc(hidden)]
    pub fn is_in_throw(&self) -> bool {
        self.now.is_in_throw
    }

    /// The option that the computer would take, if the game waits for a choice.
    #[doc(hidden)]
    pub fn advice(&self) -> Option<usize> {
        let is_choice = matches!(self.now.need()?, Need::Choice(_));
        is_choice.then(|| self.strategy().choose(&self.now.state, &mut 0).into())
    }

    /// Whether the throw waits for a card, or the round for dice, that no player is to give.
    fn goes_on_by_itself(&self) -> bool {
        let is_manual = self.dice_mode == DiceMode::Manual && !self.is_computers_turn();
        match self.now.need().filter(|_| self.now.is_in_throw) {
            Some(Need::Card(source)) => source.field.is_some() || !is_manual,
            Some(Need::Dice) => !is_manual,
            _ => false,
        }
    }

    /// Plays the one input that a response stands for, and keeps the record of answers in step.
    pub(super) fn give(
        &mut self,
        response: &Response,
        events: &mut Vec<Event>,
    ) -> Result<(), GameError> {
        let (input, need, number) =
            (self.input_for(response)?, self.now.need(), self.now.questions);
        let seat = self.now.state.position().seat();
        self.take(input, events);
        match (input, response) {
            (Input::Answer(is_right), &Response::Pick(pick)) => {
                self.note_last(Answer { seat, pupil: None, given: Given::Picked(pick), is_right });
            }
            (Input::Answer(_), _) => _ = self.sheets.remove(&number),
            _ if need == Some(Need::Question) => self.forget_from(number),
            _ => {}
        }
        Ok(())
    }

    fn input_for(&self, response: &Response) -> Result<Input, GameError> {
        use Response::{Computer, Roll};
        let (need, rules) = (self.now.need().ok_or(GameError::Over)?, self.board.rules());
        let generator = |stream, earlier| self.luck.generator(stream, earlier);
        let seat = self.now.state.position().seat();
        let input = match (response, need) {
            (Response::Dice(pips), _) => {
                let dice = Dice::new(pips, rules).filter(|_| rules.throw.is_none());
                Some(Input::Dice(dice.ok_or(GameError::ImpossibleDice)?))
            }
            (&Response::Card(card), _) => card.try_into().ok().map(Input::Card),
            (&Response::Choice(option), _) => option.try_into().ok().map(Input::Choice),
            (&Response::Judged(is_right), _) => Some(Input::Answer(is_right)),
            (&Response::Pick(pick), Need::Answer(source)) => {
                let options = |question| self.options(question, self.now.questions);
                let question = self.board.question(source);
                let picked = question.and_then(|question| options(question).get(pick).copied());
                picked.map(|(_, is_right)| Input::Answer(is_right))
            }
            (Roll | Computer, Need::Dice) => {
                Some(Input::Dice(luck::roll(&mut generator(Stream::Dice, self.now.dice), rules)))
            }
            (Roll | Computer, Need::Card(source)) => {
                Some(Input::Card(self.next_card(source) as u16))
            }
            (Computer, Need::Choice(_)) => self.advice().map(|option| Input::Choice(option as u8)),
            (Computer, Need::Answer(_)) => {
                let mut generator = generator(Stream::Answers, self.now.questions);
                Some(Input::Answer(luck::knows(&mut generator, self.right)))
            }
            (Roll | Computer, Need::Question) => Some(Input::Card(self.next_question() as u16)),
            (Computer, Need::Score(_)) => {
                Some(Input::Score(self.computers_score(self.now.questions, seat)))
            }
            (Response::Scores(scores), _) => {
                let are_sound = scores.len() == self.seats.len()
                    && scores.iter().all(|score| score.right <= score.of);
                are_sound.then(|| Input::Score(scores[seat]))
            }
            (Response::ThrowOut, _) => Some(Input::ThrowOut),
            (Roll | Computer | Response::Pick(_), _) => None,
        };
        input.filter(|&input| self.now.accepts(&self.board, input)).ok_or(GameError::NotAwaited)
    }

    fn next_card(&self, source: Source) -> usize {
        if let Some(Effect::Draw(draw)) = self.board.effect_at(source) {
            let (number, pile) = (draw.deck.number, &self.piles[draw.deck.number]);
            return pile
                .pick(&draw.deck, &mut self.luck.generator(Stream::Deck(number), pile.drawn()));
        }
        let mut generator = self.luck.generator(Stream::Chance, self.now.chance_cards);
        luck::draw(&mut generator, self.board.cards_at(source))
    }

    /// The options of the question with this number in the game, each with whether it is right.
    pub(super) fn options<'a>(
        &self,
        question: &'a Question,
        number: usize,
    ) -> Vec<(&'a Text, bool)> {
        let mut generator = self.luck.generator(Stream::Order, number);
        question.options(|count| luck::shuffled(&mut generator, count))
    }
}
