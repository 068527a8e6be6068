//! A game in rounds: what everybody sees of it, what one pupil sees, and what only the host sees.

use race_core::engine::answers::{Answer, Asked, Given};
use race_core::{Game, Waiting};
use race_words as words;
use serde::Serialize;
use termio::lang::Messages;

use super::ImageView;
use crate::naming::is_same_text;
use crate::room::{ClassSettings, HoldsSession, Room, Secret};

/// It names no pupil, and says nothing of the answers to a question that is still open.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ClassView {
    stage: Stage,
    /// How a team's answers move its pawn.
    rule: String,
    settings: ClassSettings,
    seconds_left: Option<u64>,
    /// The question in play, or else the one for which the pawns have moved last.
    question: Option<QuestionView>,
    /// Each seat's place as the pawns now stand, from 1.
    places: Vec<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Stage {
    /// No round has been played, and pupils are arriving.
    Arriving,
    Open,
    /// The right answer is on show, and the pawns have yet to move.
    Closed,
    /// The pawns are moving, or have moved.
    Board,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct QuestionView {
    /// From 1.
    number: usize,
    ask: String,
    image: Option<ImageView>,
    options: Vec<String>,
    is_typed: bool,
    solution: Option<Solution>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Solution {
    /// A task has none.
    answer: Option<String>,
    option: Option<usize>,
    explanation: Option<String>,
    /// How many chose each option.
    counts: Vec<usize>,
    /// For each seat, how many answers were right, and how many there were.
    scores: Vec<(u16, u16)>,
}

/// What one pupil, or one team as a whole, has answered.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AnswerView {
    picked: Option<usize>,
    typed: Option<String>,
    /// It is not told until the question has closed.
    is_right: Option<bool>,
}

/// The host's list of the class. It may be on a projector, so it pairs no pupil with an answer.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Register {
    members: Vec<Member>,
    answered: usize,
    awaited: usize,
    /// The seats for which the teacher answers or judges, each with its answer so far.
    by_hand: Vec<(usize, AnswerView)>,
    /// Whether the pawns cannot move until the teacher has judged more teams.
    lacks_marks: bool,
    /// What was typed, the commonest first, once the question has closed.
    typed: Vec<TypedAnswer>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Member {
    guest: Secret,
    /// A device that a team shares has none.
    name: Option<String>,
    seat: usize,
    is_present: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct TypedAnswer {
    text: String,
    count: usize,
    is_right: bool,
}

/// Everybody's answers to the question on show. No page is sent more of them than its own.
#[derive(Debug, Default)]
pub struct RoundAnswers {
    answers: Vec<Answer>,
    is_closed: bool,
    is_aloud: bool,
}

/// The question in play, or else the one for which the pawns have moved last.
pub fn question_on_show(game: &Game) -> Option<Asked<'_>> {
    game.round().or_else(|| game.last_round())
}

impl ClassView {
    pub fn new(
        room: &Room<impl HoldsSession>,
        asked: Option<&Asked<'_>>,
        messages: Messages,
    ) -> Option<Self> {
        let game = room.game().ok().filter(|_| room.has_class())?.game();
        let stage = match (game.waiting_for(), asked) {
            (Some(Waiting::Scores { .. }), Some(asked)) if asked.is_closed => Stage::Closed,
            (Some(Waiting::Scores { .. }), _) => Stage::Open,
            (Some(Waiting::Round), None) => Stage::Arriving,
            _ => Stage::Board,
        };
        let question = asked.map(|asked| QuestionView {
            number: game.rounds_played() + usize::from(!matches!(stage, Stage::Board)),
            ask: words::multiline(asked.question.ask(), messages),
            image: ImageView::of(game.board(), asked.question.picture.as_deref(), messages),
            options: asked
                .options
                .iter()
                .map(|(text, _)| words::multiline(text, messages))
                .collect(),
            is_typed: asked.question.is_typed() && asked.options.is_empty(),
            solution: asked.is_closed.then(|| Solution::new(asked, messages)),
        });
        Some(Self {
            stage,
            rule: words::round_rule(messages),
            settings: room.settings(),
            seconds_left: room.time_left().map(|left| left.as_secs()),
            question,
            places: game.standings(),
        })
    }
}

impl Solution {
    fn new(asked: &Asked<'_>, messages: Messages) -> Self {
        Self {
            answer: words::given_multiline(asked.question.answer(), messages),
            option: asked.options.iter().position(|&(_, is_right)| is_right),
            explanation: words::given_multiline(asked.question.explanation(), messages),
            counts: (0..asked.options.len()).map(|option| asked.picks(option)).collect(),
            scores: asked.scores.iter().map(|score| (score.right, score.of)).collect(),
        }
    }
}

impl RoundAnswers {
    pub fn new(asked: Asked<'_>) -> Self {
        let is_aloud = asked.is_aloud();
        Self { answers: asked.answers, is_closed: asked.is_closed, is_aloud }
    }

    /// An answer that was given aloud is the whole team's.
    pub fn of(&self, seat: usize, pupil: Option<&str>) -> AnswerView {
        let pupil = pupil.filter(|_| !self.is_aloud);
        let is_own = |answer: &&Answer| {
            answer.pupil.as_deref() == pupil && (pupil.is_some() || answer.seat == seat)
        };
        let Some(answer) = self.answers.iter().find(is_own) else { return AnswerView::default() };
        let (picked, typed) = match &answer.given {
            Given::Picked(option) => (Some(*option), None),
            Given::Typed(text) => (None, Some(text.clone())),
            Given::Aloud | Given::Nothing => (None, None),
        };
        AnswerView { picked, typed, is_right: self.is_closed.then_some(answer.is_right) }
    }

    fn typed(&self) -> Vec<TypedAnswer> {
        let mut all: Vec<TypedAnswer> = Vec::new();
        for answer in self.answers.iter().filter(|_| self.is_closed) {
            let Given::Typed(text) = &answer.given else { continue };
            match all.iter_mut().find(|other| is_same_text(&other.text, text)) {
                Some(other) => other.count += 1,
                None => {
                    all.push(TypedAnswer {
                        text: text.clone(),
                        count: 1,
                        is_right: answer.is_right,
                    });
                }
            }
        }
        // The order in which they came could tell whose they are.
        all.sort_by(|one, other| (other.count, &one.text).cmp(&(one.count, &other.text)));
        all
    }
}

impl Register {
    pub fn new(room: &Room<impl HoldsSession>, answers: &RoundAnswers) -> Self {
        let members = room.members().into_iter().map(|(guest, seat)| Member {
            guest: guest.token.clone(),
            name: guest.name.clone(),
            seat,
            is_present: room.is_present(guest),
        });
        let (members, mut by_hand): (Vec<_>, _) = (members.collect(), room.teams_by_hand());
        if answers.is_aloud {
            by_hand.extend(members.iter().map(|member| member.seat));
            by_hand.sort_unstable();
            by_hand.dedup();
        }
        Self {
            members,
            answered: answers.answers.iter().filter(|own| own.given != Given::Nothing).count(),
            awaited: room.awaited().len(),
            by_hand: by_hand.into_iter().map(|seat| (seat, answers.of(seat, None))).collect(),
            lacks_marks: room.lacks_marks(),
            typed: answers.typed(),
        }
    }
}
