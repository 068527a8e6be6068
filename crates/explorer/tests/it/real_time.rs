//! Tests that have to keep up with the game's clock, as in a fight, whose stages last a second or two.

use std::time::{Duration, Instant};
use std::{panic, thread};

/// A pause this long can make a test miss a stage.
const STALL: Duration = Duration::from_millis(500);
const ATTEMPTS: u32 = 5;

/// Runs the test. A failure is tried again only if the machine stalled meanwhile.
pub fn in_real_time(test: impl Fn() + Sync) {
    for attempt in 1..=ATTEMPTS {
        match watch(&test) {
            (Ok(()), _) => return,
            (Err(_), pause) if pause >= STALL && attempt < ATTEMPTS => {}
            (Err(failure), _) => panic::resume_unwind(failure),
        }
    }
}

/// The test's result, and the longest time for which this process did not get to run.
fn watch(test: impl FnOnce() + Send) -> (thread::Result<()>, Duration) {
    thread::scope(|scope| {
        let (mut last_tick, mut longest) = (Instant::now(), Duration::ZERO);
        let run = scope.spawn(test);
        while !run.is_finished() {
            thread::sleep(Duration::from_millis(10));
            let before = std::mem::replace(&mut last_tick, Instant::now());
            longest = longest.max(last_tick - before);
        }
        (run.join(), longest)
    })
}

#[test]
#[should_panic(expected = "a real fault")]
fn a_failure_that_stays_is_not_hidden() {
    in_real_time(|| panic!("a real fault"));
}
