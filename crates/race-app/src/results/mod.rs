//! Who answered what in a game, finished or not. `files` writes that for the teacher to keep.

mod files;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use race_core::board::text::{Text, Wording};
use race_core::engine::answers::{Answer, Asked};
use race_core::{Board, Game, Question, Score};
use race_generate::{Group, Length, Request};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;
use termio::text::printable;
use unicode_normalization::UnicodeNormalization;

pub use files::Format;

use crate::naming;
use crate::view::ImageView;

/// A question went badly if fewer than this share of the answers to it were right.
const WELL_KNOWN: f64 = 0.7;
/// A game of the questions that went badly has so many fields for each, within these sizes.
const FIELDS_A_QUESTION: usize = 3;
const PRACTICE_FINISHES: (usize, usize) = (16, 100);

/// `board-race results --json` prints this, so its keys have to stay as they are.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Results {
    pub board: String,
    /// From the hardest down. A question that came up again is listed once.
    pub questions: Vec<QuestionResult>,
    /// By their places.
    pub teams: Vec<TeamResult>,
    /// By their names.
    pub pupils: Vec<PupilResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionResult {
    /// From 1, in the order in which the questions were first asked.
    pub number: usize,
    pub ask: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<ImageView>,
    pub answer: Option<String>,
    pub right: u32,
    pub of: u32,
    /// The commonest wrong answer.
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    pub answer: String,
    pub count: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TeamResult {
    pub name: String,
    pub place: usize,
    pub field: u16,
    pub right: u32,
    pub of: u32,
    /// One for each question, by its number, unless they were not asked it.
    pub answers: Vec<Option<Cell>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PupilResult {
    pub name: String,
    /// The team that they last answered for.
    pub team: String,
    pub right: u32,
    pub of: u32,
    /// One for each question, by its number, unless they were not asked it.
    pub answers: Vec<Option<Cell>>,
}

/// How a pupil or a team did on one question.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cell {
    /// What was picked or typed, each time that it was asked. A team whose pupils answer by name
    /// has none, as its row may be on a projector.
    pub given: Option<String>,
    pub right: u32,
    pub of: u32,
}

impl Cell {
    fn add(&mut self, score: Score, given: Option<String>) {
        (self.right, self.of) =
            (self.right + u32::from(score.right), self.of + u32::from(score.of));
        self.given =
            self.given.take().into_iter().chain(given).reduce(|all, next| all + " / " + &next);
    }
}

impl Results {
    pub fn of(game: &Game, m: Messages) -> Self {
        let (asked, players, standings) = (game.asked(), game.players(), game.standings());
        let topics = Topic::all(game, &asked);
        let blank = || vec![None::<Cell>; topics.len()];
        let mut of_teams = vec![blank(); players.len()];
        let mut of_pupils = BTreeMap::new();
        for (index, topic) in topics.iter().enumerate() {
            for asked in &topic.times {
                let given = |answer: &Answer| words::given_answer(asked, &answer.given, m);
                for (seat, &score) in
                    asked.scores.iter().enumerate().filter(|(_, score)| score.of > 0)
                {
                    let own = asked.answers.iter().find(|answer| answer.seat == seat);
                    let given =
                        own.filter(|own| score.of == 1 && own.pupil.is_none()).and_then(given);
                    of_teams[seat][index].get_or_insert_default().add(score, given);
                }
                for answer in &asked.answers {
                    let Some(name) = &answer.pupil else { continue };
                    let (last, cells) = of_pupils.entry(name).or_insert(((0, 0), blank()));
                    *last = (asked.number, answer.seat).max(*last);
                    let score = Score::of_one(answer.is_right);
                    cells[index].get_or_insert_default().add(score, given(answer));
                }
            }
        }

        let name = |seat: usize| printable(players[seat].name());
        let team = |(seat, answers): (usize, Vec<Option<Cell>>)| {
            let ((right, of), field) = (total(&answers), players[seat].position());
            TeamResult { name: name(seat), place: standings[seat], field, right, of, answers }
        };
        let mut teams: Vec<_> = of_teams.into_iter().enumerate().map(team).collect();
        teams.sort_by_key(|team| team.place);
        let mut pupils = Vec::new();
        for (pupil, ((_, seat), answers)) in of_pupils {
            let (right, of) = total(&answers);
            pupils.push(PupilResult {
                name: printable(pupil),
                team: name(seat),
                right,
                of,
                answers,
            });
        }
        pupils.sort_by_cached_key(|pupil| alphabetical(&pupil.name));
        let mut questions: Vec<_> = topics
            .iter()
            .zip(1..)
            .map(|(topic, number)| topic.result(game.board(), number, m))
            .collect();
        questions.sort_by(|a, b| share(a.right, a.of).total_cmp(&share(b.right, b.of)));
        Self { board: words::board_name(game.board(), m), questions, teams, pupils }
    }
}

/// The results as the page gets them.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ResultsView {
    pub results: Results,
    /// Whether any question went badly.
    pub can_practise: bool,
}

impl ResultsView {
    pub fn of(game: &Game, messages: Messages) -> Self {
        let results = Results::of(game, messages);
        let can_practise =
            results.questions.iter().any(|question| went_badly(question.right, question.of));
        Self { results, can_practise }
    }
}

/// A new board, played like this game, of the questions that went badly, if any did.
pub fn practice_board(game: &Game, seed: u64, messages: Messages) -> Option<Board> {
    let asked = game.asked();
    let mut topics = Topic::all(game, &asked);
    topics.retain(|topic| went_badly(topic.right, topic.of));
    let (fewest, most) = PRACTICE_FINISHES;
    let request = Request {
        finish: Some((FIELDS_A_QUESTION * topics.len()).clamp(fewest, most) as u16),
        cards: topics.iter().map(|topic| topic.question.to_plain_card()).collect(),
        has_rounds: game.board().has_rounds(),
        theme: game.board().theme,
        ..Request::new(Length::Usual, Group::of(game.players().len()))
    };
    let mut board = (!topics.is_empty()).then(|| request.search(seed, &mut |_| {}))??;
    let name = naming::of_practice(&words::board_name(game.board(), messages), messages);
    board.name = Some(Text(Wording::Shared(name)));
    for picture in topics.iter().filter_map(|topic| topic.question.picture.as_deref()) {
        if let Some(image) = game.board().image(picture) {
            board.images.insert(picture.file.clone(), image.clone());
        }
    }
    Some(board)
}

/// A question with each time that it was asked, and how the people did on it.
struct Topic<'a> {
    question: &'a Question,
    times: Vec<&'a Asked<'a>>,
    right: u32,
    of: u32,
}

impl<'a> Topic<'a> {
    fn all(game: &Game, asked: &'a [Asked<'a>]) -> Vec<Self> {
        let (mut topics, players) = (Vec::<Self>::new(), game.players());
        for asked in asked {
            let known = topics.iter().position(|topic| topic.question == asked.question);
            let index = known.unwrap_or_else(|| {
                topics.push(Self { question: asked.question, times: Vec::new(), right: 0, of: 0 });
                topics.len() - 1
            });
            let topic = &mut topics[index];
            topic.times.push(asked);
            for (score, _) in
                asked.scores.iter().zip(&players).filter(|(_, team)| !team.is_computer())
            {
                topic.right += u32::from(score.right);
                topic.of += u32::from(score.of);
            }
        }
        topics
    }

    fn result(&self, board: &Board, number: usize, m: Messages) -> QuestionResult {
        let mut mistakes = BTreeMap::new();
        for asked in &self.times {
            let wrong = asked.answers.iter().filter(|answer| !answer.is_right);
            for answer in wrong.filter_map(|answer| words::given_answer(asked, &answer.given, m)) {
                // Letter case makes two options, but only one typed mistake.
                let key =
                    if self.question.is_typed() { answer.to_lowercase() } else { answer.clone() };
                mistakes.entry(key).or_insert(Mistake { answer, count: 0 }).count += 1;
            }
        }
        QuestionResult {
            number,
            ask: words::ask(self.question, m),
            image: ImageView::of(board, self.question.picture.as_deref(), m),
            answer: words::given_multiline(self.question.answer(), m),
            right: self.right,
            of: self.of,
            mistake: mistakes.into_values().min_by_key(|mistake| Reverse(mistake.count)),
        }
    }
}

fn total(cells: &[Option<Cell>]) -> (u32, u32) {
    cells.iter().flatten().fold((0, 0), |(right, of), cell| (right + cell.right, of + cell.of))
}

/// A question that nobody answered was not a hard one.
fn went_badly(right: u32, of: u32) -> bool {
    share(right, of) < WELL_KNOWN
}

fn share(right: u32, of: u32) -> f64 {
    if of == 0 { 1.0 } else { f64::from(right) / f64::from(of) }
}

/// Sorts a letter with an accent or a stroke right after the plain one, and not after `z`.
fn alphabetical(name: &str) -> String {
    name.to_lowercase().replace('ł', "l\u{338}").nfd().collect()
}

#[cfg(test)]
mod tests;
