//! Plays games through the engine, input by input.

use rand_pcg::Pcg64Mcg;

use super::solo_table::SoloTable;
use super::tally::{Played, Quota, Tally};
use crate::analysis::budget::{Budget, EVENT};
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
    solo: SoloTable,
}

impl<'a> Simulator<'a> {
    pub fn new(board: &'a Board, strategy: &'a Strategy, players: usize) -> Self {
        let opening = State::new(board, Position::opening(board, players));
        Self { board, strategy, opening, solo: SoloTable::default() }
    }

    /// The same, but quicker for many games.
    pub fn with_solo_table(self) -> Self {
        Self { solo: SoloTable::of(self.board), ..self }
    }

    /// An empty tally. Its places are the throws of the solo table, and then the fields.
    pub fn tally(&self) -> Tally {
        Tally::new(self.solo.size() + usize::from(self.board.finish()) + 1)
    }

    /// The visits to each field in a game that comes to each place so many times.
    pub fn visits(&self, mut places: Vec<f64>) -> Vec<f64> {
        let mut visits = places.split_off(self.solo.size());
        self.solo.add_visits(&places, &mut visits);
        visits
    }

    pub fn play(&self, quota: Quota, mut generator: Pcg64Mcg) -> Tally {
        let mut tally = self.tally();
        while tally.games < quota.games && tally.unfinished < quota.unfinished {
            let game = self.play_game(&mut generator, &mut tally.places);
            tally.record(game);
        }
        tally
    }

    /// Plays games until they have used up the budget. Also gives the work that they took.
    pub fn play_within(&self, budget: Budget, mut generator: Pcg64Mcg) -> (Tally, usize) {
        let (mut tally, mut work) = (self.tally(), 0);
        while budget.affords(work) > 0 {
            let game = self.play_game(&mut generator, &mut tally.places);
            tally.record(game);
            work += game.work;
        }
        (tally, work)
    }

    pub fn play_game(&self, generator: &mut Pcg64Mcg, places: &mut [u64]) -> Played {
        let (looked_up, visits) = places.split_at_mut(self.solo.size());
        let (board, mut state) = (self.board, self.opening.clone());
        let mut piles: Vec<_> = board.decks.iter().map(|_| Pile::default()).collect();
        let mut game =
            Played { outcome: Outcome::Unfinished, turns: 1, throws: 0, questions: 0, work: 0 };
        loop {
            let mut events = 0;
            let input = match state.need() {
                Need::Nothing(outcome) => return Played { outcome, ..game },
                _ if game.throws as usize == MAX_THROWS => return game,
                Need::Dice | Need::Pass if !looked_up.is_empty() => {
                    let look_up = |position: &mut Position| {
                        self.solo.play(board, position, generator, looked_up, &mut game)
                    };
                    let Some(dice) = state.fast_forward(board, look_up) else { continue };
                    Input::Dice(dice)
                }
                Need::Dice => Input::Dice(luck::roll(generator, board.rules())),
                Need::Card(source) => Input::Card(self.draw(source, &mut piles, generator) as u16),
                Need::Choice(_) => Input::Choice(self.strategy.choose(&state, &mut events)),
                Need::Answer(_) => {
                    game.questions += 1;
                    Input::Answer(luck::knows(generator, self.strategy.right()))
                }
                Need::Pass | Need::Question | Need::Score(_) => Input::Pass,
            };
            let ending = state.step(board, input, |event: Event| {
                events += 1;
                if let Some(field) = event.visited_field() {
                    visits[usize::from(field)] += 1;
                }
            });
            game.throws += u32::from(ending.is_some() && input != Input::Pass);
            game.turns += u32::from(ending == Some(Ending::TurnEnds));
            game.work += EVENT * events;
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
