//! Locating the first difference between two transcripts.

use super::known_bug::KnownBug;
use crate::case::Case;
use crate::transcript::{CHOICE, LOST, MISTAKES_LEFT, WON};

/// How far the comparison has got.
#[derive(Default)]
pub struct Position {
    pub games_before: u64,
    pub lines_before: u64,
    pub previous: Option<Case>,
    /// None once the games are over, and nothing more is expected.
    pub case: Option<Case>,
}

/// A part of a game's transcript.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Opening,
    Turn(usize),
    Ending,
    /// Where the next game, or the end of the output, is due.
    Afterwards,
}

pub struct Difference {
    /// Counted from 1, like `line`; 0 if the input has no games.
    pub game: u64,
    pub section: Section,
    pub line: u64,
    /// The line with its line end; empty at the end of the transcript.
    pub expected: Vec<u8>,
    pub found: Vec<u8>,
    pub bug: Option<KnownBug>,
    pub case: Option<Case>,
    /// The game before, if it is needed to reproduce the bug.
    pub previous_case: Option<Case>,
}

impl Difference {
    /// `expected` and `found` both start at the position, and must differ.
    pub fn locate(position: Position, expected: &[u8], found: &[u8]) -> Self {
        let same = lines(expected).zip(lines(found)).take_while(|(a, b)| a == b).count();
        let section = lines(expected).take(same + 1).fold(Section::Opening, Section::after_line);
        let [expected, found] = [expected, found].map(|text| lines(text).nth(same).unwrap_or(&[]));
        let line = position.lines_before + same as u64 + 1;
        let mut bug = KnownBug::detect(expected, found);

        // An extra empty line at the start of a game belongs to the previous game.
        let is_extra =
            same == 0 && bug == Some(KnownBug::ExtraEmptyLine) && position.previous.is_some();
        let (game, section, case) = if is_extra || position.case.is_none() {
            (position.games_before, Section::Afterwards, position.previous.clone())
        } else {
            (position.games_before + 1, section, position.case)
        };

        // A solution that leaves guesses unread goes wrong as soon as it uses the next header:
        // in the masked word, in whether there is a first turn, or in the first guess.
        let depends_on_header = section == Section::Opening
            || (section == Section::Turn(1)
                && [MISTAKES_LEFT, CHOICE].iter().any(|label| expected.starts_with(label)));
        let may_be_leftovers = depends_on_header
            && matches!(bug, None | Some(KnownBug::ExtraEmptyLine | KnownBug::EndsEarly));
        let previous_case =
            position.previous.filter(|case| may_be_leftovers && case.has_leftovers());
        if previous_case.is_some() && bug != Some(KnownBug::EndsEarly) {
            bug = Some(KnownBug::LeftoversUnread);
        }
        Self {
            game,
            section,
            line,
            expected: expected.into(),
            found: found.into(),
            bug,
            case,
            previous_case,
        }
    }
}

impl Section {
    fn after_line(self, line: &[u8]) -> Self {
        match self {
            Self::Opening if line.starts_with(MISTAKES_LEFT) => Self::Turn(1),
            Self::Turn(turn) if line.starts_with(MISTAKES_LEFT) => Self::Turn(turn + 1),
            _ if line.starts_with(WON) || line.starts_with(LOST) => Self::Ending,
            _ => self,
        }
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}
