//! What is known about a differing line: its game and turn, the guess behind it, the likely bug.

use super::known_bug::{KnownBug, is_masked_word};
use super::reference::Place;
use super::{Mismatch, is_blank};
use crate::case::Case;
use crate::game::GuessResult;
use crate::transcript::{CHOICE, LOST, MISTAKES_LEFT, WON};

/// A part of a game's transcript.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Opening,
    Turn(usize),
    Ending,
    /// Where the next game, or the end of the output, is due.
    Afterwards,
}

/// A guess that was played.
pub struct Turn {
    pub number: usize,
    pub guess: char,
    pub result: GuessResult,
}

pub struct Difference {
    /// Counted from 1, like `line`; 0 if the input has no games.
    pub game: u64,
    pub section: Section,
    pub line: u64,
    /// The line with its line end; empty at the end of the transcript.
    pub expected: Vec<u8>,
    pub found: Vec<u8>,
    /// Whether `--ignore-spaces` would forgive it.
    pub is_spacing: bool,
    /// If the problem's statement leaves this spacing open, what the public solutions print.
    pub ambiguity: Option<&'static str>,
    pub bug: Option<KnownBug>,
    /// The last guess read up to this line of its game.
    pub last_turn: Option<Turn>,
    pub case: Option<Case>,
    /// The game before, if it is needed to reproduce the bug.
    pub previous_case: Option<Case>,
}

impl Difference {
    pub(super) fn new(Mismatch { place, line, found }: Mismatch, is_spacing: bool) -> Self {
        let expected = place.transcript[place.line.clone()].to_vec();
        let lines_so_far = || place.transcript[..place.line.end].split(|&byte| byte == b'\n');
        let section = lines_so_far().fold(Section::Opening, Section::after_line);
        let guesses_read = lines_so_far().filter(|line| line.starts_with(CHOICE)).count();

        let bug = if is_spacing {
            Some(KnownBug::in_spacing(&expected, &found))
        } else {
            KnownBug::in_text(&expected, &found, place.case.as_ref().map(|case| &case.word))
        };
        let mut difference = Self {
            game: place.games_before + 1,
            section,
            line,
            ambiguity: bug.and_then(|bug| ambiguity(bug, section, &place)),
            last_turn: place.case.as_ref().and_then(|case| Turn::of(case, guesses_read)),
            expected,
            found,
            is_spacing,
            bug,
            case: place.case,
            previous_case: None,
        };

        // An extra empty line at the start of a game belongs to the previous game.
        let is_between_games =
            place.line.start == 0 && place.previous.is_some() && is_blank(&difference.found);
        if is_between_games || difference.case.is_none() {
            difference.game = place.games_before;
            difference.section = Section::Afterwards;
            difference.case = place.previous;
        } else if difference.may_come_from_leftovers() {
            difference.previous_case = place.previous.filter(Case::has_leftovers);
            if difference.previous_case.is_some() {
                difference.bug = bug.or(Some(KnownBug::LeftoversUnread));
            }
        }
        difference
    }

    /// A solution that leaves guesses unread goes wrong as soon as it uses the next header: in the
    /// masked word, in whether there is a first turn, or in the first guess.
    fn may_come_from_leftovers(&self) -> bool {
        let depends_on_header = self.section == Section::Opening
            || (self.section == Section::Turn(1)
                && [MISTAKES_LEFT, CHOICE].iter().any(|label| self.expected.starts_with(label)));
        depends_on_header && matches!(self.bug, None | Some(KnownBug::EndsEarly))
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

impl Turn {
    /// `None` for turn 0.
    fn of(case: &Case, number: usize) -> Option<Self> {
        let index = number.checked_sub(1)?;
        Some(Self { number, guess: case.guesses[index], result: case.results().nth(index)? })
    }
}

fn ambiguity(bug: KnownBug, section: Section, place: &Place) -> Option<&'static str> {
    let closes_game = is_blank(&place.transcript[place.line.start..]);
    let line = place.transcript[place.line.clone()].trim_ascii_end();
    match (bug, section) {
        (KnownBug::MissingEmptyLine, Section::Opening) => {
            Some("4 print an empty line after the opening")
        }
        (KnownBug::MissingEmptyLine, Section::Turn(_)) if closes_game => {
            Some("3 print two empty lines after an unfinished game")
        }
        (KnownBug::TrailingSpace, _) if is_masked_word(line) => {
            Some("2 print no space after the masked word")
        }
        _ => None,
    }
}
