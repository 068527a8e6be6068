//! What a prompt can ask for: numbers, a text, a name or a question for the players.

use std::ops::RangeInclusive;

use race_core::board::limits;
use race_core::board::place::Place;
use race_core::board::text::Text;
use race_core::engine::position::MAX_PLAYERS;
use termio::lang::Messages;
use termio::{text, tr};

use super::slot::Slot;
use super::wording;

/// Stands for a line break wherever a text is shown or typed on one line.
pub const LINE_BREAK: char = '↵';

/// A text as one harmless line, in which its line breaks can be seen.
pub fn one_line(text: &str) -> String {
    let unified = text.replace("\r\n", "\n");
    text::printable(&unified.replace(['\n', '\r'], &LINE_BREAK.to_string()))
}

/// Something that the editor asks the author to type, in one line or in several.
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
    /// One question after another, each a new card. The next has this number, counted from 1.
    Cards {
        list: Place,
        number: usize,
    },
    /// The name of a new deck, which the slot is then to draw from.
    NewDeck {
        taken: Vec<String>,
        slot: Option<Slot>,
    },
    /// Another name for this deck.
    DeckName(String),
    /// The file of a picture.
    PictureFile {
        now: String,
        slot: Slot,
    },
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

    /// Whether the answer is a text, with one line for everybody or one for each language.
    pub fn takes_text(&self) -> bool {
        matches!(self.expects, AnswerKind::Text { .. })
    }

    /// Whether the lines are a question for the players, its answer and its wrong answers.
    pub fn takes_question(&self) -> bool {
        matches!(self.expects, AnswerKind::Question(_) | AnswerKind::Cards { .. })
    }

    /// Whether the author may add another line to so many.
    pub fn has_room_after(&self, lines: usize) -> bool {
        self.takes_question() && lines < 2 + limits::WRONG_ANSWERS
    }

    /// What the lines hold before anything is typed.
    pub fn first_lines(&self) -> Vec<String> {
        let numbers =
            |numbers: &[i64]| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        match &self.expects {
            AnswerKind::Number { now, .. } => vec![numbers(now.as_slice())],
            AnswerKind::Numbers { now, .. } => vec![numbers(now)],
            AnswerKind::Text { now, .. } => {
                wording::versions(now.as_ref()).into_iter().map(one_line).collect()
            }
            AnswerKind::Question(_) | AnswerKind::Cards { .. } => vec![String::new(); 2],
            AnswerKind::DeckName(now) | AnswerKind::PictureFile { now, .. } => vec![now.clone()],
            AnswerKind::NewDeck { .. } | AnswerKind::FileName | AnswerKind::QuestionFile(_) => {
                vec![String::new()]
            }
        }
    }

    /// The name of each line, when there are so many. A single line needs none.
    pub fn labels(&self, lines: usize, m: Messages) -> Option<Vec<String>> {
        if let AnswerKind::Text { now, .. } = &self.expects {
            let names = wording::languages(now.as_ref()).into_iter().map(wording::language_name);
            return (lines > 1).then(|| names.collect());
        }
        let wrong = vec![tr!(m, "editor-wrong-answer"); lines.checked_sub(2)?];
        Some([vec![tr!(m, "editor-ask"), tr!(m, "editor-answer")], wrong].concat())
    }
}
