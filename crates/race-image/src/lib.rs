//! Makes the user's pictures fit to show, and packs a board with its pictures into one file.
//!
//! Every [`Image`](race_core::board::picture::Image) comes from [`prepare`], so nothing that is
//! served, printed or saved can carry a camera's data.

#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod archive;
mod prepare;
mod structure;

#[cfg(any(test, feature = "testing"))]
pub mod testing;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, panic, thread};

pub use prepare::{Framing, prepare, prepare_framed};

/// Does the work for each item, two at a time. More would be quicker, but each photo that is
/// being scaled down takes tens of megabytes.
pub fn two_at_a_time<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || -> Vec<(usize, R)> {
        let indices = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.map_while(|index| Some((index, work(items.get(index)?)))).collect()
    };
    let mut results = thread::scope(|scope| {
        let other = (items.len() > 1).then(|| scope.spawn(take_turns));
        let mut results = take_turns();
        if let Some(other) = other {
            results.extend(other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
