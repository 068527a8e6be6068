//! A bar on stderr for work that turns out to be long.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use race_core::analysis::Progress;

const DELAY: Duration = Duration::from_secs(1);
const STEPS: u64 = 1_000;

/// Does the work. After a second a bar shows, on a terminal only, and in the end it is wiped.
pub fn with_progress_bar<T>(activity: String, work: impl FnOnce(Progress<'_>) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% ");
    let bar = &ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(activity);
    let result = thread::scope(|scope| {
        // The timer learns that the work is done when this end of the channel is dropped.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            if done.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
            }
        });
        work(&mut |share| bar.set_position((share * STEPS as f64) as u64))
    });
    bar.finish_and_clear();
    result
}
