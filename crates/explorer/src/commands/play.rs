//! `explorer` and `explorer resume`: the work before and after the session.

use anyhow::{Result, anyhow, bail, ensure};
use explorer::rules::Rank;
use termio::lang::Messages;
use termio::{screen, text, tr};

use crate::cli::{InterfaceOptions, StartOptions};
use crate::keymap::Keymap;
use crate::store::{SavedGames, Store};
use crate::ui::{Session, report};
use crate::words;

pub fn start(options: StartOptions, interface: InterfaceOptions, messages: Messages) -> Result<()> {
    let (store, saved, keymap) = load(interface, messages)?;
    if let Some(rank) = options.rank.filter(|&rank| rank > Rank::MIN) {
        let history = store.history().map_err(|error| anyhow!(words::error(&error, messages)))?;
        let open = history.open_rank();
        ensure!(rank <= open, tr!(messages, "rank-closed", rank = rank.get(), open = open.get()));
    }
    Session::open(store, interface, keymap, messages)?.start(options, saved).map(print_farewell)
}

pub fn resume(interface: InterfaceOptions, messages: Messages) -> Result<()> {
    let (store, saved, keymap) = load(interface, messages)?;
    if saved.saves.is_empty() {
        let mut reasons: Vec<_> =
            saved.errors.iter().map(|error| words::error(error, messages)).collect();
        reasons.push(tr!(messages, "nothing-to-resume"));
        bail!(reasons.join("\n"));
    }
    Session::open(store, interface, keymap, messages)?.resume(saved).map(print_farewell)
}

/// Reads the saves and the keys, and moves the saves that have ended to the scores. A file that
/// cannot be used is added to the errors of the saves.
fn load(interface: InterfaceOptions, messages: Messages) -> Result<(Store, SavedGames, Keymap)> {
    ensure!(screen::is_terminal(), tr!(messages, "no-terminal"));
    let store = Store::open()?;
    let mut saved = store.saved_games();
    for mut ending in saved.endings.drain(..) {
        let stored = report::store_ending(&store, &mut ending, messages);
        saved.errors.extend(stored.ranking.err().or(stored.report.err()));
    }
    let remembered = match interface.keys {
        Some(keys) => store.remember_keymap(keys).map(|()| keys),
        None => store.keymap(),
    };
    let keymap = remembered.unwrap_or_else(|error| {
        saved.errors.push(error);
        interface.keys.unwrap_or_default()
    });
    Ok((store, saved, keymap))
}

fn print_farewell(lines: Vec<String>) {
    for line in lines {
        // The terminal may have closed, and everything is stored already.
        let _ = super::print(&(text::printable(&line) + "\n"));
    }
}
