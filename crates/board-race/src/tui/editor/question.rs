//! What a prompt can ask for: numbers, a text, a name or a question for the players.

use std::ops::RangeInclusive;

use termio::lang::Messages;
use termio::tr;

use super::slot::Slot;
use crate::board::place::Place;
use crate::board::text::Text;

#[derive(Debug, Clone)]
pub struct Question {
    pub title: String,
    pub about: String,
    pub expects: AnswerKind,
}

#[derive(Debug, Clone)]
pub enum AnswerKind {
    Number {
        now: Option<i64>,
        allowed: RangeInclusive<i64>,
        purpose: Purpose,
    },
    /// Exactly `count` numbers if that is given, or else any number of them.
    Numbers {
        now: Vec<i64>,
        allowed: RangeInclusive<i64>,
        count: Option<usize>,
        slot: Slot,
    },
    Text {
        now: Option<Text>,
        slot: Slot,
    },
    /// A question, its answer and any wrong answers, to be the effect of the slot's table.
    Question(Slot),
    /// The same for one card after another. The next gets this number, counted from 1.
    Cards {
        list: Place,
        number: usize,
    },
    Icon {
        now: Option<String>,
        slot: Slot,
    },
    /// The name of a new deck, which the slot is then to draw from.
    NewDeck {
        taken: Vec<String>,
        slot: Option<Slot>,
    },
    /// Another name for this deck.
    DeckName(String),
    FileName,
}

/// What a number is asked for.
#[derive(Debug, Clone)]
pub enum Purpose {
    Store(Slot),
    /// How far apart the fields that draw from this deck are to be.
    Spacing(String),
}

impl Question {
    pub fn for_cards(list: Place, number: usize, m: Messages) -> Self {
        let title = tr!(m, "editor-new-question", card = number);
        let about = tr!(m, "editor-about-new-questions");
        Self { title, about, expects: AnswerKind::Cards { list, number } }
    }
}
