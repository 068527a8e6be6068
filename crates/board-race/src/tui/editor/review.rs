//! Validating and measuring the board on other threads, so that no board can hold up a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use rustc_hash::FxHashMap;

use crate::analysis::expected_turns;
use crate::edit::Document;
use crate::format::Reading;
use crate::validate::Verdict;
use crate::{Board, Problem};

/// What is known of one revision of the board. It stays on screen until the next one is ready.
#[derive(Debug, Default)]
pub struct Review {
    /// Of the document, whose own count starts at 1.
    pub revision: u64,
    pub board: Option<Board>,
    /// The errors first.
    pub problems: Vec<Problem>,
    pub errors: usize,
    /// For each field with problems, the first of them.
    worst: FxHashMap<i64, usize>,
}

impl Review {
    pub fn of(text: &str, revision: u64) -> Self {
        let Verdict { board, mut problems } = Reading::piecewise(text).validate();
        problems.sort_by_key(|problem| !problem.is_error());
        let backwards = problems.iter().enumerate().rev();
        let worst = backwards.filter_map(|(index, it)| Some((it.place.field()?, index)));
        let errors = problems.partition_point(Problem::is_error);
        Self { revision, board, worst: worst.collect(), errors, problems }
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
    Turns(f64),
    /// The board is too complex for a quick answer.
    TooComplex,
}

impl Length {
    pub fn of(board: Option<&Board>) -> Self {
        board.map_or(Self::Unknown, |it| expected_turns(it).map_or(Self::TooComplex, Self::Turns))
    }
}

pub struct Reviewer {
    validator: Worker<(String, u64), Review>,
    /// Apart from the validator, so that a slow analysis never delays the list of problems.
    analyzer: Worker<Option<Board>, Length>,
}

impl Reviewer {
    pub fn new() -> Self {
        Self {
            validator: Worker::new(|(text, revision): (String, u64)| Review::of(&text, revision)),
            analyzer: Worker::new(|board: Option<Board>| Length::of(board.as_ref())),
        }
    }

    pub fn submit(&mut self, document: &Document) {
        self.validator.submit((document.text().to_owned(), document.revision()));
    }

    pub fn is_busy(&self) -> bool {
        self.validator.is_busy || self.analyzer.is_busy
    }

    /// The review of the last text submitted, if it is ready within `timeout`.
    pub fn review(&mut self, timeout: Duration) -> Option<Review> {
        let review = self.validator.take(timeout)?;
        self.analyzer.submit(review.board.clone());
        Some(review)
    }

    /// The length of the last board reviewed, if it is ready.
    pub fn length(&mut self) -> Option<Length> {
        self.analyzer.take(Duration::ZERO)
    }
}

/// A thread that does one job at a time. A new job replaces any that is waiting.
struct Worker<Job, Answer> {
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

    fn submit(&mut self, job: Job) {
        match self.is_busy {
            true => self.waiting = Some(job),
            false => self.is_busy = self.jobs.send(job).is_ok(),
        }
    }

    fn take(&mut self, timeout: Duration) -> Option<Answer> {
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
