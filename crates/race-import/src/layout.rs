//! Which column of a table holds what.

use std::fmt;

use super::pointer::Pointer;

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
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Role {
    Question,
    Answer,
    Wrong,
    Option,
    Correct,
    Skip,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub question: Column,
    pub answers: Answers,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answers {
    /// The rows are tasks.
    None,
    /// The right answer has a column of its own.
    Given { answer: Column, wrong: Vec<Column> },
    /// `correct` says which of the options is right.
    Chosen { options: Vec<Column>, correct: Column, pointer: Pointer },
}

impl Layout {
    pub fn role(&self, column: Column) -> Role {
        self.taken().into_iter().find(|it| it.0 == column).map_or(Role::Skip, |it| it.1)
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
        }
        taken
    }

    /// The role of each column, from A to the last that is read.
    pub fn roles(&self) -> Vec<Role> {
        let last = self.taken().iter().map(|(column, _)| column.0).max().unwrap_or_default();
        (0..=last).map(|index| self.role(Column(index))).collect()
    }

    pub fn pointer(&self) -> Option<Pointer> {
        if let Answers::Chosen { pointer, .. } = self.answers { Some(pointer) } else { None }
    }
}
