//! The bugs that solutions commonly have, detected from the first line that differs.

use encoding_rs::{Encoding, UTF_8};

use crate::transcript::{CHOICE, GUESSES, HIT, MISS, NOT_A_LETTER, REPEAT};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownBug {
    ByteOrderMark,
    Utf16,
    Crlf,
    TrailingSpace,
    MissingEmptyLine,
    ExtraEmptyLine,
    MissingLineEnd,
    EndsEarly,
    ExtraOutput,
    MissingDash,
    SpaceGuessSkipped,
    GuessCaseChanged,
    NonLetterAccepted,
    NiceAfterWin,
    /// Detected from the previous game, not from the line.
    LeftoversUnread,
}

impl KnownBug {
    /// Each line includes its line end, and is empty at the end of its output.
    pub fn detect(expected: &[u8], found: &[u8]) -> Option<Self> {
        if let Some((encoding, _)) = Encoding::for_bom(found) {
            return Some(if encoding == UTF_8 { Self::ByteOrderMark } else { Self::Utf16 });
        }
        match (expected, found) {
            (_, b"\n") | (b"", b"\r\n") => Some(Self::ExtraEmptyLine),
            (b"", _) => Some(Self::ExtraOutput),
            (_, [.., b'\r', b'\n']) => Some(Self::Crlf),
            (b"\n", _) if strip_newline(found) == HIT => Some(Self::NiceAfterWin),
            (b"\n", _) if found.is_empty() || !found.trim_ascii().is_empty() => {
                Some(Self::MissingEmptyLine)
            }
            _ if expected.strip_suffix(b"\n") == Some(found) => Some(Self::MissingLineEnd),
            _ if expected.starts_with(found) => Some(Self::EndsEarly),
            _ => Self::in_text(strip_newline(expected), strip_newline(found)),
        }
    }

    fn in_text(expected: &[u8], found: &[u8]) -> Option<Self> {
        let is_blank = |text: &[u8]| text.trim_ascii().is_empty();
        let is_bare = |label: &[u8]| found.trim_ascii_end() == label.trim_ascii_end();
        let choice = expected.strip_prefix(CHOICE);
        if found.strip_prefix(expected).is_some_and(is_blank) {
            Some(Self::TrailingSpace)
        } else if expected.strip_prefix(GUESSES) == Some(b"-") && is_bare(GUESSES) {
            Some(Self::MissingDash)
        } else if choice == Some(b" ") && (found.starts_with(CHOICE) || is_bare(CHOICE)) {
            Some(Self::SpaceGuessSkipped)
        } else if choice.is_some() && found.starts_with(CHOICE) {
            expected.eq_ignore_ascii_case(found).then_some(Self::GuessCaseChanged)
        } else if expected == NOT_A_LETTER && [HIT, MISS, REPEAT].contains(&found) {
            Some(Self::NonLetterAccepted)
        } else {
            None
        }
    }

    /// The bug's name, and on a second line how to fix it.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::ByteOrderMark => {
                "a byte order mark (BOM).\nSave the output as UTF-8 without one."
            }
            Self::Utf16 => {
                "the file's encoding is UTF-16.\n\
                 Windows PowerShell's `>` writes that; redirect the output in cmd instead."
            }
            Self::Crlf => {
                "CRLF line ends.\n\
                 Lines end with LF alone. On Windows, write the output in binary mode."
            }
            Self::TrailingSpace => "a trailing space.\nThe line must end straight after its text.",
            Self::MissingEmptyLine => {
                "a missing empty line.\n\
                 One follows the opening, one each turn, and one more closes every game."
            }
            Self::ExtraEmptyLine => {
                "an extra empty line.\n\
                 One follows the opening, one each turn, and one more closes every game."
            }
            Self::MissingLineEnd => {
                "the output ends early, without a line end.\nThe last line needs its LF too."
            }
            Self::EndsEarly => {
                "the output ends early.\nThe solution may have crashed, or not flushed its output."
            }
            Self::ExtraOutput => "the output goes on after the last game.\nPrint nothing more.",
            Self::MissingDash => {
                "`Guesses:` without its dash.\n\
                 It stands until a letter is tried; a guess that is no letter does not count."
            }
            Self::SpaceGuessSkipped => {
                "a space guess was skipped.\n\
                 Read guesses by lines: `cin >> c` and `scanf(\" %c\")` pass over a space."
            }
            Self::GuessCaseChanged => "the guess has changed its case.\nShow it as it was typed.",
            Self::NonLetterAccepted => {
                "a non-letter was taken for a letter.\n\
                 Only A-Z and a-z are letters; in ASCII, [ \\ ] ^ _ and ` lie between them."
            }
            Self::NiceAfterWin => {
                "`Nice!` after the winning letter.\nThe guess that completes the word gets no answer."
            }
            Self::LeftoversUnread => {
                "leftover guesses may have been read as the next game.\n\
                 The game before ended with guesses to spare, which must be read and ignored."
            }
        }
    }
}

fn strip_newline(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\n").unwrap_or(line)
}
