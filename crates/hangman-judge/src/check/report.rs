//! The text of the checker's report.

use std::fmt::{self, Display, Formatter};

use termio::text::printable_lines;
use unicode_width::UnicodeWidthStr;

use super::difference::{Difference, Section, Turn};
use super::{Outcome, Rest};
use crate::case::blank_line_note;
use crate::game::{GuessResult, Mistake};
use crate::{escape, plural};

/// How a sentence about what `--ignore-spaces` would find begins.
pub const SPACING_ASIDE: &str = "Apart from line ends, trailing spaces and empty lines";

/// The most symbols shown of a line: with its label, it fits in 80 columns.
const MAX_SYMBOLS: usize = 60;

impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same { games, lines, spacing } => {
                let (games, lines) =
                    (plural(*games, "game", "games"), plural(*lines, "line", "lines"));
                let note = spacing.note();
                writeln!(f, "The output matches the reference{note}: {games}, {lines}.")
            }
            Self::Different { first, rest } => {
                first.fmt(f)?;
                rest.iter().try_for_each(|rest| writeln!(f, "\n{rest}"))?;
                first.write_inputs(f)
            }
        }
    }
}

impl Display for Rest {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same => write!(f, "{SPACING_ASIDE}, the rest matches."),
            Self::Different(next) => {
                writeln!(f, "{SPACING_ASIDE}, the rest differs too:")?;
                write!(f, "{}, at line {}. Add --ignore-spaces to see it.", next.place(), next.line)
            }
            Self::Unreadable(error) => {
                write!(f, "The rest was not checked:\n{}", printable_lines(&format!("{error:#}")))
            }
        }
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (expected, found) = (escape::symbols(&self.expected), escape::symbols(&self.found));
        let same = expected.iter().zip(&found).take_while(|(a, b)| a == b).count();
        let (place, line, column) = (self.place(), self.line, same + 1);
        writeln!(f, "First difference {place}: line {line}, column {column}.")?;
        if let Some(turn) = &self.last_turn {
            writeln!(f, "The guess that led to it: {turn}.")?;
        }
        writeln!(f)?;

        let start = if same < MAX_SYMBOLS { 0 } else { same - MAX_SYMBOLS / 2 };
        let indent = window(&expected[..same], start).width();
        for (label, symbols) in [("expected", &expected), ("found", &found)] {
            let text = window(symbols, start);
            let text = if text.is_empty() { "(the end of the output)" } else { &text };
            writeln!(f, "  {label:8}  {text}")?;
        }
        writeln!(f, "  {:8}  {:indent$}^", "", "")?;

        if let Some(bug) = self.bug {
            writeln!(f, "\nLikely slip: {bug}")?;
        }
        if let Some(ambiguity) = self.ambiguity {
            writeln!(f, "\nThis spacing is only a reading of the statement.")?;
            writeln!(f, "Of 4 public solutions, {ambiguity}.")?;
        }
        Ok(())
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let guess = match self.guess {
            ' ' => "a space".into(),
            guess => escape::quoted(&guess.to_string()),
        };
        let result = match self.result {
            GuessResult::Hit(_) => "a new letter of the word",
            GuessResult::LastHit => "it completes the word",
            GuessResult::Mistake(Mistake::Miss) => "not in the word",
            GuessResult::Mistake(Mistake::Repeat) => "already tried",
            GuessResult::Mistake(Mistake::NotALetter) => "not a letter",
        };
        write!(f, "{guess} in turn {} ({result})", self.number)
    }
}

impl Difference {
    pub fn place(&self) -> String {
        let game = self.game;
        match self.section {
            Section::Opening => format!("in game {game}, before turn 1"),
            Section::Turn(turn) => format!("in game {game}, turn {turn}"),
            Section::Ending => format!("in game {game}, after its last turn"),
            Section::Afterwards if game == 0 => "for an input of no games".into(),
            Section::Afterwards => format!("after game {game}"),
        }
    }

    /// The input of this one game comes last and unindented, so that a script can cut it out.
    fn write_inputs(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(case) = &self.case else { return Ok(()) };
        if let Some(previous_case) = &self.previous_case {
            writeln!(f, "\nUnread guesses show only together with the game before:")?;
            write!(f, "2\n{previous_case}{case}")?;
        }
        let note = blank_line_note([case]);
        write!(f, "\nThis game alone, as an input{note}:\n1\n{case}")
    }
}

/// The part of a line that fits, with `…` where it was cut.
fn window(symbols: &[String], start: usize) -> String {
    let end = symbols.len().min(start + MAX_SYMBOLS);
    let cut = |is_cut: bool| if is_cut { "…" } else { "" };
    [cut(start > 0), &symbols[start..end].concat(), cut(end < symbols.len())].concat()
}
