//! The record of a game's inputs. Undo and redo work by replaying it.

use super::Game;
use crate::board::effect::Effect;
use crate::engine::answers::Sheet;
use crate::engine::event::Event;
use crate::engine::pile::Pile;
use crate::engine::state::{Input, Need};

impl Game {
    /// Takes back the last throw, finished or only begun, with all that it caused, and says whether
    /// there was one. In a game with computer players that is a person's last throw, and theirs
    /// that followed it. A round is taken back in two steps: first its moves, and then its question.
    ///
    /// ```
    /// # use race_core::{Board, Game};
    /// let mut game = Game::new(Board::from_toml("finish = 20")?, ["Ola", "Jan"], 7)?;
    /// game.throw(&[4])?;
    /// assert!(game.undo());
    /// assert_eq!(game.players()[0].position(), 0);
    /// game.redo();
    /// assert_eq!(game.players()[0].position(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> bool {
        self.last_throw_of_a_person().map(|number| self.rewind_to(number)).is_some()
    }

    #[doc(hidden)]
    pub fn can_undo(&self) -> bool {
        self.last_throw_of_a_person().is_some()
    }

    /// Makes again what the last undo took back, if anything. A different throw forgets it all.
    pub fn redo(&mut self) -> Option<Vec<Event>> {
        let mut events = Vec::new();
        while self.can_redo() && (events.is_empty() || self.is_computers_turn()) {
            let inputs = self.throws[self.throw_count()].clone();
            // The question may have been opened again on the way back.
            if let Some(Input::Score(_)) = inputs.first()
                && let Some(sheet) = self.sheets.get_mut(&self.now.questions)
            {
                sheet.is_closed = true;
            }
            for input in inputs {
                self.take(input, &mut events);
            }
        }
        (!events.is_empty()).then_some(events)
    }

    #[doc(hidden)]
    pub fn can_redo(&self) -> bool {
        self.throws.len() > self.throw_count()
    }

    /// The events of each throw that stands, oldest first.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Vec<Event>> + ExactSizeIterator {
        self.past.iter().zip(&self.throws).map(|(before, inputs)| {
            let (mut moment, mut events) = (before.clone(), Vec::new());
            inputs.iter().for_each(|&input| moment.take(&self.board, input, &mut events));
            events
        })
    }

    /// The inputs of every throw, with the undone throws at the end.
    pub(crate) fn record(&self) -> &[Vec<Input>] {
        &self.throws
    }

    /// Whether the two have the same board, players and luck, however they have been played.
    #[doc(hidden)]
    pub fn has_same_start(&self, other: &Self) -> bool {
        (&self.board, &self.seats, self.luck) == (&other.board, &other.seats, other.luck)
    }

    /// Whether this is the same game as `earlier`, with every input and answer that `earlier` knows.
    #[doc(hidden)]
    pub fn continues(&self, earlier: &Self) -> bool {
        let mut inputs = self.throws.iter().flatten();
        let is_kept = |(number, sheet): (&usize, &Sheet)| {
            let own = self.sheets.get(number);
            sheet.answers.iter().all(|answer| own.is_some_and(|own| own.find(answer).is_some()))
        };
        self.has_same_start(earlier)
            && earlier.sheets.iter().all(is_kept)
            && earlier.throws.iter().flatten().all(|input| inputs.next() == Some(input))
    }

    /// Makes a throw of a saved game, unless it cannot have happened. The last may be unfinished.
    pub(crate) fn replay(&mut self, inputs: &[Input]) -> Option<()> {
        let (number, mut events) = (self.throw_count() + 1, Vec::new());
        (!self.now.is_in_throw).then_some(())?;
        for &input in inputs {
            self.now.accepts(&self.board, input).then(|| self.take(input, &mut events))?;
        }
        let lacks_card = matches!(self.now.need(), Some(Need::Card(at)) if at.field.is_some());
        (self.throw_count() == number && self.now.inputs == inputs.len() && !lacks_card)
            .then_some(())
    }

    /// Takes back all but so many throws.
    pub(crate) fn rewind_to(&mut self, throws: usize) {
        let Some(moment) = self.past.drain(throws..).next() else { return };
        self.now = moment;
        if self.dealt.len() > self.now.deck_cards {
            self.dealt.truncate(self.now.deck_cards);
            self.piles.fill(Pile::default());
            for &(deck, card) in &self.dealt {
                self.piles[deck].take(&self.board.decks[deck], card);
            }
        }
    }

    /// Plays and records an input that the game accepts.
    pub(super) fn take(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.now.begins_throw(input) {
            self.past.push(self.now.clone());
        }
        if let (Need::Card(source), Input::Card(card)) = (self.now.state.need(), input)
            && let Some(Effect::Draw(draw)) = self.board.effect_at(source)
        {
            self.piles[draw.deck.number].take(&draw.deck, card.into());
            self.dealt.push((draw.deck.number, card.into()));
        }
        self.now.take(&self.board, input, events);

        let (throw, index) = (self.now.throws - 1, self.now.inputs - 1);
        if self.throws.get(throw).and_then(|inputs| inputs.get(index)) != Some(&input) {
            self.throws.resize(throw + 1, Vec::new());
            self.throws[throw].truncate(index);
            self.throws[throw].push(input);
        }
    }

    /// An undone throw that is made again, but only in part, counts as a different one.
    pub(super) fn forget_rest_of_throw(&mut self) {
        let (throws, inputs) = (self.now.throws, self.now.inputs);
        if self.throws[throws - 1].len() > inputs {
            self.throws.truncate(throws);
            self.throws[throws - 1].truncate(inputs);
        }
    }

    fn last_throw_of_a_person(&self) -> Option<usize> {
        self.past.iter().zip(&self.throws).rposition(|(before, inputs)| {
            let is_for_all = self.board.has_rounds() || inputs.contains(&Input::Finish);
            is_for_all || !self.seats[before.state.position().seat()].is_computer
        })
    }
}
