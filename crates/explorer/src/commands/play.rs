//! `explorer` and `explorer resume`: the work before and after the full-screen session.

use anyhow::{Result, bail, ensure};
use termio::lang::Messages;
use termio::{screen, text, tr};

use crate::cli::StartOptions;
use crate::store::{SavedGames, Store};
use crate::ui::{ExitMessage, Session, report};
use crate::words;

pub fn start(options: StartOptions, messages: Messages) -> Result<()> {
    ensure!(screen::is_terminal(), tr!(messages, "no-terminal"));
    let store = Store::open()?;
    let saved = load_saves(&store, messages);
    let exit_message = Session::open(store, messages)?.start(options, saved);
    print_exit_message(exit_message, messages)
}

pub fn resume(messages: Messages) -> Result<()> {
    ensure!(screen::is_terminal(), tr!(messages, "no-terminal"));
    let store = Store::open()?;
    let saved = load_saves(&store, messages);
    if saved.saves.is_empty() {
        let mut reasons: Vec<_> =
            saved.errors.iter().map(|it| words::error(it, messages)).collect();
        reasons.push(tr!(messages, "nothing-to-resume"));
        bail!(reasons.join("\n"));
    }
    let exit_message = Session::open(store, messages)?.resume(saved);
    print_exit_message(exit_message, messages)
}

/// Reads the saves, and moves those that have ended to the scores.
fn load_saves(store: &Store, messages: Messages) -> SavedGames {
    let mut saved = store.saved_games();
    for mut ending in saved.endings.drain(..) {
        let stored = report::store_ending(store, &mut ending, messages);
        saved.errors.extend(stored.ranking.err().or(stored.report.err()));
    }
    saved
}

fn print_exit_message(exit_message: ExitMessage, messages: Messages) -> Result<()> {
    let line = match exit_message {
        ExitMessage::Silent => return Ok(()),
        ExitMessage::NotSaved(error) => bail!(words::not_saved(&error, messages)),
        ExitMessage::NotRecorded(error) => {
            bail!("{} {}", tr!(messages, "not-recorded"), words::error(&error, messages))
        }
        ExitMessage::Saved => tr!(messages, "farewell-saved"),
        ExitMessage::Reported(path) => {
            tr!(messages, "report-file", path = path.display().to_string())
        }
    };
    // The terminal may have closed, and everything is stored already.
    let _ = super::print(&(text::printable(&line) + "\n"));
    Ok(())
}
