//! Delaying Ctrl-C and other ending signals until the solution has been killed.
//!
//! The solution has its own process group, so the terminal's signals do not reach it.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(windows)]
const SIGNALS: &[c_int] = consts::TERM_SIGNALS;

/// The number of the signal received, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Whether a signal ends the program without delay.
static IS_IMMEDIATE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch() -> io::Result<()> {
    for &signal in SIGNALS {
        flag::register_conditional_default(signal, Arc::clone(&IS_IMMEDIATE))?;
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
    }
    Ok(())
}

/// Lets signals act at once during `work`, which runs no solution and may wait for ever.
pub fn at_once<T>(work: impl FnOnce() -> T) -> T {
    IS_IMMEDIATE.store(true, Ordering::SeqCst);
    exit_if_received();
    let result = work();
    IS_IMMEDIATE.store(false, Ordering::SeqCst);
    result
}

pub fn received() -> Option<c_int> {
    Some(RECEIVED.load(Ordering::SeqCst) as c_int).filter(|&signal| signal != 0)
}

/// Ends the program as the signal would have, so that a shell's loop around it stops too.
pub fn exit_if_received() {
    if let Some(signal) = received() {
        let _ = low_level::emulate_default_handler(signal);
    }
}
