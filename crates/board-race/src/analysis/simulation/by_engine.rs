//! Plays games through the engine, input by input.

use rand_pcg::Pcg64Mcg;

use super::tally::{Played, Quota, Tally};
use crate::board::Board;
use crate::board::effect::Effect;
use crate::board::source::Source;
use crate::engine::event::{Event, Outcome};
use crate::engine::luck;
use crate::engine::pile::Pile;
use crate::engine::position::{MAX_THROWS, Position};
use crate::engine::state::{Ending, Input, Need, State};
use crate::engine::strategy::Strategy;

pub(super) struct Simulator<'a> {
    board: &'a Board,
    strategy: &'a Strategy,
    opening: State,
}

impl<'a> Simulator<'a> {
    pub fn new(board: &'a Board, strategy: &'a Strategy, players: usize) -> Self {
        let opening = State::new(board, Position::opening(board, players));
        Self { board, strategy, opening }
    }

    /// Plays a batch. The tally's places are the fields.
    pub fn play(&self, quota: Quota, mut generator: Pcg64Mcg) -> Tally {
        let mut tally = Tally::new(usize::from(self.board.finish()) + 1);
        while tally.games < quota.games && tally.unfinished < quota.unfinished {
            let game = self.play_game(&mut generator, &mut tally.places);
            tally.record(game);
        }
        tally
    }

    pub fn play_game(&self, generator: &mut Pcg64Mcg, visits: &mut [u64]) -> Played {
        let (board, mut state) = (self.board, self.opening.clone());
        let mut piles = vec![Pile::default(); board.decks.len()];
        let mut game = Played { outcome: Outcome::Unfinished, turns: 1, throws: 0, questions: 0 };
        loop {
            let input = match state.need() {
                Need::Nothing(outcome) => return Played { outcome, ..game },
                _ if game.throws as usize == MAX_THROWS => return game,
                Need::Dice => Input::Dice(luck::roll(generator, board.rules())),
                Need::Card(source) => Input::Card(self.draw(source, &mut piles, generator) as u16),
                Need::Choice(_) => Input::Choice(self.strategy.choose(&state, &mut 0)),
                Need::Answer(_) => {
                    game.questions += 1;
                    Input::Answer(luck::knows(generator, self.strategy.right()))
                }
                Need::Pass => Input::Pass,
            };
            let ending = state.step(board, input, |event: Event| {
                if let Some(field) = event.visited_field() {
                    visits[usize::from(field)] += 1;
                }
            });
            game.throws += u32::from(ending.is_some() && input != Input::Pass);
            game.turns += u32::from(ending == Some(Ending::TurnEnds));
        }
    }

    fn draw(&self, source: Source, piles: &mut [Pile], generator: &mut Pcg64Mcg) -> usize {
        match self.board.effect_at(source) {
            // In a plain quiz, every card does the same.
            Some(Effect::Draw(draw)) if draw.deck.groups.len() == 1 => 0,
            Some(Effect::Draw(draw)) => {
                let pile = &mut piles[draw.deck.number];
                let card = pile.pick(&draw.deck, generator);
                pile.take(&draw.deck, card);
                card
            }
            _ => luck::draw(generator, self.board.cards_at(source)),
        }
    }
}
