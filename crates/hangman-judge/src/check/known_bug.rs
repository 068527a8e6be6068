//! The bugs that solutions commonly have, detected from the first line that differs.

use encoding_rs::{Encoding, UTF_8};

use super::is_blank;
use crate::game::Word;
use crate::transcript::{CHOICE, GUESSES, HIT, MISS, NOT_A_LETTER, REPEAT, SECRET, WON};

/// Its text is the bug's name, and on a second line how to fix it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum KnownBug {
    #[error("a byte order mark (BOM).\nSave the output as UTF-8 without one.")]
    ByteOrderMark,
    #[error(
        "the file's encoding is UTF-16.\n\
        Windows PowerShell's `>` writes that; use --run, or redirect the output in cmd."
    )]
    Utf16,
    #[error(
        "CRLF line ends.\n\
        Lines end with LF alone. On Windows, write the output in binary mode."
    )]
    Crlf,
    #[error("a trailing space.\nThe line must end straight after its text.")]
    TrailingSpace,
    #[error(
        "a missing empty line.\n\
        One follows the opening, one each turn, and one more closes every game."
    )]
    MissingEmptyLine,
    #[error(
        "an extra empty line.\n\
        One follows the opening, one each turn, and one more closes every game."
    )]
    ExtraEmptyLine,
    #[error("the output ends early, without a line end.\nThe last line needs its LF too.")]
    MissingLineEnd,
    #[error("the output ends early.\nThe solution may have crashed, or not flushed its output.")]
    EndsEarly,
    #[error("the output goes on after the last game.\nPrint nothing more.")]
    ExtraOutput,
    #[error(
        "`Guesses:` without its dash.\n\
        It stands until a letter is tried; a guess that is no letter does not count."
    )]
    MissingDash,
    #[error(
        "`Guesses:` lists only the right letters.\n\
        It lists every letter tried, in the word or not, in the order tried."
    )]
    OnlyHitsListed,
    #[error("the word without `Secret: `.\nA finished game's last line is like `Secret: CAT`.")]
    MissingSecretLabel,
    #[error("the masked word has lost its spaces.\nOne stands between letters: `_ A _`.")]
    MaskSpacesLost,
    #[error(
        "the gallows has lost its spaces.\n\
        Copying from a web page can do that. Every row is 23 characters wide."
    )]
    GallowsSpacesLost,
    #[error(
        "a space guess is not shown.\n\
        This line ends in two spaces: the one of `Your choice: `, and the guess."
    )]
    SpaceGuessTrimmed,
    #[error(
        "a space guess was skipped.\n\
        Read guesses by lines: `cin >> c` and `scanf(\" %c\")` pass over a space."
    )]
    SpaceGuessSkipped,
    #[error("the guess has changed its case.\nShow it as it was typed.")]
    GuessCaseChanged,
    #[error(
        "a non-letter was taken for a letter.\n\
        Only A-Z and a-z are letters; in ASCII, [ \\ ] ^ _ and ` lie between them."
    )]
    NonLetterAccepted,
    #[error("`Nice!` after the winning letter.\nThe guess that completes the word gets no answer.")]
    NiceAfterWin,
    /// Detected from the previous game, not from the line.
    #[error(
        "leftover guesses may have been read as the next game.\n\
        The game before ended with guesses to spare, which must be read and ignored."
    )]
    LeftoversUnread,
}

impl KnownBug {
    /// For lines that differ only in spacing. Each includes its line end, and is empty at the end
    /// of its output.
    pub fn in_spacing(expected: &[u8], found: &[u8]) -> Self {
        match (is_blank(expected), is_blank(found)) {
            (true, false) => Self::MissingEmptyLine,
            (false, true) => Self::ExtraEmptyLine,
            _ if found.ends_with(b"\r\n") => Self::Crlf,
            _ if !found.ends_with(b"\n") => Self::MissingLineEnd,
            _ if found.len() > expected.len() => Self::TrailingSpace,
            // The only expected line that ends in spaces is the echo of a space guess.
            _ => Self::SpaceGuessTrimmed,
        }
    }

    /// For lines that differ in more than spacing. `word` is `None` after the last game.
    pub fn in_text(expected: &[u8], found: &[u8], word: Option<&Word>) -> Option<Self> {
        if let Some((encoding, _)) = Encoding::for_bom(found) {
            return Some(if encoding == UTF_8 { Self::ByteOrderMark } else { Self::Utf16 });
        }
        let Some(word) = word else { return Some(Self::ExtraOutput) };
        if expected.starts_with(found) {
            return Some(Self::EndsEarly);
        }
        let is_space_guess = expected.strip_prefix(CHOICE) == Some(b" \n");
        let (expected, found) = (expected.trim_ascii_end(), found.trim_ascii_end());

        if let Some(tried) = expected.strip_prefix(GUESSES) {
            let listed = found.strip_prefix(GUESSES.trim_ascii_end())?.trim_ascii_start();
            Self::in_tried_letters(tried, listed, word)
        } else if found.starts_with(CHOICE) && is_space_guess {
            Some(Self::SpaceGuessSkipped)
        } else if found.starts_with(CHOICE) && expected.eq_ignore_ascii_case(found) {
            Some(Self::GuessCaseChanged)
        } else if expected == NOT_A_LETTER && [HIT, MISS, REPEAT].contains(&found) {
            Some(Self::NonLetterAccepted)
        } else if found == HIT && (expected.is_empty() || expected == WON) {
            Some(Self::NiceAfterWin)
        } else if expected.strip_prefix(SECRET) == Some(found) {
            Some(Self::MissingSecretLabel)
        } else if is_masked_word(expected) && has_lost_spaces(expected, found) {
            Some(Self::MaskSpacesLost)
        } else if expected.starts_with(b"|") && has_lost_spaces(expected, found) {
            Some(Self::GallowsSpacesLost)
        } else {
            None
        }
    }

    /// `tried` and `listed` are what should and what does follow `Guesses: `.
    fn in_tried_letters(tried: &[u8], listed: &[u8], word: &Word) -> Option<Self> {
        if tried == b"-" {
            return listed.is_empty().then_some(Self::MissingDash);
        }
        let hits = tried.iter().filter(|letter| word.letters().contains(letter));
        let listed = listed.strip_prefix(b"-").unwrap_or(listed);
        (listed.len() < tried.len() && hits.eq(listed)).then_some(Self::OnlyHitsListed)
    }
}

/// Whether the text is like `_ A _`.
pub fn is_masked_word(text: &[u8]) -> bool {
    text.split(|&byte| byte == b' ').all(|cell| matches!(cell, [b'_' | b'A'..=b'Z']))
}

fn has_lost_spaces(expected: &[u8], found: &[u8]) -> bool {
    let is_visible = |byte: &&u8| **byte != b' ';
    found.len() < expected.len()
        && expected.iter().filter(is_visible).eq(found.iter().filter(is_visible))
}
