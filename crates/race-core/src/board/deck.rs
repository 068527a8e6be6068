//! Cards, and the decks that have names.

use std::collections::HashMap;
use std::sync::Arc;

use super::action::Action;
use super::draft::{Draft, Value};
use super::picture::Picture;
use super::question::{Consequences, Question};
use super::schema::Key;
use super::text::Text;

/// One card of a deck or of a chance field.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Card {
    #[doc(hidden)]
    pub weight: u16,
    #[doc(hidden)]
    pub text: Option<Text>,
    #[doc(hidden)]
    pub action: Action,
    #[doc(hidden)]
    pub question: Option<Box<Question>>,
    /// A card that asks has none, since the picture is then the question's.
    #[doc(hidden)]
    pub picture: Option<Box<Picture>>,
}

impl Card {
    /// How many copies of it the deck holds.
    pub fn weight(&self) -> u16 {
        self.weight
    }

    /// What is written on it.
    pub fn text(&self) -> Option<&Text> {
        self.text.as_ref()
    }

    /// What it does, which is nothing if it asks a question.
    pub fn action(&self) -> Action {
        self.action
    }

    /// What it asks, if anything.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_deref()
    }

    /// What it does after a right answer and after a wrong one, if it asks.
    #[doc(hidden)]
    pub fn answer_actions(&self, drawer: &Consequences) -> Option<[Action; 2]> {
        let consequences = self.question()?.consequences.or(drawer);
        Some([true, false].map(|is_right| consequences.action(is_right)))
    }

    pub(crate) fn from_draft(draft: &Draft) -> Self {
        Self {
            weight: draft.number(Key::Weight).unwrap_or(1),
            text: draft.text(Key::Text).cloned(),
            action: Action::from_draft(draft),
            question: Question::from_draft(draft).map(Box::new),
            picture: Picture::own(draft).map(Box::new),
        }
    }

    pub(crate) fn to_draft(&self) -> Draft {
        let Self { weight, text, action, question, picture } = self;
        let draft = question.as_deref().map_or_else(|| action.to_draft(), Question::to_draft);
        (draft.with(Key::Weight, *weight).with_some(Key::Text, text.clone()))
            .with_some(Key::Picture, picture.as_deref().map(Picture::to_draft))
    }
}

/// The sum of the cards' weights.
pub fn deck_size(cards: &[Card]) -> u32 {
    cards.iter().map(|card| u32::from(card.weight)).sum()
}

/// A `[decks.NAME]`, shared by all that draw from it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Deck {
    /// Its index among the board's decks.
    pub number: usize,
    pub name: String,
    pub label: Option<Text>,
    /// Whether every draw is from the whole deck. If not, it is dealt without repeats.
    pub put_back: bool,
    pub cards: Vec<Card>,
    /// The cards that differ only in their words, so that analysis can play one of each group.
    pub groups: Vec<CardGroup>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CardGroup {
    /// The index of its first card.
    pub first: usize,
    pub copies: u32,
}

impl Deck {
    /// The decks in the top of a board.
    pub fn all_in(top: &Draft) -> Arc<[Arc<Self>]> {
        let deck = |(number, (name, deck))| Arc::new(Self::from_draft(number, name, deck));
        top.decks().enumerate().map(deck).collect()
    }

    fn from_draft(number: usize, name: &str, draft: &Draft) -> Self {
        let cards: Vec<_> =
            draft.items(Key::Cards).map(Value::table).map(Card::from_draft).collect();
        Self {
            number,
            name: name.to_owned(),
            label: draft.text(Key::Label).cloned(),
            put_back: draft.switch(Key::PutBack),
            groups: groups(&cards),
            cards,
        }
    }

    pub fn to_draft(&self) -> Draft {
        let Self { label, put_back, cards, number: _, name: _, groups: _ } = self;
        let draft = Draft::default().with_some(Key::Label, label.clone());
        draft.with(Key::PutBack, *put_back).with_items(Key::Cards, cards.iter().map(Card::to_draft))
    }
}

fn groups(cards: &[Card]) -> Vec<CardGroup> {
    let (mut groups, mut numbers) = (Vec::new(), HashMap::new());
    for (first, Card { weight, action, question, text: _, picture: _ }) in cards.iter().enumerate()
    {
        let answers = question.as_ref().map(|question| {
            [true, false].map(|is_right| Some(question.consequences.given(is_right)?.action))
        });
        let number = *numbers.entry((action, answers)).or_insert_with(|| {
            groups.push(CardGroup { first, copies: 0 });
            groups.len() - 1
        });
        groups[number].copies += u32::from(*weight);
    }
    groups
}

/// Whether two names are those of one deck: letter case does not matter, and `_` is `-`.
pub fn is_same_deck(one: &str, other: &str) -> bool {
    fn plain(name: &str) -> impl Iterator<Item = char> {
        name.trim().chars().flat_map(char::to_lowercase).map(|c| if c == '_' { '-' } else { c })
    }
    plain(one).eq(plain(other))
}
