//! Seeing what was read from a list of questions, and putting it right.

use race_import::{Answering, Answers, Doubt, Error, Layout, List, Options, Origin, Reading};
use race_words as words;
use termio::lang::Messages;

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
    /// Takes the first row for headings if it was a question, and the other way round.
    Header,
    /// Asks a word list the other way round.
    Swap,
    /// Asks a word list both ways, or one way again.
    BothWays,
    /// Goes from spoken answers to multiple choice, to typed answers, and back.
    Answering,
    NextSheet,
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

    /// The options that make a correction, if it applies to this list.
    pub fn corrected(&self, correction: Correction) -> Option<Options> {
        let (reading, now) = (self.outcome.as_ref().ok()?, self.options.clone());
        let layout = reading.layout.as_ref();
        let pair = layout.and_then(swapped);
        Some(match correction {
            Correction::Header
                if layout.is_none() || matches!(reading.origin, Origin::Format(_)) =>
            {
                return None;
            }
            Correction::Header => Options { has_header: Some(reading.header_row.is_none()), ..now },
            Correction::Swap => pair?.as_options(&now),
            Correction::BothWays => {
                pair.map(|_| Options { is_both_ways: !now.is_both_ways, ..now })?
            }
            Correction::Answering => {
                let answering = match now.answering {
                    Answering::AsListed => Answering::MultipleChoice,
                    Answering::MultipleChoice => Answering::Typed,
                    Answering::Typed => Answering::AsListed,
                };
                pair.map(|_| Options { answering, ..now })?
            }
            Correction::NextSheet => return None,
        })
    }
}

pub struct ReviewStep {
    pub attempt: Attempt,
    /// The doubts that the user has answered, the latest last.
    answered: Vec<Attempt>,
    /// The workbook's sheets, starting with the one that was tried last.
    sheets: Vec<String>,
    pub messages: Messages,
}

impl ReviewStep {
    /// Reads the bytes of the file with this name, or says why they give no questions.
    pub fn new(name: String, bytes: Vec<u8>, messages: Messages) -> Result<Self, String> {
        let list = List::new(bytes, messages.lang());
        let attempt = Attempt::new(name, list, Options::default(), messages)?;
        let mut step = Self { attempt, answered: Vec::new(), sheets: Vec::new(), messages };
        step.note_sheets();
        Ok(step)
    }

    /// Answers the doubt with one of its suggestions.
    pub fn choose(&mut self, index: usize) -> Result<(), String> {
        let suggestions = self.attempt.outcome.as_ref().err().map(|doubt| &doubt.suggestions);
        let Some(suggestion) = suggestions.and_then(|all| all.get(index)) else { return Ok(()) };
        let doubt = self.read_again(suggestion.options.clone())?;
        self.answered.push(doubt);
        Ok(())
    }

    /// Goes back to the last doubt that was answered, and says whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.answered.pop().map(|doubt| self.attempt = doubt).is_some()
    }

    pub fn offers(&self, correction: Correction) -> bool {
        self.options_for(correction).is_some()
    }

    /// Reads the list again. If that gives no questions, the reading stays as it was.
    pub fn correct(&mut self, correction: Correction) -> Result<(), String> {
        let Some(options) = self.options_for(correction) else { return Ok(()) };
        if correction == Correction::NextSheet {
            // A sheet without questions must not block the way to the next one.
            self.sheets.rotate_left(1);
        }
        let before = self.read_again(options)?;
        self.answered.extend(self.attempt.outcome.is_err().then_some(before));
        Ok(())
    }

    fn options_for(&self, correction: Correction) -> Option<Options> {
        if correction == Correction::NextSheet {
            return Some(Options {
                sheet: Some(self.sheets.get(1)?.clone()),
                ..Options::default()
            });
        }
        self.attempt.corrected(correction)
    }

    /// Gives the attempt that the new one replaces.
    fn read_again(&mut self, options: Options) -> Result<Attempt, String> {
        let Attempt { name, list, .. } = &self.attempt;
        let next = Attempt::new(name.clone(), list.clone(), options, self.messages)?;
        let before = std::mem::replace(&mut self.attempt, next);
        self.note_sheets();
        Ok(before)
    }

    fn note_sheets(&mut self) {
        if let Ok(Reading { origin: Origin::Sheet { name, others }, .. }) = &self.attempt.outcome
            && self.sheets.is_empty()
        {
            self.sheets = [name].into_iter().chain(others).cloned().collect();
        }
    }
}

/// The layout of a word list that asks the other way round.
fn swapped(layout: &Layout) -> Option<Layout> {
    let Answers::Given { answer, wrong } = &layout.answers else { return None };
    let answers = Answers::Given { answer: layout.question, wrong: Vec::new() };
    let swapped = Layout { question: *answer, answers, also_right: Vec::new(), ..*layout };
    wrong.is_empty().then_some(swapped)
}
