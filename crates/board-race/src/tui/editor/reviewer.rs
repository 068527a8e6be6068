//! Validating and measuring the board on other threads, so that no board can hold up a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use race_app::editor::{Length, Review};
use race_core::Board;
use race_core::analysis::figures::Pace;
use race_core::analysis::lineup::Skill;
use race_core::analysis::study::{Effort, Study};
use race_core::engine::strategy::USUAL_RIGHT;
use termio::lang::Messages;

use crate::terminal;

/// What `analyze` says of a board.
fn report(board: &Board, players: usize, messages: Messages) -> String {
    match Study::analyze(board, &Skill::alike(players, USUAL_RIGHT), Effort::QUICK, &mut |_| {}) {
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
            self.waiting = Some(job);
        } else {
            self.is_busy = self.jobs.send(job).is_ok();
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
