//! Who answered what. The rules need only the scores, so this is kept beside them, for the results.

use super::round::Score;
use crate::board::question::Question;
use crate::board::source::Source;
use crate::board::text::Text;

/// So many characters of a typed answer, or of a pupil's name, are kept.
const MOST_KEPT: usize = 200;

/// What somebody gave for an answer.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Given {
    /// An option, counted from 0 in the order in which they were shown.
    Picked(usize),
    Typed(String),
    /// It was said or done, and a person judged it.
    Aloud,
    /// They were there, and gave none.
    Nothing,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Answer {
    pub seat: usize,
    /// A name that no other pupil of the game has. Without one, the whole team answered.
    pub pupil: Option<String>,
    pub given: Given,
    pub is_right: bool,
}

/// The answers to one question of a game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sheet {
    /// Whether a round's question takes no more answers, so that the right one may be shown.
    pub is_closed: bool,
    pub answers: Vec<Answer>,
}

impl Sheet {
    /// The index of the answer from the same pupil, in any team, or from the same whole team.
    pub fn find(&self, answer: &Answer) -> Option<usize> {
        let pupil = answer.pupil.as_deref().map(one_line);
        let is_theirs =
            |own: &Answer| own.pupil == pupil && (pupil.is_some() || own.seat == answer.seat);
        self.answers.iter().position(is_theirs)
    }

    /// Adds an answer, in the place of any earlier one of its giver's.
    pub fn put(&mut self, mut answer: Answer) {
        answer.pupil = answer.pupil.as_deref().map(one_line);
        if let Given::Typed(typed) = &mut answer.given {
            *typed = one_line(typed);
        }
        match self.find(&answer) {
            Some(index) => self.answers[index] = answer,
            None => self.answers.push(answer),
        }
    }

    pub fn score(&self, seat: usize) -> Score {
        let own = || self.answers.iter().filter(|answer| answer.seat == seat);
        let count = |answers: usize| u16::try_from(answers).unwrap_or(u16::MAX);
        Score {
            right: count(own().filter(|answer| answer.is_right).count()),
            of: count(own().count()),
        }
    }
}

/// A text as it is kept. A save gives each answer one line, with tabs between its parts.
pub(crate) fn one_line(text: &str) -> String {
    let plain = |character: char| if character.is_control() { ' ' } else { character };
    text.chars().map(plain).take(MOST_KEPT).collect()
}

/// A question that a game has put, with the answers to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Asked<'a> {
    /// How many questions came before it, even if they were thrown out.
    pub number: usize,
    pub source: Source,
    pub question: &'a Question,
    /// In the order in which they are shown, each with whether it is right.
    pub options: Vec<(&'a Text, bool)>,
    pub is_closed: bool,
    pub answers: Vec<Answer>,
    /// In seat order. A seat that was not asked has 0 of 0.
    pub scores: Vec<Score>,
}

impl Asked<'_> {
    /// Whether a person judges the answers, since there is nothing to pick or to type.
    pub fn is_aloud(&self) -> bool {
        self.options.is_empty() && !self.question.is_typed()
    }

    /// Whether what was picked or typed is right. `None` if the question takes no such answer.
    pub fn judge(&self, given: &Given) -> Option<bool> {
        match given {
            Given::Picked(option) => self.options.get(*option).map(|&(_, is_right)| is_right),
            Given::Typed(typed) if self.question.is_typed() && !typed.trim().is_empty() => {
                Some(self.question.accepts(typed))
            }
            Given::Nothing => Some(false),
            Given::Typed(_) | Given::Aloud => None,
        }
    }

    /// The answers, without those that only record a silence.
    pub fn given(&self) -> impl Iterator<Item = &Answer> {
        self.answers.iter().filter(|answer| answer.given != Given::Nothing)
    }

    /// How many picked an option.
    pub fn picks(&self, option: usize) -> usize {
        self.answers.iter().filter(|answer| answer.given == Given::Picked(option)).count()
    }
}
