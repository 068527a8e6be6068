//! Which column of a table holds what.

use std::fmt;

use crate::{Options, Pointer};

/// A column's index from 0. It is shown as a spreadsheet's letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(pub u32);

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(before) = (self.0 / 26).checked_sub(1) {
            Self(before).fmt(formatter)?;
        }
        write!(formatter, "{}", char::from(b'A' + (self.0 % 26) as u8))
    }
}

/// What a column holds.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Question,
    Answer,
    Wrong,
    Option,
    Correct,
    Also,
    Explanation,
    Skip,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub question: Column,
    pub answers: Answers,
    /// Other spellings of the answer, which is then typed.
    pub also_right: Vec<Column>,
    pub explanation: Option<Column>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answers {
    /// The rows are tasks.
    None,
    /// The right answer has a column of its own.
    Given { answer: Column, wrong: Vec<Column> },
    /// `correct` says which of the options is right.
    Chosen { options: Vec<Column>, correct: Column, pointer: Pointer },
    /// [`Options::marks`] says which of the options is right.
    Marked { options: Vec<Column> },
}

impl Layout {
    pub(crate) fn new(question: Column, answers: Answers) -> Self {
        Self { question, answers, also_right: Vec::new(), explanation: None }
    }

    /// The layout with these roles from column A on, if they make a question.
    pub(crate) fn of(roles: &[Role], has_marks: bool) -> Option<Self> {
        let with = |role| -> Vec<_> {
            (0..)
                .zip(roles)
                .filter(|(_, its)| **its == role)
                .map(|(index, _)| Column(index))
                .collect()
        };
        let [question] = with(Role::Question)[..] else { return None };
        let (wrong, options) = (with(Role::Wrong), with(Role::Option));
        let answers = match (&with(Role::Answer)[..], &with(Role::Correct)[..]) {
            ([], []) if wrong.is_empty() && options.is_empty() => Answers::None,
            (&[answer], []) if options.is_empty() => Answers::Given { answer, wrong },
            ([], &[correct]) if wrong.is_empty() && !options.is_empty() => {
                Answers::Chosen { options, correct, pointer: Pointer::Text }
            }
            ([], []) if wrong.is_empty() && has_marks => Answers::Marked { options },
            _ => return None,
        };
        let explanation = with(Role::Explanation).first().copied();
        Some(Self { question, answers, also_right: with(Role::Also), explanation })
    }

    /// These options, changed so that they give this layout.
    pub fn as_options(&self, given: &Options) -> Options {
        let last = self.taken().iter().map(|(column, _)| column.0).max().unwrap_or_default();
        let roles = (0..=last).map(|index| self.role(Column(index))).collect();
        Options { roles: Some(roles), pointer: self.pointer(), ..given.clone() }
    }

    pub fn role(&self, column: Column) -> Role {
        let mut taken = self.taken().into_iter();
        taken.find(|&(taken, _)| taken == column).map_or(Role::Skip, |(_, role)| role)
    }

    /// The columns that are read, the question's first.
    pub fn taken(&self) -> Vec<(Column, Role)> {
        let mut taken = vec![(self.question, Role::Question)];
        match &self.answers {
            Answers::None => {}
            Answers::Given { answer, wrong } => {
                taken.push((*answer, Role::Answer));
                taken.extend(wrong.iter().map(|&column| (column, Role::Wrong)));
            }
            Answers::Chosen { options, correct, .. } => {
                taken.extend(options.iter().map(|&column| (column, Role::Option)));
                taken.push((*correct, Role::Correct));
            }
            Answers::Marked { options } => {
                taken.extend(options.iter().map(|&column| (column, Role::Option)));
            }
        }
        taken.extend(self.also_right.iter().map(|&column| (column, Role::Also)));
        taken.extend(self.explanation.map(|column| (column, Role::Explanation)));
        taken
    }

    pub fn pointer(&self) -> Option<Pointer> {
        if let Answers::Chosen { pointer, .. } = self.answers { Some(pointer) } else { None }
    }
}
