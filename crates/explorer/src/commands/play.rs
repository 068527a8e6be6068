//! `explorer` and `explorer resume`: what happens before the screen is taken and after it is back.

use anyhow::{Result, bail, ensure};
use termio::lang::Messages;
use termio::{screen, text, tr};

use crate::cli::Wishes;
use crate::store::{Shelf, Store};
use crate::ui::{Farewell, Session, report};
use crate::words;

pub fn set_out(wishes: Wishes, messages: Messages) -> Result<()> {
    ensure!(screen::is_terminal(), tr!(messages, "no-terminal"));
    let store = Store::open()?;
    let shelf = tidy_shelf(&store, messages);
    let farewell = Session::open(store, messages)?.set_out(wishes, shelf);
    say(farewell, messages)
}

pub fn resume(messages: Messages) -> Result<()> {
    ensure!(screen::is_terminal(), tr!(messages, "no-terminal"));
    let store = Store::open()?;
    let shelf = tidy_shelf(&store, messages);
    if shelf.saves.is_empty() {
        let mut reasons: Vec<_> =
            shelf.faults.iter().map(|it| words::fault(it, messages)).collect();
        reasons.push(tr!(messages, "nothing-to-resume"));
        bail!(reasons.join("\n"));
    }
    let farewell = Session::open(store, messages)?.resume(shelf);
    say(farewell, messages)
}

/// Reads the saves, and concludes those that have ended.
fn tidy_shelf(store: &Store, messages: Messages) -> Shelf {
    let mut shelf = store.shelf();
    for mut ending in shelf.endings.drain(..) {
        let filed = report::file(store, &mut ending, messages);
        shelf.faults.extend(filed.standing.err().or(filed.report.err()));
    }
    shelf
}

fn say(farewell: Farewell, messages: Messages) -> Result<()> {
    let line = match farewell {
        Farewell::Silent => return Ok(()),
        Farewell::NotSaved(fault) => bail!(words::not_saved(&fault, messages)),
        Farewell::NotRecorded(fault) => {
            bail!("{} {}", tr!(messages, "not-recorded"), words::fault(&fault, messages))
        }
        Farewell::Saved => tr!(messages, "farewell-saved"),
        Farewell::Reported(path) => tr!(messages, "report-file", path = path.display().to_string()),
    };
    // The terminal may have closed, and everything is stored already.
    let _ = super::print(&(text::printable(&line) + "\n"));
    Ok(())
}
