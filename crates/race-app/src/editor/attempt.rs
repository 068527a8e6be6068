//! A list of questions as the editor reads it.

use race_import::{Answering, Doubt, Error, List, Options, Reading};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use crate::lesson::swapped;

/// A list of questions, and what some options make of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    pub name: String,
    pub list: List,
    pub options: Options,
    /// The questions, or what the user has to settle first.
    pub outcome: Result<Reading, Box<Doubt>>,
}

/// A way to have the list read differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Correction {
    /// Asks a word list the other way round.
    Swap,
    /// Asks a word list both ways, or one way again.
    BothWays,
    /// Goes from spoken answers to multiple choice, to typed answers, and back.
    Answering,
}

impl Attempt {
    /// The error is a sentence about `name`, for a list that no answer from the user would help.
    pub fn new(name: String, list: List, options: Options, m: Messages) -> Result<Self, String> {
        let outcome = match list.read(&options) {
            Ok(reading) => Ok(reading),
            Err(Error::Doubt(doubt)) => Err(doubt),
            Err(error) => return Err(words::import::refusal(&error, &name, m)),
        };
        Ok(Self { name, list, options, outcome })
    }

    pub(super) fn pasted(text: &str, m: Messages) -> Result<Self, String> {
        let list = List::new(text.into(), m.lang());
        Self::new(tr!(m, "editor-pasted-text"), list, Options::default(), m)
    }

    /// The options that make a correction, if this is a word list.
    pub(super) fn corrected(&self, correction: Correction) -> Option<Options> {
        let now = self.options.clone();
        let swapped = swapped(self.outcome.as_ref().ok()?, &now)?;
        Some(match correction {
            Correction::Swap => swapped,
            Correction::BothWays => Options { is_both_ways: !now.is_both_ways, ..now },
            Correction::Answering => {
                let answering = match now.answering {
                    Answering::AsListed => Answering::MultipleChoice,
                    Answering::MultipleChoice => Answering::Typed,
                    Answering::Typed => Answering::AsListed,
                };
                Options { answering, ..now }
            }
        })
    }
}
