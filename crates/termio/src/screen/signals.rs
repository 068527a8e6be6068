//! Unix signals and job control.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::reader::Message;
use super::{Input, modes};

const QUIT_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

static CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Turns signals into messages. A quit signal also sets `quitting`, to overtake queued keys.
pub fn watch(messages: Sender<Message>, quitting: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in QUIT_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(quitting))?;
    }
    signal_hook::flag::register(SIGCONT, Arc::clone(&CONTINUED))?;
    let mut signals = Signals::new(QUIT_SIGNALS.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]))?;
    thread::Builder::new().name("signals".into()).spawn(move || {
        signals.forever().try_for_each(|signal| {
            messages.send(match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Input(Input::Resized),
                _ => {
                    modes::exit_if_unresponsive();
                    Message::Input(Input::Quit)
                }
            })
        })
    })?;
    Ok(())
}

/// Stops this process, and returns when it is continued.
pub fn stop_process() -> io::Result<()> {
    stop_by(|signal| process::kill_process(process::getpid(), signal))
}

/// Whether a shell started this job, and so could continue it. A window or an `ssh -t` that runs
/// the program directly could not.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops the whole job as Ctrl-Z would, so that a wrapping script gives the shell back too.
pub fn stop_job() -> io::Result<()> {
    stop_by(process::kill_current_process_group)
}

/// Whether another job has the terminal, as after `&` or `bg`.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|job| job != process::getpgrp())
}

/// Keeps the job stopped until it has the terminal, or is `quitting`.
///
/// The system would stop it anyway on touching the terminal, but would do so again as soon as
/// `kill` had woken it, and it would never end.
pub fn wait_for_foreground(quitting: &AtomicBool) {
    const PAUSE: Duration = Duration::from_millis(50);
    while is_in_background() {
        // The signal that came with the waking may be handled by another thread.
        thread::sleep(PAUSE);
        if quitting.load(Ordering::SeqCst) || !is_in_background() {
            return;
        }
        // The stop comes within the pause. If the job's shell has gone, it does not come at all.
        let _ = process::kill_current_process_group(Signal::TTOU);
        thread::sleep(PAUSE);
    }
}

/// Whether the process has been continued since this was last asked.
pub fn take_continued() -> bool {
    CONTINUED.swap(false, Ordering::SeqCst)
}

fn stop_by(send: fn(Signal) -> rustix::io::Result<()>) -> io::Result<()> {
    take_continued();
    send(Signal::STOP)?;
    // Another thread may take the signal, so this one can run on for a moment.
    while !take_continued() {
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}
