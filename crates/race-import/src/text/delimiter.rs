//! What separates the cells of a line.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use super::quotes;
use crate::columns::is_nearly_all;
use crate::pointer::as_number;
use crate::table::{Builder, MOST_COLUMNS, MOST_ROWS, Outline, Table, Traits};
use crate::{Error, labels};

/// How much of a text shows its delimiter.
const SAMPLE_BYTES: usize = 1 << 16;
const DASHES: [&str; 3] = [" - ", " – ", " — "];
const BULLETS: [&str; 3] = ["- ", "* ", "• "];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Pipe,
    Comma,
    /// Any dash with a space on each side, as in `word - meaning`.
    Dash,
    /// Later commas belong to the answer.
    FirstComma,
    /// Each line is one cell.
    None,
    Text(String),
}

const NAMES: [(Delimiter, &str); 7] = [
    (Delimiter::Tab, "tab"),
    (Delimiter::Semicolon, "semicolon"),
    (Delimiter::Pipe, "pipe"),
    (Delimiter::Comma, "comma"),
    (Delimiter::Dash, "dash"),
    (Delimiter::FirstComma, "first-comma"),
    (Delimiter::None, "none"),
];

/// By its name, or as itself.
impl From<&str> for Delimiter {
    fn from(text: &str) -> Self {
        let is_meant = |(delimiter, name): &(Self, &str)| {
            name.eq_ignore_ascii_case(text)
                || delimiter.byte().is_some_and(|byte| text.as_bytes() == [byte])
        };
        match NAMES.into_iter().find(is_meant) {
            Some((delimiter, _)) => delimiter,
            None if text.is_empty() => Self::None,
            None => Self::Text(text.to_owned()),
        }
    }
}

impl fmt::Display for Delimiter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = NAMES.iter().find(|(delimiter, _)| delimiter == self).map(|&(_, name)| name);
        formatter.write_str(if let Self::Text(text) = self {
            text
        } else {
            name.unwrap_or_default()
        })
    }
}

impl Delimiter {
    /// The one that splits most lines, and whether it could as well be their punctuation.
    pub(super) fn of(text: &str) -> (Self, bool) {
        let usual = [Self::Tab, Self::Semicolon, Self::Pipe, Self::Dash, Self::Comma];
        let mut trials: Vec<_> = usual.into_iter().filter_map(|each| each.trial(text)).collect();
        trials.sort_by_key(|trial| (Reverse(trial.split), trial.is_loose));
        let Some(best) = trials.first() else { return (Self::None, false) };
        // Sums have dashes, so a dash is no rival to a sign that is rarer than the comma.
        let has_rival = trials[1..].iter().any(|other| {
            let is_weak = other.delimiter == Self::Dash && best.delimiter != Self::Comma;
            !other.is_loose && !is_weak && 2 * other.split > best.split
        });
        let is_doubtful = match best.delimiter {
            Self::Tab => false,
            Self::Semicolon | Self::Pipe => has_rival && !only_decimal_commas(text),
            _ => has_rival || best.is_loose,
        };
        (best.delimiter.clone(), is_doubtful)
    }

    /// The others that would make a pair of nearly every line.
    pub(super) fn rivals(&self, text: &str) -> impl Iterator<Item = Self> {
        let others = ["dash", "semicolon", "first-comma", "=", ":", "-"].map(Self::from);
        others.into_iter().filter(move |other| {
            let table = other.split(sample(text), 0).unwrap_or_default();
            let pairs = table.rows.iter().filter(|row| row.width == Some(2)).count();
            let is_narrower =
                *other != Self::FirstComma || matches!(self, Self::Comma | Self::Dash);
            other != self && is_narrower && is_nearly_all(pairs, table.rows.len())
        })
    }

    fn trial(self, text: &str) -> Option<Trial> {
        let (mut lines, mut split, mut loose) = (0, 0, 0);
        let outcome = self.for_each_line(sample(text), |_, cells| {
            lines += usize::from(cells.iter().any(|cell| !cell.trim().is_empty()));
            if let [first, second, ..] = cells {
                let is_loose = match self {
                    // `10 - 3` is a sum.
                    Self::Dash => {
                        !first.ends_with(|c: char| !c.is_numeric()) || second.contains('=')
                    }
                    Self::Tab => false,
                    // `2,5 + 1` has a decimal comma, but `7*8,56` has an answer.
                    Self::Comma
                        if first.ends_with(char::is_numeric)
                            && second.starts_with(char::is_numeric) =>
                    {
                        as_number(second).is_none()
                    }
                    _ => second.starts_with(' '),
                };
                split += 1;
                loose += usize::from(is_loose);
            }
            Ok(())
        });
        let is_usual = outcome.is_ok() && split > 0 && 5 * split >= 2 * lines;
        is_usual.then_some(Trial { delimiter: self, split, is_loose: 2 * loose >= split })
    }

    /// The table of a text that stands after so many other lines.
    pub(super) fn split(&self, text: &str, lines_before: u32) -> Result<Table, Error> {
        let mut builder = Builder::default();
        let mut widths = HashMap::new();
        self.for_each_line(text, |line, cells| {
            let row = lines_before + line;
            for (column, text) in (0..).zip(cells).filter(|(_, text)| !text.is_empty()) {
                builder.add((row, column), text, Traits::default())?;
                widths.insert(row + 1, cells.len());
            }
            Ok(())
        })?;
        let mut table = builder.take_table(&Outline::default())?;
        table.rows.iter_mut().for_each(|row| row.width = widths.get(&row.number).copied());
        // In a Markdown table, a row of dashes underlines the header.
        let is_rule = |text: &str| text.contains("--") && text.chars().all(|c| "-:".contains(c));
        if table.rows.get(1).is_some_and(|row| row.texts().all(is_rule)) {
            table.rows.remove(1);
            table.rows[0].cells.iter_mut().for_each(|cell| cell.traits.is_prominent = true);
        }
        Ok(table)
    }

    /// Gives each row's index and cells.
    fn for_each_line(
        &self,
        text: &str,
        mut take: impl FnMut(u32, &[&str]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(byte) = self.byte() else {
            return (0..)
                .zip(text.lines())
                .try_for_each(|(row, line)| take(row, &self.cells(line)));
        };
        // The reader holds a whole row at once, with its empty cells.
        if text.bytes().filter(|&each| each == byte).count() > MOST_ROWS * MOST_COLUMNS {
            return Err(Error::TooManyCells);
        }
        let quoted = quotes::mend(text, byte);
        let mut builder = csv::ReaderBuilder::new();
        let builder = builder.delimiter(byte).has_headers(false).flexible(true);
        let mut reader = builder.from_reader(quoted.as_bytes());
        let (mut row, mut record) = (0, csv::StringRecord::new());
        while reader.read_record(&mut record).map_err(|_| Error::Damaged)? {
            // The reader skips empty lines, which a spreadsheet counts as rows.
            let start = record.position().map_or(0, |position| position.byte() as usize);
            row +=
                quoted.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count() as u32;
            take(row, &record.iter().collect::<Vec<_>>())?;
            row += 1;
        }
        Ok(())
    }

    /// Splits a line by a delimiter that knows no quotes.
    fn cells<'a>(&self, line: &'a str) -> Vec<&'a str> {
        match self {
            Self::Dash => {
                let line = labels::without_number(
                    BULLETS.iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line),
                );
                let dash =
                    DASHES.into_iter().filter_map(|dash| Some((line.find(dash)?, dash))).min();
                line.splitn(MOST_COLUMNS + 1, dash.map_or(DASHES[0], |(_, dash)| dash)).collect()
            }
            Self::FirstComma => line.splitn(2, ',').collect(),
            Self::Text(text) => line.splitn(MOST_COLUMNS + 1, &**text).collect(),
            _ => vec![line],
        }
    }

    /// The byte with which `csv` reads it, if it is one.
    fn byte(&self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Pipe => Some(b'|'),
            Self::Comma => Some(b','),
            Self::Text(text) => match *text.as_bytes() {
                [byte] if byte.is_ascii_punctuation() && byte != b'"' => Some(byte),
                _ => None,
            },
            Self::Dash | Self::FirstComma | Self::None => None,
        }
    }
}

/// How a delimiter splits the start of a text.
struct Trial {
    delimiter: Delimiter,
    /// The lines that it splits.
    split: usize,
    /// Whether it mostly stands as it would within a sentence or a sum.
    is_loose: bool,
}

fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

fn only_decimal_commas(text: &str) -> bool {
    let is_decimal = |three: &[u8]| three[0].is_ascii_digit() && three[2].is_ascii_digit();
    sample(text).as_bytes().windows(3).filter(|three| three[1] == b',').all(is_decimal)
}
