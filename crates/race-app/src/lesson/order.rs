//! Who plays and for how long, and the board that this makes.

use race_core::Board;
use race_core::analysis::figures::Pace;
use race_core::board::keyword::Keyword;
use race_core::board::look::Theme;
use race_core::engine::position::MAX_PLAYERS;
use race_generate::{Group, Length, MOST_MINUTES, Request};
use race_import::List;
use race_words as words;
use serde::{Deserialize, Serialize};
use termio::lang::Messages;
use termio::{text, tr, width};

use super::Choices;
use super::review::problem;
use crate::view::{Drawing, Shape};

/// With this much, a board's name still fits on a line.
const WIDEST_TOPIC: usize = 40;

/// The same order for the same list always gives the same board.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BoardOrder"))]
#[serde(rename_all = "camelCase")]
pub struct Order {
    /// What the questions are about. It may be empty.
    pub(super) topic: String,
    /// Whether everybody answers every question.
    pub(super) is_class: bool,
    pub(super) players: usize,
    pub(super) minutes: u16,
    /// The percent of questions that will be answered right.
    pub(super) right: u8,
    /// How long a question takes.
    pub(super) seconds: u8,
    /// Without one, the seed chooses.
    pub(super) theme: Option<String>,
    pub(super) seed: u32,
}

/// A board that is only shown, and has no file yet.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "BoardProposal"))]
pub struct Proposal {
    name: String,
    facts: String,
    /// A warning, if a game asks more questions than there are.
    pub(super) repeats: Option<String>,
    picture: Drawing,
}

impl Order {
    /// The board for the list in the file with this name, or a sentence on why there is none.
    pub fn board(
        &self,
        list: &List,
        name: &str,
        choices: &Choices,
        m: Messages,
    ) -> Result<Board, String> {
        self.search(list, name, choices, m).map(|(_, board)| board)
    }

    /// The same, to be looked at.
    pub fn proposal(
        &self,
        list: &List,
        name: &str,
        choices: &Choices,
        m: Messages,
    ) -> Result<Proposal, String> {
        let (request, board) = self.search(list, name, choices, m)?;
        let wanted = request.questions_wanted(&board);
        let (count, minutes) = (request.cards.len(), self.minutes);
        Ok(Proposal {
            name: words::board_name(&board, m),
            facts: tr!(m, "lesson-facts", size = words::board_size(&board, m), minutes = minutes),
            repeats: wanted.map(|wanted| tr!(m, "lesson-repeats", wanted = wanted, count = count)),
            picture: Drawing::new(&board, Shape::WIDE, m),
        })
    }

    fn search(
        &self,
        list: &List,
        name: &str,
        choices: &Choices,
        m: Messages,
    ) -> Result<(Request, Board), String> {
        let reading = list.read(&choices.options()).map_err(|error| problem(&error, name, m))?;
        let topic = width::truncate(text::printable(&self.topic).trim(), WIDEST_TOPIC);
        let pace = Pace { question: self.seconds.into(), ..Pace::default() };
        let group = Group { players: self.players, right: self.right, pace };
        let request = Request {
            cards: reading.cards(),
            topic: (!topic.is_empty()).then_some(topic),
            has_rounds: self.is_class,
            theme: self.theme.as_deref().and_then(Theme::from_word),
            ..Request::new(Length::Minutes(self.minutes.into()), group)
        };
        let board = self.is_sound().then(|| request.search(self.seed.into(), &mut |_| {}));
        let mut board = board.flatten().ok_or_else(|| tr!(m, "lesson-no-board"))?;
        board.images = reading.images();
        Ok((request, board))
    }

    fn is_sound(&self) -> bool {
        (1..=MAX_PLAYERS).contains(&self.players)
            && (1.0..=MOST_MINUTES).contains(&self.minutes.into())
            && (1..=100).contains(&self.right)
    }
}
