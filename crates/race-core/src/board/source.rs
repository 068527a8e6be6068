//! Finds the option, the card or the question that an event is about.

use super::Board;
use super::deck::Card;
use super::effect::{Choice, Effect};
use super::question::{Consequences, Question};

/// Where an option, a card or a question stands on a board. Look it up with [`Board::choice`],
/// [`Board::card`] or [`Board::question`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Source {
    /// `None` is `rules.throw`, or `rules.rounds`. No board has both.
    #[doc(hidden)]
    pub field: Option<u16>,
    /// The index of the option that was taken there.
    #[doc(hidden)]
    pub option: Option<u8>,
    /// The index of the card that was then drawn.
    #[doc(hidden)]
    pub card: Option<u16>,
}

impl Source {
    #[doc(hidden)]
    pub const THROW: Self = Self { field: None, option: None, card: None };

    #[doc(hidden)]
    pub fn of_field(field: u16) -> Self {
        Self { field: Some(field), ..Self::THROW }
    }
}

impl Board {
    /// The option that was taken, if one was.
    pub fn choice(&self, source: Source) -> Option<&Choice> {
        self.outer_effect(source)?.options().get(usize::from(source.option?))
    }

    /// The card that was drawn, if one was.
    pub fn card(&self, source: Source) -> Option<&Card> {
        self.effect_at(source)?.cards()?.get(usize::from(source.card?))
    }

    /// The question that was asked, if one was.
    pub fn question(&self, source: Source) -> Option<&Question> {
        match self.effect_at(source)? {
            Effect::Ask(question) => Some(question),
            _ => self.card(source)?.question(),
        }
    }

    /// What follows from the answers to the question at a source.
    #[doc(hidden)]
    pub fn consequences(&self, source: Source) -> Consequences {
        let own =
            self.question(source).map(|question| question.consequences.clone()).unwrap_or_default();
        match self.effect_at(source) {
            Some(Effect::Draw(draw)) => own.or(&draw.consequences),
            _ => own,
        }
    }

    /// The effect of the option, if one was taken, or else of the field or of `rules.throw`.
    #[doc(hidden)]
    pub fn effect_at(&self, source: Source) -> Option<&Effect> {
        match source.option {
            Some(_) => self.choice(source)?.effect(),
            None => self.outer_effect(source),
        }
    }

    /// The cards that are drawn from at a source.
    #[doc(hidden)]
    pub fn cards_at(&self, source: Source) -> &[Card] {
        self.effect_at(source).and_then(Effect::cards).unwrap_or_default()
    }

    /// The options that are offered at a source.
    #[doc(hidden)]
    pub fn options_at(&self, source: Source) -> &[Choice] {
        self.effect_at(source).map(Effect::options).unwrap_or_default()
    }

    fn outer_effect(&self, source: Source) -> Option<&Effect> {
        match source.field {
            Some(field) => self.effect(field),
            None => self.rules.throw.as_ref().or(self.rules.rounds.as_ref()),
        }
    }
}
