//! The board editor.
//!
//! [`state::Editor`] turns keys into edits of the model, [`view`] draws it, and neither touches a
//! file or a clock. [`session`] joins them to the terminal, the disk and the background threads.

mod answer;
mod clipboard;
mod command;
mod file;
mod forms;
mod keys;
mod page;
mod paste;
mod prompt;
mod question;
mod recovery;
mod review;
mod session;
mod slot;
mod start;
mod state;
mod view;

#[cfg(test)]
mod tests;

pub use file::{SaveError, SaveTarget};
use std::path::Path;

use termio::lang::Messages;
use termio::random::fresh_seed;
use termio::screen::{Terminal, theme};
use termio::tr;

use super::screen::Screen;
use race_edit::{Document, Edit};
use recovery::Found;
use session::Session;
use start::{RecoveryChoice, RecoveryDialog, Templates};
use state::Editor;

/// Edits the board at `path`, or a new one if there is no such file, until the author leaves.
pub fn run(terminal: &mut Terminal, path: &Path, messages: Messages) -> anyhow::Result<()> {
    let (mut target, saved) = SaveTarget::open(path, messages)?;
    let Found { copy, unreadable } = recovery::find(&target.path, saved.as_deref());
    let recovered = match copy {
        None => None,
        Some(copy) => match RecoveryDialog::new(copy.written, messages).run(terminal).flatten() {
            None => return Ok(()),
            Some(RecoveryChoice::Recover) => Some(copy),
            Some(RecoveryChoice::Postpone) => None,
            Some(RecoveryChoice::Discard) => copy.discard().map(|()| None)?,
        },
    };

    let unsaved = recovered.as_ref().map(|copy| copy.work.board.clone());
    let ask = || Templates::new(&target.path, fresh_seed(), messages).run(terminal).flatten();
    let written = saved.clone().filter(|text| !text.trim().is_empty());
    let Some(text) = written.or_else(|| unsaved.clone()).or_else(ask) else { return Ok(()) };
    let mut editor = Editor::new(Document::new(text), saved, target.name(), messages);
    let left_beside = recovery::beside(&target.path, 1);
    if left_beside.exists() {
        let file = left_beside.file_name().unwrap_or_default().display().to_string();
        editor.notify(tr!(messages, "editor-found-beside", file = file), theme::WARNING);
    }
    if let Some(copy) = &recovered {
        // Saving then asks first if the file has changed since that work began.
        target.fingerprint = copy.work.based_on.clone();
    }
    if let Some(unsaved) = unsaved.filter(|unsaved| unsaved != editor.document.text()) {
        editor.edit(Edit::Rewrite(unsaved));
        editor.notify(tr!(messages, "editor-recovered"), theme::STRONG);
    }
    if let Some(unreadable) = unreadable {
        editor.open(page::Page::Message(
            tr!(messages, "editor-recover-title"),
            unreadable.describe(messages),
        ));
    }
    Session::new(editor, target, recovered).run(terminal)
}

/// Fails as [`run`] would on a file that cannot be edited.
pub fn check(path: &Path, messages: Messages) -> anyhow::Result<()> {
    SaveTarget::open(path, messages).map(drop)
}

/// Whether unsaved work on this board is waiting for the next [`run`].
pub fn has_recovery_copy(path: &Path) -> bool {
    recovery::find(&file::with_extension(path), None).copy.is_some()
}
