//! Plays games through the engine, input by input.

use rand_pcg::Pcg64Mcg;

use super::solo_table::SoloTable;
use super::tally::{Played, Quota, Tally};
use crate::analysis::budget::{Budget, EVENT};
use crate::analysis::lineup::Lineup;
use crate::board::Board;
use crate::board::effect::Effect;
use crate::board::source::Source;
use crate::engine::event::{Event, Outcome};
use crate::engine::luck;
use crate::engine::pile::Pile;
use crate::engine::position::{MAX_THROWS, Position};
use crate::engine::state::{Ending, Input, Need, State};

pub(super) struct Simulator<'a> {
    board: &'a Board,
    lineup: &'a Lineup,
    opening: State,
    solo: SoloTable,
}

impl<'a> Simulator<'a> {
    pub fn new(board: &'a Board, lineup: &'a Lineup) -> Self {
        let opening = State::opening(board, lineup.players());
        Self { board, lineup, opening, solo: SoloTable::default() }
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
        let mut rounds = 0;
        loop {
            let (mut events, seat) = (0, || state.position().seat());
            let input = match state.need() {
                Need::Nothing(outcome) if rounds > 0 => {
                    return self.in_rounds(Played { outcome, ..game }, rounds, &state, generator);
                }
                Need::Nothing(outcome) => return Played { outcome, ..game },
                _ if game.throws.max(rounds) as usize == MAX_THROWS => return game,
                Need::Dice | Need::Pass if !looked_up.is_empty() => {
                    let look_up = |position: &mut Position| {
                        self.solo.play(board, position, generator, looked_up, &mut game)
                    };
                    let Some(dice) = state.fast_forward(board, look_up) else { continue };
                    Input::Dice(dice)
                }
                Need::Dice => Input::Dice(luck::roll(generator, board.rules())),
                Need::Card(source) => Input::Card(self.draw(source, &mut piles, generator) as u16),
                Need::Choice(_) => {
                    Input::Choice(self.lineup.strategy(seat()).choose(&state, &mut events))
                }
                Need::Answer(_) => {
                    game.questions += 1;
                    Input::Answer(luck::knows(generator, self.lineup.skills[seat()].right))
                }
                Need::Pass => Input::Pass,
                // Every question of a round does the same.
                Need::Question => {
                    rounds += 1;
                    Input::Card(0)
                }
                Need::Score(_) => Input::Score(self.lineup.skills[seat()].score(generator)),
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

    /// A round counts as one question, one throw, and a turn for each team. A first place that is
    /// shared goes to one of its holders by lot, so that the seats' chances add up.
    #[cold]
    fn in_rounds(
        &self,
        game: Played,
        rounds: u32,
        end: &State,
        generator: &mut Pcg64Mcg,
    ) -> Played {
        let (leaders, turns) = (end.leaders(), rounds * self.lineup.players() as u32);
        let outcome = match game.outcome {
            Outcome::Tied => {
                Outcome::Won(leaders[luck::below(generator, leaders.len() as u32) as usize])
            }
            outcome => outcome,
        };
        Played { outcome, turns, throws: rounds, questions: game.questions + rounds, ..game }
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
