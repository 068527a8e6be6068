//! The window that Windows opens for a program that is double-clicked, and closes when it ends.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// What [`keep_open`] says, for a program that speaks only English.
pub const PRESS_ENTER: &str = "Press Enter to close this window.";

/// File managers and archivers. They start a program only when a person asks, and never wait for it.
const LAUNCHERS: [&str; 6] =
    ["explorer.exe", "totalcmd.exe", "totalcmd64.exe", "7zfm.exe", "winrar.exe", "dopus.exe"];

/// A line that comes sooner than this was pasted, or is a second press of Enter.
const TIME_TO_REACT: Duration = Duration::from_millis(700);

/// Whether a person started the program from a file manager: by a double click, by a shortcut, or
/// by dropping a file on it. Never so outside Windows.
///
/// It goes by the parent process. A fresh or unshared console would be no proof, since a script's
/// can be both, and a script must never be made to wait.
pub fn is_own() -> bool {
    cfg!(windows)
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && parent_name().is_some_and(|name| LAUNCHERS.contains(&name.to_lowercase().as_str()))
}

/// Waits for Enter if the window would close with the program, so that its text can be read.
pub fn keep_open(prompt: impl FnOnce() -> String) {
    if is_own() && writeln!(io::stderr(), "\n{}", prompt()).is_ok() {
        let mut asked = Instant::now();
        while matches!(io::stdin().read_line(&mut String::new()), Ok(1..))
            && asked.elapsed() < TIME_TO_REACT
        {
            asked = Instant::now();
        }
    }
}

#[cfg(windows)]
fn parent_name() -> Option<String> {
    use winsafe::{HPROCESSLIST, PROCESSENTRY32, co};

    fn process<T>(id: u32, read: impl FnOnce(&PROCESSENTRY32) -> T) -> Option<T> {
        let mut list =
            HPROCESSLIST::CreateToolhelp32Snapshot(co::TH32CS::SNAPPROCESS, None).ok()?;
        list.iter_processes().flatten().find(|entry| entry.th32ProcessID == id).map(read)
    }
    let parent = process(std::process::id(), |entry| entry.th32ParentProcessID)?;
    process(parent, PROCESSENTRY32::szExeFile)
}

#[cfg(not(windows))]
fn parent_name() -> Option<String> {
    None
}
