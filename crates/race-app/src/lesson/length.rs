//! Choosing how many play and for how long, with the board that this makes.

use race_core::Board;
use race_core::board::draft::Draft;
use race_core::engine::position::MAX_PLAYERS;
use race_generate::{Group, Length, Request};
use termio::lang::Messages;
use termio::tr;

const MINUTES: [u8; 10] = [5, 10, 15, 20, 25, 30, 35, 40, 45, 60];
/// An index into [`MINUTES`].
const USUAL_MINUTES: usize = 2;
const USUAL_PLAYERS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Players,
    Minutes,
    /// Whether everybody answers every question.
    Rounds,
}

impl Setting {
    pub const ALL: [Self; 3] = [Self::Players, Self::Minutes, Self::Rounds];

    pub fn label(self, m: Messages) -> String {
        match self {
            Self::Players => tr!(m, "lesson-players"),
            Self::Minutes => tr!(m, "lesson-minutes"),
            Self::Rounds => tr!(m, "lesson-who-answers"),
        }
    }
}

/// How far the search for a board that fits the settings has got.
pub enum Search {
    Due,
    /// `questions_wanted` is the number that a game asks, if the list has fewer.
    Found {
        board: Box<Board>,
        questions_wanted: Option<usize>,
    },
    Failed,
}

pub struct LengthStep {
    cards: Vec<Draft>,
    topic: Option<String>,
    players: usize,
    /// An index into [`MINUTES`].
    minutes: usize,
    has_rounds: bool,
    seed: u64,
    pub search: Search,
}

impl LengthStep {
    pub fn new(cards: Vec<Draft>, topic: Option<String>, seed: u64) -> Self {
        let (players, minutes) = (USUAL_PLAYERS, USUAL_MINUTES);
        Self { cards, topic, players, minutes, has_rounds: false, seed, search: Search::Due }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn value(&self, setting: Setting, m: Messages) -> String {
        match setting {
            Setting::Players => self.players.to_string(),
            Setting::Minutes => MINUTES[self.minutes].to_string(),
            Setting::Rounds if self.has_rounds => tr!(m, "lesson-whole-class"),
            Setting::Rounds => tr!(m, "lesson-in-turn"),
        }
    }

    /// Moves a setting up or down by so many of its values, unless it would leave its range.
    pub fn change(&mut self, setting: Setting, steps: isize) {
        let (value, range) = match setting {
            Setting::Players => (&mut self.players, 1..=MAX_PLAYERS),
            Setting::Minutes => (&mut self.minutes, 0..=MINUTES.len() - 1),
            Setting::Rounds => {
                (self.has_rounds, self.search) = (!self.has_rounds, Search::Due);
                return;
            }
        };
        if let Some(changed) = value.checked_add_signed(steps).filter(|new| range.contains(new)) {
            *value = changed;
            self.search = Search::Due;
        }
    }

    /// Asks for a different board with the same settings.
    pub fn try_another(&mut self) {
        (self.seed, self.search) = (self.seed.wrapping_add(1), Search::Due);
    }

    /// Searches for a board if that is due, which can take a moment. Says whether it searched.
    pub fn search_if_due(&mut self) -> bool {
        let Search::Due = self.search else { return false };
        let length = Length::Minutes(MINUTES[self.minutes].into());
        let request = Request {
            cards: self.cards.clone(),
            topic: self.topic.clone(),
            has_rounds: self.has_rounds,
            ..Request::new(length, Group::of(self.players))
        };
        self.search = request.search(self.seed, &mut |_| {}).map_or(Search::Failed, |board| {
            let questions_wanted = request.questions_wanted(&board);
            Search::Found { board: Box::new(board), questions_wanted }
        });
        true
    }
}
