//! Makes up boards on which a game takes as long as was asked.
//!
//! A `Plan` fixes everything about a board but its harshness, which is then found by bisection.

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

mod features;
mod plan;
mod questions;
mod words;

#[cfg(test)]
mod tests;

use plan::{Plan, Style};
pub use questions::DECK as QUESTIONS_DECK;
use race_core::ProblemKind;
use race_core::analysis::figures::{Figures, Pace};
use race_core::analysis::lineup::Skill;
use race_core::analysis::study::Study;
use race_core::analysis::{Progress, expected_minutes};
use race_core::board::draft::{Draft, Value};
use race_core::board::look::Theme;
use race_core::board::schema::Key;
use race_core::board::{Board, limits, usual_columns};
use race_core::engine::solver::{best_strategy, mean_turns};
use race_core::engine::strategy::USUAL_RIGHT;
use race_core::validate::validate;
use rand::SeedableRng;
use rand_pcg::Pcg64;

/// The longest game that can be asked for.
pub const MOST_MINUTES: f64 = 600.0;

/// How far a board's mean may be from the length that was asked for, as a share of it.
const TOLERANCE: f64 = 0.05;
/// The same when nobody asked, and the aim is only that of a plain track.
const LOOSE_TOLERANCE: f64 = 0.3;
/// The fields of all the plans to try, so that large boards get fewer tries.
const FIELDS_TO_TRY: usize = 60_000;
const MOST_PLANS: usize = 200;
/// A length in minutes takes a simulation to measure, so fewer plans are tried.
const MOST_TIMED_PLANS: usize = 40;
/// Enough to know a mean to within a percent or two.
const GAMES_TO_CONFIRM: u64 = 4_000;

const USUAL_FINISH: u16 = 60;
/// The fields for each turn that was asked for, when the size was not: what a die throws.
const FIELDS_A_TURN: f64 = 3.5;
/// The sizes for a number of minutes: from one that looks like a board to one that can be printed.
const TIMED_FINISHES: (f64, f64) = (12.0, 196.0);

/// The board that somebody wants.
#[derive(Debug, Clone)]
pub struct Request {
    /// Without it, the size suits the length.
    pub finish: Option<u16>,
    pub length: Length,
    pub group: Group,
    /// If there are any, about a third of the fields draw them.
    pub cards: Vec<Draft>,
    /// What the cards are about. It follows the board's name, to tell one lesson from another.
    pub topic: Option<String>,
    /// Whether the cards are put to every team at once, and not drawn on fields.
    pub has_rounds: bool,
    /// The board's name and stories suit its theme. Without it, the seed chooses one.
    pub theme: Option<Theme>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Length {
    /// About that of a plain track.
    Usual,
    /// A lone pawn's mean.
    Turns(f64),
    /// The mean of a game for the request's group.
    Minutes(f64),
}

/// Who plays, how well and how fast.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Group {
    pub players: usize,
    /// The percent of questions that are answered right.
    pub right: u8,
    pub pace: Pace,
}

impl Group {
    pub fn of(players: usize) -> Self {
        Self { players, right: USUAL_RIGHT, pace: Pace::default() }
    }

    /// A lone pawn's mean.
    pub fn turns(self, board: &Board) -> Option<f64> {
        mean_turns(board, &best_strategy(board, self.right))
    }

    /// The mean of a game.
    pub fn minutes(self, board: &Board) -> Option<f64> {
        self.figures(board)?.minutes(self.pace)
    }

    fn figures(self, board: &Board) -> Option<Figures> {
        let study = Study::simulate(
            board,
            &Skill::alike(self.players, self.right),
            GAMES_TO_CONFIRM,
            0,
            &mut |_| {},
        );
        Some(study.ok()?.figures)
    }

    fn rough_minutes(self, board: &Board) -> Option<f64> {
        expected_minutes(board, self.players, self.right, self.pace)
    }
}

/// A new board without questions, on which a lone pawn needs `turns` on average.
pub fn generate(finish: u16, turns: Option<f64>, seed: u64) -> Option<Board> {
    let length = turns.map_or(Length::Usual, Length::Turns);
    Request { finish: Some(finish), ..Request::new(length, Group::of(1)) }.search(seed, &mut |_| {})
}

impl Request {
    /// For a board without questions, of any size.
    pub fn new(length: Length, group: Group) -> Self {
        Self {
            finish: None,
            length,
            group,
            cards: Vec::new(),
            topic: None,
            has_rounds: false,
            theme: None,
        }
    }

    /// A new board, free of errors and warnings. Within a release, a seed gives the same one, and `None` means
    /// that the search found none.
    pub fn search(&self, seed: u64, progress: Progress<'_>) -> Option<Board> {
        let finish = self.finish();
        let plain = self.plain_track(finish)?;
        let plain_turns = self.group.turns(&plain);
        let (target, turns, tolerance, most_plans) = match self.length {
            Length::Usual => (plain_turns?, plain_turns?, LOOSE_TOLERANCE, MOST_PLANS),
            Length::Turns(turns) => (turns, turns, TOLERANCE, MOST_PLANS),
            Length::Minutes(minutes) => {
                let turns = plain_turns? * minutes / self.group.rough_minutes(&plain)?;
                (minutes, turns.max(1.0), TOLERANCE, MOST_TIMED_PLANS)
            }
        };
        // No game is over in less than a turn.
        if !turns.is_finite() || turns <= 1.0 - TOLERANCE {
            return None;
        }
        let style = self.style();
        let mut random = Pcg64::seed_from_u64(seed);
        let plans = (FIELDS_TO_TRY / usize::from(finish)).min(most_plans);
        let found = (0..plans).find_map(|tried| {
            let boldness = tried as f64 / plans as f64;
            progress(boldness);
            let plan = Plan::new(finish, turns, style, self.theme, boldness, &mut random);
            let (miss, draft) = self.closest(&plan, target)?;
            (miss < tolerance && self.is_confirmed(&draft)).then_some(draft)
        });
        let named = questions::with_topic(found?, self.topic.as_deref());
        clean_board(&questions::with_deck(named, &self.cards, style))
    }

    /// How many questions a game on the board asks on average, if that is more than there are.
    pub fn questions_wanted(&self, board: &Board) -> Option<usize> {
        let asked = self.group.figures(board)?.questions()?.round() as usize;
        (asked > self.cards.len()).then_some(asked)
    }

    /// The number of the last field.
    pub fn finish(&self) -> u16 {
        self.finish.unwrap_or_else(|| match self.length {
            Length::Usual => USUAL_FINISH,
            Length::Turns(turns) => {
                (turns * FIELDS_A_TURN).clamp(1.0, limits::FINISH as f64) as u16
            }
            Length::Minutes(minutes) => with_full_rows(self.finish_for(minutes)),
        })
    }

    /// Minutes grow nearly in step with the track, so scaling it a few times settles it.
    fn finish_for(&self, minutes: f64) -> u16 {
        (0..3).fold(USUAL_FINISH, |finish, _| {
            let now = self.plain_track(finish).and_then(|track| self.group.rough_minutes(&track));
            let scaled = f64::from(finish) * minutes / now.unwrap_or(minutes);
            scaled.clamp(TIMED_FINISHES.0, TIMED_FINISHES.1).round() as u16
        })
    }

    fn style(&self) -> Style {
        match self.cards[..] {
            [] => Style::Race,
            _ if self.has_rounds => Style::Class,
            _ => Style::Lesson,
        }
    }

    /// A board with nothing on it but the questions.
    fn plain_track(&self, finish: u16) -> Option<Board> {
        let asking = questions::spread(finish.into(), self.style(), |_| true);
        let fields = asking.into_iter().map(|field| (field, questions::field()));
        let track =
            Draft::default().with(Key::Finish, finish).with(Key::Fields, Value::fields(fields));
        self.trial_board(&track)
    }

    /// Every question does the same to a pawn, so one can stand in for a thousand.
    fn trial_board(&self, draft: &Draft) -> Option<Board> {
        let first = &self.cards[..self.cards.len().min(1)];
        clean_board(&questions::with_deck(draft.clone(), first, self.style()))
    }

    /// The plan's board that comes closest to the target, and by what share it misses.
    fn closest(&self, plan: &Plan, target: f64) -> Option<(f64, Draft)> {
        let (mut too_mild, mut too_harsh) = (0.0, 1.0);
        let mut best: Option<(f64, Draft)> = None;
        for _ in 0..plan.bisections() {
            let harshness = f64::midpoint(too_mild, too_harsh);
            let draft = plan.draft(harshness);
            let measured = self.trial_board(&draft).and_then(|board| match self.length {
                Length::Usual | Length::Turns(_) => self.group.turns(&board),
                Length::Minutes(_) => self.group.rough_minutes(&board),
            });
            match measured {
                Some(length) if length < target => too_mild = harshness,
                _ => too_harsh = harshness,
            }
            let candidate = measured.map(|length| ((length / target - 1.0).abs(), draft));
            best = best.into_iter().chain(candidate).min_by(|a, b| a.0.total_cmp(&b.0));
        }
        best
    }

    /// Turns are exact, but the search knows minutes only roughly, and the more so in long games.
    fn is_confirmed(&self, draft: &Draft) -> bool {
        let Length::Minutes(target) = self.length else { return true };
        let minutes = self.trial_board(draft).and_then(|board| self.group.minutes(&board));
        minutes.is_some_and(|minutes| (minutes / target - 1.0).abs() < TOLERANCE)
    }
}

/// The nearest size whose last row is full, so that FINISH does not stand in a row of its own.
fn with_full_rows(finish: u16) -> u16 {
    let full = (1..=2 * finish).filter(|&size| size.is_multiple_of(usual_columns(size)));
    full.min_by_key(|size| size.abs_diff(finish)).unwrap_or(finish)
}

fn clean_board(draft: &Draft) -> Option<Board> {
    let verdict = validate(draft, Vec::new());
    // How the user's questions are worded is no reason to try another track.
    let is_clean = verdict.problems.iter().all(|problem| problem.kind() == ProblemKind::Shuffled);
    verdict.board.filter(|_| is_clean)
}
