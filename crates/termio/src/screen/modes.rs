//! Putting the terminal into raw or full-screen mode, and back on every way out.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, OnceLock};
use std::time::{Duration, Instant};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

static RAW: AtomicBool = AtomicBool::new(false);
static FULL_SCREEN: AtomicBool = AtomicBool::new(false);

/// Whether the terminal says that it understands no escape codes.
pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// On Windows, crossterm reads a paste as keys whether it is marked or not.
fn marks_pastes() -> bool {
    cfg!(unix) && !is_dumb()
}

pub fn enter(full_screen: bool) -> io::Result<()> {
    static PANIC_HOOK: Once = Once::new();
    PANIC_HOOK.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // The report would vanish with the alternate screen, so that is left first.
            leave();
            report(panic);
        }));
    });

    // After `leave` in the background, crossterm still believes that the terminal is raw.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    RAW.store(true, Ordering::SeqCst);
    if full_screen {
        FULL_SCREEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    }
    if marks_pastes() {
        execute!(io::stdout(), EnableBracketedPaste)?;
    }
    Ok(())
}

/// Records a request to quit, and exits at once if an earlier one has gone unanswered too long.
pub fn exit_if_unresponsive() {
    const TIME_TO_SAVE: Duration = Duration::from_secs(2);
    static FIRST: OnceLock<Instant> = OnceLock::new();
    if FIRST.get_or_init(Instant::now).elapsed() > TIME_TO_SAVE {
        leave();
        std::process::exit(2);
    }
}

/// Restores the terminal. Errors are ignored, since they mean that it has closed.
pub fn leave() {
    if RAW.swap(false, Ordering::SeqCst) {
        if marks_pastes() {
            let _ = execute!(io::stdout(), DisableBracketedPaste);
        }
        if FULL_SCREEN.swap(false, Ordering::SeqCst) {
            let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        }
        // The shell has set its own modes by now, and changing them would stop the process.
        #[cfg(unix)]
        if super::signals::is_in_background() {
            return;
        }
        let _ = terminal::disable_raw_mode();
    }
}
