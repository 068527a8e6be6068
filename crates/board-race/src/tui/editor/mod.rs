//! The board editor in a terminal.
//!
//! [`keys`] drives the editor of `race-app`, and [`view`] draws it. [`run_loop`] joins them to the
//! terminal, the disk and the background threads.

mod keys;
mod prompt;
mod run_loop;
mod start;
mod view;
mod worker;

#[cfg(test)]
mod tests;

use std::path::Path;

use race_app::editor::{Editor, Page, Tone};
use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::tr;

use super::screen::Screen;
use crate::storage::recovery::{self, Found};
use crate::storage::save_target::{self, SaveTarget, UNSAVED};
use crate::tui::window::Window;
use run_loop::RunLoop;
use start::{RecoveryChoice, RecoveryDialog, Templates};

/// Edits the board at `path`, or a new one if there is no such file, until the author leaves.
pub fn run(window: &mut Window, path: &Path, messages: Messages) -> anyhow::Result<()> {
    let (mut target, saved) = SaveTarget::open(path, messages)?;
    let Found { copy, unreadable } = recovery::find(&target.path, saved.as_deref());
    let recovered = match copy {
        None => None,
        Some(copy) => match RecoveryDialog::new(copy.written, messages).run(window).flatten() {
            None => return Ok(()),
            Some(RecoveryChoice::Recover) => Some(copy),
            Some(RecoveryChoice::Postpone) => None,
            Some(RecoveryChoice::Discard) => copy.discard().map(|()| None)?,
        },
    };

    let unsaved = recovered.as_ref().map(|copy| copy.work.board.clone());
    let ask = || Templates::new(&target.path, fresh_seed(), messages).run(window).flatten();
    let written = saved.clone().filter(|text| !text.trim().is_empty());
    let Some(text) = written.or_else(|| unsaved.clone()).or_else(ask) else { return Ok(()) };
    let mut editor = Editor::new(text, saved, target.name(), messages);
    let left_beside = target.beside(UNSAVED, 1);
    if left_beside.exists() {
        let file = save_target::file_name(&left_beside);
        editor.notify(tr!(messages, "editor-found-beside", file = file), Tone::Warning);
    }
    if let Some(copy) = &recovered {
        // Saving then asks first if the file has changed since that work began.
        target.fingerprint = copy.work.based_on.clone();
    }
    if let Some(unsaved) = unsaved.filter(|unsaved| unsaved != editor.document.text()) {
        editor.document.rewrite(unsaved);
        editor.notify(tr!(messages, "editor-recovered"), Tone::Plain);
    }
    if let Some(unreadable) = unreadable {
        editor.open(Page::Message(
            tr!(messages, "editor-recover-title"),
            unreadable.describe(messages),
        ));
    }
    RunLoop::new(editor, target, recovered).run(window)
}

/// Whether unsaved work on this board is waiting for the next [`run`].
pub fn has_recovery_copy(path: &Path) -> bool {
    recovery::find(&save_target::with_extension(path), None).copy.is_some()
}
