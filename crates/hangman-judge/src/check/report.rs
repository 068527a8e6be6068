//! The text of the checker's report.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

use super::Outcome;
use super::difference::{Difference, Section};
use crate::escape;

/// The most symbols shown of a line: with its label, it fits in 80 columns.
const MAX_SYMBOLS: usize = 60;

impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same { games, lines } => {
                let plural = if *games == 1 { "" } else { "s" };
                writeln!(
                    f,
                    "The output matches the reference: {games} game{plural}, {lines} lines."
                )
            }
            Self::Different(difference) => difference.fmt(f),
        }
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (expected, found) = (escape::symbols(&self.expected), escape::symbols(&self.found));
        let same = expected.iter().zip(&found).take_while(|(a, b)| a == b).count();
        let (place, line, column) = (self.place(), self.line, same + 1);
        writeln!(f, "First difference {place}: line {line}, column {column}.\n")?;

        let start = if same < MAX_SYMBOLS { 0 } else { same - MAX_SYMBOLS / 2 };
        let indent = window(&expected[..same], start).width();
        for (label, symbols) in [("expected", &expected), ("found", &found)] {
            let text = window(symbols, start);
            let text = if text.is_empty() { "(the end of the output)" } else { &text };
            writeln!(f, "  {label:8}  {text}")?;
        }
        writeln!(f, "  {:8}  {:indent$}^", "", "")?;

        if let Some(bug) = self.bug {
            writeln!(f, "\nLikely slip: {}", bug.explanation())?;
        }
        self.write_inputs(f)
    }
}

impl Difference {
    fn place(&self) -> String {
        let game = self.game;
        match self.section {
            Section::Opening => format!("in game {game}, before turn 1"),
            Section::Turn(turn) => format!("in game {game}, turn {turn}"),
            Section::Ending => format!("in game {game}, after its last turn"),
            Section::Afterwards if game == 0 => "for an input of no games".into(),
            Section::Afterwards => format!("after game {game}"),
        }
    }

    /// The game alone comes last and bare, so that a script can cut it out.
    fn write_inputs(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(case) = &self.case else { return Ok(()) };
        if let Some(previous_case) = &self.previous_case {
            writeln!(f, "\nUnread guesses show only together with the game before:")?;
            write!(f, "2\n{previous_case}{case}")?;
        }
        let note = if case.guesses.contains(&' ') { " (a blank line holds a space)" } else { "" };
        write!(f, "\nThis game alone, as an input{note}:\n1\n{case}")
    }
}

/// The part of a line that fits, with `…` where it was cut.
fn window(symbols: &[String], start: usize) -> String {
    let end = symbols.len().min(start + MAX_SYMBOLS);
    let cut = |is_cut: bool| if is_cut { "…" } else { "" };
    [cut(start > 0), &symbols[start..end].concat(), cut(end < symbols.len())].concat()
}
