//! What a field, an option or `rules.throw` does.

use std::sync::Arc;

use super::action::Action;
use super::deck::{Card, Deck, is_same_deck};
use super::draft::{Draft, Value};
use super::question::{Consequences, Question};
use super::schema::Key;
use super::text::Text;

/// What a field does to a pawn.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Effect {
    /// The same every time.
    Act(Action),
    /// A pawn alone here cannot throw.
    Hold,
    /// One of these cards is drawn. There is at least one.
    Chance(Vec<Card>),
    /// The player answers a question, or does a task.
    Ask(Box<Question>),
    /// A card is drawn from one of the board's decks.
    Draw(Draw),
    /// The player takes one of these options. There are two to six.
    Choose(Vec<Choice>),
}

/// A draw from a deck that has a name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draw {
    #[doc(hidden)]
    pub deck: Arc<Deck>,
    /// For the cards that ask, and give none of their own.
    #[doc(hidden)]
    pub consequences: Consequences,
}

impl Draw {
    /// The deck's cards. There is at least one.
    pub fn cards(&self) -> &[Card] {
        &self.deck.cards
    }

    /// A deck that is not among `decks` has only its name.
    pub(crate) fn of_deck(name: &str, decks: &[Arc<Deck>]) -> Self {
        let unknown = || Arc::new(Deck { name: name.to_owned(), ..Deck::default() });
        let deck = decks.iter().find(|deck| is_same_deck(&deck.name, name));
        Self { deck: deck.cloned().unwrap_or_else(unknown), consequences: Consequences::default() }
    }

    /// Whether the cards dealt so far change the odds of what the next one does.
    pub(crate) fn depends_on_earlier_cards(&self) -> bool {
        let mut cards = self.deck.groups.iter().map(|group| &self.deck.cards[group.first]);
        let does = |card: &Card| (card.action, card.answer_actions(&self.consequences));
        let first = cards.next().map(does);
        !self.deck.put_back && cards.any(|card| Some(does(card)) != first)
    }
}

/// One option of a choice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    pub(crate) text: Option<Text>,
    pub(crate) effect: Option<Effect>,
}

impl Choice {
    /// What its author calls it.
    pub fn text(&self) -> Option<&Text> {
        self.text.as_ref()
    }

    /// What it does: an action, a question or a draw. Without any, the pawn stays put.
    pub fn effect(&self) -> Option<&Effect> {
        self.effect.as_ref()
    }
}

impl Effect {
    /// The cards that it draws from, if it draws.
    #[doc(hidden)]
    pub fn cards(&self) -> Option<&[Card]> {
        match self {
            Self::Chance(cards) => Some(cards),
            Self::Draw(draw) => Some(draw.cards()),
            Self::Act(_) | Self::Hold | Self::Ask(_) | Self::Choose(_) => None,
        }
    }

    /// The options that it offers, if it is a choice.
    #[doc(hidden)]
    pub fn options(&self) -> &[Choice] {
        if let Self::Choose(options) = self { options } else { &[] }
    }

    /// Itself, and the effects of its options.
    #[doc(hidden)]
    pub fn with_options(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.options().iter().filter_map(Choice::effect))
    }

    /// Every action that it can lead to, by way of any options, cards and answers.
    #[doc(hidden)]
    pub fn actions(&self) -> Vec<Action> {
        let of_card = |card: &Card, drawer: &Consequences| {
            card.answer_actions(drawer).map_or_else(|| vec![card.action], Vec::from)
        };
        let none = Consequences::default();
        match self {
            Self::Act(action) => vec![*action],
            Self::Hold => Vec::new(),
            Self::Chance(cards) => cards.iter().flat_map(|card| of_card(card, &none)).collect(),
            Self::Ask(question) => {
                [true, false].map(|is_right| question.consequences.action(is_right)).into()
            }
            Self::Draw(Draw { deck, consequences }) => {
                let cards = deck.groups.iter().map(|group| &deck.cards[group.first]);
                cards.flat_map(|card| of_card(card, consequences)).collect()
            }
            Self::Choose(options) => {
                options.iter().filter_map(Choice::effect).flat_map(Self::actions).collect()
            }
        }
    }

    /// Whether it, or one of its options or cards, asks a question.
    #[doc(hidden)]
    pub fn asks(&self) -> bool {
        match self {
            Self::Act(_) | Self::Hold => false,
            Self::Ask(_) => true,
            Self::Chance(cards) => cards.iter().any(|card| card.question.is_some()),
            Self::Draw(Draw { deck, .. }) => {
                deck.groups.iter().any(|group| deck.cards[group.first].question.is_some())
            }
            Self::Choose(options) => options.iter().filter_map(Choice::effect).any(Self::asks),
        }
    }

    /// Whether what it does can depend on the other pawns, or change them.
    pub(crate) fn involves_other_pawns(&self) -> bool {
        match self {
            Self::Hold => true,
            Self::Act(_) | Self::Chance(_) | Self::Ask(_) | Self::Draw(_) | Self::Choose(_) => {
                self.actions().into_iter().any(Action::involves_other_pawns)
            }
        }
    }

    /// The effect that a table gives.
    #[doc(hidden)]
    pub fn from_draft(draft: &Draft, decks: &[Arc<Deck>]) -> Option<Self> {
        let tables = |key| draft.items(key).map(Value::table);
        Some(if draft.has(Key::Choose) {
            let option = |option: &Draft| Choice {
                text: option.text(Key::Text).cloned(),
                effect: Self::from_draft(option, decks),
            };
            Self::Choose(tables(Key::Choose).map(option).collect())
        } else if let Some(name) = draft.name(Key::Draw) {
            let consequences = Consequences::from_draft(draft);
            Self::Draw(Draw { consequences, ..Draw::of_deck(name, decks) })
        } else if draft.has(Key::Chance) {
            // These cards have one drawer, so they can take its consequences for their own.
            let drawer = Consequences::from_draft(draft);
            let mut cards: Vec<_> = tables(Key::Chance).map(Card::from_draft).collect();
            for question in cards.iter_mut().filter_map(|card| card.question.as_mut()) {
                question.consequences = question.consequences.or(&drawer);
            }
            Self::Chance(cards)
        } else if let Some(question) = Question::from_draft(draft) {
            Self::Ask(Box::new(question))
        } else if draft.switch(Key::Hold) {
            Self::Hold
        } else {
            Self::Act(
                Some(Action::from_draft(draft)).filter(|action| *action != Action::default())?,
            )
        })
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let draft = Draft::default();
        match self {
            Self::Act(action) => action.to_draft(),
            Self::Hold => draft.with(Key::Hold, true),
            Self::Chance(cards) => {
                let mut cards = cards.clone();
                let questions = cards.iter_mut().filter_map(|card| card.question.as_mut());
                let mut own: Vec<_> =
                    questions.map(|question| &mut question.consequences).collect();
                let drawer = Consequences::take_shared(&mut own);
                drawer.add_to(draft.with_items(Key::Chance, cards.iter().map(Card::to_draft)))
            }
            Self::Ask(question) => question.to_draft(),
            Self::Draw(Draw { deck, consequences }) => {
                consequences.add_to(draft.with(Key::Draw, Value::Name(deck.name.clone())))
            }
            Self::Choose(options) => {
                let option = |Choice { text, effect }: &Choice| {
                    let draft = effect.as_ref().map(Self::to_draft).unwrap_or_default();
                    draft.with_some(Key::Text, text.clone())
                };
                draft.with_items(Key::Choose, options.iter().map(option))
            }
        }
    }
}
