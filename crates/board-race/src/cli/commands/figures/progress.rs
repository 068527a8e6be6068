//! A bar on stderr for work that turns out to be long.

use std::time::{Duration, Instant};

use indicatif::{ProgressFinish, ProgressStyle};
use termio::lang::Messages;
use termio::tr;

const PATIENCE: Duration = Duration::from_secs(1);
const STEPS: u64 = 1_000;

/// Shows after a second, on a terminal only, and leaves no trace when it is dropped.
pub struct ProgressBar {
    messages: Messages,
    started: Instant,
    bar: Option<indicatif::ProgressBar>,
}

impl ProgressBar {
    pub fn new(messages: Messages) -> Self {
        Self { messages, started: Instant::now(), bar: None }
    }

    pub fn analysing(&mut self, done: f64) {
        self.show(done, |messages| tr!(messages, "figures-analysing"));
    }

    pub fn simulating(&mut self, done: f64) {
        self.show(done, |messages| tr!(messages, "figures-simulating"));
    }

    fn show(&mut self, done: f64, activity: fn(Messages) -> String) {
        if self.started.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% ");
            indicatif::ProgressBar::new(STEPS)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_message(activity(self.messages));
        bar.set_position((done * STEPS as f64) as u64);
    }
}
