//! Validating and measuring the board on other threads, so that no board can hold up a key.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rustc_hash::FxHashMap;
use termio::lang::Messages;

use crate::terminal;
use race_core::analysis::figures::Pace;
use race_core::analysis::study::{Effort, Study};
use race_core::analysis::{expected_minutes, expected_turns};
use race_core::board::deck::Deck;
use race_core::engine::strategy::USUAL_RIGHT;
use race_core::format::Reading;
use race_core::validate::Verdict;
use race_core::{Board, Problem};

/// What is known of one revision of the board. It stays on screen until the next one is ready.
#[derive(Debug, Default)]
pub struct Review {
    /// Of the document, whose own count starts at 1.
    pub revision: u64,
    pub board: Option<Board>,
    /// Known even if the board has errors, to tell a deck of questions from others.
    pub decks: Arc<[Arc<Deck>]>,
    /// The errors first.
    pub problems: Vec<Problem>,
    pub errors: usize,
    /// For each field with problems, the first of them.
    worst: FxHashMap<i64, usize>,
}

impl Review {
    pub fn of(text: &str, revision: u64) -> Self {
        let reading = Reading::of(text);
        let decks = Deck::all_in(&reading.draft);
        let Verdict { board, mut problems } = reading.validate();
        problems.sort_by_key(|problem| !problem.is_error());
        let backwards = problems.iter().enumerate().rev();
        let worst = backwards.filter_map(|(index, it)| Some((it.place.field()?, index)));
        let errors = problems.partition_point(Problem::is_error);
        Self { revision, board, decks, worst: worst.collect(), errors, problems }
    }

    pub fn problem_at(&self, field: u16) -> Option<&Problem> {
        self.worst.get(&field.into()).map(|&index| &self.problems[index])
    }
}

/// How long a game is expected to take.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Length {
    /// The board has errors, or has not been measured yet.
    Unknown,
    /// The turns of a lone pawn, and the minutes for so many players if they can be told.
    Known { turns: f64, minutes: Option<f64>, players: usize },
    /// The board is too complex for a quick answer.
    TooComplex,
}

impl Length {
    pub fn of(board: Option<&Board>, players: usize) -> Self {
        let Some(board) = board else { return Self::Unknown };
        let Some(turns) = expected_turns(board) else { return Self::TooComplex };
        let minutes = expected_minutes(board, players, USUAL_RIGHT, Pace::default());
        Self::Known { turns, minutes, players }
    }
}

/// What `analyze` says of a board.
pub fn report(board: &Board, players: usize, messages: Messages) -> String {
    match Study::analyze(board, players, USUAL_RIGHT, Effort::QUICK, &mut |_| {}) {
        Ok(study) => terminal::report::report(&study, Pace::default(), messages),
        Err(error) => error.to_string(),
    }
}

/// A thread for each job, so that a slow analysis never delays the list of problems.
pub struct Reviewer {
    pub reviews: Worker<(String, u64), Review>,
    pub lengths: Worker<(Option<Board>, usize), Length>,
    pub reports: Worker<(Board, usize, Messages), String>,
}

impl Reviewer {
    pub fn new() -> Self {
        Self {
            reviews: Worker::new(|(text, revision): (String, u64)| Review::of(&text, revision)),
            lengths: Worker::new(|(board, players): (Option<Board>, _)| {
                Length::of(board.as_ref(), players)
            }),
            reports: Worker::new(|(board, players, messages)| report(&board, players, messages)),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.reviews.is_busy || self.lengths.is_busy || self.reports.is_busy
    }
}

/// A thread that does one job at a time. A new job replaces any that is waiting.
pub struct Worker<Job, Answer> {
    jobs: Sender<Job>,
    answers: Receiver<Answer>,
    waiting: Option<Job>,
    is_busy: bool,
}

impl<Job: Send + 'static, Answer: Send + 'static> Worker<Job, Answer> {
    fn new(work: fn(Job) -> Answer) -> Self {
        let ((jobs, given), (done, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || given.into_iter().try_for_each(|job| done.send(work(job)).ok()));
        Self { jobs, answers, waiting: None, is_busy: false }
    }

    pub fn submit(&mut self, job: Job) {
        if self.is_busy {
            self.waiting = Some(job)
        } else {
            self.is_busy = self.jobs.send(job).is_ok()
        }
    }

    /// The answer to the last job, if it is ready within `timeout`.
    pub fn take(&mut self, timeout: Duration) -> Option<Answer> {
        while self.is_busy {
            let answer = self.answers.recv_timeout(timeout).ok()?;
            self.is_busy = false;
            match self.waiting.take() {
                Some(job) => self.submit(job),
                None => return Some(answer),
            }
        }
        None
    }
}
