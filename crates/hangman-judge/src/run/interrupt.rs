//! Delaying Ctrl-C and other ending signals until the solution has been killed.
//!
//! The solution has its own process group, so the terminal's signals do not reach it.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: &[c_int] = &[consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(windows)]
const SIGNALS: &[c_int] = consts::TERM_SIGNALS;

/// The number of the signal received, or 0.
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn catch() -> io::Result<Self> {
        let received = Arc::default();
        for &signal in SIGNALS {
            flag::register_usize(signal, Arc::clone(&received), signal as usize)?;
        }
        Ok(Self(received))
    }

    pub fn is_received(&self) -> bool {
        self.signal() != 0
    }

    /// Ends the program as the signal would have, so that a shell's loop around it stops too.
    pub fn exit_if_received(&self) {
        if self.is_received() {
            let _ = low_level::emulate_default_handler(self.signal());
        }
    }

    fn signal(&self) -> c_int {
        self.0.load(Ordering::SeqCst) as c_int
    }
}
