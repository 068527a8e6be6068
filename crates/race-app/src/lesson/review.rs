//! Seeing what was read from a list of questions, and putting it right.

use race_import::{Answers, Error, Layout, Options, Origin, Reading};
use race_words as words;
use termio::lang::Messages;

/// The ways to read a list: one, or several to choose from. The error is a sentence about `name`.
pub fn read_questions(
    bytes: &[u8],
    name: &str,
    options: &Options,
    m: Messages,
) -> Result<Vec<Reading>, String> {
    match race_import::read(bytes, options, m.lang()) {
        Ok(reading) => Ok(vec![reading]),
        Err(Error::Ambiguous(readings)) => Ok(readings),
        Err(error) => Err(words::import::refusal(&error, name, m)),
    }
}

/// A way to have the list read differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Correction {
    /// Takes the first row for headings if it was a question, and the other way round.
    Header,
    /// Asks a word list the other way round.
    Swap,
    NextSheet,
}

pub struct ReviewStep {
    pub name: String,
    bytes: Vec<u8>,
    options: Options,
    /// There is at least one.
    readings: Vec<Reading>,
    chosen: Option<usize>,
    /// The workbook's sheets, starting with the one that was tried last.
    sheets: Vec<String>,
    pub messages: Messages,
}

impl ReviewStep {
    /// Reads the bytes of the file with this name, or says why they give no questions.
    pub fn new(name: String, bytes: Vec<u8>, messages: Messages) -> Result<Self, String> {
        let options = Options::default();
        let readings = read_questions(&bytes, &name, &options, messages)?;
        let sheets = match &readings[0].origin {
            Origin::Sheet { name, others } => [name].into_iter().chain(others).cloned().collect(),
            Origin::Text { .. } => Vec::new(),
        };
        Ok(Self { name, bytes, options, readings, chosen: None, sheets, messages })
    }

    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// The reading to go on with. While there is none, one of several has to be chosen.
    pub fn reading(&self) -> Option<&Reading> {
        match &self.readings[..] {
            [only] => Some(only),
            several => several.get(self.chosen?),
        }
    }

    /// Chooses one of several readings, or with `None` takes the choice back.
    pub fn choose(&mut self, index: Option<usize>) {
        self.chosen = index;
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
        self.readings = read_questions(&self.bytes, &self.name, &options, self.messages)?;
        (self.options, self.chosen) = (options, None);
        Ok(())
    }

    fn options_for(&self, correction: Correction) -> Option<Options> {
        let (reading, now) = (self.reading()?, self.options.clone());
        Some(match correction {
            Correction::Header => Options { has_header: Some(reading.header_row.is_none()), ..now },
            Correction::Swap => Options { roles: Some(swapped(&reading.layout)?.roles()), ..now },
            Correction::NextSheet => {
                Options { sheet: Some(self.sheets.get(1)?.clone()), ..Options::default() }
            }
        })
    }
}

/// The layout of a word list that asks the other way round.
fn swapped(layout: &Layout) -> Option<Layout> {
    let Answers::Given { answer, wrong } = &layout.answers else { return None };
    let answers = Answers::Given { answer: layout.question, wrong: Vec::new() };
    wrong.is_empty().then_some(Layout { question: *answer, answers })
}
