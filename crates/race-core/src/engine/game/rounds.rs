//! What a game of rounds needs beyond the engine: its questions, its places, and an early finish.

use super::waiting::Response;
use super::{Game, GameError};
use crate::board::effect::Effect;
use crate::engine::answers::Given;
use crate::engine::event::Event;
use crate::engine::luck::{self, Stream};
use crate::engine::position::MAX_PLAYERS;
use crate::engine::round::Score;
use crate::engine::state::{Input, Need};

impl Game {
    /// Ends the game, on any board, with the places as the pawns stand. If only some teams have
    /// moved in a round, the computer first moves the others. The answers to a question in play
    /// move no pawn, but they count in the results and in the teams' shares.
    ///
    /// ```
    /// # use race_core::{Board, Game, Outcome, Response, Score};
    /// let board = "finish = 30\nrules.rounds = 'sums'\ndecks.sums.cards = [{ ask = '7 × 8?' }]";
    /// let mut game = Game::new(Board::from_toml(board)?, ["Owls", "Foxes"], 7)?;
    /// game.respond(&Response::Roll)?;
    /// game.respond(&Response::Scores(vec![Score { right: 0, of: 5 }, Score { right: 4, of: 4 }]))?;
    ///
    /// game.finish_now()?;
    /// assert_eq!((game.outcome(), game.standings()), (Some(Outcome::Won(1)), vec![2, 1]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn finish_now(&mut self) -> Result<Vec<Event>, GameError> {
        self.now.need().ok_or(GameError::Over)?;
        let mut events = Vec::new();
        while self.board.has_rounds() && self.now.is_in_throw {
            self.give(&Response::Computer, &mut events)?;
        }
        for score in self.last_scores() {
            self.take(Input::LastScore(score), &mut events);
        }
        if self.now.need().is_some() {
            self.take(Input::Finish, &mut events);
        }
        self.forget_rest_of_throw();
        Ok(events)
    }

    /// The scores for the question in play, if it has answers. While it is open, silence is not wrong.
    fn last_scores(&mut self) -> Vec<Score> {
        if self.round().is_none_or(|round| round.answers.is_empty()) {
            return Vec::new();
        }
        if let Some(sheet) = self.sheet_mut().filter(|sheet| !sheet.is_closed) {
            sheet.answers.retain(|answer| answer.given != Given::Nothing);
        }
        let round = self.round().filter(|round| !round.answers.is_empty());
        round.map(|round| round.scores).unwrap_or_default()
    }

    /// Each seat's place as the game stands, counted from 1. Of teams on the same field, the one
    /// with the larger share of right answers is ahead. Equals share a place.
    pub fn standings(&self) -> Vec<usize> {
        let mut standings = self.now.state.standings();
        for (&seat, place) in self.now.places.iter().zip(1..) {
            standings[seat] = place;
        }
        standings
    }

    /// Whether the game has ended with a place for every seat at once.
    #[doc(hidden)]
    pub fn is_ranked(&self) -> bool {
        self.now.is_finished_early || (self.board.has_rounds() && self.outcome().is_some())
    }

    #[doc(hidden)]
    pub fn is_finished_early(&self) -> bool {
        self.now.is_finished_early
    }

    /// How many rounds have been scored.
    #[doc(hidden)]
    pub fn rounds_played(&self) -> usize {
        self.now.rounds
    }

    /// The card for the next round: one of those that have been asked least, for their weights.
    /// The last one is avoided, and so are any that were thrown out.
    pub(super) fn next_question(&self) -> usize {
        let Some(Effect::Draw(draw)) = &self.board.rules.rounds else { return 0 };
        let cards = draw.cards();
        let (mut times, mut is_out) = (vec![0; cards.len()], vec![false; cards.len()]);
        let mut last = None;
        for (before, inputs) in self.past.iter().zip(&self.throws) {
            if let Need::Score(source) = before.state.need() {
                let card = usize::from(source.card.unwrap_or_default());
                times[card] += usize::from(!draw.deck.put_back);
                is_out[card] |= inputs[0] == Input::ThrowOut;
                last = Some(card);
            }
        }
        let rank = |card: usize| {
            (is_out[card], times[card] / usize::from(cards[card].weight), last == Some(card))
        };
        let best = (0..cards.len()).map(rank).min();
        let weight = |card: usize| if Some(rank(card)) == best { cards[card].weight } else { 0 };
        let stream = Stream::Deck(self.board.decks.len());
        let mut generator = self.luck.generator(stream, self.now.questions);
        luck::pick_by_weight(&mut generator, (0..cards.len()).map(weight))
    }

    /// How the computer does in a seat, on the question with this number.
    pub(super) fn computers_score(&self, number: usize, seat: usize) -> Score {
        let mut generator = self.luck.generator(Stream::Answers, number * MAX_PLAYERS + seat);
        Score::of_one(luck::knows(&mut generator, self.right))
    }
}
