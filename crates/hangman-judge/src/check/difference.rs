//! Where in a game two transcripts part.

use super::slip::Slip;
use crate::case::Case;
use crate::transcript::{CHOICE, LOST, MISTAKES_LEFT, WON};

/// The stretch of the transcript under comparison.
#[derive(Default)]
pub struct Site {
    pub games_before: u64,
    pub lines_before: u64,
    pub previous: Option<Case>,
    /// None once the games are over, and nothing more is expected.
    pub case: Option<Case>,
}

/// A part of a game's transcript.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Opening,
    Turn(usize),
    Ending,
    /// Where the next game, or the end of the output, is due.
    Afterwards,
}

pub struct Difference {
    /// Counted from 1, like `line`; 0 if the input has no games.
    pub game: u64,
    pub part: Part,
    pub line: u64,
    /// The line with its end; nothing at all if the transcript is over.
    pub expected: Vec<u8>,
    pub found: Vec<u8>,
    pub slip: Option<Slip>,
    pub case: Option<Case>,
    /// The game before, if the slip does not show without it.
    pub lead_in: Option<Case>,
}

impl Difference {
    /// `expected` and `found` both start at the site, and must differ.
    pub fn locate(site: Site, expected: &[u8], found: &[u8]) -> Self {
        let same = lines(expected).zip(lines(found)).take_while(|(a, b)| a == b).count();
        let part = lines(expected).take(same + 1).fold(Part::Opening, Part::on_reaching);
        let [expected, found] = [expected, found].map(|text| lines(text).nth(same).unwrap_or(&[]));
        let line = site.lines_before + same as u64 + 1;
        let mut slip = Slip::recognize(expected, found);

        // An empty line too many shows where the next game is due, but the last game printed it.
        let is_extra = same == 0 && slip == Some(Slip::ExtraEmptyLine) && site.previous.is_some();
        let (game, part, case) = if is_extra || site.case.is_none() {
            (site.games_before, Part::Afterwards, site.previous.clone())
        } else {
            (site.games_before + 1, part, site.case)
        };

        // A solution that leaves guesses unread goes wrong as soon as it uses the next heading:
        // in the masked word, in whether there is a first turn, or in the first guess.
        let shows_heading = part == Part::Opening
            || (part == Part::Turn(1)
                && [MISTAKES_LEFT, CHOICE].iter().any(|label| expected.starts_with(label)));
        let is_suspect =
            shows_heading && matches!(slip, None | Some(Slip::ExtraEmptyLine | Slip::EndsEarly));
        let lead_in = site.previous.filter(|case| is_suspect && case.has_leftovers());
        if lead_in.is_some() && slip != Some(Slip::EndsEarly) {
            slip = Some(Slip::LeftoversUnread);
        }
        Self {
            game,
            part,
            line,
            expected: expected.into(),
            found: found.into(),
            slip,
            case,
            lead_in,
        }
    }
}

impl Part {
    fn on_reaching(self, line: &[u8]) -> Self {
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
