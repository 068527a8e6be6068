//! What a prompt can ask for: numbers, a text, a name or a question for the players.

use std::ops::RangeInclusive;

use termio::lang::Messages;
use termio::tr;

use super::slot::Slot;
use race_core::board::place::Place;
use race_core::board::text::Text;
use race_core::engine::position::MAX_PLAYERS;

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
    /// A file with cards for this list, or else for a deck that is named after it.
    QuestionFile(Option<Place>),
}

/// What a number is asked for.
#[derive(Debug, Clone)]
pub enum Purpose {
    Store(Slot),
    /// How far apart the fields that draw from this deck are to be.
    Spacing(String),
    /// How many players the minutes and the analysis are for.
    Players,
}

impl Question {
    pub fn for_import(list: Option<Place>, m: Messages) -> Self {
        let (title, about) = (tr!(m, "editor-import"), tr!(m, "editor-ask-import"));
        Self { title, about, expects: AnswerKind::QuestionFile(list) }
    }

    pub fn for_players(now: usize, m: Messages) -> Self {
        let (now, allowed) = (Some(now as i64), 1..=MAX_PLAYERS as i64);
        let expects = AnswerKind::Number { now, allowed, purpose: Purpose::Players };
        Self { title: tr!(m, "editor-players"), about: tr!(m, "editor-about-players"), expects }
    }

    pub fn for_cards(list: Place, number: usize, m: Messages) -> Self {
        let title = tr!(m, "editor-new-question", card = number);
        let about = tr!(m, "editor-about-new-questions");
        Self { title, about, expects: AnswerKind::Cards { list, number } }
    }
}
