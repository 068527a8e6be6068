//! Slow work on another thread, so that no board can hold up a key.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// Does one job at a time. A new job replaces any that is waiting.
#[derive(Default)]
pub struct Worker<Answer> {
    running: Option<Receiver<Answer>>,
    waiting: Option<Box<dyn FnOnce() -> Answer + Send>>,
}

impl<Answer: Send + 'static> Worker<Answer> {
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    pub fn submit(&mut self, job: impl FnOnce() -> Answer + Send + 'static) {
        if self.is_busy() {
            self.waiting = Some(Box::new(job));
        } else {
            let (sender, answer) = mpsc::channel();
            thread::spawn(move || sender.send(job()));
            self.running = Some(answer);
        }
    }

    /// The answer to the last job, if it is ready within `timeout`.
    pub fn take(&mut self, timeout: Duration) -> Option<Answer> {
        let answer = self.running.as_ref()?.recv_timeout(timeout).ok()?;
        self.running = None;
        let Some(newer) = self.waiting.take() else { return Some(answer) };
        self.submit(newer);
        self.take(timeout)
    }
}
