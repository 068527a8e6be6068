//! What can be wrong with a board.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::board::color::Color;
use crate::board::keyword::Keyword;
use crate::board::limits;
use crate::board::place::Place;
use crate::board::schema::Key;

/// An error in a board, or a warning about it. It is shown in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    #[doc(hidden)]
    pub fault: Fault,
    #[doc(hidden)]
    pub place: Place,
    /// The bytes of the board's text that it points at.
    #[doc(hidden)]
    pub span: Option<Range<usize>>,
    #[doc(hidden)]
    pub line: Option<usize>,
}

impl Problem {
    pub(crate) fn new(place: Place, fault: Fault) -> Self {
        Self { fault, place, span: None, line: None }
    }

    /// Whether it keeps the board from being played. If not, it is a warning.
    pub fn is_error(&self) -> bool {
        use ProblemKind::*;
        let warnings = [Circle, Unreached, Unused, ControlCharacter, Unchecked, Shuffled, Endless];
        !warnings.contains(&self.kind())
    }

    /// The line of the board's text that it is on, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The bytes of the board's text that it points at.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// What kind of problem it is.
    pub fn kind(&self) -> ProblemKind {
        use Fault::*;
        match self.fault {
            TooLarge => ProblemKind::TooLarge,
            Syntax(_) => ProblemKind::Syntax,
            NewerFormat(_) => ProblemKind::NewerFormat,
            UnknownKey { .. } | NotAFieldNumber(_) | NotALanguage(_) => ProblemKind::UnknownKey,
            BelongsAtTop(_) | BelongsInRules(_) | BelongsInFields(_) => ProblemKind::Misplaced,
            UnknownValue { .. } | WrongType { .. } | NotAnEmoji => ProblemKind::InvalidValue,
            UnknownDeck { .. } | OpeningDiceCount { .. } => ProblemKind::InvalidValue,
            Missing(_) | Unserved { .. } | EmptyThrow => ProblemKind::Missing,
            KeyTwice(_) | FieldTwice(_) | OpeningTwice | RightAnswerAsWrong => {
                ProblemKind::Duplicate
            }
            OutOfRange { .. } | OffTheBoard { .. } | TooLong { .. } => ProblemKind::OutOfRange,
            ItemCount { .. } | DeckCount(_) | CopyCount(_) => ProblemKind::OutOfRange,
            Conflict(..) | EffectAtEnd(_) | NeedsPips(_) | DoubleOfOneDie => ProblemKind::Conflict,
            NotForRounds(_) => ProblemKind::Conflict,
            Picture(..) => ProblemKind::Picture,
            Trap { .. } => ProblemKind::Trap,
            Circle(_) => ProblemKind::Circle,
            Unreached(_) => ProblemKind::Unreached,
            UnusedDeck(_) | UnusedColor(_) | UnusedStreak | UnusedOnCard(_) => ProblemKind::Unused,
            ControlEscape(_) => ProblemKind::ControlCharacter,
            Unchecked => ProblemKind::Unchecked,
            ShuffledLetters(_) => ProblemKind::Shuffled,
            Endless { .. } => ProblemKind::Endless,
        }
    }
}

/// The kinds of [`Problem`]. From `Circle` on, they are warnings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum ProblemKind {
    /// The file is past the size limit.
    TooLarge,
    /// The file is not valid TOML.
    Syntax,
    /// The file is from a later version.
    NewerFormat,
    /// The format has no such key.
    UnknownKey,
    /// A key stands under the wrong heading.
    Misplaced,
    /// A value has the wrong type, or names a keyword or a deck that there is not.
    InvalidValue,
    /// A key that is needed is not given.
    Missing,
    /// Something is given twice.
    Duplicate,
    /// A number, a length or a count is past its limits.
    OutOfRange,
    /// Two keys cannot be combined.
    Conflict,
    /// A picture is not within the board's folder, or its file cannot be used.
    Picture,
    /// A pawn can stop where it can never reach FINISH.
    Trap,
    /// Fields send a pawn round in a circle.
    Circle,
    /// No pawn can reach a special field.
    Unreached,
    /// A deck, a colour or a rule never comes into play.
    Unused,
    /// A backslash in a text makes a control character.
    ControlCharacter,
    /// The board is too intricate to be searched for traps and unreached fields.
    Unchecked,
    /// An option such as "Both A and B" names others, and the options are shuffled.
    Shuffled,
    /// Pawns can get in each other's way so that the game never ends.
    Endless,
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

/// What exactly is wrong. The program has its own, translated, sentence for each.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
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
    #[error("{0:?} is not the code of a language, such as `en` or `pl`")]
    NotALanguage(String),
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
    #[error("there is no field {number}: the board runs from {start} to {finish}")]
    OffTheBoard { number: i64, start: i64, finish: i64 },
    #[error("`{key}` has {length} characters, and the limit is {}", limits::TEXT)]
    TooLong { key: Key, length: usize },
    #[error("`{key}` takes {}, not {count}", items(*.key, .allowed))]
    ItemCount { key: Key, count: usize, allowed: RangeInclusive<usize> },
    #[error("a board takes up to {} decks, not {count}", limits::DECKS, count = .0)]
    DeckCount(usize),
    #[error("a deck takes up to {} cards with all their copies, not {count}", limits::DECK_COPIES, count = .0)]
    CopyCount(i64),
    #[error("there is no deck {found:?}{}", suggestion(.nearest.as_deref()))]
    UnknownDeck { found: String, nearest: Option<String> },
    #[error("`icon` takes one emoji")]
    NotAnEmoji,
    #[error("the picture {0:?} {1}")]
    Picture(String, PictureFault),
    #[error("`{key}` needs {}", any_of(.served))]
    Unserved { key: Key, served: Vec<Key> },
    #[error("`throw` needs `ask`, `draw`, `chance` or `choose`")]
    EmptyThrow,
    #[error("a wrong answer is the same as the `answer`")]
    RightAnswerAsWrong,
    #[error("`{0}` needs dice, and `throw` takes their place")]
    NeedsPips(Key),
    #[error(
        "every card for `rounds` needs `ask` and takes no `if_right` or `if_wrong`; see card {0}"
    )]
    NotForRounds(usize),
    #[error("`again_on_double` needs two dice or more")]
    DoubleOfOneDie,
    #[error("an opening needs one number for each of the {dice} dice")]
    OpeningDiceCount { dice: u8 },
    #[error("`{0}` and `{1}` cannot be combined")]
    Conflict(Key, Key),
    #[error(
        "START and FINISH take only `label`, `text`, `color`, `icon` and `picture` (START also `until`), not `{0}`"
    )]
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
    #[error("nothing draws from the deck {0:?}")]
    UnusedDeck(String),
    #[error("no field is {}, so `next` leads straight to FINISH", .0.word())]
    UnusedColor(Color),
    #[error("no dice earn another throw, so `streak` never applies")]
    UnusedStreak,
    #[error("`{0}` is ignored on a card that asks nothing")]
    UnusedOnCard(Key),
    #[error("the board is too intricate to be searched for traps and unreached fields")]
    Unchecked,
    #[error("`{0}` stands for a control character; write a backslash as `\\\\`")]
    ControlEscape(String),
    #[error("the option {0:?} names others, which are shuffled; give `answer_position`")]
    ShuffledLetters(String),
    #[error("a game of {players} can go on for ever, with the pawns stuck on {fields}")]
    Endless { players: usize, fields: FieldList },
}

/// `1 to 64 cards`
fn items(key: Key, allowed: &RangeInclusive<usize>) -> String {
    let noun = if matches!(key, Key::Chance | Key::Cards) { "cards" } else { "items" };
    match (allowed.start(), *allowed.end()) {
        (min, usize::MAX) => format!("{min} or more {noun}"),
        (min, max) => format!("{min} to {max} {noun}"),
    }
}

fn any_of(keys: &[Key]) -> String {
    keys.iter().map(|key| format!("`{key}`")).collect::<Vec<_>>().join(" or ")
}

fn suggestion(nearest: Option<&str>) -> String {
    nearest.map(|nearest| format!("; did you mean `{nearest}`?")).unwrap_or_default()
}

/// Why a picture cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PictureFault {
    #[error("names no file")]
    Unnamed,
    #[error("is not a path within the board's folder")]
    Outside,
    #[error("is an address on the web")]
    OnTheWeb,
    #[error("is missing")]
    Missing,
    /// In the system's words.
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("is not a PNG, a JPEG or a WebP")]
    OtherFormat,
    #[error("is damaged")]
    Damaged,
    #[error("is larger than {} MiB", limits::PICTURE_MIB)]
    TooLarge,
    #[error("has too many pixels: {0} × {1}")]
    TooManyPixels(u32, u32),
    #[error("takes the board's pictures past {} MiB", limits::ALBUM_MIB)]
    TooMany,
}

/// Why a line does not parse.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxError {
    #[error("a brace or a quote is not closed")]
    Unclosed,
    #[error("a text with an apostrophe needs double quotes")]
    Apostrophe,
    #[error("text needs straight quotes")]
    Unquoted,
    #[error("a minus must be a plain -")]
    Dash,
    #[error("a no-break space")]
    HardSpace,
    #[error("the invisible character U+{:04X}", u32::from(*.0))]
    Invisible(char),
    #[error("the curly quote {0} must be a straight one")]
    CurlyQuote(char),
    #[error("this is {0}, not a board")]
    Foreign(Foreign),
    #[error("a comma is missing")]
    Comma,
    #[error("a key needs = and a value")]
    Valueless,
    /// In the parser's words.
    #[error("{0}")]
    Other(String),
}

/// A kind of file that people try to open as a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Foreign {
    #[error("JSON")]
    Json,
    #[error("a web page or XML")]
    Markup,
    #[error("a table")]
    Table,
    #[error("a document or a spreadsheet")]
    Document,
    #[error("a PDF")]
    Pdf,
    #[error("a picture")]
    Picture,
    #[error("plain text")]
    Prose,
}

/// The kinds of value that a key can want.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Shape {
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
pub struct FieldList(pub Vec<u16>);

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
