//! What can be wrong with a board.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::board::limits;
use crate::board::place::Place;
use crate::board::schema::Key;

/// An error in a board, or a warning about it. It is shown in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub(crate) fault: Fault,
    pub(crate) place: Place,
    /// The bytes of the board's text that it points at.
    pub(crate) span: Option<Range<usize>>,
    pub(crate) line: Option<usize>,
}

impl Problem {
    pub(crate) fn new(place: Place, fault: Fault) -> Self {
        Self { fault, place, span: None, line: None }
    }

    /// Whether it keeps the board from being played. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        !matches!(self.fault, Fault::Circle(_) | Fault::Unreached(_))
    }

    /// The line of the board's text that it is on, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.fault),
            None => self.fault.fmt(formatter),
        }
    }
}

/// Why a text is not a board: all its problems, of which at least one is an error.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct BoardError(pub(crate) Vec<Problem>);

impl BoardError {
    /// The errors and the warnings, in the order of their lines.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

/// The kinds of problem. The program has its own, translated, sentence for each.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the board is larger than {} MiB", limits::FILE_MIB)]
    TooLarge,
    #[error("not valid TOML: {0}")]
    Syntax(SyntaxError),
    #[error("format {0} is newer than this version reads")]
    NewerFormat(i64),
    #[error("unknown key {found:?}{}", suggestion(*.nearest))]
    UnknownKey { found: String, nearest: Option<&'static str>, known: Vec<&'static str> },
    #[error("unknown value {found:?}{}", suggestion(*.nearest))]
    UnknownValue { found: String, nearest: Option<&'static str>, known: Vec<&'static str> },
    #[error("`{0}` belongs at the top, above every [heading]")]
    BelongsAtTop(Key),
    #[error("`{0}` belongs under [rules]")]
    BelongsInRules(Key),
    #[error("field {0} belongs under [fields]")]
    BelongsInFields(i64),
    #[error("{0:?} is not the number of a field")]
    NotAFieldNumber(String),
    #[error("`{name}` must be {expected}")]
    WrongType { name: String, expected: Shape },
    #[error("`{0}` is missing")]
    Missing(Key),
    #[error("`{0}` is given twice")]
    KeyTwice(String),
    #[error("field {0} is given twice")]
    FieldTwice(i64),
    #[error("this opening is given twice")]
    OpeningTwice,
    #[error("`{key}` must be from {} to {}, not {value}", .allowed.start(), .allowed.end())]
    OutOfRange { key: Key, value: i64, allowed: RangeInclusive<i64> },
    #[error("there is no field {number}: the last is {finish}")]
    OffTheBoard { number: i64, finish: i64 },
    #[error("`{key}` has {length} characters, and the limit is {}", limits::TEXT)]
    TooLong { key: Key, length: usize },
    #[error("`{key}` takes {} to {} cards, not {count}", .allowed.start(), .allowed.end())]
    ItemCount { key: Key, count: usize, allowed: RangeInclusive<usize> },
    #[error("an opening needs one number for each of the {dice} dice")]
    OpeningDiceCount { dice: u8 },
    #[error("`{0}` and `{1}` cannot be combined")]
    Conflict(Key, Key),
    #[error("START and FINISH take only `label` and `text`, not `{0}`")]
    EffectAtEnd(Key),
    #[error("FINISH can never be reached from {fields}")]
    Trap {
        fields: FieldList,
        /// Whether `overshoot = "win"` would mend it.
        by_overshoot: bool,
    },
    #[error("a pawn is sent round in a circle by {0}")]
    Circle(FieldList),
    #[error("no pawn ever reaches field {0}")]
    Unreached(u16),
}

fn suggestion(nearest: Option<&str>) -> String {
    nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default()
}

/// Why a line does not parse.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SyntaxError {
    #[error("a brace or a quote is not closed")]
    Unclosed,
    #[error("text needs straight quotes")]
    Unquoted,
    #[error("a minus must be a plain -")]
    Dash,
    #[error("a no-break space")]
    HardSpace,
    #[error("a comma is missing")]
    Comma,
    #[error("a key needs = and a value")]
    Valueless,
    /// In the parser's words.
    #[error("{0}")]
    Other(String),
}

/// The kinds of value that a key can want.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Shape {
    #[error("a whole number")]
    Number,
    #[error("true or false")]
    Switch,
    #[error("text in quotes")]
    Text,
    #[error("a list in [brackets]")]
    List,
    #[error("keys in {{braces}}")]
    Table,
    #[error("keys in {{braces}}")]
    Field,
    #[error("a table of special fields; the number of fields is `finish`")]
    Fields,
}

/// Field numbers in rising order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FieldList(pub Vec<u16>);

impl FieldList {
    /// The numbers as `0–4, 7, 9`, cut short if there are many runs.
    pub fn runs(&self) -> String {
        const MOST: usize = 12;
        let runs = self.0.chunk_by(|a, b| a + 1 == *b).enumerate().take(MOST + 1);
        let words = runs.map(|(index, run)| match run {
            _ if index == MOST => "…".to_owned(),
            [first, .., last] => format!("{first}–{last}"),
            _ => run[0].to_string(),
        });
        words.collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for FieldList {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "field{} {}", if self.0.len() == 1 { "" } else { "s" }, self.runs())
    }
}
