//! `explorer` and `explorer resume`: what happens before the screen is taken and after it is back.

use anyhow::{Result, bail, ensure};
use termio::lang::Messages;
use termio::{screen, text, tr};

use crate::cli::Wishes;
use crate::store::Store;
use crate::ui::{Farewell, Session};
use crate::words;

pub fn set_out(wishes: Wishes, messages: Messages) -> Result<()> {
    ensure!(screen::is_terminal(), tr!(messages, "no-terminal"));
    let store = Store::open()?;
    let shelf = store.shelf();
    let farewell = Session::open(store, messages)?.set_out(wishes, shelf);
    say(farewell, messages)
}

pub fn resume(messages: Messages) -> Result<()> {
    ensure!(screen::is_terminal(), tr!(messages, "no-terminal"));
    let store = Store::open()?;
    let shelf = store.shelf();
    if shelf.saves.is_empty() {
        let mut reasons: Vec<_> =
            shelf.faults.iter().map(|it| words::fault(it, messages)).collect();
        reasons.push(tr!(messages, "nothing-to-resume"));
        bail!(reasons.join("\n"));
    }
    let farewell = Session::open(store, messages)?.resume(shelf);
    say(farewell, messages)
}

fn say(farewell: Farewell, messages: Messages) -> Result<()> {
    let line = match farewell {
        Farewell::Silent => return Ok(()),
        Farewell::NotSaved(fault) => bail!(words::not_saved(&fault, messages)),
        Farewell::Saved => tr!(messages, "farewell-saved"),
        Farewell::Reported(path) => tr!(messages, "report-file", path = path.display().to_string()),
    };
    // The terminal may have closed, and everything is stored already.
    let _ = super::print(&(text::printable(&line) + "\n"));
    Ok(())
}
