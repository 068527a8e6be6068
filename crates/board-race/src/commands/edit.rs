//! `board-race edit`

use std::path::PathBuf;

use anyhow::bail;
use termio::lang::Messages;
use termio::{screen, tr};

use crate::storage::library;
use crate::storage::save_target::SaveTarget;
use crate::tui;

/// Make or change a board in the full-screen editor
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  board-race edit my-board.toml")]
pub struct Arguments {
    /// The board's file; if there is none yet, a new board is started
    file: PathBuf,
}

pub fn run(Arguments { file }: Arguments, messages: Messages) -> anyhow::Result<()> {
    let file = library::meant_by(&file, messages).unwrap_or(file);
    if !screen::can_draw() {
        // What is wrong with the file would be the next thing to hear, so it comes first.
        SaveTarget::open(&file, messages)?;
        bail!(tr!(messages, "editor-needs-terminal"));
    }
    tui::full_screen(messages, |terminal| tui::edit(terminal, &file, messages))
}
